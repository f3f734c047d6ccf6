//! The two players' clocks.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{
    protocol::TimeControl,
    rules::{BySide, Side},
};

/// A player is not charged for the network's round trip, up to this limit. The limit means that
/// faking lag gains little.
pub const MAX_LAG_REFUND: Duration = Duration::from_millis(500);
/// How long the player to move has to reconnect after a restart, before their clock runs again.
pub const GRACE_AFTER_RESTART: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clocks {
    control: TimeControl,
    /// Each side's remaining time at the start of the current turn.
    left_ms: BySide<u64>,
}

impl Clocks {
    pub fn new(control: TimeControl) -> Self {
        let (minutes, _) = control.minutes_and_increment();
        Self { control, left_ms: BySide::from_fn(|_| minutes * 60_000) }
    }

    pub fn left(&self, side: Side) -> Duration {
        Duration::from_millis(self.left_ms[side])
    }

    pub fn set(&mut self, side: Side, left_ms: u32) {
        self.left_ms[side] = left_ms.into();
    }

    pub fn charge(&mut self, side: Side, taken: Duration) {
        self.left_ms[side] = self.left(side).saturating_sub(taken).as_millis() as u64;
    }

    /// Charges `side` for a move and adds the increment. Returns whether the move was made in time.
    pub fn charge_for_move(&mut self, side: Side, taken: Duration, lag: Duration) -> bool {
        self.charge(side, taken.saturating_sub(lag.min(MAX_LAG_REFUND)));
        let is_in_time = self.left_ms[side] > 0;
        if is_in_time {
            let (_, increment_seconds) = self.control.minutes_and_increment();
            self.left_ms[side] += increment_seconds * 1000;
        }
        is_in_time
    }
}
