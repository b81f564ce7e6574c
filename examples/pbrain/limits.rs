//! What the manager has said by `INFO`, and how long a move may take.

use std::collections::BTreeMap;
use std::time::Duration;

const KEYS: [&str; 5] = ["TIMEOUT_TURN", "TIMEOUT_MATCH", "TIME_LEFT", "MAX_MEMORY", "RULE"];
/// In milliseconds, if the manager sets no limit on a turn.
const DEFAULT_TURN: i64 = 5000;
/// In milliseconds, what a move takes besides thinking: the last look at the clock, the pipes, and a busy machine.
const OVERHEAD: i64 = 25;
/// A move gets this part of the time that is left, so that there is always some for the next.
const MOVES_TO_COME: i64 = 25;

/// The values are kept as text, since a bad one may be reported only when a move is asked for.
#[derive(Default)]
pub struct Limits {
    values: BTreeMap<&'static str, String>,
    /// The time used since the manager last said what is left, or since the game began.
    used: Duration,
}

impl Limits {
    pub fn set(&mut self, key: &str, value: &str) {
        if let Some(key) = KEYS.into_iter().find(|&known| known == key) {
            self.values.insert(key, value.to_owned());
        }
        if key == "TIME_LEFT" {
            self.used = Duration::ZERO;
        }
    }

    pub fn get(&self, key: &str) -> Result<Option<i64>, String> {
        let number =
            |text: &String| text.parse().map_err(|_| format!("{} is not a number", key.to_lowercase()));
        self.values.get(key).map(number).transpose()
    }

    /// What was left of an earlier game's time no longer holds.
    pub fn start_game(&mut self) {
        if !std::mem::take(&mut self.used).is_zero() {
            self.values.remove("TIME_LEFT");
        }
    }

    pub fn time_for_move(&self) -> Result<Duration, String> {
        let left = match self.get("TIMEOUT_MATCH")? {
            Some(0) => None,
            whole => self.get("TIME_LEFT")?.or(whole),
        };
        let share =
            left.map_or(i64::MAX, |left| left.saturating_sub(self.used.as_millis() as i64) / MOVES_TO_COME);
        let allowed = self.get("TIMEOUT_TURN")?.unwrap_or(DEFAULT_TURN).min(share).max(0);
        Ok(Duration::from_millis((allowed - allowed / 20 - OVERHEAD).max(0) as u64))
    }

    pub fn spend(&mut self, time: Duration) {
        self.used += time;
    }
}
