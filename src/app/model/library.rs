//! The puzzles and the edge win's defences. `tasks::library` generates them when first wanted.

use bevy::prelude::*;

use crate::{
    coach::puzzles::{Catalogue, Collection},
    rules::Game,
};

/// Empty until it is ready.
#[derive(Resource, Default)]
pub struct Library {
    pub defences: Vec<Game>,
    pub catalogues: Vec<Catalogue>,
}

impl Library {
    pub fn is_ready(&self) -> bool {
        !self.catalogues.is_empty()
    }

    pub fn catalogue(&self, collection: Collection) -> Option<&Catalogue> {
        self.catalogues.iter().find(|catalogue| catalogue.collection() == collection)
    }
}
