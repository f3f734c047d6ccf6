//! Builds the state that a room sends to each of its connections.

use std::time::{Duration, Instant};

use super::{Room, Seat, StoredRoom};
use crate::{
    protocol::{PlayerState, RoomState},
    rules::{BySide, Side},
};

impl Room {
    /// The state for the player who has the side `you`, or for a watcher if that is `None`.
    pub fn state(&self, you: Option<Side>, watchers: usize, now: Instant) -> RoomState {
        let StoredRoom {
            terms, seats, game, epoch, ref record, result, draws, clocks, offer, ..
        } = self.stored;
        let running = self.running();
        let player = |side: Side| {
            let used = if running == Some(side) {
                now.saturating_duration_since(self.turn_started_at)
            } else {
                Duration::ZERO
            };
            PlayerState {
                seated: seats[side].is_some(),
                connected: self.absent_since[side].is_none(),
                wins: seats[side].map_or(0, |seat| seat.wins),
                left_ms: clocks
                    .map(|clocks| clocks.left(side).saturating_sub(used).as_millis() as u64),
                // This is rounded up, so that a claim sent after exactly this wait is not too early.
                claim_in_ms: self
                    .claim_in(side, now)
                    .map(|wait| wait.as_micros().div_ceil(1000) as u64),
                declined_offer: seats[side].and_then(|seat| seat.declined_offer),
                no_rematch_offers_left: seats[side].is_some_and(Seat::has_no_rematch_offers_left),
                person: seats[side].and_then(|seat| seat.person),
                reaction: self.shown_reaction(side, now),
            }
        };
        let players = BySide::from_fn(player);
        RoomState {
            you,
            terms,
            game,
            epoch,
            record: record.clone(),
            result,
            players,
            draws,
            running,
            offer,
            watchers,
            no_fair_start: self.stored.no_fair_start,
            clock_starts_in_ms: running
                .and(self.turn_started_at.checked_duration_since(now))
                .filter(|wait| !wait.is_zero())
                .map(|wait| wait.as_millis() as u64),
            called_off: self.stored.called_off,
            taken_back_by: self.stored.taken_back_by,
            stays_begun: self.stored.stays_begun,
            call_off_in_ms: self
                .call_off_at()
                .map(|at| at.saturating_duration_since(now).as_millis() as u64),
        }
    }
}
