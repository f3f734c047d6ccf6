//! Computes the positions of the cells within a square. The scene, the pointer and the thumbnails
//! all share it.

use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};

use crate::rules::Cell;

#[derive(Clone, Copy, Debug)]
pub struct Grid {
    /// The square that holds the cells, including a border as wide as the gap between two cells.
    pub rect: Rect,
    pub size: u8,
}

impl Grid {
    /// The gap between cells, as a fraction of the distance between their centres.
    const GAP: f32 = 0.055;
    /// The radius of a cell's corners, as a fraction of its side.
    pub const CORNER_RADIUS_RATIO: f32 = 0.11;

    /// A grid one unit wide, with its centre at the origin.
    pub fn one_unit_wide(size: u8) -> Self {
        Self { rect: Rect::from_center_size(Pos2::ZERO, Vec2::splat(1.0)), size }
    }

    /// The distance between the centres of neighbouring cells.
    fn pitch(self) -> f32 {
        self.rect.width() / (f32::from(self.size) + Self::GAP)
    }

    pub fn gap(self) -> f32 {
        self.pitch() * Self::GAP
    }

    pub fn cell_side(self) -> f32 {
        self.pitch() - self.gap()
    }

    pub fn centre(self, cell: Cell) -> Pos2 {
        let middle = f32::from(self.size - 1) / 2.0;
        let steps = vec2(f32::from(cell.column()) - middle, middle - f32::from(cell.row()));
        self.rect.center() + steps * self.pitch()
    }

    pub fn cell_rect(self, cell: Cell) -> Rect {
        Rect::from_center_size(self.centre(cell), Vec2::splat(self.cell_side()))
    }

    /// A countdown grows with the text, as far as it stays clear of the mark.
    pub fn countdown_font_size(cell_side: f32, text_scale: f32) -> f32 {
        let normal = (cell_side * 0.125).max((cell_side * 0.2).clamp(10.0, 14.0));
        normal * text_scale.clamp(1.0, 1.25)
    }

    /// The place of a mark's countdown, in the lower left corner of its cell.
    pub fn countdown_centre(cell: Rect, font_size: f32) -> Pos2 {
        let inset = font_size * 0.62 + (cell.width() * 0.06 - 2.0).max(0.0);
        cell.left_bottom() + vec2(inset, -inset)
    }

    /// The cell at `point`. A point in a gap counts as the nearest cell, so that no tap on the
    /// board is lost.
    pub fn cell_at(self, point: Pos2) -> Option<Cell> {
        if !self.rect.contains(point) {
            return None;
        }
        let steps = (point - self.rect.min - Vec2::splat(self.gap() / 2.0)) / self.pitch();
        let index = |steps: f32| (steps as u8).min(self.size - 1);
        Some(Cell::at(index(steps.x), self.size - 1 - index(steps.y)))
    }
}
