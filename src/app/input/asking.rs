//! Works out which special cell the player is asking about, by a long press, a right click, a resting
//! pointer or the keyboard's cursor.

use bevy::prelude::*;

use crate::{app::model::Pointing, rules::Cell};

#[derive(Resource, Default)]
pub struct AskedCell {
    under_cursor: Option<Cell>,
    pointing: Pointing,
    /// The revision of the stage at which the player asked.
    revision: u64,
}

/// What the player has done on the board in this frame.
pub(super) struct Gestures {
    pub has_pressed: bool,
    pub under_pointer: Option<Cell>,
    pub has_rested: bool,
    pub held: Option<Cell>,
    pub under_cursor: Option<Cell>,
}

impl AskedCell {
    /// It may be a plain cell, which has nothing to explain.
    pub fn cell(&self) -> Option<Cell> {
        self.pointing.cell().or(self.under_cursor)
    }

    /// A question lasts until the next press or move, or until a resting pointer leaves its cell.
    pub(super) fn update(&mut self, gestures: Gestures, revision: u64) {
        let Gestures { has_pressed, under_pointer, has_rested, held, under_cursor } = gestures;
        let has_moved = std::mem::replace(&mut self.revision, revision) != revision;
        let has_cursor_moved =
            std::mem::replace(&mut self.under_cursor, under_cursor) != under_cursor;
        self.pointing = match (held, under_pointer, self.pointing) {
            (Some(cell), ..) => Pointing::Pinned(cell),
            _ if has_pressed || has_moved || has_cursor_moved => Pointing::Nowhere,
            (_, Some(cell), _) if has_rested => Pointing::Hovering(cell),
            (_, _, Pointing::Hovering(cell)) if under_pointer != Some(cell) => Pointing::Nowhere,
            (_, _, unchanged) => unchanged,
        };
    }
}
