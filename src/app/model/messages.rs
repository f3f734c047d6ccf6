//! The messages that requests send to the scene, the sound and the platform.

use std::sync::Arc;

use bevy::prelude::*;

use super::live::ConnectionId;
use crate::{
    play::Link,
    protocol::{Invitation, PlayerAction, Terms},
    rules::{Cell, Game},
    store::{Export, ExportSummary},
    text::MessageId,
};

/// Something that has just happened on the board.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum GameEvent {
    /// A move was made. It is the last move of this game.
    Moved(Game),
    /// A move was refused. The cell is `None` if the player typed a name that no board has.
    Refused(Option<Cell>),
    ExerciseSolved,
    ExerciseFailed,
    /// The other side of a live game did something that the board does not show.
    LiveNews,
    LiveGameEnded,
    /// The player's own clock is running, and has almost run out.
    LowOnTime,
}

/// Something that only the platform can do.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum PlatformCommand {
    Copy(Link),
    /// Hands a link to the share sheet where there is one, and otherwise copies it.
    Send(Link),
    /// Like `Send`, with this text before the link.
    SendResult(String, Link),
    /// Like `Send`, for the full URL of a live room's invitation.
    Invite(String),
    /// Like `Send`, for the full URL of a progress link.
    SendProgress(String),
    SendToServer(ConnectionId, PlayerAction),
    /// Starts a server in this window.
    Host(AfterHosting),
    Paste,
    /// Shows text that could not be put on the clipboard, so that the player can copy it by hand.
    ShowTextToCopy(String),
    /// Tells the player that nothing could be pasted, or asks them for the text.
    AskForPastedText,
    /// In a browser, asks for a name in a text box that has this title and holds the name so far.
    AskForName {
        title: MessageId,
        name: String,
        max_chars: usize,
    },
    /// Opens the browser's prompt to install the page.
    Install,
    /// Gives the player the export as a file. The name has no extension.
    SaveExport {
        name: String,
        export: Arc<Export>,
        summary: ExportSummary,
    },
    /// Asks the player for a file to import.
    ChooseFile,
    ToggleFullScreen,
    /// Tries again to start the engine's worker, after it has failed.
    RestartEngine,
    /// In a browser, lets the next press of Tab move the focus out of the game to the rest of the
    /// page.
    ReleaseKeyboard,
}

/// What to do once this window's own server is running.
#[derive(Clone, Debug, PartialEq)]
pub enum AfterHosting {
    OpenRoom(Terms),
    ReturnToRoom(Invitation),
}
