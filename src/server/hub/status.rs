//! What the hub reports about itself, for the health check and the metrics.

use std::time::{Duration, Instant};

use super::Hub;

/// The database is tested at most this often, because anyone may ask for the server's health.
const TEST_INTERVAL: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Default)]
pub struct Status {
    /// Whether a game can be played now.
    pub is_healthy: bool,
    pub stored_rooms: usize,
    pub games_under_way: usize,
    pub players: usize,
    pub watchers: usize,
}

impl Hub {
    pub(super) fn status(&mut self, now: Instant) -> Status {
        if let Some((at, status)) = self.last_status
            && now < at + TEST_INTERVAL
        {
            return Status { is_healthy: self.is_healthy(), ..status };
        }
        let outcome = self.database.test_write();
        self.note_write(outcome);
        let mut status = Status {
            is_healthy: self.is_healthy(),
            stored_rooms: self.admission.room_count,
            ..Status::default()
        };
        for active in self.rooms.values() {
            status.games_under_way += usize::from(active.room.is_under_way());
            status.players += active.players();
            status.watchers += active.watchers();
        }
        self.last_status = Some((now, status));
        status
    }

    fn is_healthy(&self) -> bool {
        self.last_write_succeeded && !self.database.is_damaged()
    }
}
