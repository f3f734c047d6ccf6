//! The puzzles, and the defences for the lesson on the edge opening. `tasks::library` generates
//! them when they are first needed.

use bevy::prelude::*;

use crate::{
    coach::puzzles::{Catalogue, Collection},
    rules::Game,
};

/// Both lists are empty until the library has been generated.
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
