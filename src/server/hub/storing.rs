//! The end of a batch: the hub stores the rooms that changed, and only then tells their players.

use std::collections::BTreeSet;

use super::{Hub, active_room::Timestamp};
use crate::{
    protocol::RoomCode,
    server::{database, log},
};

impl Hub {
    pub(super) fn store_and_reply(&mut self, now: Timestamp) {
        let touched = std::mem::take(&mut self.touched);
        let expires_at = now.unix_ms + self.limits.room_lifetime.as_millis() as i64;
        let is_stored = self.store_changes(&touched, expires_at);
        for code in touched {
            let Some(active) = self.rooms.get_mut(&code) else { continue };
            active.finish_batch(is_stored.then_some(expires_at), now);
            self.timers.remove(&(active.wake_at, code));
            if !active.should_stay_in_memory(now) {
                self.rooms.remove(&code);
                continue;
            }
            active.wake_at = active.next_wake(now);
            self.timers.insert((active.wake_at, code));
            // If an opening could not be stored, another is dealt when the room's timer next fires.
            if is_stored && active.room.awaits_deal() && !active.is_being_dealt {
                active.is_being_dealt = self.dealer.send((code, active.room.rules())).is_ok();
            }
        }
    }

    /// Stores those of the rooms that have changed. Returns `false` if the write failed.
    fn store_changes(&mut self, codes: &BTreeSet<RoomCode>, expires_at: i64) -> bool {
        let changed: Vec<_> = codes
            .iter()
            .filter_map(|code| Some((*code, self.rooms.get(code)?.unstored()?)))
            .collect();
        if changed.is_empty() {
            return true;
        }
        let outcome = self.database.store(changed.into_iter(), expires_at);
        self.note_write(outcome);
        self.last_write_succeeded
    }

    pub(super) fn note_write(&mut self, outcome: Result<(), database::Error>) {
        let is_stored = outcome.is_ok();
        let was_stored = std::mem::replace(&mut self.last_write_succeeded, is_stored);
        // Only the start and the end of a run of failures are logged.
        if is_stored != was_stored {
            match outcome {
                Ok(()) => log("moves can be stored again"),
                Err(error) => log(format_args!(
                    "moves are being refused, since they cannot be stored: {error}"
                )),
            }
        }
    }
}
