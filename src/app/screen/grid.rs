//! Computes the positions of the cells within a square. The scene, the pointer and the thumbnails
//! all share it.

use bevy_egui::egui::{Pos2, Rect, Vec2, pos2, vec2};

use crate::rules::{Board, Bounds, Cell, CellSet, Rules};

#[derive(Clone, Copy, Debug)]
pub struct Grid {
    /// The square that holds the cells, including a border as wide as the gap between two cells. A
    /// shaped board fills it from side to side or from top to bottom, and is centred the other way.
    pub rect: Rect,
    cells: CellSet,
    bounds: Bounds,
}

impl Grid {
    /// The gap between cells, as a fraction of the distance between their centres.
    pub const GAP: f32 = 0.055;
    /// The radius of a cell's corners, as a fraction of its side.
    pub const CORNER_RADIUS_RATIO: f32 = 0.11;

    pub fn new(rect: Rect, rules: Rules) -> Self {
        Self::of_cells(rect, rules.cells())
    }

    pub fn of_cells(rect: Rect, cells: CellSet) -> Self {
        Self { rect, cells, bounds: Bounds::of(cells) }
    }

    /// A grid one unit wide, with its centre at the origin.
    pub fn one_unit_wide(rules: Rules) -> Self {
        Self::new(Rect::from_center_size(Pos2::ZERO, Vec2::splat(1.0)), rules)
    }

    /// The distance between the centres of neighbouring cells.
    fn pitch(self) -> f32 {
        self.rect.width() / (f32::from(self.bounds.longer_side()) + Self::GAP)
    }

    pub fn gap(self) -> f32 {
        self.pitch() * Self::GAP
    }

    pub fn cell_side(self) -> f32 {
        self.pitch() - self.gap()
    }

    /// The radius that makes the board's corners concentric with those of its corner cells.
    pub fn outer_radius(self) -> f32 {
        self.cell_side() * Self::CORNER_RADIUS_RATIO + self.gap()
    }

    /// The part of the square that the cells and their border cover.
    pub fn extent(self) -> Rect {
        let cells = vec2(self.bounds.width.into(), self.bounds.height.into());
        Rect::from_center_size(self.rect.center(), cells * self.pitch() + Vec2::splat(self.gap()))
    }

    pub fn centre(self, cell: Cell) -> Pos2 {
        let steps = |at: u8, origin: u8| f32::from(at) - f32::from(origin) + 0.5 + Self::GAP / 2.0;
        let origin = self.bounds.origin;
        let from_corner =
            vec2(steps(cell.column(), origin.column()), -steps(cell.row(), origin.row()));
        self.extent().left_bottom() + from_corner * self.pitch()
    }

    pub fn cell_rect(self, cell: Cell) -> Rect {
        Rect::from_center_size(self.centre(cell), Vec2::splat(self.cell_side()))
    }

    /// The name of each column and row, and the centre of its place in a margin `gutter` wide, beneath
    /// the board or to its left.
    pub fn coordinates(self, gutter: f32) -> impl Iterator<Item = (Pos2, String)> {
        let columns = self.bounds.columns().map(move |column| {
            let across = self.centre(Cell::at(column, 0)).x;
            (pos2(across, self.extent().bottom() + gutter * 0.6), char::from(b'a' + column).into())
        });
        let rows = self.bounds.rows().map(move |row| {
            let down = self.centre(Cell::at(0, row)).y;
            (pos2(self.extent().left() - gutter * 0.5, down), (row + 1).to_string())
        });
        columns.chain(rows)
    }

    /// The centres of a line's two ends.
    pub fn ends(self, line: CellSet) -> [Pos2; 2] {
        [line.first(), line.last()]
            .map(|end| end.map_or(self.rect.center(), |cell| self.centre(cell)))
    }

    /// A rectangle behind each unbroken piece of a row or a column, with the border. Together they
    /// make the outline of a shaped board.
    pub fn backing(self, board: &Board) -> Vec<Rect> {
        let behind =
            |run| Rect::from_points(&self.ends(run)).expand(self.cell_side() / 2.0 + self.gap());
        board.strips().into_iter().map(behind).collect()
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
        let distance = |cell: Cell| (self.centre(cell) - point).abs().max_elem();
        let within_reach =
            self.cells.iter().filter(|&cell| distance(cell) <= self.cell_side() / 2.0 + self.gap());
        within_reach.min_by(|&one, &other| distance(one).total_cmp(&distance(other)))
    }
}
