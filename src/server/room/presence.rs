//! Who is connected to a room, and what follows when a player is away or the server itself has stalled.

use std::time::{Duration, Instant};

use super::{Room, clocks::GRACE_AFTER_RESTART};
use crate::{
    protocol::{Refusal, Secret},
    rules::{GameResult, Side, WonBy},
};

impl Room {
    /// Records which of the seated players are connected.
    pub fn update_presence(&mut self, is_connected: impl Fn(Secret) -> bool, now: Instant) {
        for side in [Side::X, Side::O] {
            let is_present = self.stored.seats[side].is_some_and(|seat| is_connected(seat.secret));
            if !is_present {
                if self.absent_since[side].is_none() {
                    self.note_departure(side, now);
                }
                continue;
            }
            self.absent_since[side] = None;
            if self.running() == Some(side) {
                // The player to move is back, so any grace period after a restart ends now.
                self.turn_started_at = self.turn_started_at.min(now);
            }
        }
        self.update_first_move_wait(now);
    }

    fn note_departure(&mut self, side: Side, now: Instant) {
        self.absent_since[side] = Some(now);
        // A long stall breaks every connection, so the player to move gets time to reconnect.
        if let Some(grace_ends) = self.resumed_at.map(|at| at + GRACE_AFTER_RESTART)
            && now < grace_ends
            && self.running() == Some(side)
        {
            self.charge_running_clock(now);
            self.turn_started_at = grace_ends;
        }
    }

    /// Leaves out of every clock and wait the `stall` up to `now`, in which the server was not running.
    pub fn resume_after(&mut self, stall: Duration, now: Instant) {
        self.turn_started_at += stall;
        for side in [Side::X, Side::O] {
            if let Some(since) = &mut self.absent_since[side] {
                *since += stall;
            }
        }
        if let Some(wait) = &mut self.first_move_wait {
            wait.ends_at += stall;
        }
        self.resumed_at = Some(now);
    }

    /// Starts the wait for a claim against `side` again, if that player is absent.
    pub(super) fn restart_absence(&mut self, side: Side, now: Instant) {
        if let Some(since) = &mut self.absent_since[side] {
            *since = now;
        }
    }

    pub(super) fn claim(&mut self, side: Side, game: u32, now: Instant) -> Result<(), Refusal> {
        if self.claim_in(!side, now) != Some(Duration::ZERO) {
            return Err(Refusal::NotNow);
        }
        if !self.has_begun() {
            return self.call_off(game);
        }
        self.end_early(game, GameResult::Won { winner: side, by: WonBy::Absence }, now)
    }

    /// How long until the win can be claimed from `side`, if that player is absent.
    pub(super) fn claim_in(&self, side: Side, now: Instant) -> Option<Duration> {
        if !self.is_under_way() {
            return None;
        }
        let absent_since = self.absent_since[side]?;
        Some((absent_since + self.absence_before_claim).saturating_duration_since(now))
    }
}
