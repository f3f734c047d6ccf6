//! The state of one try at a level: a level of the map, a day's board, an extra board or one that somebody made.

use chrono::NaiveDate;
use strum::IntoEnumIterator;

use super::study_location::StudyLocation;
use crate::{
    journey::{Difficulty, Land, Level, MAP_LEVELS, MadeLevel, MapLevel, Stars},
    play::{GameId, Link},
    store::JourneyProgress,
};

#[derive(Clone)]
pub struct LevelTry {
    pub source: LevelSource,
    pub level: Level,
    /// What reaching the goal would do on the map, beyond earning stars.
    pub milestone: Option<Milestone>,
}

#[derive(Clone, Debug, PartialEq)]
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
    Made {
        level: MadeLevel,
        /// The player is trying the board in their own level maker.
        is_own: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    Opens(Land),
    Completes(Land),
}

impl LevelTry {
    pub fn land(&self) -> Option<Land> {
        if let LevelSource::Map(map_level) = self.source { Some(map_level.land) } else { None }
    }

    pub fn date(&self) -> Option<NaiveDate> {
        if let LevelSource::Daily { date, .. } = self.source { Some(date) } else { None }
    }

    /// A link that opens this level from its start.
    pub fn link(&self) -> Link {
        if let LevelSource::Made { level, .. } = &self.source {
            return link_to_made(level);
        }
        let level = self.date().is_none().then(|| self.source.id());
        Link { day: self.date(), level, ..self.level.start.clone().into() }
    }

    /// An extra board is never the same one twice, so it has no stars to keep.
    pub fn has_stars(&self) -> bool {
        !matches!(self.source, LevelSource::Extra { .. })
    }

    /// The most stars that the player has earned here.
    pub fn best_stars(&self, journey: &JourneyProgress) -> Stars {
        match self.source {
            LevelSource::Map(map_level) => journey.stars.of(map_level),
            LevelSource::Daily { date, .. } => journey.day(date).stars,
            LevelSource::Extra { .. } => Stars::NONE,
            LevelSource::Made { .. } => journey.made_stars.with_id(&self.source.id()),
        }
    }

    pub fn completes_land(&self) -> bool {
        matches!(self.milestone, Some(Milestone::Completes(_)))
    }
}

pub fn link_to_made(level: &MadeLevel) -> Link {
    Link { made: Some(level.name.to_string()), ..level.start.clone().into() }
}

impl LevelSource {
    /// What links and saved attempts call the level, such as `molehill`, `2027-01-05` or `easy-12`.
    pub fn id(&self) -> String {
        match self {
            Self::Map(map_level) => map_level.id.into(),
            Self::Daily { date, .. } => date.to_string(),
            Self::Extra { difficulty, seed } => format!("{difficulty:?}-{seed}").to_lowercase(),
            Self::Made { level, .. } => {
                format!("made-{}", GameId::derived_from(&level.start.to_string()))
            }
        }
    }

    /// The level of the map, or the extra board, that has this id.
    pub fn with_id(id: &str) -> Option<Self> {
        let seed = id.rsplit('-').next().and_then(|seed| seed.parse().ok());
        let extras = Difficulty::iter()
            .filter_map(|difficulty| Some(Self::Extra { difficulty, seed: seed? }));
        MAP_LEVELS.iter().map(Self::Map).chain(extras).find(|source| source.id() == id)
    }

    pub fn location(&self) -> StudyLocation {
        match self.clone() {
            Self::Made { level, is_own } => StudyLocation::Made { level, is_own },
            Self::Map(map_level) => StudyLocation::Level(map_level),
            Self::Daily { date, .. } => StudyLocation::BoardOfDay(date),
            Self::Extra { difficulty, seed } => StudyLocation::ExtraBoard { difficulty, seed },
        }
    }
}
