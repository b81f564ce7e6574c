//! What the programs that play games share.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use fastrand::Rng;
use winline::{Grid, GridGame, Opponent, Reason};

/// The results of the games with each number below `count`, in no order. Two run at once.
pub fn in_parallel<T: Send>(count: u64, play: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let next = AtomicU64::new(0);
    let numbers = || std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&game| game < count);
    std::thread::scope(|scope| {
        let threads = [(); 2].map(|()| scope.spawn(|| Vec::from_iter(numbers().map(&play))));
        threads.into_iter().flat_map(|thread| thread.join().expect("the games end")).collect()
    })
}

/// Three to eight random stones in a 7×7 square anywhere on a large board, which a short search finds about even.
pub fn scattered_opening(grid: Grid, seed: u64, judge: &mut Opponent) -> GridGame {
    let mut rng = Rng::with_seed(seed);
    loop {
        let (mut game, stones) = (GridGame::new(grid.clone()), rng.usize(3..=8));
        let [top, left] = [0, 1].map(|axis| rng.usize(..=grid.dims()[axis] - 7));
        while game.pieces() < stones {
            _ = game.play(grid.cell_at(top + rng.usize(..7), left + rng.usize(..7)));
        }
        let advice = judge.advise(&game, |so_far| so_far.nodes >= 1000);
        if advice.is_some_and(|advice| matches!(advice.reason, Reason::Estimate { score: -250..=250 })) {
            return game;
        }
    }
}
