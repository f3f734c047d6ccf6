//! Seeds for new games, puzzles and the names of saved games.

use bevy::prelude::*;
use chrono::Utc;

use crate::{ai::Dice, rules::Symmetry};

#[derive(Resource)]
pub struct SeedSource(Dice);

impl SeedSource {
    pub fn from_clock() -> Self {
        Self(Dice::new(Utc::now().timestamp_micros().unsigned_abs()))
    }

    pub fn seed(&mut self) -> u32 {
        self.0.roll() as u32
    }

    pub fn symmetry(&mut self) -> Symmetry {
        Symmetry::ALL[self.0.below(Symmetry::ALL.len())]
    }
}
