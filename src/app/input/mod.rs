//! Turns keyboard and pointer input into requests. egui itself handles Tab, and Enter on a button.

mod asking;
mod board_keys;
mod key_press;
mod key_queue;
mod keyboard;
mod pointer;
mod screen_reader;
mod shortcuts;

pub use asking::AskedCell;
use bevy::prelude::*;
pub use board_keys::BoardCursor;
pub use key_press::KeyPress;
pub use key_queue::KeyQueue;
pub use pointer::HoveredCell;

use super::{frame::FrameSet, model::Screen};

pub fn plugin(app: &mut App) {
    app.init_resource::<KeyQueue>()
        .init_resource::<BoardCursor>()
        .init_resource::<HoveredCell>()
        .init_resource::<AskedCell>()
        .add_systems(
            Update,
            (
                screen_reader::read_cell_actions,
                keyboard::read_key,
                pointer::read_pointer.run_if(in_state(Screen::Board)),
            )
                .chain()
                .in_set(FrameSet::RecordInput),
        );
}
