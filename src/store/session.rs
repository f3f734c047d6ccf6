//! The game in progress.

use serde::{Deserialize, Serialize};

use super::{Document, Lineup};
use crate::rules::{Game, Rules, Timeline};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Session {
    #[serde(flatten)]
    pub timeline: Timeline,
    #[serde(flatten)]
    pub lineup: Lineup,
    /// Decides between the computer's equal moves.
    pub seed: u32,
    /// Undo, "Play for me" or hints were used.
    pub helped: bool,
    /// It came from a link or a record.
    pub imported: bool,
    /// The ways in which it has finished. Only the first is scored.
    pub endings: Vec<Game>,
}

impl Session {
    pub fn new(rules: Rules, lineup: Lineup, seed: u32) -> Self {
        Self {
            timeline: Game::new(rules).into(),
            lineup: lineup.fit_for(rules),
            seed,
            ..Self::default()
        }
    }

    pub fn imported(game: Game) -> Self {
        Self {
            timeline: game.into(),
            lineup: Lineup::TWO_PEOPLE,
            imported: true,
            ..Self::default()
        }
    }

    /// An edited save may seat an opponent that cannot play its rules. This replaces it.
    pub fn with_fit_lineup(self) -> Self {
        Self { lineup: self.lineup.fit_for(self.rules()), ..self }
    }

    pub fn rules(&self) -> Rules {
        self.timeline.whole().rules()
    }

    /// Whether there are moves that no finished game holds.
    pub fn is_unfinished(&self) -> bool {
        let whole = self.timeline.whole();
        whole.plies() > 0 && !whole.is_over()
    }

    /// Notes the ending on the board, and says whether it is a new one.
    pub fn note_ending(&mut self) -> bool {
        let game = self.timeline.shown();
        let is_new = game.is_over() && !self.endings.contains(game);
        if is_new {
            self.endings.push(game.clone());
        }
        is_new
    }

    /// Whether this is a game's first finish, played here from the start.
    pub fn scores(&self) -> bool {
        !self.imported && self.endings.len() == 1 && self.timeline.whole().is_over()
    }
}

impl Document for Session {
    const NAME: &'static str = "current";
}
