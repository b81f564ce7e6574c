//! A position's features, for the program that fits the weights. No part of it is public API.

use alloc::vec::Vec;

pub use super::kind::{DANGERS, FEATURES};
use super::kind::{TAKEN, features, unpacked};
pub use super::nearness::DISTANCES;
use super::nearness::distance;
use super::network::threat_inputs;
pub use super::network::{INPUTS, PARTS, QUALITY_INPUTS, UNITS};
use super::pattern::PATTERNS;
use super::{FiveBoard, FiveTables};
use crate::engine::search::board::{LineCounts, LineIndex, Replies, SearchBoard, Snapshot};
use crate::engine::search::lookahead::{Evaluated, is_legal};
pub use crate::engine::search::lookahead::{HALFWAY, ODDS_UNIT};

/// A feature is listed as often as it occurs. Of each pair, the first is the mover's.
#[derive(Debug)]
pub struct Sample {
    /// The features of all the vacant cells.
    pub features: [Vec<usize>; 2],
    pub threat_inputs: [usize; 2],
    /// Each candidate's cell, and the places of its weights, with `PRIORITIES` and `NEARNESS` laid end to end.
    pub moves: Vec<(usize, Vec<usize>)>,
}

/// A function that plays a game of five in a row from `start`, and samples the position before each move. A position
/// that a search would never evaluate gives `None`.
pub fn sampler(start: &Snapshot) -> impl FnMut(&[usize]) -> Vec<Option<Sample>> {
    let index = LineIndex::new(start);
    let mut tables = FiveTables::new(&index.geometry).expect("the rules are five in a row");
    move |moves| {
        let mut board = FiveBoard::new(&LineCounts::new(&index, start), &mut tables);
        moves.iter().map(|&cell| (sample(&mut board), board.play(cell)).0).collect()
    }
}

pub(super) fn sample(board: &mut FiveBoard) -> Option<Sample> {
    if board.replies() != Replies::Several || board.plain_win().is_some() {
        return None;
    }
    let mut candidates = Vec::new();
    board.list_candidates(&mut candidates);
    let (board, sides) = (&*board, [board.mover, board.mover.other()]);
    let of_point = |point: usize, role: usize| {
        let patterns = unpacked(board.points[point].patterns[sides[role] as usize]);
        features(patterns.map(|pattern| PATTERNS[pattern]), board.threat(point, sides[role]))
    };
    let of_move = |cell: usize| {
        let own = |role| {
            of_point(board.point_of(cell), role)
                .map(move |feature| (feature * DANGERS + board.danger()) * 2 + role)
        };
        let near = |age: usize| {
            let latest = board.points[usize::from(board.latest()[age]?)].cell.into();
            let [from, to] = [latest, cell].map(|cell| board.index.geometry.row_col(cell));
            Some((FEATURES * DANGERS + distance(from.0.abs_diff(to.0), from.1.abs_diff(to.1))?) * 2 + age)
        };
        (cell, (0..2).flat_map(own).chain((0..2).filter_map(near)).collect())
    };
    let vacant = (0..board.points.len()).filter(|&point| board.points[point].kinds[0] != TAKEN);
    candidates.retain(|candidate| is_legal(candidate.priority));
    Some(Sample {
        features: [0, 1].map(|role| vacant.clone().flat_map(|point| of_point(point, role)).collect()),
        threat_inputs: threat_inputs(board.totals()),
        moves: candidates.iter().map(|candidate| of_move(candidate.cell.into())).collect(),
    })
}
