//! A position's features, for the program that fits the weights. No part of it is public API.

use alloc::vec::Vec;

pub use super::kind::FEATURES;
use super::kind::{features, unpacked};
pub use super::moves::{POSITION_FEATURES, WORTH_PARTS};
use super::pattern::PATTERNS;
use super::{FiveBoard, FiveTables};
use crate::engine::search::board::{LineCounts, LineIndex, Replies, SearchBoard, Snapshot};
use crate::engine::search::lookahead::Evaluated;
pub use crate::engine::search::lookahead::{HALFWAY, ODDS_UNIT};

/// Each feature is listed as often as it occurs.
#[derive(Debug)]
pub struct Sample {
    pub position: Vec<usize>,
    /// Each candidate's cell, and its features.
    pub moves: Vec<(usize, Vec<usize>)>,
}

/// The samples of some positions that have the same rules, of five in a row. One that a search would never evaluate
/// gives `None`.
pub fn samples(games: &[Snapshot]) -> Vec<Option<Sample>> {
    let index = LineIndex::new(&games[0]);
    let mut tables = FiveTables::new(&index.geometry).expect("the rules are five in a row");
    games
        .iter()
        .map(|game| sample(&mut FiveBoard::new(&LineCounts::new(&index, game), &mut tables)))
        .collect()
}

fn sample(board: &mut FiveBoard) -> Option<Sample> {
    if board.replies() != Replies::Several || board.plain_win().is_some() {
        return None;
    }
    let mut candidates = Vec::new();
    board.list_candidates(&mut candidates);
    let of_point = |point: usize| {
        let of_side = |(side, first)| {
            let patterns = unpacked(board.points[point].patterns(side)).map(|pattern| PATTERNS[pattern]);
            features(patterns, board.kind(point, side).threat).map(move |feature| first + feature)
        };
        Vec::from_iter([(board.mover, 0), (board.mover.other(), FEATURES)].into_iter().flat_map(of_side))
    };
    Some(Sample {
        position: (0..board.points.len()).flat_map(of_point).chain(board.threat_features()).collect(),
        moves: candidates
            .iter()
            .map(|candidate| (candidate.cell, of_point(board.point_of(candidate.cell))))
            .collect(),
    })
}
