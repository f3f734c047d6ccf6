//! A game with a cursor into it, for undo, redo and looking back.

use serde::{Deserialize, Serialize};

use super::Game;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Timeline {
    whole: Game,
    /// `whole`, up to the cursor.
    shown: Game,
}

impl Timeline {
    /// Every move, with those that redo would bring back.
    pub fn whole(&self) -> &Game {
        &self.whole
    }

    pub fn shown(&self) -> &Game {
        &self.shown
    }

    pub fn cursor(&self) -> usize {
        self.shown.plies()
    }

    pub fn is_at_end(&self) -> bool {
        self.cursor() == self.whole.plies()
    }

    pub fn jump(&mut self, ply: usize) {
        self.shown = self.whole.truncated(ply);
    }
}

impl From<Game> for Timeline {
    fn from(game: Game) -> Self {
        Self { whole: game.clone(), shown: game }
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    record: Game,
    cursor: usize,
}

impl From<Timeline> for Stored {
    fn from(timeline: Timeline) -> Self {
        Self { cursor: timeline.cursor(), record: timeline.whole }
    }
}

impl TryFrom<Stored> for Timeline {
    type Error = &'static str;

    fn try_from(Stored { record, cursor }: Stored) -> Result<Self, Self::Error> {
        if cursor > record.plies() {
            return Err("the cursor lies past the last move");
        }
        Ok(Self { shown: record.truncated(cursor), whole: record })
    }
}
