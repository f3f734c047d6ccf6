//! The board for a screen reader: a group of cells, each of which says what is on it.

use bevy_egui::egui::{Sense, UiBuilder, WidgetInfo, WidgetType, accesskit};

use super::prelude::*;
use crate::{
    app::screen::{Grid, board_id, cell_id},
    coach::explanation::line_name,
    rules::{Board, Cell, CellKind, CellSet},
};

/// The cells take no input of their own, so the board stays one stop in the Tab order.
pub fn add_nodes(ui: &mut Ui, view: &View, grid: Grid) {
    let rules = view.stage.displayed_game().rules();
    ui.ctx().accesskit_node_builder(board_id(), |node| {
        node.set_role(accesskit::Role::Group);
        node.set_label(view.translate(MessageId::BoardName));
        node.set_description(view.translate(MessageId::BoardKeys));
        node.set_active_descendant(cell_id(view.cursor.cell(rules)).accesskit_id());
    });
    let ui = ui.new_child(UiBuilder::new().id(Id::new("cells")).accessibility_parent(board_id()));
    // A phone has no key to ask with, so each cell of an odd board names its lines.
    let odd_board = rules.is_shaped().then(|| rules.board());
    let mut cells: Vec<Cell> = rules.cells().iter().collect();
    cells.sort_by_key(|cell| (std::cmp::Reverse(cell.row()), cell.column()));
    for cell in cells {
        let rect = grid.cell_rect(cell);
        ui.interact(rect, cell_id(cell), Sense::hover()).widget_info(|| {
            let name =
                describe(view, cell).into_iter().chain(rules.kind_of(cell).map(CellKind::rule));
            WidgetInfo::labeled(WidgetType::Button, true, view.translate_all(name))
        });
        ui.ctx().accesskit_node_builder(cell_id(cell), |node| {
            node.add_action(accesskit::Action::Click);
            node.add_action(accesskit::Action::Focus);
            if let Some(board) = &odd_board {
                let lines = lines_as(board, cell, |line| Phrase::verbatim(line_name(line)));
                node.set_description(view.translate_all(lines));
            }
        });
    }
}

/// What is on a cell, and then the cell's kind.
pub fn describe(view: &View, cell: Cell) -> Vec<Phrase> {
    let Some(kind) = view.stage.displayed_game().rules().kind_of(cell) else {
        return vec![contents(view, cell)];
    };
    if kind == CellKind::Lantern {
        return vec![phrase(MessageId::SayMark).with("cell", cell).nest("side", kind.title())];
    }
    vec![contents(view, cell), kind.title().into_sentence()]
}

fn contents(view: &View, cell: Cell) -> Phrase {
    let Some(mark) = view.stage.displayed_game().position().mark_at(cell) else {
        return phrase(MessageId::SayEmpty).with("cell", cell);
    };
    let description = match mark.countdown {
        Some(plies) if !view.stage.hides_age(&view.preferences) => {
            phrase(MessageId::SayMarkWithCountdown).count("plies", plies)
        }
        _ => phrase(MessageId::SayMark),
    };
    description.with("cell", cell).with("side", mark.side)
}

/// Each line through a cell, with what is on it, such as "a1 X, b1, c1 O."
pub fn lines_through(view: &View, cell: Cell) -> Vec<Phrase> {
    let game = view.stage.displayed_game();
    let with_contents = |cell: Cell| {
        let mark = game.position().mark_at(cell).map(|mark| mark.side.to_string());
        let kind = game.rules().kind_of(cell).map(|kind| view.translate(kind.title()));
        let words: Vec<String> = [cell.to_string()].into_iter().chain(mark.or(kind)).collect();
        Phrase::verbatim(words.join(" "))
    };
    lines_as(&game.rules().board(), cell, |line| Phrase::list_of(line.iter().map(with_contents)))
}

/// A straight run that is longer than a winning line counts once, at its full length.
fn lines_as(board: &Board, cell: Cell, word: impl Fn(CellSet) -> Phrase) -> Vec<Phrase> {
    let lines: Vec<_> = board.tracks().into_iter().filter(|line| line.contains(cell)).collect();
    let heading = phrase(MessageId::SayLines).with("cell", cell).count("count", lines.len());
    [heading].into_iter().chain(lines.into_iter().map(|line| word(line).into_sentence())).collect()
}
