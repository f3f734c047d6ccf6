//! The egui context and the board's area, which input, the board and the panels share. Lengths are
//! in egui points.

mod grid;
mod presses;

use bevy::prelude::*;
use bevy_egui::egui;
pub use grid::Grid;
pub use presses::{Press, read_press, shown_seconds};

use super::frame::FrameSet;
use crate::rules::{Cell, Rules};

pub fn plugin(app: &mut App) {
    app.init_resource::<UiContext>()
        .init_resource::<BoardArea>()
        .add_systems(Update, presses::begin_frame.in_set(FrameSet::LayOut));
}

/// The egui context, which is open for drawing throughout `Update`.
#[derive(Resource, Default, Deref)]
pub struct UiContext(pub egui::Context);

impl UiContext {
    /// A `Ui` that covers the window, beneath any dialog.
    pub fn root_ui(&self, name: &str) -> egui::Ui {
        let whole = egui::UiBuilder::new().max_rect(self.content_rect());
        egui::Ui::new(self.0.clone(), egui::Id::new(name), whole)
    }

    pub fn board_has_focus(&self) -> bool {
        self.memory(|memory| memory.has_focus(board_id()))
    }
}

/// The egui id of the board, which is a single control with one stop in the Tab order.
pub fn board_id() -> egui::Id {
    egui::Id::new("board")
}

/// The id of the node by which a screen reader knows a cell of the board.
pub fn cell_id(cell: Cell) -> egui::Id {
    board_id().with(cell)
}

/// The square that the layout gives to the board and its coordinates.
#[derive(Resource, Deref)]
pub struct BoardArea(pub egui::Rect);

impl Default for BoardArea {
    fn default() -> Self {
        Self(egui::Rect::ZERO)
    }
}

impl BoardArea {
    /// The width of the margins that hold the row numbers on the left and the column letters below.
    pub fn gutter(&self) -> f32 {
        (self.width() * 0.04).clamp(14.0, 20.0)
    }

    /// The cells are centred across the area, so half of the row numbers' margin lies outside it.
    pub fn grid(&self, rules: Rules) -> Grid {
        let gutter = self.gutter();
        let rect = self.shrink2(egui::vec2(gutter / 2.0, 0.0)).with_max_y(self.bottom() - gutter);
        Grid::new(rect, rules)
    }
}
