//! The board as one control: a single focus stop that takes clicks, taps and long presses.

use bevy_egui::egui::{
    CursorIcon, EventFilter, Id, PointerButton, Rect, Response, Sense, Ui, WidgetInfo, WidgetType,
};

use super::View;
use crate::app::{
    board::{BoardArea, Grid},
    request::Request,
};

pub fn board_id() -> Id {
    Id::new("board")
}

pub fn show(ui: &Ui, view: &View, rect: Rect) -> BoardArea {
    let game = view.stage.shown();
    let grid = Grid::labelled(rect, game.rules().size());
    let response = ui.interact(grid.rect, board_id(), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, view.say("board-name")));
    let arrows_stay =
        EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(board_id(), arrows_stay));

    let hovered = response.hover_pos().and_then(|point| grid.cell_at(point));
    let pressed = response.interact_pointer_pos().and_then(|point| grid.cell_at(point));
    let is_open = |cell: &_| game.legal_moves().contains(*cell);
    let is_coached = view.coach.insight.is_wanted();
    let is_long = is_coached && is_long_press(ui, &response);
    if let Some(cell) = pressed {
        let only_explains = !view.turn.awaits_person && response.clicked();
        // The second click of a double click may come after the turn has passed or a dialog has closed.
        let is_repeat = response.double_clicked() || response.triple_clicked();
        if is_coached
            && is_open(&cell)
            && (is_long || response.secondary_clicked() || only_explains)
        {
            view.ask(Request::Point { cell, is_pinned: true });
        } else if response.clicked_by(PointerButton::Primary) && !is_repeat {
            view.ask(Request::Place(cell));
        }
    }
    let has_moved = ui.input(|input| input.pointer.delta() != Default::default());
    if let Some(cell) = hovered.filter(is_open) {
        if view.turn.awaits_person {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        if is_coached
            && has_moved
            && pressed.is_none()
            && !view.interface.is_pinned
            && view.interface.pointed != Some(cell)
        {
            view.ask(Request::Point { cell, is_pinned: false });
        }
    }
    let has_focus = response.has_focus();
    BoardArea {
        rect: Some(rect),
        hovered: hovered.or(has_focus.then(|| view.cursor.cell(grid.size))),
        has_focus,
    }
}

/// Whether the press that is going on, or has just ended, was held.
fn is_long_press(ui: &Ui, response: &Response) -> bool {
    const HELD_SECONDS: f32 = 0.5;
    if !response.is_pointer_button_down_on() {
        return ui
            .data_mut(|data| data.remove_temp::<f32>(response.id))
            .is_some_and(|held| held >= HELD_SECONDS);
    }
    ui.ctx().request_repaint();
    // One slow frame must not turn a tap into a long press.
    let step = ui
        .input(|input| if input.pointer.any_pressed() { 0.0 } else { input.unstable_dt.min(0.1) });
    ui.data_mut(|data| {
        let held = data.get_temp_mut_or_default::<f32>(response.id);
        *held += step;
        *held >= HELD_SECONDS
    })
}
