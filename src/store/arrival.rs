//! Deciding which game a link belongs to.

use chrono::{DateTime, SubsecRound, Utc};

use super::{Counting, GameId, Lineup, Link, Seat, Session, Store, entry::Entry};
use crate::rules::{Game, GameResult, Rules};

/// What a link turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// The empty game that bookmarks hold, or a game of the player's just as it stands.
    Known,
    /// An earlier position of one of their games.
    Earlier,
    /// As either of those, but only going by its opening moves, so it may be somebody else's game.
    SeemsOwn,
    /// One of their games, with more played.
    Continued,
    /// One of their games with different moves. Both are kept.
    Differing,
    New,
}

impl Store {
    /// Takes `link` in, and returns the game to show for it in place of `shown`. If that is a new
    /// game and the link does not name it, it gets `spare_id`.
    pub fn receive(
        &mut self,
        link: &Link,
        shown: &Session,
        spare_id: GameId,
        now: DateTime<Utc>,
    ) -> (Session, Arrival) {
        let is_bookmark = link.is_address
            && link.you.is_none()
            && [Rules::default(), shown.rules()].map(Game::new).contains(&link.game);
        let is_shown = link.id.is_none_or(|id| id == shown.id)
            && link.game == *shown.timeline.shown()
            && link.resigned.is_none();
        if is_bookmark || is_shown {
            return (shown.clone(), Arrival::Known);
        }
        let (mut session, arrival) = match link.id {
            Some(id) => self.find_by_id(link, id),
            None => self
                .find_by_moves(link, shown)
                .unwrap_or_else(|| (new_game(link, spare_id), Arrival::New)),
        };
        session.timeline.jump(usize::MAX);
        if !matches!(arrival, Arrival::Continued | Arrival::Differing | Arrival::New)
            || session.is_blank()
        {
            return (session, arrival);
        }
        session.saved_at = now.trunc_subsecs(3);
        // Whoever made the link has the game as it stands.
        session.sent = session.lineup.has_friend();
        let id = self.archive.restore(session.clone());
        (self.archive.game(id).cloned().unwrap_or(session), arrival)
    }

    fn find_by_id(&mut self, link: &Link, mut id: GameId) -> (Session, Arrival) {
        let mut counts = true;
        loop {
            self.archive.sync(&mut self.storage, id);
            match self.archive.entry(id) {
                Some(Entry::Game(own)) => {
                    if let Some(arrival) = standing_in(own, link) {
                        return (own.clone(), arrival);
                    }
                    // Nobody else may play the moves of a game against the computer, or end it.
                    if !own.lineup.has_computer() {
                        return advanced(own, link);
                    }
                }
                // A game that has scored and been deleted does not score again.
                Some(Entry::Deleted { point: Some(_), .. }) => counts = false,
                Some(Entry::Deleted { point: None, .. }) | None => {
                    let mut session = new_game(link, id);
                    if !counts {
                        session.counting = Counting::Imported;
                    }
                    return (session, Arrival::New);
                }
            }
            id = id.successor();
        }
    }

    /// For records, and for links from before games had ids.
    fn find_by_moves(&mut self, link: &Link, shown: &Session) -> Option<(Session, Arrival)> {
        if link.game.plies() == 0 {
            return None;
        }
        self.read_all();
        let arrival_at = |own: &Session| {
            let whole = own.timeline.whole();
            let is_at_hand = !own.is_over() || own.id == shown.id;
            if *whole == link.game {
                let could_be_chance =
                    !own.is_over() && own.counting != Counting::Imported && own.id != shown.id;
                Some(if could_be_chance { Arrival::SeemsOwn } else { Arrival::Known })
            } else if is_reply(own, &link.game) {
                Some(Arrival::Continued)
            } else {
                (link.is_address && is_at_hand && own.has_passed(&link.game))
                    .then_some(Arrival::SeemsOwn)
            }
        };
        let matches = self.games().filter_map(|own| Some((own, arrival_at(own)?)));
        let (own, arrival) = matches.max_by_key(|&(own, arrival)| {
            let moves_in_common = own.timeline.whole().plies().min(link.game.plies());
            let awaits_it = arrival == Arrival::Continued && own.lineup.has_friend();
            (
                awaits_it,
                arrival != Arrival::SeemsOwn,
                moves_in_common,
                own.id == shown.id,
                own.saved_at,
            )
        })?;
        Some(if arrival == Arrival::Continued {
            advanced(own, link)
        } else {
            (own.clone(), arrival)
        })
    }
}

/// Where `link` stands in `own`, if it has nothing to add to it.
fn standing_in(own: &Session, link: &Link) -> Option<Arrival> {
    let whole = own.timeline.whole();
    // A move that crossed a resignation came too late.
    if own.result.is_some_and(GameResult::is_early) && link.game.continues(whole) {
        return Some(Arrival::Known);
    }
    let brings_resignation = link.resigned.is_some() && !own.is_over();
    let arrival = if *whole == link.game { Arrival::Known } else { Arrival::Earlier };
    (own.has_passed(&link.game) && !brings_resignation).then_some(arrival)
}

/// Whether `game`, which has no id, can only be meant as the next part of `own`.
fn is_reply(own: &Session, game: &Game) -> bool {
    let whole = own.timeline.whole();
    if own.is_over() || whole.plies() == 0 || !game.continues(whole) {
        return false;
    }
    let awaits_friend = own.sent && own.lineup.seat(whole.position().to_move()) == Seat::Friend;
    let is_for_others = awaits_friend || own.lineup.seats == Lineup::TWO_PEOPLE.seats;
    own.counting == Counting::Imported || (is_for_others && game.plies() == whole.plies() + 1)
}

/// `own`, with the moves and the result of `link`.
fn advanced(own: &Session, link: &Link) -> (Session, Arrival) {
    let Session { timeline, result, lineup, .. } = new_game(link, own.id);
    let mut session =
        Session { timeline, result, revision: own.revision.saturating_add(1), ..own.clone() };
    // A player who opens their own link on another device is seated there as the friend. The
    // friend's next link puts that right, if it is plainly from the side that has just acted.
    let receiver = link.resigned.map_or(link.game.position().to_move(), |resigned| !resigned);
    if own.lineup.has_friend() && link.you == Some(receiver) {
        session.lineup = lineup;
    }
    let whole = own.timeline.whole();
    let crosses_a_move =
        link.resigned.is_some() && whole.continues(&link.game) && *whole != link.game;
    if own.is_over() || !(link.game.continues(whole) || crosses_a_move) {
        return (session, Arrival::Differing);
    }
    if crosses_a_move {
        session.note_taken_back(whole.clone());
    }
    (session, Arrival::Continued)
}

fn new_game(link: &Link, id: GameId) -> Session {
    let game = link.game.clone();
    let mut session = match link.you {
        Some(side) => Session {
            beginning: link.beginning,
            ..Session::holding(id, game, Lineup::with_friend(side))
        },
        None => Session::imported(id, game),
    };
    if let Some(side) = link.resigned {
        session.end_early(GameResult::resignation_of(side));
    }
    session
}
