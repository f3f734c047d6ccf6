//! What comes of a request, for the scene, the speakers and the platform to act on.

use bevy::prelude::*;

use crate::{
    play::Link,
    protocol::{Invitation, Terms, ToServer},
    rules::{Cell, Game},
    store::ExportSummary,
};

/// Something that has just happened on the board.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum GameEvent {
    /// This game's last move was made.
    Moved(Game),
    /// A move was refused. It has no cell if its name lies off even the largest board.
    Refused(Option<Cell>),
    ExerciseSolved,
    ExerciseFailed,
    /// The other side of a live game did something that the board does not show.
    LiveNews,
    LiveGameEnded,
}

/// Something that only the platform can do.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum PlatformCommand {
    Copy(Link),
    /// Hands a link to the share sheet where there is one, and otherwise copies it.
    Send(Link),
    /// As `Send`, for plain text. The page adds its own address.
    SendText(String),
    /// As `Send`, for a whole link.
    Invite(String),
    /// Goes to the live room.
    Say(ToServer),
    /// Starts a server in this window.
    Host(AfterHosting),
    Paste,
    /// Shows text that the clipboard refused, for the player to copy.
    OfferText(String),
    /// Tells the player that nothing could be pasted, or asks them for the text.
    AskForText,
    /// Gives the player a JSON file. The name has no extension.
    SaveFile {
        name: String,
        text: String,
        summary: ExportSummary,
    },
    /// Asks the player for a file to import.
    ChooseFile,
    ToggleFullScreen,
    /// Tries again to start the engine's worker, after it has failed.
    RestartEngine,
    /// Lets the next Tab take the focus out of the game, where there is a page around it.
    ReleaseKeyboard,
}

/// What to do once this window's own server is running.
#[derive(Clone, Debug, PartialEq)]
pub enum AfterHosting {
    OpenRoom(Terms),
    ReturnToRoom(Invitation),
}
