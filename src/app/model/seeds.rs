//! Seeds for new games and puzzles, and ids for games.

use bevy::{asset::uuid::Uuid, prelude::*};

use crate::{ai::SeededRng, play::GameId, rules::Symmetry};

#[derive(Resource)]
pub struct SeedSource(SeededRng);

impl SeedSource {
    /// A browser's clock is too coarse for this: two tabs could start with the same ids.
    pub fn at_random() -> Self {
        let (high, low) = Uuid::new_v4().as_u64_pair();
        Self(SeededRng::new(high ^ low))
    }

    /// Straight from the system, for a room's code or a seat's secret. A UUID has six fixed bits, which
    /// a second one covers.
    pub fn unguessable(&self) -> u128 {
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
