//! Holds every `WinCheck` query against the reference.

use winline::{Outcome, WinCheck};
use winline_reference::{Answers, Cell, Game, MarkAnswers, Verdict};

use crate::{Square, positions};

type Ask = Box<dyn Fn(&[Cell], &[u8], &[usize]) -> Answers>;

/// One derive, behind a closure so that the checks are compiled once.
pub struct Subject {
    pub(crate) name: &'static str,
    pub(crate) players: u8,
    pub(crate) lines: Vec<Vec<usize>>,
    pub(crate) ask: Ask,
}

/// `players` is how many marks, from 0 up, the derive lets win.
pub fn subject<C: 'static, G: WinCheck<Mark: From<u8> + Into<u64>> + 'static>(
    players: u8,
    cell: fn(Cell) -> C,
    build: fn(Vec<C>) -> G,
) -> Subject {
    let ask = move |board: &[Cell], marks: &[u8], counts: &[usize]| {
        let (game, marks) =
            (build(board.iter().copied().map(cell).collect()), marks.iter().map(|&mark| mark.into()));
        answers(&game, G::CELLS, &Vec::from_iter(marks), counts, |mark| mark.into() as u8)
    };
    Subject {
        name: std::any::type_name::<G>(),
        players,
        lines: G::LINES.iter().map(|line| line.to_vec()).collect(),
        ask: Box::new(ask),
    }
}

pub fn to_verdict<M>(outcome: Outcome<M>, number: impl Fn(M) -> u8) -> Verdict {
    match outcome {
        Outcome::Win(mark) => Verdict::Win(number(mark)),
        Outcome::Draw => Verdict::Draw,
        Outcome::InProgress => Verdict::InProgress,
    }
}

pub fn answers<G: winline::view::View>(
    game: &G,
    cells: usize,
    marks: &[G::Mark],
    counts: &[usize],
    number: fn(G::Mark) -> u8,
) -> Answers {
    let about = |mark| MarkAnswers {
        has_won: game.has_won(mark),
        threats: game.threats(mark).collect(),
        open_lines: counts.iter().map(|&held| game.open_lines(mark, held)).collect(),
        open_cells: counts.iter().map(|&held| game.open_cells(mark, held).collect()).collect(),
    };
    Answers {
        winner: game.winner().map(number),
        outcome: to_verdict(game.outcome(), number),
        winning_line: game.winning_line().map(<[usize]>::to_vec),
        winning_lines: game.winning_lines().map(<[usize]>::to_vec).collect(),
        winner_through: (0..cells).map(|cell| game.winner_through(cell).map(number)).collect(),
        marks: marks.iter().map(about).collect(),
        is_dead_draw: game.is_dead_draw(),
        is_full: game.is_full(),
        vacant_cells: game.vacant_cells().collect(),
    }
}

pub fn check_queries(game: &Game, subjects: Vec<Subject>) {
    let lines: Vec<&[usize]> = game.lines.iter().map(|line| &line.cells[..]).collect();
    let check = |subject: &Subject, board: &[Cell], marks: &[u8], counts: &[usize]| {
        let expected = game.answers(board, subject.players, marks, counts);
        assert_eq!((subject.ask)(board, marks, counts), expected, "{} on {board:?}", subject.name);
    };
    let longest = lines.iter().map(|line| line.len()).max().unwrap();
    let counts = [0, 1, 2, 3, longest - 1, longest, longest + 1];
    let (planted, random) = (positions::planted(game), positions::random(game, 60));
    for (index, subject) in subjects.iter().enumerate() {
        assert_eq!(subject.lines, lines, "{}", subject.name);
        random.iter().for_each(|board| check(subject, board, &[0, 1, 2, 3], &counts));
        // On large boards the subjects share the planted boards out, since their kernels are the same.
        let share = if game.cells > 64 && cfg!(debug_assertions) { subjects.len() } else { 1 };
        planted
            .iter()
            .skip(index % share)
            .step_by(share)
            .for_each(|board| check(subject, board, &[1], &[longest - 1]));
    }
}

/// The lines, and the outcome alone, on the same boards.
pub fn check_outcomes(game: &Game, lines: &[&[usize]], outcome: &dyn Fn(Vec<Square>) -> Outcome<u8>) {
    assert!(lines.iter().eq(game.lines.iter().map(|line| &line.cells)));
    let step = if cfg!(debug_assertions) { 1 + game.cells / 32 } else { 1 };
    for board in positions::random(game, 60).iter().chain(positions::planted(game).iter().step_by(step)) {
        let found = outcome(board.iter().copied().map(Square).collect());
        assert_eq!(to_verdict(found, |mark| mark), game.outcome(board), "{board:?}");
    }
}
