//! The board as one control: a single focus stop that takes clicks, taps and long presses.

use bevy::prelude::*;
use bevy_egui::egui::{
    self, CursorIcon, EventFilter, PointerButton, Response, Sense, WidgetInfo, WidgetType,
};

use super::board_keys::BoardCursor;
use crate::{
    app::{
        model::{
            Coach, Interface, InterfaceRequest, MoveRequest, Pointing, Preferences, Request, Stage,
            TurnState,
        },
        screen::{BoardArea, Screen, board_id},
    },
    rules::Cell,
    text::MessageId,
};

const LONG_PRESS_SECONDS: f32 = 0.5;
/// A pointer asks about a cell by resting on it, so that one on its way to "Show me" asks nothing.
const RESTING_SECONDS: f32 = 0.2;

/// The cell under the pointer or, if the board has the focus, under the keyboard's cursor.
#[derive(Resource, Default)]
pub struct HoveredCell(pub Option<Cell>);

pub fn read_pointer(
    screen: Res<Screen>,
    area: Res<BoardArea>,
    stage: Res<Stage>,
    turn: Res<TurnState>,
    coach: Res<Coach>,
    interface: Res<Interface>,
    preferences: Res<Preferences>,
    cursor: Res<BoardCursor>,
    mut hovered: ResMut<HoveredCell>,
    mut held_seconds: Local<f32>,
    mut rested_seconds: Local<Option<f32>>,
    mut requests: MessageWriter<Request>,
) {
    let game = stage.shown();
    let grid = area.grid(game.rules().size());
    let response = add_board_control(&screen, grid.rect, &preferences);
    let under_pointer = response.hover_pos().and_then(|point| grid.cell_at(point));
    let pressed = response.interact_pointer_pos().and_then(|point| grid.cell_at(point));
    let is_empty = |cell| game.legal_moves().contains(cell);
    let can_explain = |cell| coach.gives_hints() && is_empty(cell);
    let is_long_press = coach.gives_hints() && time_press(&response, &mut held_seconds);

    let has_come_to_rest = coach.gives_hints() && time_rest(&response, &mut rested_seconds);

    if let Some(cell) = pressed {
        let is_question = is_long_press
            || response.secondary_clicked()
            || (response.clicked() && !turn.awaits_person());
        // The second click of a double click may come after the turn has passed or a dialog has closed.
        let is_second_click = response.double_clicked() || response.triple_clicked();
        if is_question && can_explain(cell) {
            requests.write(InterfaceRequest::PointAt(Pointing::Pinned(cell)).into());
        } else if response.clicked_by(PointerButton::Primary) && !is_second_click {
            requests.write(MoveRequest::Place(cell).into());
        }
    } else if let Some(cell) = under_pointer
        && can_explain(cell)
        && has_come_to_rest
        && !matches!(interface.pointing, Pointing::Pinned(_))
        && interface.pointing.cell() != Some(cell)
    {
        requests.write(InterfaceRequest::PointAt(Pointing::Hovering(cell)).into());
    }

    if turn.awaits_person() && under_pointer.is_some_and(is_empty) {
        screen.set_cursor_icon(CursorIcon::PointingHand);
    }
    hovered.0 = under_pointer.or(response.has_focus().then(|| cursor.cell(grid.size)));
}

fn add_board_control(screen: &Screen, rect: egui::Rect, preferences: &Preferences) -> Response {
    let response = screen.root_ui("board control").interact(rect, board_id(), Sense::click());
    let name = || preferences.language().translate(MessageId::BoardName);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name()));
    let arrows_stay = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..default() };
    screen.memory_mut(|memory| memory.set_focus_lock_filter(board_id(), arrows_stay));
    response
}

/// Says, once, that a pointer which was moving over the board has stopped.
fn time_rest(response: &Response, rested_seconds: &mut Option<f32>) -> bool {
    let (has_moved, seconds) = response
        .ctx
        .input(|input| (input.pointer.delta() != egui::Vec2::ZERO, input.unstable_dt.min(0.1)));
    let rested = if has_moved { Some(0.0) } else { rested_seconds.map(|rested| rested + seconds) };
    *rested_seconds = rested.filter(|_| response.hovered());
    if rested_seconds.is_some() {
        response.ctx.request_repaint();
    }
    rested_seconds.take_if(|rested| *rested >= RESTING_SECONDS).is_some()
}

/// Says whether the press that is going on, or has just ended, is a long one.
fn time_press(response: &Response, held_seconds: &mut f32) -> bool {
    if !response.is_pointer_button_down_on() {
        return std::mem::take(held_seconds) >= LONG_PRESS_SECONDS;
    }
    response.ctx.request_repaint();
    *held_seconds = response.ctx.input(|input| {
        // One slow frame must not turn a tap into a long press.
        if input.pointer.any_pressed() { 0.0 } else { *held_seconds + input.unstable_dt.min(0.1) }
    });
    *held_seconds >= LONG_PRESS_SECONDS
}
