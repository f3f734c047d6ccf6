//! Ends a game that never began, so that it counts for nobody.

use std::time::{Duration, Instant};

use super::Room;
use crate::protocol::{PositionId, Refusal};

/// In a game with clocks, how long each side has for its first move while both players are connected.
const TIME_FOR_FIRST_MOVE: Duration = Duration::from_secs(45);

#[derive(Clone, Copy)]
pub struct FirstMoveWait {
    position: PositionId,
    pub ends_at: Instant,
}

impl Room {
    pub(super) fn call_off(&mut self, game: u32) -> Result<(), Refusal> {
        if game != self.stored.game || self.is_over() || self.has_begun() {
            return Err(Refusal::Stale);
        }
        self.end_without_result();
        Ok(())
    }

    pub(super) fn end_without_result(&mut self) {
        self.stored.called_off = true;
        self.stored.offer = None;
        self.forget_declined_offers();
    }

    /// Whether the inviter called the game off before anyone had joined.
    pub fn is_cancelled(&self) -> bool {
        self.stored.called_off && !self.is_full()
    }

    fn is_timing_first_move(&self) -> bool {
        let are_both_present = self.absent_since.x.is_none() && self.absent_since.o.is_none();
        self.stored.clocks.is_some() && self.is_under_way() && !self.has_begun() && are_both_present
    }

    pub(super) fn call_off_at(&self) -> Option<Instant> {
        let wait = self.first_move_wait?;
        (self.is_timing_first_move() && wait.position == self.position_id()).then_some(wait.ends_at)
    }

    /// Starts the wait afresh for each first move, and whenever both players are back.
    pub(super) fn update_first_move_wait(&mut self, now: Instant) {
        if self.call_off_at().is_none() {
            let wait =
                FirstMoveWait { position: self.position_id(), ends_at: now + TIME_FOR_FIRST_MOVE };
            self.first_move_wait = self.is_timing_first_move().then_some(wait);
        }
    }
}
