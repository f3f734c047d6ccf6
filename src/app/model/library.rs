//! The puzzles and the edge win's defences. `tasks::library` generates them when first wanted.

use bevy::prelude::*;

use crate::{coach::puzzles::Catalogue, rules::Game};

#[derive(Resource, Default)]
pub struct Library {
    /// Empty until it is ready.
    pub defences: Vec<Game>,
    pub catalogue: Option<Catalogue>,
}
