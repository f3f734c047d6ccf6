//! What comes of a request, for the scene, the speakers and the platform to act on.

use bevy::prelude::*;

use crate::rules::{Cell, Game};

/// Something that has just happened on the board.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum GameEvent {
    /// This game's last move was made.
    Moved(Game),
    /// A move was refused. It has no cell if its name lies off even the largest board.
    Refused(Option<Cell>),
    ExerciseSolved,
    ExerciseFailed,
}

/// Something that only the platform can do.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum PlatformCommand {
    Copy(Game),
    Paste,
    /// Shows text that the clipboard refused, for the player to copy.
    OfferText(String),
    /// Tells the player that nothing could be pasted, or asks them for the text.
    AskForText,
    ToggleFullScreen,
    /// Lets the next Tab take the focus out of the game, where there is a page around it.
    ReleaseKeyboard,
}
