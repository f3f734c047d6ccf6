//! The state of dialogs, alerts and notices. None of it is saved.

use std::{collections::VecDeque, path::PathBuf, sync::Arc, time::Duration};

use bevy::prelude::*;
use chrono::NaiveDate;

use super::setup::Setup;
use crate::{
    journey::{Brush, MapLevel},
    play::{GameId, Person, Session},
    protocol::{QrPicture, Terms},
    rules::{Cell, Game, RulesError},
    store::{Export, ProgressLink, Settings},
    text::{MessageId, Phrase},
};

#[derive(Resource, Default)]
pub struct Interface {
    pub dialog: Option<Dialog>,
    pub pointing: Pointing,
    /// A message that is shown for as long as it takes to read.
    pub notice: Option<Notice>,
    /// Messages that stay on the screen until the player dismisses them.
    pub alerts: Vec<Phrase>,
    /// A link to this game looked like a link to one of the player's own, so that game was opened instead. A
    /// banner offers to open the link as a new game.
    pub link_that_seems_own: Option<Game>,
    /// The player has been offered to install the page, and has not answered.
    pub offers_install: bool,
    /// The engine has work waiting, and its worker would not start. Only a browser can set this.
    pub has_engine_failed: bool,
    /// The games deleted since the Games tab was opened. The player can still restore them.
    pub deleted: Vec<Session>,
    /// The deleted game, if any, that was on the board when it was deleted.
    pub deleted_from_board: Option<GameId>,
    /// The files that are waiting their turn to be imported.
    pub files_to_import: VecDeque<Arc<Export>>,
    /// How much of the running import is done, from 0 to 1.
    pub import_progress: Option<f32>,
    /// When the player last moved on to the next exercise or took back a wrong move. It is used to
    /// ignore the second tap of a double tap.
    pub last_advanced_at: Option<Duration>,
    /// A returning player is offered today's board on the Play tab, until they play a move or a level.
    pub offers_todays_board: bool,
    /// The map opens at the level that was played last, or at the next one if that completed its land.
    pub last_level: Option<&'static MapLevel>,
    /// What the player shared last. The platform reports later how that went.
    pub shared: Shared,
    /// What a press in the level maker paints.
    pub brush: Brush,
    /// The seed of the extra board that was dealt last.
    pub last_extra_seed: Option<u32>,
    /// The rule under which the player last moved, unless they have seen a board with another since. While
    /// there is none, an exercise states its rule.
    pub familiar_rule: Option<Phrase>,
}

impl Interface {
    /// Closes the dialog. If it was opened from another dialog, that one is shown again.
    pub fn close_dialog(&mut self) {
        self.dialog = self.dialog.as_ref().and_then(Dialog::parent);
    }

    pub fn alert(&mut self, text: Phrase) {
        self.alerts.retain(|alert| *alert != text);
        self.alerts.push(text);
    }

    /// Removes any alert with this message, for use when the message is no longer true.
    pub fn remove_alert(&mut self, message_id: MessageId) {
        self.alerts.retain(|alert| alert.message_id() != message_id);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shared {
    #[default]
    Game,
    Level,
    Progress,
}

/// One of the two people at this screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Player,
    Guest,
}

impl Who {
    pub fn person(self, settings: Settings) -> Person {
        settings.people()[self as usize]
    }
}

/// The cell, if any, that the player is pointing at for the coach to explain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pointing {
    #[default]
    Nowhere,
    /// The cell is under the pointer or the keyboard's cursor, and changes as they move.
    Hovering(Cell),
    /// The cell was chosen by a long press or a right click, and stays chosen when the pointer
    /// moves.
    Pinned(Cell),
}

impl Pointing {
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Nowhere => None,
            Self::Hovering(cell) | Self::Pinned(cell) => Some(cell),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Info(Phrase),
    /// It goes early if the player does something else.
    Refusal(Phrase),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Setup(Setup),
    /// The page of the setup with the less usual ways to play.
    Variants(Setup),
    /// The page of the setup that asks how to play a friend: live, or by link.
    Friend(Setup),
    /// The page of the setup that shapes a custom board, with the reason if it has just refused to
    /// take a cell out.
    Shape(Setup, Option<RulesError>),
    /// The extra boards, and the calendar of daily boards for the month that holds this date.
    MoreBoards {
        month_of: NaiveDate,
    },
    /// Asks for confirmation before the score is reset.
    ResetScore,
    /// Asks for confirmation before resigning.
    Resign,
    /// Warns that a live game goes on without a player who leaves it.
    LeaveLiveGame,
    Settings,
    Shortcuts {
        is_from_settings: bool,
    },
    /// Explains the symbols that the coach draws on the board.
    Legend,
    /// The link, the code and the QR code of the live room. A window that hosts may have several addresses
    /// to choose from.
    Invitation {
        address_index: usize,
    },
    /// Asks for a room's code. It holds the digits typed so far.
    Code(String),
    /// Asks for confirmation before this window starts a server.
    Host(Terms),
    /// Asks for the address of the server for live games. It holds the text typed so far.
    Server(String),
    /// The choice of a face and a name, and the dialog that it was opened from.
    Person(Who, Option<Box<Dialog>>),
    /// Asks for a name: of the person whose dialog it was opened from, or else of the level in the maker. It holds
    /// the text typed so far.
    Name(String, Option<Box<Dialog>>),
    Reactions,
    /// The link to this device's progress, and its QR code unless it is too long for one.
    MoveProgress {
        link: String,
        code: Option<Arc<QrPicture>>,
    },
    /// Says what a progress link holds, and asks whether to merge it in.
    AddProgress(ProgressLink),
    /// Shows how to install the page, in a browser that has no prompt for that.
    Install,
    /// Asks for confirmation before the level maker's board is cleared.
    ClearDraft,
    /// The actions that are not in the action bar, and the move list if it is not on the screen.
    More,
    /// The whole text of a card that was too long for its place.
    ReadMore,
    /// Shows text that could not be copied to the clipboard, and the file that it was written to
    /// instead. The web version uses a text box in the page for this.
    Copy {
        text: String,
        file: Option<PathBuf>,
    },
}

impl Dialog {
    /// The choices made so far, if this is a page of the set-up.
    pub fn setup(&self) -> Option<Setup> {
        match *self {
            Self::Setup(setup)
            | Self::Variants(setup)
            | Self::Shape(setup, _)
            | Self::Friend(setup) => Some(setup),
            _ => None,
        }
    }

    pub const MAX_SERVER_ADDRESS_CHARS: usize = 200;

    pub fn title(&self) -> MessageId {
        match self {
            Self::Setup(_) => MessageId::SetupTitle,
            Self::Variants(_) => MessageId::SetupVariants,
            Self::Friend(_) => MessageId::SetupFriendTitle,
            Self::Shape(..) => MessageId::ShapeTitle,
            Self::MoreBoards { .. } => MessageId::MoreBoards,
            Self::ResetScore => MessageId::ResetTitle,
            Self::Resign => MessageId::ResignTitle,
            Self::Settings => MessageId::Settings,
            Self::Shortcuts { .. } => MessageId::Shortcuts,
            Self::Legend => MessageId::Legend,
            Self::LeaveLiveGame => MessageId::LiveLeaveTitle,
            Self::Invitation { .. } => MessageId::StatusInvite,
            Self::Code(_) => MessageId::LiveCodeTitle,
            Self::Host(_) => MessageId::HostTitle,
            Self::Server(_) => MessageId::SettingsServer,
            Self::Person(..) => MessageId::PersonTitle,
            Self::Name(_, None) => MessageId::MakerName,
            Self::Name(_, Some(_)) => MessageId::PersonName,
            Self::Reactions => MessageId::React,
            Self::MoveProgress { .. } => MessageId::MoveProgress,
            Self::AddProgress(_) => MessageId::AddProgressTitle,
            Self::Install => MessageId::InstallTitle,
            Self::ClearDraft => MessageId::MakerTitle,
            Self::More => MessageId::More,
            Self::ReadMore => MessageId::ReadMore,
            Self::Copy { .. } => MessageId::Share,
        }
    }

    /// The dialog that comes back when this one closes.
    pub fn parent(&self) -> Option<Self> {
        match self {
            Self::Variants(setup) | Self::Friend(setup) => Some(Self::Setup(*setup)),
            Self::Shape(setup, _) => Some(Self::Variants(*setup)),
            Self::Server(_) | Self::Shortcuts { is_from_settings: true } => Some(Self::Settings),
            Self::Person(_, parent) | Self::Name(_, parent) => parent.as_deref().cloned(),
            _ => None,
        }
    }
}
