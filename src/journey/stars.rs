//! The stars that a player has earned, and which levels they open.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Land, MapLevel, Stars};

/// This many of a land's unfinished levels are open at once.
const OPEN_AT_ONCE: usize = 3;

/// The best stars for each level, by its id. It keeps the ids of a later version's levels too.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct EarnedStars(BTreeMap<String, Stars>);

impl EarnedStars {
    pub fn of(&self, level: &MapLevel) -> Stars {
        self.with_id(level.id)
    }

    pub fn with_id(&self, id: &str) -> Stars {
        self.0.get(id).copied().unwrap_or_default()
    }

    /// Each level's id, with its stars.
    pub fn iter(&self) -> impl Iterator<Item = (&str, Stars)> {
        self.0.iter().map(|(id, &stars)| (id.as_str(), stars))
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

    pub fn in_land(&self, land: Land) -> usize {
        land.levels().map(|level| self.of(level).count()).sum()
    }

    fn finished_in(&self, land: Land) -> usize {
        land.levels().filter(|level| self.has_finished(level)).count()
    }

    pub fn has_completed(&self, land: Land) -> bool {
        land.levels().all(|level| self.has_finished(level))
    }

    /// The shortest way to open `land`: one of the lands before it, and how many more of that land's levels
    /// must be finished. It is `None` once the land is open.
    pub fn way_to_open(&self, land: Land) -> Option<(Land, usize)> {
        let place = land.place();
        let left_in =
            |&earlier| (earlier, place.levels_needed.saturating_sub(self.finished_in(earlier)));
        place.after.iter().map(left_in).min_by_key(|&(_, left)| left).filter(|&(_, left)| left > 0)
    }

    pub fn is_land_open(&self, land: Land) -> bool {
        self.way_to_open(land).is_none()
    }

    pub fn is_open(&self, level: &MapLevel) -> bool {
        let unfinished = level.land.levels().filter(|other| !self.has_finished(other));
        let is_within_reach = unfinished.take(OPEN_AT_ONCE).any(|other| other.id == level.id);
        self.has_finished(level) || (is_within_reach && self.is_land_open(level.land))
    }

    /// The level to suggest next: the first open and unfinished one after `last_played` on the map, or else
    /// the first such level of all. It is on a side path only if the player is, or has nothing else left.
    pub fn next_level(&self, last_played: Option<&MapLevel>) -> Option<&'static MapLevel> {
        let mut levels: Vec<_> = Land::along_path().flat_map(Land::levels).collect();
        let last = levels.iter().position(|&level| Some(level) == last_played);
        levels.rotate_left(last.map_or(0, |index| index + 1));
        levels.retain(|level| self.is_open(level) && !self.has_finished(level));
        let land = last_played.map(|level| level.land);
        let is_detour =
            |level: &&MapLevel| level.land.place().is_side_path && Some(level.land) != land;
        levels.into_iter().min_by_key(is_detour)
    }
}
