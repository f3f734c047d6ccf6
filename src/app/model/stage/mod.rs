//! What the player is doing, and which game is on the board.
//!
//! The stage can hold several games at once: a local one, a live one, and a lesson or a puzzle that was
//! left for another tab. Input, panels and the scene can reach only the one on the board, through
//! [`Stage::on_board`], so nothing that the player does to it can touch the others.

mod changes;
mod ending;
mod on_board;

use bevy::prelude::*;
use chrono::NaiveDate;
pub use on_board::OnBoard;

use super::{
    demo::{Demo, DemoKind},
    exercise::{Exercise, Parent},
    level::LevelTry,
    live::{BackgroundRooms, LiveGame, LiveReminder, RoomSummary, live_title},
    preferences::Preferences,
    review_state::{ReviewState, Variation},
    study_location::StudyLocation,
    tab::Tab,
};
use crate::{
    ai::Opponent,
    coach::puzzle_run::{MissedPuzzle, PuzzleRun},
    play::{Policy, Session},
    protocol::Invitation,
    rules::{Game, Side, Timeline},
    text::{MessageId, Phrase, phrase},
};

/// The single source of truth. Entities, hints and saves are derived from it, and only requests change it.
#[derive(Resource, Default)]
pub struct Stage {
    activity: Activity,
    /// The game that is saved on this device. It is kept unchanged during any other activity.
    local: Session,
    /// The live game, which replaces the local game on the Play tab. It stays connected on every
    /// tab.
    live: Option<LiveGame>,
    /// The lesson or puzzle that was in progress on each tab when the player switched away from it.
    suspended: Vec<(Tab, Activity)>,
    demo: Option<Demo>,
    /// "Play for me" was pressed, and the computer has not chosen the move yet.
    awaits_play_for_me: bool,
    revision: u64,
}

/// The screen that the player is on.
#[derive(Default)]
pub enum Activity {
    #[default]
    LocalGame,
    LiveGame,
    Review(Box<ReviewState>),
    Exercise(Box<Exercise>),
    /// The map of the Journey.
    Map,
    Defences,
    /// The level maker. Its board is in the saves.
    Maker,
    /// The score and the misses of a puzzle run that has ended.
    RunResult {
        run: PuzzleRun,
        misses: Vec<MissedPuzzle>,
    },
    /// The engine is still generating the puzzles and the defences, or solving a level from a link. This
    /// location opens when it has finished.
    Loading(StudyLocation),
    Games,
    /// The player's record, with the calendar at the month that holds this date.
    Record {
        month_of: NaiveDate,
    },
}

impl Stage {
    pub fn activity(&self) -> &Activity {
        &self.activity
    }

    /// A counter that increases with every change, so that a result computed for an earlier state
    /// can be recognised and dropped.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The game on the board, or `None` on a screen that has no board.
    pub fn on_board(&self) -> Option<OnBoard<'_>> {
        match &self.activity {
            Activity::LocalGame => Some(OnBoard::Local(&self.local)),
            Activity::LiveGame => self.live.as_ref().map(OnBoard::Live),
            Activity::Review(review_state) => Some(OnBoard::Review(review_state)),
            Activity::Exercise(exercise) => Some(OnBoard::Exercise(exercise)),
            Activity::Map
            | Activity::Defences
            | Activity::Maker
            | Activity::RunResult { .. }
            | Activity::Loading(_)
            | Activity::Record { .. }
            | Activity::Games => None,
        }
    }

    pub fn has_board(&self) -> bool {
        self.on_board().is_some()
    }

    /// The local game, if it is on the board.
    pub fn local_game(&self) -> Option<&Session> {
        if let OnBoard::Local(session) = self.on_board()? { Some(session) } else { None }
    }

    /// The live game, if it is on the board.
    pub fn live_game(&self) -> Option<&LiveGame> {
        if let OnBoard::Live(live) = self.on_board()? { Some(live) } else { None }
    }

    /// The review, if it is on the board.
    pub fn review(&self) -> Option<&ReviewState> {
        if let OnBoard::Review(review_state) = self.on_board()? { Some(review_state) } else { None }
    }

    /// The variation in a review, if one is on the board.
    pub fn variation(&self) -> Option<&Variation> {
        self.review()?.variation.as_ref()
    }

    /// The exercise, if it is on the board.
    pub fn exercise(&self) -> Option<&Exercise> {
        if let OnBoard::Exercise(exercise) = self.on_board()? { Some(exercise) } else { None }
    }

    /// The try at a level, if one is on the board.
    pub fn level(&self) -> Option<&LevelTry> {
        self.exercise()?.level()
    }

    pub fn demo(&self) -> Option<&Demo> {
        self.demo.as_ref()
    }

    /// The demo, if it was started by "Show me".
    pub fn show_me(&self) -> Option<&Demo> {
        self.demo().filter(|demo| demo.kind == DemoKind::ShowMe)
    }

    /// Whether a shared game is being played back.
    pub fn is_playing_back(&self) -> bool {
        self.demo().is_some_and(|demo| demo.kind == DemoKind::Playback)
    }

    /// Whether a demo is playing that Esc, Back or a press on the board would stop.
    pub fn has_stoppable_demo(&self) -> bool {
        self.demo().is_some_and(|demo| demo.kind != DemoKind::Refutation)
    }

    /// The game that is shown on the board: the demo's if there is one, and otherwise the real one.
    pub fn displayed_game(&self) -> &Game {
        self.demo().map_or(self.game_under_demo(), |demo| &demo.game)
    }

    /// The game on the board, without the moves of any demo.
    pub fn game_under_demo(&self) -> &Game {
        self.in_scene().game()
    }

    /// The game that the scene holds. On a screen with no board, the hidden scene holds the local
    /// game, so that its marks are already in place when the player comes back to it.
    fn in_scene(&self) -> OnBoard<'_> {
        self.on_board().unwrap_or(OnBoard::Local(&self.local))
    }

    /// See [`OnBoard::timeline`].
    pub fn timeline(&self) -> Option<&Timeline> {
        self.on_board()?.timeline()
    }

    /// See [`OnBoard::policy`].
    pub fn policy(&self) -> Policy {
        self.on_board().map_or(Policy::NO_HELP, OnBoard::policy)
    }

    /// See [`OnBoard::undo_target`].
    pub fn undo_target(&self) -> Option<usize> {
        self.on_board()?.undo_target()
    }

    /// See [`OnBoard::redo_target`].
    pub fn redo_target(&self) -> Option<usize> {
        self.on_board()?.redo_target()
    }

    /// See [`OnBoard::shows_hints`].
    pub fn shows_hints(&self, preferences: &Preferences) -> bool {
        self.on_board().is_some_and(|game| game.shows_hints(preferences.settings))
    }

    /// See [`OnBoard::is_real_game`].
    pub fn is_real_game(&self) -> bool {
        self.on_board().is_some_and(OnBoard::is_real_game)
    }

    /// Whether the board shows the end of a local or a live game.
    pub fn is_finished_real_game(&self) -> bool {
        self.is_real_game() && self.result().is_some()
    }

    /// See [`OnBoard::is_just_dealt`].
    pub fn is_just_dealt(&self) -> bool {
        self.on_board().is_some_and(OnBoard::is_just_dealt)
    }

    /// Memory mode hides the marks' ages only in real games, because lessons and reviews explain them.
    /// It shows the ages of marks that have just been dealt, because the player did not place those.
    pub fn hides_age(&self, preferences: &Preferences) -> bool {
        preferences.settings.memory_mode && self.is_real_game() && !self.is_just_dealt()
    }

    /// Whether the board shows a position before the last of a real game.
    pub fn is_looking_back(&self) -> bool {
        let is_before_end = self.timeline().is_some_and(|timeline| !timeline.is_at_end());
        is_before_end && self.is_real_game() && self.demo.is_none()
    }

    pub fn awaits_play_for_me(&self) -> bool {
        self.awaits_play_for_me
    }

    /// The opponent that should now be choosing a move.
    pub fn computer_to_move(&self) -> Option<Opponent> {
        let session = self.local_game()?;
        if self.demo.is_some() || session.shown_result().is_some() {
            return None;
        }
        let seated = session.lineup.seat(session.timeline.displayed_game().to_move()?).opponent();
        if self.awaits_play_for_me {
            return Some(seated.unwrap_or(Opponent::strongest(session.rules())));
        }
        let is_looking_back = !session.timeline.is_at_end();
        if is_looking_back || session.paused { None } else { seated }
    }

    pub fn is_played_by_computer(&self, side: Side) -> bool {
        self.local_game().is_some_and(|session| session.lineup.seat(side).opponent().is_some())
    }

    pub fn tab(&self) -> Tab {
        match &self.activity {
            Activity::LocalGame | Activity::LiveGame => Tab::Play,
            Activity::Map | Activity::Defences | Activity::Maker => Tab::Journey,
            Activity::Loading(location) => location.tab(),
            Activity::RunResult { .. } => Tab::Puzzles,
            Activity::Games | Activity::Record { .. } => Tab::Games,
            Activity::Review(review_state) => review_state.tab(),
            Activity::Exercise(exercise) => match exercise.parent() {
                Some(Parent::Study(location)) => location.tab(),
                Some(Parent::Review(review_state)) => review_state.tab(),
                None => Tab::Puzzles,
            },
        }
    }

    /// The title of the window or the browser tab. It includes a live game's status on every
    /// screen.
    pub fn title(&self) -> Phrase {
        let state = self.live.as_ref().and_then(|live| live.client.state());
        state.map_or(phrase(MessageId::Title), live_title)
    }

    /// What a live game has to say to a player who is on any other screen.
    pub fn live_reminder(&self, background: &BackgroundRooms) -> Option<LiveReminder> {
        if self.live_game().is_some() {
            return None;
        }
        let entered = self
            .live
            .as_ref()
            .and_then(|live| LiveReminder::of(&live.client, live.dismissed_offer));
        entered.or_else(|| background.reminder())
    }

    /// How an unfinished room stands, whether the player has entered it or not.
    pub fn room_summary(
        &self,
        invitation: &Invitation,
        background: &BackgroundRooms,
    ) -> RoomSummary {
        let entered = self.live.iter().map(|live| &live.client);
        let mut clients = entered.chain(background.get(invitation));
        let client = clients.find(|client| client.invitation == *invitation);
        client.map_or(RoomSummary::Checking, RoomSummary::of)
    }

    /// The live game, whether or not it is on the board. This is for the connection and the address
    /// bar. Input and panels must use [`Self::live_game`], and a test enforces that.
    pub fn live_room(&self) -> Option<&LiveGame> {
        self.live.as_ref()
    }

    /// The local game, whether or not it is on the board. This is for saving and for the browser's
    /// history. Input and panels must use [`Self::local_game`], and a test enforces that.
    pub fn saved_game(&self) -> &Session {
        &self.local
    }

    /// Where the player is in the Journey or the puzzles, so that a reload can come back there.
    #[allow(dead_code, reason = "a window is never reloaded")]
    pub fn study_location(&self) -> Option<StudyLocation> {
        match &self.activity {
            Activity::LocalGame
            | Activity::LiveGame
            | Activity::Games
            | Activity::Record { .. }
            | Activity::Review(_) => None,
            Activity::Map => Some(StudyLocation::Map),
            Activity::Defences => Some(StudyLocation::Defences),
            Activity::Maker => Some(StudyLocation::Maker),
            Activity::RunResult { .. } => Some(StudyLocation::Puzzle),
            Activity::Loading(location) => Some(location.clone()),
            Activity::Exercise(exercise) => exercise.location(),
        }
    }
}
