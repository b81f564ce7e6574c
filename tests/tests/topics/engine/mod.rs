//! The solver and the opponent.

mod advice;
mod forced_wins;
mod known_answers;
mod opponent;
mod solver;
