//! The source of random seeds for new games and puzzles, and of ids for games.

use bevy::{asset::uuid::Uuid, prelude::*};

use crate::{ai::SeededRng, play::GameId, rules::Symmetry};

#[derive(Resource)]
pub struct SeedSource(SeededRng);

impl SeedSource {
    /// Seeds the generator from the system's randomness. A browser's clock is too coarse to use as
    /// a seed: two tabs could generate the same ids.
    pub fn at_random() -> Self {
        let (high, low) = Uuid::new_v4().as_u64_pair();
        Self(SeededRng::new(high ^ low))
    }

    /// Returns 128 random bits from the system, for a room's code or a seat's secret. A UUID has
    /// six fixed bits, so a second, rotated UUID is mixed in to randomise them.
    pub fn secure_random_bits(&self) -> u128 {
        Uuid::new_v4().as_u128() ^ Uuid::new_v4().as_u128().rotate_left(32)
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
