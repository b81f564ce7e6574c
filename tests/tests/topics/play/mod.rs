//! Positions and games.

mod counts;
mod engines;
mod from_elsewhere;
mod grid_games;
mod passes;
mod position;
mod position_text;
mod reachable;
mod set_ups;
mod turns;
mod variants;
