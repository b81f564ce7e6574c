//! How each level chooses its move, for a game of either kind.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::random::Random;
use super::thinker::{Memory, Thinker};
use super::watch::Watch;
use super::{Advice, Level, Reason, opening};
use crate::engine::search::lookahead::{AlphaBeta, Candidate, RootMove, Worth};
use crate::engine::search::{
    Forcing, Limits, LineCounts, LineIndex, LossyTable, MILLISECOND, Meter, Snapshot, Work, sort_by_key,
};

/// What `Hard` may do for one move.
const HARD_WORK: Work = 400 * MILLISECOND;
const MEDIUM_WORK: Work = 4 * MILLISECOND;
/// How often each level takes the likeliest move. They are set so that each level takes 65 to 90% from the one below.
const EASY_PERCENT: usize = 42;
const CASUAL_PERCENT: usize = 70;
/// How many moves `Medium` considers.
const MEDIUM_MOVES: usize = 10;
/// On a board with more cells than `MOST_CELLS_IN_FULL`, deep thought starts with only so many moves.
const LARGE_BOARD_MOVES: usize = 60;
const MOST_CELLS_IN_FULL: usize = 400;
/// A position with fewer pieces than this is in the opening, where noise makes games differ.
const OPENING_PIECES: usize = 6;

pub struct Player {
    pub level: Level,
    random: Random,
    /// For the rules of the last game.
    index: Option<Box<LineIndex>>,
    /// It is made when a move first needs deep thought.
    memory: Option<Box<Memory>>,
}

/// The outcome of a first look at a position.
enum Glance {
    Plain(Advice),
    /// The safe moves, the likeliest first.
    Choice(Vec<usize>),
}

impl Player {
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, random: Random(seed), index: None, memory: None }
    }

    pub fn choose(&mut self, game: &Snapshot) -> Option<usize> {
        if self.level == Level::Hard {
            return self.think(game, HARD_WORK, 50, &mut |_| false).map(|advice| advice.cell);
        }
        self.choose_until(game, &mut || false)
    }

    pub fn choose_until(&mut self, game: &Snapshot, stop: &mut dyn FnMut() -> bool) -> Option<usize> {
        if self.level == Level::Hard {
            return self.advise(game, &mut |_| stop()).map(|advice| advice.cell);
        }
        let (level, (mut board, random, _)) = (self.level, self.prepare(game)?);
        if level == Level::Easy && board.winning_move(board.mover).is_none() {
            return Some(careless_move(&mut board, random));
        }
        Some(match glance(&mut board, random) {
            Glance::Plain(advice) => advice.cell,
            Glance::Choice(cells) if level == Level::Casual => plausible(&cells, CASUAL_PERCENT, random),
            Glance::Choice(cells) => tactical_move(board, &cells, random, stop),
        })
    }

    pub fn advise(&mut self, game: &Snapshot, stop: &mut dyn FnMut(&Advice) -> bool) -> Option<Advice> {
        self.think(game, Work::MAX, 1, stop)
    }

    fn think(
        &mut self,
        game: &Snapshot,
        budget: Work,
        noise: usize,
        stop: &mut dyn FnMut(&Advice) -> bool,
    ) -> Option<Advice> {
        let (mut board, random, memory) = self.prepare(game)?;
        let cells = match glance(&mut board, random) {
            Glance::Plain(advice) => return Some(advice),
            Glance::Choice(cells) => cells,
        };
        let count = if game.geometry.cells > MOST_CELLS_IN_FULL {
            cells.len().min(LARGE_BOARD_MOVES)
        } else {
            cells.len()
        };
        let moves = with_noise(&board, &cells[..count], noise, random);
        let mut watch = Watch::new(
            Advice::new(game.geometry, [cells[0]].into(), Reason::Estimate { score: 0 }),
            budget,
            stop,
        );
        // However the thought ends, the advice is the best that it has found.
        _ = Thinker::run(board, moves, memory, &mut watch);
        Some(watch.finish())
    }

    /// `None` once the game is over.
    fn prepare(
        &mut self,
        game: &Snapshot,
    ) -> Option<(LineCounts<'_>, &mut Random, &mut Option<Box<Memory>>)> {
        if game.outcome.is_over() {
            return None;
        }
        if self.index.take_if(|index| !index.is_for(game)).is_some() {
            self.memory = None;
        }
        let index = self.index.get_or_insert_with(|| Box::new(LineIndex::new(game)));
        Some((LineCounts::new(index, game), &mut self.random, &mut self.memory))
    }
}

/// Finds the moves that need no thought.
fn glance(board: &mut LineCounts, random: &mut Random) -> Glance {
    let geometry = &board.index.geometry;
    let plain = |cell, reason| Glance::Plain(Advice::new(geometry, [cell].into(), reason));
    if let Some(cell) = board.winning_move(board.mover) {
        return plain(cell, Reason::Wins);
    }
    let safe = board.safe_moves();
    match (&safe[..], board.last_stand()) {
        ([], Some(cell)) => return plain(cell, Reason::Resists),
        (&[cell], _) => return plain(cell, Reason::OnlySafeMove),
        _ => {}
    }
    let mut rated = likeliest_first(board, &safe, random);
    // Pictures, listed lines and walls can make other cells better than the centre.
    let (best, is_central) =
        (rated[0].priority, |rated: &Candidate| opening::is_central(geometry, rated.cell.into()));
    if board.pieces() == 0 && rated.iter().any(|rated| rated.priority == best && is_central(rated)) {
        rated.retain(is_central);
    }
    Glance::Choice(rated.into_iter().map(|rated| rated.cell.into()).collect())
}

/// Equal moves come in an order that depends on the seed. On a large board, those near the pieces come first.
fn likeliest_first(board: &LineCounts, cells: &[usize], random: &mut Random) -> Vec<Candidate> {
    let (geometry, mut rated) = (&board.index.geometry, Vec::new());
    board.rate(cells, &mut rated);
    let pieces = (0..geometry.cells)
        .filter(|&cell| geometry.cells > MOST_CELLS_IN_FULL && board.owners[cell].is_some());
    let (count, rows, cols) = pieces
        .map(|cell| geometry.row_col(cell))
        .fold((0, 0, 0), |sums, (row, col)| (sums.0 + 1, sums.1 + row, sums.2 + col));
    let distance = |cell| {
        let (row, col) = geometry.row_col(cell);
        (count * row).abs_diff(rows).max((count * col).abs_diff(cols)) / count.max(1)
    };
    let mut places = Vec::from_iter(0..cells.len());
    let shortfall = |place: usize| u64::from(i32::MAX.abs_diff(rated[place].priority));
    sort_by_key(&mut places, |place| {
        shortfall(place) << 28
            | (if count > 0 { distance(cells[place]) } else { 0 } << 16 | random.below(1 << 16)) as u64
    });
    places.into_iter().map(|place| rated[place]).collect()
}

/// Takes each move in turn with a chance of so many `percent`. It looks at no reply.
fn plausible<T: Copy>(cells: &[T], percent: usize, random: &mut Random) -> T {
    cells[(0..).take_while(|_| random.below(100) >= percent).count() % cells.len()]
}

/// `Easy`'s move, when it has no win at once.
fn careless_move(board: &mut LineCounts, random: &mut Random) -> usize {
    let (mut cells, block) = (board.legal_moves(), board.winning_move(board.mover.other()));
    if let Some(block) = block.filter(|block| cells.contains(block)) {
        if cells.len() == 1 || random.below(5) > 0 {
            return block;
        }
        cells.retain(|&cell| cell != block);
    }
    // Under `misere` the likeliest moves are nearly perfect, so a beginner needs it to stray further.
    let percent = if board.index.geometry.flags.misere { EASY_PERCENT / 4 } else { EASY_PERCENT };
    plausible(&likeliest_first(board, &cells, random), percent, random).cell.into()
}

/// `Medium`'s move: a win by two threats, or else the best after one reply.
fn tactical_move(
    mut board: LineCounts,
    cells: &[usize],
    random: &mut Random,
    stop: &mut dyn FnMut() -> bool,
) -> usize {
    let mut moves = with_noise(&board, &cells[..cells.len().min(MEDIUM_MOVES)], 150, random);
    let ([table, failures], mut hook) = ([(); 2].map(|()| LossyTable::new(4096)), |_| stop());
    _ = Meter::new(&mut hook).within(MEDIUM_WORK, |meter| {
        let limits = Limits { threats: 2, ..Limits::NONE };
        if let Some(&[cell, ..]) = Forcing::default().find(&mut board, limits, &failures, meter)? {
            moves[0].cell = cell;
            return Ok(());
        }
        let mut lookahead = AlphaBeta::new(board, &table, None);
        (1..=2).try_for_each(|plies| lookahead.rank(&mut moves, plies, meter).map(drop))
    });
    moves[0].cell
}

/// In the opening, each move gets a seeded bonus below `most`.
fn with_noise(board: &LineCounts, cells: &[usize], most: usize, random: &mut Random) -> Vec<RootMove> {
    let most = if board.pieces() < OPENING_PIECES { most } else { 1 };
    cells.iter().map(|&cell| RootMove { cell, noise: random.below(most) as Worth }).collect()
}
