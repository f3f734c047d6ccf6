//! What each kind of game puts beside the board. `beside_board` fits it into the layout.

use bevy::prelude::Resource;

use super::{cards::Card, widgets::Action};

/// What one kind of game has to say, and what the player can do in it.
pub struct Panels {
    pub card: Card,
    pub coach: CoachCard,
    pub actions: Vec<Action>,
}

/// Whether the coach has something to say, and what happens if only one card fits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CoachCard {
    Hidden,
    IfRoom,
    /// If only one card fits, it is the coach's.
    Preferred,
}

/// What the dialogs need in order to show whatever the screen had no room for.
#[derive(Resource, Default)]
pub struct Overflow {
    pub actions: Vec<Action>,
    /// The cards that are on the screen, whole or not.
    pub cards: Vec<Card>,
}
