//! The exercises that the engine generates. `tasks::generated` fills this in when they are first needed.

use bevy::prelude::*;

use crate::{coach::puzzles::Catalogue, rules::Game};

#[derive(Resource, Default)]
pub struct Generated {
    /// For each of O's replies to an opening on the edge, a whole game in which X beats it.
    pub defences: Vec<Game>,
    /// The puzzles of each collection.
    pub catalogues: Vec<Catalogue>,
}

impl Generated {
    pub fn is_ready(&self) -> bool {
        !self.catalogues.is_empty()
    }
}
