//! The page of the setup on which the cells of a custom board are taken out and put back.

use super::Page;
use crate::{
    ai::Table,
    app::{screen::Grid, ui::prelude::*},
    rules::{Cell, CellSet, Rules, RulesError},
};

const MAX_CELL_SIDE: f32 = 76.0;
/// The grid shrinks to leave room for the text round it, but not below this.
const MIN_GRID_SIDE: f32 = 200.0;
/// A shape is solved only with lines of this length, and this many marks kept.
const SOLVED_MARKS: u8 = 3;
const TEXT_HEIGHT: f32 = 74.0;

/// `refusal` says why the last cell that was pressed could not be taken out.
pub fn show(ui: &mut Ui, page: Page, refusal: Option<&RulesError>, height: f32) {
    let Page { view, setup, .. } = page;
    let rules = setup.rules;
    let cells_per_side = f32::from(rules.size());
    // The grid has a thin border round its cells.
    let least_side = MIN_TOUCH_SIZE * (cells_per_side + Grid::GAP);
    let side = (ui.available_width())
        .min(MAX_CELL_SIDE * cells_per_side)
        .min((height - theme::scaled(ui, TEXT_HEIGHT)).max(MIN_GRID_SIDE))
        .max(least_side);
    widgets::centred_paragraph(ui, view.translate(MessageId::ShapeHowTo), view.palette.muted);
    let (_, row) = widgets::allocate_wide(ui, side, side);
    cells(ui, page, square(row.center(), side));

    let (sentences, colour) = match refusal {
        Some(refusal) => (vec![refusal_phrase(refusal, rules)], view.palette.loss),
        None => (description(page), view.palette.text),
    };
    ui.scope(|ui| {
        ui.set_min_height(theme::scaled(ui, 3.0 * 17.0));
        widgets::centred_paragraph(ui, view.translate_all(sentences), colour);
    });
    let whole = Setup { rules: rules.with_missing_cells(CellSet::EMPTY).unwrap_or(rules), ..setup };
    let mut actions = vec![page.option(MessageId::ShapeReset, whole).enabled(rules.is_shaped())];
    let solvable = Rules::clamped(rules.size(), SOLVED_MARKS, SOLVED_MARKS)
        .with_missing_cells(rules.missing_cells())
        .ok()
        .filter(|&solvable| Table::exists_for(solvable) && !Table::exists_for(rules));
    actions.extend(
        solvable.map(|rules| page.option(MessageId::ShapeMakeSolvable, Setup { rules, ..setup })),
    );
    widgets::actions(ui, view, &actions, actions.len());
}

fn cells(ui: &mut Ui, page: Page, rect: Rect) {
    let Page { view, setup, .. } = page;
    let (rules, palette) = (setup.rules, &view.palette);
    let square = rules.cells() | rules.missing_cells();
    let grid = Grid::of_cells(rect, square);
    // The cells come in reading order, which is also the order of the Tab key.
    let mut in_order: Vec<Cell> = square.iter().collect();
    in_order.sort_by_key(|cell| std::cmp::Reverse(cell.row()));
    for cell in in_order {
        let is_present = rules.cells().contains(cell);
        let name =
            phrase(if is_present { MessageId::ShapeTakeOut } else { MessageId::ShapePutBack });
        let target = grid.cell_rect(cell).expand(grid.gap() / 2.0);
        let id = ui.id().with(cell);
        if widgets::pressable(ui, id, target, &view.translate(name.with("cell", cell))) {
            view.send(after_pressing(setup, cell));
        }
        let has_focus = ui.memory(|memory| memory.has_focus(id));
        let tile = grid.cell_rect(cell).shrink(if has_focus { 4.0 } else { 0.5 });
        if is_present {
            ui.painter().rect_filled(tile, 8.0, palette.card.lerp_to_gamma(palette.selected, 0.3));
        } else {
            ui.painter().rect_stroke(
                tile,
                8.0,
                Stroke::new(1.0, palette.button_highlight),
                StrokeKind::Inside,
            );
        }
    }
    let track = Stroke::new(2.0, palette.card.lerp_to_gamma(palette.selected, 0.7));
    for run in rules.board().tracks() {
        ui.painter().line_segment(grid.ends(run), track);
    }
}

fn after_pressing(setup: Setup, cell: Cell) -> Dialog {
    let (missing, cell) = (setup.rules.missing_cells(), CellSet::from(cell));
    match setup.rules.with_missing_cells((missing - cell) | (cell - missing)) {
        Ok(rules) => Dialog::Shape(Setup { rules, ..setup }, None),
        Err(refusal) => Dialog::Shape(setup, Some(refusal)),
    }
}

fn description(page: Page) -> Vec<Phrase> {
    let rules = page.setup.rules;
    let counts = phrase(MessageId::ShapeCounts)
        .count("cells", rules.cells().len())
        .count("lines", rules.board().lines().len())
        .count("line", rules.line())
        .count("kept", rules.kept().unwrap_or(0));
    let opponent =
        if Table::exists_for(rules) { MessageId::ShapeSolved } else { MessageId::ShapeUnsolved };
    [counts].into_iter().chain(page.change_of_opponent()).chain([phrase(opponent)]).collect()
}

fn refusal_phrase(refusal: &RulesError, rules: Rules) -> Phrase {
    match *refusal {
        RulesError::TooFewCells { least } => phrase(MessageId::ShapeTooFewCells)
            .count("least", least)
            .count("kept", rules.kept().unwrap_or(0)),
        _ => phrase(MessageId::ShapeLastLine),
    }
}
