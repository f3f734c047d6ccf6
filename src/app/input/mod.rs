//! Turns keyboard and pointer input into requests. egui itself handles Tab, and Enter on a button.

mod board_keys;
mod key_press;
mod key_queue;
mod keyboard;
mod pointer;
mod shortcuts;

use bevy::prelude::*;
pub use board_keys::BoardCursor;
pub use key_press::KeyPress;
pub use key_queue::KeyQueue;
pub use pointer::HoveredCell;

use super::{frame::FrameSet, model::Stage};

pub fn plugin(app: &mut App) {
    let shows_board = |stage: Res<Stage>| stage.has_board();
    app.init_resource::<KeyQueue>()
        .init_resource::<BoardCursor>()
        .init_resource::<HoveredCell>()
        .add_systems(
            Update,
            (keyboard::read_key, pointer::read_pointer.run_if(shows_board))
                .chain()
                .in_set(FrameSet::RecordInput),
        );
}
