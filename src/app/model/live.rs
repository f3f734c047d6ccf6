//! A stay in a live room, as a player or a watcher.

use crate::{
    play::{Beginning, GameId, Lineup, Session},
    protocol::{Client, RoomState},
    rules::{GameResult, Side, Timeline},
    text::{MessageId, Phrase, phrase},
};

pub struct Live {
    /// Tells this stay from an earlier one, whose connection may still have something to report.
    pub visit: u64,
    pub client: Client,
    /// The client's game, with the place that the player is looking at.
    pub timeline: Timeline,
}

impl Live {
    /// A player who is looking back stays where they are, and any other is shown the latest move.
    pub fn follow_client(&mut self) {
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

    /// The game as Games keeps it, once it has ended. Every tab works out the same id.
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

/// What the tab or the window is called, so that news shows from elsewhere.
pub fn live_title(state: &RoomState) -> Phrase {
    let news = match state.you {
        None => MessageId::LiveWatching,
        Some(_) if state.offer_to_answer().is_some() => MessageId::LiveTitleAsks,
        Some(_) if state.result.is_some() => MessageId::LiveTitleOver,
        Some(_) if !state.is_full() => MessageId::LiveWaiting,
        Some(_) if state.record.plies() <= state.terms.dealt_plies() => MessageId::LiveTitleJoined,
        Some(_) if state.is_your_turn() => MessageId::StatusYourMove,
        Some(_) => MessageId::StatusWaiting,
    };
    phrase(MessageId::LiveTitle).nest("news", news)
}
