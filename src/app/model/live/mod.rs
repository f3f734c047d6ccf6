//! The state of a live game, which this window has entered as a player or a watcher.

mod background;
mod reminder;

use std::time::Duration;

pub use background::{BackgroundRooms, RoomSummary};
use chrono::Utc;
pub use reminder::{LiveReminder, live_title};

use super::outcome::Feat;
use crate::{
    play::{Beginning, GameId, Lineup, MatchScore, Person, Session},
    protocol::{Client, Invitation, Offer, PositionId, RoomState, Situation},
    rules::{Game, GameResult, Side, Timeline},
    text::MessageId,
};

/// A player is warned when their running clock has no more than this left.
pub const LOW_TIME: Duration = Duration::from_secs(10);
/// The countdown to calling the game off is shown once it has no more than this left.
pub const CALL_OFF_WARNING: Duration = Duration::from_secs(30);

/// Says which client a connection belongs to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ConnectionId {
    /// Each entry into a room has its own number, because an earlier connection may still deliver
    /// events, and those must be ignored.
    Entered(u64),
    Background(Invitation),
}

pub struct LiveGame {
    pub connection_id: ConnectionId,
    pub client: Client,
    /// A copy of the client's game, with a cursor at the position that the player is looking at.
    pub timeline: Timeline,
    /// The friend's latest offer and where it was made, unless the player has answered it.
    last_offer: Option<(PositionId, Offer)>,
    /// Whether the open offer has taken the place of another kind, which the player may have been
    /// about to answer.
    pub has_offer_changed: bool,
    /// The offer that the player does not want to be reminded of on other screens.
    pub dismissed_offer: Option<Offer>,
}

impl LiveGame {
    pub fn new(entry_number: u64, client: Client) -> Self {
        let board = client.new_room_terms.map(|terms| Game::new(terms.rules));
        Self {
            connection_id: ConnectionId::Entered(entry_number),
            client,
            timeline: board.unwrap_or_default().into(),
            last_offer: None,
            has_offer_changed: false,
            dismissed_offer: None,
        }
    }

    /// Must be called after each change to the client.
    pub fn follow_client(&mut self) {
        self.update_timeline();
        self.watch_for_changed_offer();
    }

    /// If the player is looking at an earlier position, the cursor stays there. Otherwise it moves to
    /// the latest move.
    fn update_timeline(&mut self) {
        let Some(game) = self.client.game() else { return };
        let is_looking_back = !self.timeline.is_at_end() && game.continues(self.timeline.whole());
        let cursor = if is_looking_back { self.timeline.cursor() } else { game.plies() };
        self.timeline = game.into();
        self.timeline.jump(cursor);
    }

    fn watch_for_changed_offer(&mut self) {
        let Some(state) = self.client.state() else { return };
        if !self.client.unanswered().is_empty() {
            self.last_offer = None;
        } else if let Some(offer) = state.offer_to_answer()
            && self.last_offer.is_none_or(|(_, last)| last.id != offer.id)
        {
            let at = state.position_id();
            let last = self.last_offer.replace((at, offer));
            self.has_offer_changed = !state.is_over()
                && last.is_some_and(|(last_at, last)| last_at == at && last.kind != offer.kind);
        }
    }

    /// See [`Situation::all_of`].
    pub fn situations(&self) -> Vec<Situation> {
        Situation::all_of(&self.client, !self.timeline.is_at_end(), Utc::now())
    }

    /// How long is left for a first move, once that is worth showing.
    pub fn call_off_countdown(&self) -> Option<Duration> {
        self.client.call_off_in(Utc::now()).filter(|&wait| wait <= CALL_OFF_WARNING)
    }

    pub fn own_side(&self) -> Option<Side> {
        self.client.state()?.you
    }

    pub fn result(&self) -> Option<GameResult> {
        self.client.state()?.result
    }

    pub fn has_match_ended(&self) -> bool {
        self.client.state().and_then(RoomState::match_score).and_then(MatchScore::winner).is_some()
    }

    pub fn feat(&self) -> Feat {
        if self.has_match_ended() { Feat::Greatest } else { Feat::Win }
    }

    /// Whether the player has a seat in a game that is under way.
    pub fn is_playing(&self) -> bool {
        self.client.gave_up_because.is_none()
            && self.client.state().is_some_and(|state| state.you.is_some() && state.is_under_way())
    }

    /// Whether the status card has nothing to say that could not wait: no offer, no clock and no trouble.
    pub fn is_quiet(&self) -> bool {
        self.situations() == [Situation::Playing]
            && self.client.state().is_some_and(|state| state.terms.clock.is_none())
    }

    /// Until the game has begun, the player calls it off instead.
    pub fn can_resign(&self) -> bool {
        self.is_playing() && self.client.state().is_some_and(|state| state.has_begun())
    }

    /// Why the player cannot move now, if they cannot.
    pub fn reason_not_to_move(&self) -> Option<MessageId> {
        let reason = |situation| match situation {
            Situation::Ended | Situation::CalledOff => Some(MessageId::RefusedGameOver),
            Situation::Failed | Situation::Connecting => Some(MessageId::RefusedNotConnected),
            _ if self.own_side().is_none() => Some(MessageId::RefusalNotSeated),
            Situation::WaitingForFriend => Some(MessageId::RefusedNoFriend),
            Situation::LookingBack => Some(MessageId::RefusedLookingBack),
            Situation::Dealing | Situation::Playing if !self.client.may_move() => {
                Some(MessageId::RefusedNotYourTurn)
            }
            _ => None,
        };
        self.situations().into_iter().find_map(reason)
    }

    pub fn finished_game(&self) -> Option<Session> {
        finished_game_of(&self.client)
    }
}

/// The game in the form in which it is saved, once it has a result. Its id is derived from the room and
/// the game, so that every browser tab saves it under the same id.
pub fn finished_game_of(client: &Client) -> Option<Session> {
    let state = client.state().filter(|state| state.result.is_some())?;
    let name = format!("live {} {} {}", client.invitation.room, state.game, state.record);
    let id = GameId::derived_from(&name);
    let session = match state.you {
        Some(side) => Session::from_game(id, state.record.clone(), lineup_of(state, side)),
        None => Session::imported(id, state.record.clone()),
    };
    let beginning = if state.terms.fair { Beginning::Dealt } else { Beginning::EmptyBoard };
    Session { result: state.result, sent: true, beginning, ..session }.checked()
}

/// The players of the room's finished game, as the one who played `side` sees them.
fn lineup_of(state: &RoomState, side: Side) -> Lineup {
    let [own, friend] = [side, !side].map(|side| state.players[side].person);
    let before_this_game = |mut score: MatchScore| {
        if let Some(winner) = state.result.and_then(GameResult::winner) {
            let wins = &mut score.0[usize::from(winner != side)];
            *wins = wins.saturating_sub(1);
        }
        score
    };
    Lineup {
        people: friend
            .map(|friend| [own.unwrap_or(Person::newcomer_against(Some(friend))), friend]),
        match_score: state.match_score().map(before_this_game),
        ..Lineup::with_friend(side)
    }
}
