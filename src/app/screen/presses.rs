//! Tells a deliberate press from the second tap of a double tap.
//!
//! A first tap often changes what is under the finger: it closes a dialog, or replaces Delete with
//! Undo. The second tap must not press whatever has appeared there. egui's own double click is too
//! strict to catch this, because it allows only 6 points and 0.3 seconds between the taps.

use std::{fmt::Debug, hash::Hash};

use bevy_egui::egui::{Id, PointerButton, Pos2, Response};

const DOUBLE_TAP_SECONDS: f64 = 0.5;
/// A finger rarely lands on the same spot twice. This is less than half the width of a button.
const DOUBLE_TAP_DISTANCE: f32 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    /// A single tap or click, or a press by the keyboard or a screen reader.
    Single,
    /// The second tap of a double tap, on the same control as the first.
    Repeat,
}

#[derive(Clone, Copy)]
struct Tap {
    time: f64,
    position: Pos2,
    control: Id,
}

/// Returns how the control was pressed in this frame. A second tap whose first tap was on another
/// control is not a press. `meaning` tells apart the controls that share one id, such as the cells
/// of the board, or a button whose label changes.
pub fn read_press(response: &Response, meaning: impl Hash + Debug) -> Option<Press> {
    if !response.clicked_by(PointerButton::Primary) {
        return response.clicked().then_some(Press::Single);
    }
    let tap = Tap {
        time: response.ctx.input(|input| input.time),
        position: response.interact_pointer_pos()?,
        control: response.id.with(meaning),
    };
    let previous = response.ctx.data_mut(|data| {
        let id = Id::new("latest tap");
        let previous = data.get_temp::<Tap>(id);
        data.insert_temp(id, tap);
        previous
    });
    let is_first_of_two = |previous: &Tap| {
        tap.time - previous.time < DOUBLE_TAP_SECONDS
            && tap.position.distance(previous.position) < DOUBLE_TAP_DISTANCE
    };
    match previous.filter(is_first_of_two) {
        None => Some(Press::Single),
        Some(first) if first.control == tap.control => Some(Press::Repeat),
        Some(_) => None,
    }
}
