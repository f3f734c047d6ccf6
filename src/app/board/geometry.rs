//! Where the cells are on the screen.

use bevy::prelude::Resource;
use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};

use crate::rules::{Cell, CellSet};

/// What the panels tell the board's painter each frame.
#[derive(Resource, Default)]
pub struct BoardArea {
    /// `None` on a page with no board.
    pub rect: Option<Rect>,
    /// The cell under the pointer or the keyboard's cursor.
    pub hovered: Option<Cell>,
    pub has_focus: bool,
}

#[derive(Clone, Copy)]
pub struct Grid {
    /// The cells, without their labels.
    pub rect: Rect,
    pub size: u8,
}

impl Grid {
    /// Leaves room in a square `area` for row numbers on the left and column letters below.
    pub fn labelled(area: Rect, size: u8) -> Self {
        let gutter = Self::gutter(area.width());
        Self {
            rect: Rect::from_min_max(area.min + vec2(gutter, 0.0), area.max - vec2(0.0, gutter)),
            size,
        }
    }

    pub fn gutter(width: f32) -> f32 {
        (width * 0.04).clamp(14.0, 24.0)
    }

    fn gap(self) -> f32 {
        (self.rect.width() / f32::from(self.size) * 0.05).max(2.0)
    }

    fn pitch(self) -> f32 {
        (self.rect.width() + self.gap()) / f32::from(self.size)
    }

    /// The side of one cell.
    pub fn side(self) -> f32 {
        self.pitch() - self.gap()
    }

    pub fn rounding(self) -> f32 {
        self.side() * 0.11
    }

    pub fn cell_rect(self, cell: Cell) -> Rect {
        let steps = vec2(cell.column().into(), f32::from(self.size) - 1.0 - f32::from(cell.row()));
        Rect::from_min_size(self.rect.min + steps * self.pitch(), Vec2::splat(self.side()))
    }

    pub fn centre(self, cell: Cell) -> Pos2 {
        self.cell_rect(cell).center()
    }

    /// The centres of a line's two ends.
    pub fn ends(self, line: CellSet) -> Option<[Pos2; 2]> {
        Some([self.centre(line.first()?), self.centre(line.last()?)])
    }

    /// A gap belongs to the cell nearest to it, so that no tap on the board is lost.
    pub fn cell_at(self, point: Pos2) -> Option<Cell> {
        let steps = (point - self.rect.min + Vec2::splat(self.gap() / 2.0)) / self.pitch();
        let index = |steps: f32| (steps as u8).min(self.size - 1);
        self.rect.contains(point).then(|| Cell::at(index(steps.x), self.size - 1 - index(steps.y)))
    }
}
