//! The state of a live game, which this window has entered as a player or a watcher.

use crate::{
    play::{Beginning, GameId, Lineup, Session},
    protocol::{Client, RoomState},
    rules::{GameResult, Side, Timeline},
    text::{MessageId, Phrase, phrase},
};

pub struct LiveGame {
    /// Identifies the current connection. An earlier connection may still deliver events, and those
    /// must be ignored.
    pub connection_id: u64,
    pub client: Client,
    /// A copy of the client's game, with a cursor at the position that the player is looking at.
    pub timeline: Timeline,
}

impl LiveGame {
    /// Updates the timeline from the client's game. If the player is looking at an earlier
    /// position, the cursor stays there. Otherwise it moves to the latest move.
    pub fn update_timeline(&mut self) {
        let Some(game) = self.client.game() else { return };
        let is_looking_back = !self.timeline.is_at_end() && game.continues(self.timeline.whole());
        let cursor = if is_looking_back { self.timeline.cursor() } else { game.plies() };
        self.timeline = game.into();
        self.timeline.jump(cursor);
    }

    pub fn own_side(&self) -> Option<Side> {
        self.client.state()?.you
    }

    pub fn result(&self) -> Option<GameResult> {
        self.client.state()?.result
    }

    pub fn can_resign(&self) -> bool {
        self.client.is_connected && self.own_side().is_some() && self.result().is_none()
    }

    /// The game in the form in which it is saved, once it has ended. Its id is derived from the
    /// room and the game, so that every browser tab saves it under the same id.
    pub fn finished_game(&self) -> Option<Session> {
        let state = self.client.state().filter(|state| state.result.is_some())?;
        let id = GameId::derived_from(&format!(
            "live {} {} {}",
            self.client.invitation.room, state.game, state.record
        ));
        let session = match state.you {
            Some(side) => Session::from_game(id, state.record.clone(), Lineup::with_friend(side)),
            None => Session::imported(id, state.record.clone()),
        };
        let beginning = if state.terms.fair { Beginning::Dealt } else { Beginning::EmptyBoard };
        Session { result: state.result, sent: true, beginning, ..session }.checked()
    }
}

/// The title for the window or the browser tab. It includes the game's status, so that the player
/// can see it while doing something else.
pub fn live_title(state: &RoomState) -> Phrase {
    let status = match state.you {
        None => MessageId::LiveWatching,
        Some(_) if state.offer_to_answer().is_some() => MessageId::LiveTitleAsks,
        Some(_) if state.result.is_some() => MessageId::LiveTitleOver,
        Some(_) if !state.is_full() => MessageId::LiveWaiting,
        Some(_) if state.record.plies() <= state.terms.dealt_plies() => MessageId::LiveTitleJoined,
        Some(_) if state.is_your_turn() => MessageId::StatusYourMove,
        Some(_) => MessageId::StatusWaiting,
    };
    phrase(MessageId::LiveTitle).nest("news", status)
}
