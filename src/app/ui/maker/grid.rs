//! The grid that the level maker paints on.

use bevy_egui::egui::Align2;

use crate::{
    app::{screen::Grid, ui::prelude::*},
    journey::Draft,
    rules::{Cell, CellKind, Game},
};

/// Shows the grid in the middle of a space of this size.
pub fn show(ui: &mut Ui, view: &View, draft: &Draft, size: Vec2) {
    let (id, space) = ui.allocate_space(size);
    let grid = Grid::of_cells(square(space.center(), size.min_elem()), Draft::grid());
    // The cells come in reading order, which is also the order of the Tab key.
    let mut cells: Vec<Cell> = Draft::grid().iter().collect();
    cells.sort_by_key(|cell| std::cmp::Reverse(cell.row()));
    for cell in cells {
        let (id, tile) = (id.with(cell), grid.cell_rect(cell));
        if widgets::pressable(
            ui,
            id,
            tile.expand(grid.gap() / 2.0),
            &view.translate(describe(draft, cell)),
        ) {
            view.send(MakerRequest::Paint(cell));
        }
        let tile = tile.shrink(if ui.memory(|memory| memory.has_focus(id)) { 4.0 } else { 0.5 });
        if draft.cells().contains(cell) {
            paint_cell(ui, tile, draft.kind_of(cell));
        } else {
            let outline = Stroke::new(1.0, view.palette.button_highlight);
            ui.painter().rect_stroke(tile.shrink(3.0), 6.0, outline, StrokeKind::Inside);
        }
    }
    paint_tracks(ui, draft, grid);
    let start = draft.start().ok();
    for cell in draft.cells().iter() {
        paint_mark(ui, draft, start.as_ref(), cell, grid.cell_rect(cell));
    }
}

pub fn paint_cell(ui: &Ui, tile: Rect, kind: Option<CellKind>) {
    let palette = ui.palette();
    match kind {
        Some(kind) => widgets::cell_kind(ui, tile, kind),
        None => {
            let fill = palette.card.lerp_to_gamma(palette.selected, 0.24);
            ui.painter().rect_filled(tile, tile.width() * Grid::CORNER_RADIUS_RATIO, fill);
        }
    }
}

/// A short link between each two neighbours on a line, which leaves the middles of the cells clear.
fn paint_tracks(ui: &Ui, draft: &Draft, grid: Grid) {
    let stroke = Stroke::new(2.5, ui.palette().selected);
    for track in draft.tracks() {
        for (from, to) in track.iter().zip(track.iter().skip(1)) {
            let [from, to] = [from, to].map(|cell| grid.centre(cell));
            ui.painter().line_segment([from.lerp(to, 0.41), from.lerp(to, 0.59)], stroke);
        }
    }
}

/// A mark has its countdown once the board makes a game. One that has vanished by then is faint.
fn paint_mark(ui: &Ui, draft: &Draft, start: Option<&Game>, cell: Cell, tile: Rect) {
    let Some(side) = draft.mark_at(cell) else { return };
    let in_game = start.map(|start| start.position().mark_at(draft.cell_in_game(cell)));
    let colours = ui.palette().side(side);
    let colour = colours.mark.gamma_multiply(if in_game == Some(None) { 0.3 } else { 1.0 });
    widgets::coloured_mark(ui, side, tile.center(), 0.9 * tile.width(), colour);
    if let Some(countdown) = in_game.flatten().and_then(|mark| mark.countdown) {
        let size = Grid::countdown_font_size(tile.width(), 1.0);
        let place = Grid::countdown_centre(tile, size);
        ui.painter().text(
            place,
            Align2::CENTER_CENTER,
            countdown,
            theme::bold(size),
            ui.palette().text,
        );
    }
}

fn describe(draft: &Draft, cell: Cell) -> Phrase {
    let ground = match draft.kind_of(cell) {
        Some(kind) => kind.title(),
        None if draft.cells().contains(cell) => phrase(MessageId::MakerCell),
        None => phrase(MessageId::MakerNoCell),
    };
    let mark = draft.mark_at(cell).map(Phrase::verbatim);
    phrase(MessageId::MakerPlace)
        .with("cell", cell)
        .list("things", [ground].into_iter().chain(mark).collect::<Vec<_>>())
}
