//! Finding the saved game that an opened link belongs to, and saving what the link adds to it.

use chrono::{DateTime, SubsecRound, Utc};

use super::{Store, entry::Entry};
use crate::play::{Arrival, Counting, GameId, Link, Session};

impl Store {
    /// Merges `link` into the saves, and returns the game to show for it in place of `shown`. If that is
    /// a new game and the link has no id, it gets `spare_id`.
    pub fn receive(
        &mut self,
        link: &Link,
        shown: &Session,
        spare_id: GameId,
        now: DateTime<Utc>,
    ) -> (Session, Arrival) {
        if link.leads_to(shown) {
            return (shown.clone(), Arrival::Known);
        }
        let (mut session, arrival) = match link.id {
            Some(id) => self.find_by_id(link, id),
            None => self
                .find_by_moves(link, shown)
                .unwrap_or_else(|| (link.new_session(spare_id), Arrival::New)),
        };
        session.timeline.jump(usize::MAX);
        let adds_something =
            matches!(arrival, Arrival::Continued | Arrival::Differing | Arrival::New);
        if !adds_something || session.is_blank() {
            return (session, arrival);
        }
        session.saved_at = now.trunc_subsecs(3);
        // Whoever made the link already has the game as it now stands.
        session.sent = session.lineup.has_friend();
        let id = self.archive.restore(session.clone());
        (self.archive.game(id).cloned().unwrap_or(session), arrival)
    }

    fn find_by_id(&mut self, link: &Link, id: GameId) -> (Session, Arrival) {
        let _lock = self.storage.lock();
        let versions = self.archive.read_versions(&mut self.storage, id);
        if let Some(found) = link.join_by_id(versions.entries.iter().filter_map(Entry::session)) {
            return found;
        }
        let mut session = link.new_session(versions.id_for_new_game());
        session.version_of = (session.id != id).then_some(id);
        // A game that was scored and then deleted must not be scored again.
        if versions.has_deleted_score() {
            session.counting = Counting::Imported;
            session.is_side_unconfirmed = false;
        }
        (session, Arrival::New)
    }

    fn find_by_moves(&mut self, link: &Link, shown: &Session) -> Option<(Session, Arrival)> {
        if link.game.plies() == 0 {
            return None;
        }
        self.read_all();
        link.join_by_moves(self.games(), shown)
    }
}
