//! Holds the patterns against `GridGame`, which finds its lines by other means.

use alloc::vec::Vec;

use super::kind::{Threat, unpacked};
use super::pattern::{PATTERNS, Pattern};
use super::{FiveBoard, FiveTables};
use crate::base::mix::mix;
use crate::engine::search::board::{LineCounts, LineIndex, SearchBoard};
use crate::engine::search::lookahead::Evaluated;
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
                    let found = match kept.kind(kept.point_of(cell), kept.mover).threat {
                        Threat::Three | Threat::DoubleThree => Threat::None,
                        Threat::FourThree => Threat::Four,
                        threat => threat,
                    };
                    let Some(truth) = true_threat(&game, cell) else { continue };
                    // The patterns count a three whose straight four would itself be a foul, as the referee does not.
                    let patterns = unpacked(kept.points[kept.point_of(cell)].patterns(kept.mover))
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
