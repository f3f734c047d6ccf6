//! The stars that a player has earned, and which levels they open.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Chapter, MAP_LEVELS, MapLevel, Stars};

/// This many of a chapter's unfinished levels are open at once.
const OPEN_AT_ONCE: usize = 3;

/// The best stars for each level, by its id. It keeps the ids of a later version's levels too.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct EarnedStars(BTreeMap<String, Stars>);

impl EarnedStars {
    pub fn of(&self, level: &MapLevel) -> Stars {
        self.0.get(level.id).copied().unwrap_or_default()
    }

    pub fn raise(&mut self, id: &str, stars: Stars) {
        let best = self.0.entry(id.into()).or_default();
        *best = stars.max(*best);
    }

    pub fn merge(&mut self, other: &Self) {
        for (id, &stars) in &other.0 {
            self.raise(id, stars);
        }
    }

    pub fn has_finished(&self, level: &MapLevel) -> bool {
        self.of(level) > Stars::NONE
    }

    pub fn total(&self) -> usize {
        self.0.values().map(|stars| stars.count()).sum()
    }

    pub fn in_chapter(&self, chapter: Chapter) -> usize {
        chapter.levels().map(|level| self.of(level).count()).sum()
    }

    fn finished_in(&self, chapter: Chapter) -> usize {
        chapter.levels().filter(|level| self.has_finished(level)).count()
    }

    pub fn has_completed(&self, chapter: Chapter) -> bool {
        chapter.levels().all(|level| self.has_finished(level))
    }

    /// How many more levels of the chapter before must be finished to open `chapter`. That takes two
    /// thirds of them in all. The first chapter is always open.
    pub fn levels_to_open(&self, chapter: Chapter) -> usize {
        let Some(previous) = chapter.previous() else { return 0 };
        (2 * previous.levels().count()).div_ceil(3).saturating_sub(self.finished_in(previous))
    }

    pub fn is_open(&self, level: &MapLevel) -> bool {
        let unfinished = level.chapter.levels().filter(|other| !self.has_finished(other));
        let is_within_reach = unfinished.take(OPEN_AT_ONCE).any(|other| other.id == level.id);
        self.has_finished(level) || (is_within_reach && self.levels_to_open(level.chapter) == 0)
    }

    /// The level to suggest next: the first open and unfinished one after `last_played`, or else the
    /// first such level of all.
    pub fn next_level(&self, last_played: Option<&MapLevel>) -> Option<&'static MapLevel> {
        let start = last_played.map_or(0, |level| level.index() + 1);
        let mut levels = MAP_LEVELS[start..].iter().chain(&MAP_LEVELS[..start]);
        levels.find(|level| self.is_open(level) && !self.has_finished(level))
    }
}
