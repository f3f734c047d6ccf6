//! Finding the saved game that an opened link belongs to, and saving what the link adds to it.

use chrono::{DateTime, SubsecRound, Utc};

use super::{Store, entry::Entry};
use crate::play::{Arrival, Counting, GameId, Link, Session};

impl Store {
    /// Merges `link` into the saves. It returns the game to put on the board, and how the link
    /// relates to what was already saved.
    ///
    /// Call this only while the store is not reading, or it may not know the game that the link belongs to.
    /// `shown` is the game that is on the board now. If the link has no id and matches no saved
    /// game, the new game gets `id_if_new`.
    pub fn import_link(
        &mut self,
        link: &Link,
        shown: &Session,
        id_if_new: GameId,
        now: DateTime<Utc>,
    ) -> (Session, Arrival) {
        if link.is_already_on_board(shown) {
            return (shown.clone(), Arrival::Known);
        }
        let (mut session, arrival) = match link.id {
            Some(id) => self.find_or_create_by_id(link, id),
            None => link
                .merge_with_same_moves(self.games(), shown)
                .unwrap_or_else(|| (link.new_session(id_if_new), Arrival::New)),
        };
        session.timeline.jump_to_end();
        let adds_something =
            matches!(arrival, Arrival::Continued | Arrival::Differing | Arrival::New);
        if !adds_something || session.is_untouched() {
            return (session, arrival);
        }
        // The save format keeps times to the millisecond.
        session.saved_at = now.trunc_subsecs(3);
        // Whoever made the link already has the game as it now stands.
        session.sent = session.lineup.has_friend();
        let id = self.archive.merge_or_undelete(session.clone());
        (self.archive.game(id).cloned().unwrap_or(session), arrival)
    }

    /// Merges the link with the saved game that has its id, or makes a new game if there is none.
    fn find_or_create_by_id(&self, link: &Link, id: GameId) -> (Session, Arrival) {
        let versions = self.archive.versions(id);
        if let Some(found) =
            link.merge_with_same_id(versions.entries.iter().filter_map(Entry::session))
        {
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
}
