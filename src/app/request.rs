//! The messages that a frame passes along: requests in, cues out.

use bevy::prelude::*;

use super::{interface::Dialog, sound::Sound};
use crate::{
    coach::{drill::Judgement, lessons::Lesson},
    rules::{Cell, Game, RecordError, Rules},
    store::{Lineup, Settings},
    text::Phrase,
};

/// Something that the player, the computer or the platform would like to happen.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Request {
    Place(Cell),
    /// The computer's answer to the stage as it was at `revision`.
    Answer {
        revision: u64,
        answer: Judgement,
    },
    Undo,
    Redo,
    Jump(usize),
    /// Drops the moves after the cursor, so that the computer goes on from it.
    PlayOn,
    PlayForMe,
    TogglePause,
    /// A rematch, if the game has ended.
    NewGame,
    Start(Rules, Lineup),
    ResetScore,

    Share,
    Paste,
    Load(Result<Game, RecordError>),
    /// The clipboard took the shared text, or refused this text.
    Copied(Result<(), String>),
    PasteRefused,

    Open(Tab),
    Review,
    /// Replays a saved game, or resumes it if it is unfinished.
    OpenSaved(String),
    /// Plays `line` out from `from`, and comes back.
    ShowMe {
        from: Game,
        line: Vec<Cell>,
    },
    AdvanceDemo,
    StopDemo,

    Study(Study),

    /// Singles out a cell for the coach. A pinned one stays while the pointer moves on.
    Point {
        cell: Cell,
        is_pinned: bool,
    },
    ChangeSettings(Settings),
    ShowDialog(Option<Dialog>),
    Alert(Phrase),
    DismissAlert,
}

/// Requests about lessons, puzzles and "Try again".
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Study {
    Lesson(Lesson),
    Defence {
        index: usize,
        is_guided: bool,
    },
    Puzzle,
    DailyPuzzle,
    /// The real game against Perfect that ends the lessons.
    FinalTest,
    /// The player's blunders in the game under review.
    Blunders,
    /// Takes back a wrong move.
    Retry,
    Reveal,
    /// Goes on, whether the drill was solved or is skipped.
    Next,
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Play,
    Learn,
    Puzzles,
    Games,
}

/// Something that has just happened on the board.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Cue {
    /// This game's last move was made.
    Moved(Game),
    Refused(Cell),
    Solved,
    Failed,
}

/// Something that only the platform can do.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Errand {
    Copy(Game),
    Paste,
    /// Shows text that could not be copied, or asks for text that could not be pasted.
    OfferText(Option<String>),
    Play {
        sound: Sound,
        gain: f32,
    },
}
