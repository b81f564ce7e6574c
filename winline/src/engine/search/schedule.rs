//! How the searches share their time.

use super::meter::{MILLISECOND, Work};

/// The searches of a hunt for a win, in the order of their first turns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Task {
    Forcing,
    /// The exact search, which alone can prove that nobody wins.
    Exact,
    /// A second exact search, for a win within 3 plies, then 5, and so on. The first can spend for ever on one move.
    ShortWins,
    /// The proof search, for a win of the side to move.
    ProveWin,
    /// The same for the other side.
    ProveLoss,
}

const TASKS: [Task; 5] = [Task::Forcing, Task::Exact, Task::ShortWins, Task::ProveWin, Task::ProveLoss];

/// Most short wins are found within this much work, so `ShortWins` has a large share until it has done as much.
const EAGER_WORK: Work = 16 * MILLISECOND;

/// Gives the next turn to the task that is furthest behind its share.
pub struct Schedule {
    /// For each task, the sum of its turns' work, each divided by its share. `None` once the task has ended.
    progress: [Option<Work>; TASKS.len()],
    spent: [Work; TASKS.len()],
    is_draw_unlikely: bool,
}

impl Schedule {
    pub fn new(is_draw_unlikely: bool, is_wanted: impl Fn(Task) -> bool) -> Self {
        Self { progress: TASKS.map(|task| is_wanted(task).then_some(0)), spent: [0; _], is_draw_unlikely }
    }

    fn share(&self, task: Task) -> Work {
        let is_proving_win = self.progress[Task::ProveWin as usize].is_some();
        match task {
            // With many open lines, the exact search hardly ever finishes, and the proof search often does.
            Task::Exact if self.is_draw_unlikely => 2,
            Task::Exact => 48,
            Task::ShortWins if self.spent[task as usize] < EAGER_WORK && !self.is_draw_unlikely => 48,
            // These two mostly succeed early or never. Their shares count where the proof search cannot run.
            Task::Forcing | Task::ShortWins => 2,
            // Having the move is an advantage, so a loss is the less likely result.
            Task::ProveLoss if is_proving_win => self.share(Task::ProveWin) / 8,
            Task::ProveWin | Task::ProveLoss if self.is_draw_unlikely => 64,
            Task::ProveWin | Task::ProveLoss => 16,
        }
    }

    /// The next task, and the work of its turn. Turns start short, so that an easy answer comes at once. They grow,
    /// since threads take time to start.
    pub fn next_turn(&self) -> (Task, Work) {
        let waiting =
            TASKS.into_iter().zip(self.progress).filter_map(|(task, progress)| Some((task, progress?)));
        let task = waiting.min_by_key(|&(_, progress)| progress).map_or(Task::Exact, |(task, _)| task);
        (task, (self.spent[task as usize] / 8).clamp(MILLISECOND / 4, 32 * MILLISECOND))
    }

    pub fn charge(&mut self, task: Task, work: Work) {
        let step = work / self.share(task) + 1;
        self.progress[task as usize] = self.progress[task as usize].map(|progress| progress + step);
        self.spent[task as usize] += work;
    }

    pub fn end(&mut self, task: Task) {
        self.progress[task as usize] = None;
    }
}

/// The opponent's hunts get this much work each, after the lookahead has done `work` to go one ply deeper.
///
/// On a small board they settle most of a game, so they get most of the time. On a large one they mostly
/// confirm what the lookahead has seen: they prove the `Reason`, and a match shows no gain or loss from them.
pub fn solver_turn(work: Work, cells: usize) -> Work {
    if cells <= 100 { work } else { work / 32 }
}
