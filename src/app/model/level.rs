//! The state of one try at a level: a level of the map, a day's board or an extra board.

use chrono::NaiveDate;

use super::outcome::Feat;
use crate::{
    journey::{Chapter, Difficulty, Level, MapLevel, Stars},
    rules::Game,
};

#[derive(Clone)]
pub struct LevelTry {
    pub source: LevelSource,
    pub level: Level,
    /// How much of the hint is shown in the position on the board.
    pub hint_step: HintStep,
    /// A hint has been shown at some point in this try.
    pub had_help: bool,
    /// What reaching the goal would do on the map, beyond earning stars.
    pub milestone: Option<Milestone>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LevelSource {
    Map(&'static MapLevel),
    Daily {
        date: NaiveDate,
        /// It was opened as today's board, although midnight may have passed since.
        was_today: bool,
    },
    Extra {
        difficulty: Difficulty,
        seed: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStep {
    Hidden,
    Line,
    /// The next step plays the whole answer as a demo, and then comes back to this one.
    Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    Opens(Chapter),
    Completes(Chapter),
}

impl LevelTry {
    pub fn chapter(&self) -> Option<Chapter> {
        if let LevelSource::Map(map_level) = self.source { Some(map_level.chapter) } else { None }
    }

    pub fn date(&self) -> Option<NaiveDate> {
        if let LevelSource::Daily { date, .. } = self.source { Some(date) } else { None }
    }

    /// The stars for reaching the goal with `game`.
    pub fn stars(&self, game: &Game) -> Stars {
        self.level.stars(game, self.had_help)
    }

    /// How much to celebrate reaching the goal with `game`.
    pub fn feat(&self, game: &Game) -> Feat {
        match (self.milestone, self.stars(game)) {
            (Some(Milestone::Completes(_)), _) => Feat::Greatest,
            (_, Stars::THREE) => Feat::Great,
            _ => Feat::Win,
        }
    }
}

impl LevelSource {
    #[cfg(any(test, target_family = "wasm"))]
    pub fn location(self) -> super::StudyLocation {
        use super::StudyLocation;

        match self {
            Self::Map(map_level) => StudyLocation::Level(map_level.index()),
            Self::Daily { was_today: true, .. } => StudyLocation::TodaysBoard,
            Self::Daily { date, .. } => StudyLocation::BoardOfDay(date),
            Self::Extra { difficulty, seed } => StudyLocation::ExtraBoard { difficulty, seed },
        }
    }
}
