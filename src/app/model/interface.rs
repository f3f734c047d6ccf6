//! The state of the interface, none of which is saved.

use std::{collections::VecDeque, path::PathBuf, time::Duration};

use bevy::prelude::*;

use crate::{
    ai::Opening,
    play::{Beginning, GameId, Lineup, Session},
    protocol::{Terms, TimeControl},
    rules::{Cell, Game, Rules},
    text::{MessageId, Phrase},
};

#[derive(Resource, Default)]
pub struct Interface {
    pub dialog: Option<Dialog>,
    pub pointing: Pointing,
    /// Stands in the status line until the board next changes.
    pub notice: Option<Notice>,
    /// Each stays until it is dismissed.
    pub alerts: Vec<Phrase>,
    /// The engine has work waiting, and its worker would not start. Only a browser can set this.
    pub has_engine_failed: bool,
    /// The games deleted since Games was opened, which can still be brought back.
    pub deleted: Vec<Session>,
    /// The one of those that was on the board when it was deleted.
    pub deleted_from_board: Option<GameId>,
    /// The contents of the files that are waiting their turn to be imported.
    pub files_to_import: VecDeque<Vec<u8>>,
    /// How much of the running import is done, from 0 to 1.
    pub import_progress: Option<f32>,
    /// When an exercise was last left for the next, or a wrong move taken back.
    pub went_on_at: Option<Duration>,
}

impl Interface {
    /// Closes the dialog, which brings back any that it was opened from.
    pub fn close_dialog(&mut self) {
        self.dialog = self.dialog.as_ref().and_then(Dialog::parent);
    }

    pub fn alert(&mut self, text: Phrase) {
        self.alerts.retain(|alert| *alert != text);
        self.alerts.push(text);
    }

    /// Takes away any alert in these words, since it no longer holds.
    pub fn withdraw(&mut self, words: MessageId) {
        self.alerts.retain(|alert| alert.message_id() != words);
    }
}

/// The cell that the coach has been asked about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pointing {
    #[default]
    Nowhere,
    /// It follows the pointer or the keyboard's cursor.
    Passing(Cell),
    /// It stays while the pointer moves on.
    Pinned(Cell),
}

impl Pointing {
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Nowhere => None,
            Self::Passing(cell) | Self::Pinned(cell) => Some(cell),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    News(Phrase),
    Refusal(Phrase),
    /// A link to this game was taken for one to the player's own.
    SeemsOwn(Game),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Setup(Setup),
    /// Asks before the running score is reset, and then goes back to these choices.
    ResetScore(Setup),
    /// Asks before the game is given up.
    Resign,
    Settings,
    Shortcuts,
    /// The key to what the coach draws.
    Legend,
    /// The link, the code and the QR code of the live room.
    Invitation,
    /// Asks for a room's code, of which these digits have been typed.
    Code(String),
    /// Asks before this window becomes a server.
    Host(Terms),
    /// Asks for the window's server, with this typed so far.
    Server(String),
    /// The board and the level of the puzzles.
    Puzzles,
    /// The controls that a small screen has no room for.
    More,
    /// Text that the clipboard refused, and the file that it went to. The page has the browser's own
    /// text box for that.
    Copy {
        text: String,
        file: Option<PathBuf>,
    },
}

impl Dialog {
    /// The dialog that comes back when this one closes.
    pub fn parent(&self) -> Option<Self> {
        match self {
            Self::ResetScore(setup) => Some(Self::Setup(*setup)),
            Self::Server(_) => Some(Self::Settings),
            _ => None,
        }
    }
}

/// The choices made so far for the next game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    pub rules: Rules,
    pub lineup: Lineup,
    pub is_custom: bool,
    /// Start from a dealt opening, under rules that have one.
    pub is_fair: bool,
    /// The friend plays through a server, and not by link.
    pub is_live: bool,
    pub clock: Option<TimeControl>,
}

impl Setup {
    pub fn of(session: &Session) -> Self {
        let rules = session.rules();
        Self {
            rules,
            lineup: session.lineup,
            is_custom: !Rules::NAMED.contains(&rules),
            is_fair: session.beginning.is_fair(),
            is_live: false,
            clock: None,
        }
    }

    pub fn terms(self) -> Terms {
        Terms {
            rules: self.rules,
            fair: self.beginning().is_fair(),
            clock: self.clock,
            side: self.lineup.first_plays,
        }
    }

    pub fn beginning(self) -> Beginning {
        if self.is_fair && Opening::is_offered_for(self.rules) {
            Beginning::Dealt
        } else {
            Beginning::EmptyBoard
        }
    }
}
