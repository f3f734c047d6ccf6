//! What the engine works out when it is first needed, and which then never changes: the puzzles, the
//! defences for the lesson on the edge opening, and which boards have a level opening.

use std::collections::HashMap;

use bevy::prelude::*;

use crate::{
    ai::Opening,
    coach::puzzles::{Catalogue, Collection},
    rules::{Game, Rules},
};

/// Both lists are empty until `tasks::library` has generated them.
#[derive(Resource, Default)]
pub struct Library {
    pub defences: Vec<Game>,
    pub catalogues: Vec<Catalogue>,
    /// The answers that `tasks::fair_start` has found so far.
    pub level_openings: HashMap<Rules, bool>,
}

impl Library {
    pub fn is_ready(&self) -> bool {
        !self.catalogues.is_empty()
    }

    /// Returns `None` until that is known.
    pub fn has_level_opening(&self, rules: Rules) -> Option<bool> {
        if Rules::NAMED.contains(&rules) {
            return Some(Opening::is_offered_for(rules));
        }
        self.level_openings.get(&rules).copied()
    }

    pub fn catalogue(&self, collection: Collection) -> Option<&Catalogue> {
        self.catalogues.iter().find(|catalogue| catalogue.collection() == collection)
    }
}
