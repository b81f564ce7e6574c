//! Holds the patterns against `GridGame`, which finds its lines by other means, and the worths against the weights.

use alloc::vec::Vec;

use super::kind::{Threat, unpacked};
use super::pattern::{PATTERNS, Pattern};
use super::sample::{ODDS_UNIT, PARTS, UNITS, sample};
use super::weights::{HIDDEN, NEARNESS, OUTPUT, PRIORITIES, QUALITIES};
use super::{FiveBoard, FiveTables};
use crate::base::mix::mix;
use crate::engine::search::board::{LineCounts, LineIndex, Replies, SearchBoard};
use crate::engine::search::forcing::Forcible;
use crate::engine::search::lookahead::{Evaluated, is_legal};
use crate::{AnyGame, Grid, GridGame, MoveError, Side};

/// What a stone of the mover's on `cell` really makes, if the other side has no five to make.
fn true_threat(game: &GridGame, cell: usize) -> Option<Threat> {
    let mut after = game.clone();
    match after.play(cell) {
        Err(MoveError::Foul(_)) => Some(Threat::Foul),
        Ok(outcome) if outcome.winner().is_some() => Some(Threat::Five),
        _ if after.winning_moves().len() > 0 || game.winning_moves().len() > 0 => None,
        // Black's fouls take safe moves away too, so under Renju only Black's fours are judged.
        _ if game.grid().plan().geometry().flags.renju && game.side_to_move() == Side::O => None,
        _ if after.safe_moves().len() == 0 => Some(Threat::OpenFour),
        _ if after.safe_moves().len() < after.moves().len() => Some(Threat::Four),
        _ => Some(Threat::None),
    }
}

#[test]
fn threats_are_those_of_the_rule_and_are_kept_move_by_move() {
    let five = || Grid::builder(&[9, 8], 5);
    let (mut seen, mut excused, mut draws) = ([0; 8], 0, (0..).map(mix));
    for builder in
        [five(), five().exact().column_major(), five().caro(), five().exact().caro(), five().renju()]
    {
        let grid = builder.build().unwrap();
        let index = LineIndex::new(&GridGame::new(grid.clone()).__snapshot());
        let [mut kept_tables, mut fresh_tables] = [(); 2].map(|()| FiveTables::new(&index.geometry).unwrap());
        for _ in 0..3 {
            let mut game = GridGame::new(grid.clone());
            let mut kept = FiveBoard::new(&LineCounts::new(&index, &game.__snapshot()), &mut kept_tables);
            while game.pieces() < 50 && game.winning_moves().len() == 0 && !game.outcome().is_over() {
                for cell in (0..grid.cells()).filter(|&cell| game.get(cell).is_none()) {
                    let found = match kept.threat(kept.point_of(cell), kept.mover) {
                        Threat::Three | Threat::DoubleThree => Threat::None,
                        Threat::FourThree => Threat::Four,
                        threat => threat,
                    };
                    let Some(truth) = true_threat(&game, cell) else { continue };
                    // The patterns count a three whose straight four would itself be a foul, as the referee does not.
                    let patterns = unpacked(kept.points[kept.point_of(cell)].patterns[kept.mover as usize])
                        .map(|number| PATTERNS[number]);
                    let threes = patterns
                        .iter()
                        .filter(|pattern| matches!(pattern, Pattern::OpenThree | Pattern::WideThree));
                    let is_black = index.geometry.flags.renju && kept.mover == Side::X;
                    let is_excused = found == Threat::Foul && is_black && threes.count() > 1;
                    assert!(found == truth || is_excused, "{found:?} at {cell} of {game:?}");
                    excused += usize::from(found != truth);
                    seen[found as usize] += usize::from(found == truth);
                }
                let moves = Vec::from_iter(game.safe_moves().chain(game.moves().take(1)));
                let cell = moves[draws.next().unwrap() as usize % moves.len()];
                kept.after(moves[0], |_| ());
                kept.play(cell);
                game.play(cell).unwrap();
                let mut fresh =
                    FiveBoard::new(&LineCounts::new(&index, &game.__snapshot()), &mut fresh_tables);
                assert_eq!((kept.evaluate(), kept.hash()), (fresh.evaluate(), fresh.hash()));
                for (board, side) in
                    [&kept, &fresh].into_iter().flat_map(|board| [(board, Side::X), (board, Side::O)])
                {
                    let mut listed = Vec::from_iter(board.points_with(side, Threat::Four));
                    listed.sort_unstable();
                    let points = (0..grid.cells()).map(|cell| board.point_of(cell));
                    assert_eq!(
                        listed,
                        Vec::from_iter(points.filter(|&point| board.threat(point, side) >= Threat::Four))
                    );
                }
                assert_eq!(
                    kept.count(kept.mover, Threat::Five) as usize,
                    game.winning_moves().len(),
                    "{game:?}"
                );
            }
        }
    }
    assert!(4 * excused <= seen[Threat::Foul as usize], "{excused} of {seen:?}");
    assert!(
        [Threat::Foul, Threat::Four, Threat::OpenFour].iter().all(|&threat| seen[threat as usize] > 3),
        "{seen:?}"
    );
}

/// The fitting sees a position as lists of features. The search must make the same of them.
#[test]
fn worths_and_priorities_are_what_the_weights_of_the_features_come_to() {
    let (mut checked, mut draws) = (0, (0..).map(mix));
    let weights = [PRIORITIES.as_flattened(), NEARNESS.as_flattened()].concat();
    for builder in [Grid::builder(&[9, 12], 5), Grid::builder(&[11, 9], 5).renju()] {
        let mut game = GridGame::new(builder.build().unwrap());
        let index = LineIndex::new(&game.__snapshot());
        let mut tables = FiveTables::new(&index.geometry).unwrap();
        let mut board = FiveBoard::new(&LineCounts::new(&index, &game.__snapshot()), &mut tables);
        while game.pieces() < 60 && game.safe_moves().len() > 0 && game.winning_moves().len() == 0 {
            if let Some(sample) = sample(&mut board) {
                let sum = |role: usize, quality: usize| {
                    sample.features[role]
                        .iter()
                        .map(|&feature| real(QUALITIES[feature][quality]))
                        .sum::<f64>()
                };
                let inputs = (0..16).map(|input| (input, sum(input / 8, input % 8)));
                let inputs = Vec::from_iter(inputs.chain(sample.threat_inputs.map(|input| (input, 1.0))));
                let unit = |unit| {
                    inputs.iter().map(|&(input, value)| value * real(HIDDEN[input][unit])).sum::<f64>()
                };
                let odds: f64 = (0..UNITS).map(|place| unit(place).max(0.0) * real(OUTPUT[0][place])).sum();
                assert!((odds * f64::from(ODDS_UNIT) - f64::from(board.evaluate())).abs() < 1.1, "{game:?}");

                let mut candidates = Vec::new();
                board.list_candidates(&mut candidates);
                candidates.retain(|candidate| is_legal(candidate.priority));
                for (candidate, (cell, places)) in candidates.iter().zip(&sample.moves) {
                    assert!(game.moves().any(|legal| legal == *cell), "{cell} of {game:?}");
                    assert_eq!(
                        candidate.priority,
                        places.iter().map(|&place| i32::from(weights[place])).sum()
                    );
                    checked += 1;
                }
            }
            let cell =
                game.safe_moves().nth(draws.next().unwrap() as usize % game.safe_moves().len()).unwrap();
            game.play(cell).unwrap();
            board.play(cell);
        }
    }
    assert!(checked > 2000, "{checked}");
}

fn real(weight: i16) -> f64 {
    f64::from(weight) / f64::from(PARTS)
}

#[test]
fn a_line_ends_at_every_edge() {
    let grid = Grid::new(7, 7, 5).unwrap();
    // Each time X has three at the edge, and O has closed the line, so that five would not fit.
    for moves in ["a1 a5 a2 d4 a3 f2", "a7 a3 a6 d4 a5 f2", "g1 c1 f1 d4 e1 f6", "a7 e7 b7 d4 c7 f2"] {
        let game = GridGame::from_moves(grid.clone(), moves).unwrap();
        let index = LineIndex::new(&game.__snapshot());
        let mut tables = FiveTables::new(&index.geometry).unwrap();
        let board = FiveBoard::new(&LineCounts::new(&index, &game.__snapshot()), &mut tables);
        assert_eq!(board.points_with(Side::X, Threat::Four).count(), 0, "{moves}");
    }
}

/// With O two cells from one end of a four, only the cell at its other end stops both fives.
#[test]
fn under_caro_a_four_is_stopped_from_the_right_end() {
    let grid = Grid::builder(&[11, 11], 5).caro().build().unwrap();
    for (moves, four, block) in [("d6 b6 e6 a1 f6 k1", "g6", "h6"), ("h6 j6 g6 a1 f6 k1", "e6", "d6")] {
        let game = GridGame::from_moves(grid.clone(), moves).unwrap();
        let [four, block] = [four, block].map(|name| game.parse_move(name).unwrap());
        let index = LineIndex::new(&game.__snapshot());
        let mut tables = FiveTables::new(&index.geometry).unwrap();
        let mut board = FiveBoard::new(&LineCounts::new(&index, &game.__snapshot()), &mut tables);
        let mut threats = Vec::new();
        assert_eq!(board.list_threats(&[], &mut threats), None, "{moves}");
        let threat = threats.iter().find(|threat| usize::from(threat.cell) == four).unwrap();
        assert_eq!(usize::from(threat.reply), block, "{moves}");
        assert!(board.after(four, FiveBoard::replies) == Replies::Only(block), "{moves}");
    }
}
