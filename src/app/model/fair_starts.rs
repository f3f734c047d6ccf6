//! Which boards have a fair opening. On a custom board that takes a search, which `tasks::fair_start` runs.

use std::collections::HashMap;

use bevy::prelude::*;

use crate::{ai::opening, rules::Rules};

/// The answers for the custom boards that have been searched so far.
#[derive(Resource, Default)]
pub struct FairStarts(pub HashMap<Rules, bool>);

impl FairStarts {
    /// Returns `None` until the board has been searched.
    pub fn exists_for(&self, rules: Rules) -> Option<bool> {
        if Rules::NAMED.contains(&rules) {
            return Some(opening::is_offered_for(rules));
        }
        self.0.get(&rules).copied()
    }
}
