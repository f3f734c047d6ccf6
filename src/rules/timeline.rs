//! A game with a cursor into it, for undo, redo and looking back.

use serde::{Deserialize, Serialize};

use super::Game;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SavedTimeline", into = "SavedTimeline")]
pub struct Timeline {
    whole: Game,
    /// The moves of `whole` up to the cursor.
    shown: Game,
}

impl Timeline {
    /// The game with every move, including those that Redo would bring back.
    pub fn whole(&self) -> &Game {
        &self.whole
    }

    pub fn displayed_game(&self) -> &Game {
        &self.shown
    }

    /// The number of plies that are shown.
    pub fn cursor(&self) -> usize {
        self.shown.plies()
    }

    pub fn is_at_end(&self) -> bool {
        self.cursor() == self.whole.plies()
    }

    pub fn jump(&mut self, ply: usize) {
        self.shown = self.whole.truncated(ply);
    }

    pub fn jump_to_end(&mut self) {
        self.jump(self.whole.plies());
    }
}

impl From<Game> for Timeline {
    fn from(game: Game) -> Self {
        Self { whole: game.clone(), shown: game }
    }
}

#[derive(Serialize, Deserialize)]
struct SavedTimeline {
    record: Game,
    cursor: usize,
}

impl From<Timeline> for SavedTimeline {
    fn from(timeline: Timeline) -> Self {
        Self { cursor: timeline.cursor(), record: timeline.whole }
    }
}

impl TryFrom<SavedTimeline> for Timeline {
    type Error = &'static str;

    fn try_from(SavedTimeline { record, cursor }: SavedTimeline) -> Result<Self, Self::Error> {
        if cursor > record.plies() {
            return Err("the cursor lies past the last move");
        }
        Ok(Self { shown: record.truncated(cursor), whole: record })
    }
}
