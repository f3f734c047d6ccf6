//! The source of random seeds for new games and puzzles, and of ids for games.

use bevy::prelude::*;

use crate::{
    ai::SeededRng,
    play::{GameId, random_bits},
    rules::Symmetry,
};

#[derive(Resource)]
pub struct SeedSource(SeededRng);

impl SeedSource {
    /// Seeds the generator from the system's randomness. A browser's clock is too coarse to use as
    /// a seed: two tabs could generate the same ids.
    pub fn at_random() -> Self {
        Self(SeededRng::new(random_bits() as u64))
    }

    pub fn seed(&mut self) -> u32 {
        self.0.next_u64() as u32
    }

    pub fn game_id(&mut self) -> GameId {
        GameId::from_bits(self.0.next_u64())
    }

    pub fn symmetry(&mut self) -> Symmetry {
        Symmetry::ALL[self.0.next_below(Symmetry::ALL.len())]
    }
}
