//! The two players' time.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{
    protocol::TimeControl,
    rules::{BySide, Side},
};

/// A move is refunded its round trip, but no more than this, so that feigning lag gains little.
pub const MOST_REFUND: Duration = Duration::from_millis(500);
/// Time for the player on move to find the server again.
pub const GRACE_AFTER_RESTART: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clocks {
    control: TimeControl,
    /// As the turn began.
    left_ms: BySide<u64>,
}

impl Clocks {
    pub fn new(control: TimeControl) -> Self {
        Self { control, left_ms: BySide::from_fn(|_| control.allowance().as_millis() as u64) }
    }

    pub fn left(&self, side: Side) -> Duration {
        Duration::from_millis(self.left_ms[side])
    }

    pub fn charge(&mut self, side: Side, taken: Duration) {
        self.left_ms[side] = self.left(side).saturating_sub(taken).as_millis() as u64;
    }

    /// Says whether the move was made in time.
    pub fn charge_for_move(&mut self, side: Side, taken: Duration, lag: Duration) -> bool {
        self.charge(side, taken.saturating_sub(lag.min(MOST_REFUND)));
        let is_in_time = self.left_ms[side] > 0;
        if is_in_time {
            self.left_ms[side] += self.control.increment().as_millis() as u64;
        }
        is_in_time
    }
}
