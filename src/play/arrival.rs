//! Deciding which of the player's games an opened link belongs to.

use super::{Counting, GameId, Lineup, Link, Seat, Session};
use crate::rules::{Game, GameResult, Rules};

/// What an opened link turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// The empty game that bookmarks hold, or one of the player's games exactly as it stands.
    Known,
    /// An earlier position of one of the player's games.
    Earlier,
    /// The link has no id, and its moves match one of the player's games. It may still be somebody
    /// else's game that began in the same way.
    ProbablyOwn,
    /// One of the player's games, with more moves or with a result.
    Continued,
    /// One of the player's games, with different moves. Both are kept.
    Differing,
    /// A game that this device does not have.
    New,
}

impl Link {
    /// Whether opening this link should leave `shown` on the board as it is.
    pub fn is_already_on_board(&self, shown: &Session) -> bool {
        let is_bookmark = self.is_address
            && self.you.is_none()
            && [Rules::default(), shown.rules()].map(Game::new).contains(&self.game);
        let is_shown = self.id.is_none_or(|id| id == shown.original_id())
            && self.game == *shown.timeline.displayed_game()
            && self.resigned.is_none();
        is_bookmark || is_shown
    }

    /// The game that this link makes on a device that does not have it yet.
    pub fn new_session(&self, id: GameId) -> Session {
        let game = self.game.clone();
        let mut session = match self.you {
            Some(side) => Session::from_game(id, game, Lineup::with_friend(side)),
            None => Session { challenge: self.challenge, ..Session::imported(id, game) },
        };
        session.beginning = self.beginning;
        if let Some(side) = self.resigned {
            session.end_early(GameResult::resignation_of(side));
        }
        // The link was written for the friend, but its sender may be opening it on another device.
        session.is_side_unconfirmed = self.you.is_some();
        session
    }

    /// Joins this link to the best fit among the saved `versions` of the game that its id names.
    pub fn merge_with_same_id<'a>(
        &self,
        versions: impl Iterator<Item = &'a Session>,
    ) -> Option<(Session, Arrival)> {
        let candidates = versions.filter_map(|own| match self.already_played_in(own) {
            Some(arrival) => Some((own.clone(), arrival)),
            // Nobody else may play the moves of a game against the computer, or end it.
            None if own.lineup.has_computer() => None,
            None => Some(self.applied_to(own)),
        });
        candidates.min_by_key(|(session, arrival)| {
            (
                *arrival == Arrival::Differing,
                session.counting == Counting::Imported,
                session.lineup.own_side() != self.you,
                *arrival == Arrival::Continued,
            )
        })
    }

    /// Joins a record, or a link that has no id, to the best fit among all `games`.
    pub fn merge_with_same_moves<'a>(
        &self,
        games: impl Iterator<Item = &'a Session>,
        shown: &Session,
    ) -> Option<(Session, Arrival)> {
        if self.game.plies() == 0 {
            return None;
        }
        let matches = games.filter_map(|own| Some((own, self.match_by_moves(own, shown)?)));
        let (own, arrival) = matches.max_by_key(|&(own, arrival)| {
            let is_awaited_reply = arrival == Arrival::Continued && own.lineup.has_friend();
            let moves_in_common = own.timeline.whole().plies().min(self.game.plies());
            (
                is_awaited_reply,
                arrival != Arrival::ProbablyOwn,
                moves_in_common,
                own.id == shown.id,
                own.saved_at,
            )
        })?;
        Some(match arrival {
            Arrival::Continued => self.applied_to(own),
            _ => (own.clone(), arrival),
        })
    }

    fn match_by_moves(&self, own: &Session, shown: &Session) -> Option<Arrival> {
        let is_shown = own.id == shown.id;
        if *own.timeline.whole() == self.game {
            let could_be_chance = !own.is_over() && own.counting != Counting::Imported && !is_shown;
            Some(if could_be_chance { Arrival::ProbablyOwn } else { Arrival::Known })
        } else if self.is_reply_to(own) {
            Some(Arrival::Continued)
        } else if self.is_address
            && (is_shown || !own.is_over())
            && own.has_been_through(&self.game)
        {
            Some(Arrival::ProbablyOwn)
        } else {
            None
        }
    }

    /// If this link has nothing to add to `own`, says whether it shows the latest position or an earlier one.
    fn already_played_in(&self, own: &Session) -> Option<Arrival> {
        let whole = own.timeline.whole();
        // The friend moved before they saw the player's resignation, so their move does not count.
        if own.result.is_some_and(GameResult::is_early) && self.game.continues(whole) {
            return Some(Arrival::Known);
        }
        let brings_resignation = self.resigned.is_some() && !own.is_over();
        if brings_resignation || !own.has_been_through(&self.game) {
            return None;
        }
        Some(if *whole == self.game { Arrival::Known } else { Arrival::Earlier })
    }

    /// Whether this link, which has no id, can only be meant as the next part of `own`.
    fn is_reply_to(&self, own: &Session) -> bool {
        let whole = own.timeline.whole();
        if own.is_over() || whole.plies() == 0 || !self.game.continues(whole) {
            return false;
        }
        let awaits_friend = own.sent && own.lineup.seat(whole.position().to_move()) == Seat::Friend;
        let others_may_move = awaits_friend || own.lineup.seats == Lineup::TWO_PEOPLE.seats;
        own.counting == Counting::Imported
            || (others_may_move && self.game.plies() == whole.plies() + 1)
    }

    /// Returns `own` with the moves and the result of this link.
    fn applied_to(&self, own: &Session) -> (Session, Arrival) {
        let Session { timeline, result, lineup, challenge, .. } = self.new_session(own.id);
        let revision = own.revision.saturating_add(1);
        let mut session = Session { timeline, result, revision, ..own.clone() };
        if own.counting == Counting::Imported {
            session.challenge = challenge;
        }
        // If the player's side was only a guess from an earlier link, the newer link is the better guess.
        if own.is_side_unconfirmed && self.you.is_some() {
            session.lineup = lineup;
        }
        let whole = own.timeline.whole();
        let resigned_before_own_move =
            self.resigned.is_some() && whole.continues(&self.game) && *whole != self.game;
        if own.is_over() || !(self.game.continues(whole) || resigned_before_own_move) {
            return (session, Arrival::Differing);
        }
        if resigned_before_own_move {
            session.remember_taken_back(whole.clone());
        }
        (session, Arrival::Continued)
    }
}
