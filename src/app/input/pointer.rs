//! Handles clicks, taps, long presses and hovering on the board, which egui sees as one focusable
//! control.

use bevy::prelude::*;
use bevy_egui::egui::{self, CursorIcon, EventFilter, PointerButton, Response, Sense};

use super::{
    asking::{AskedCell, Gestures},
    board_keys::BoardCursor,
};
use crate::{
    app::{
        model::{
            Coach, Interface, InterfaceRequest, MoveRequest, Pointing, Request, Stage, TurnState,
        },
        screen::{BoardArea, Press, UiContext, board_id, read_press},
    },
    rules::Cell,
};

const LONG_PRESS_SECONDS: f32 = 0.5;
/// How long the pointer must stay still over a cell before the coach explains that cell. Without
/// this delay, crossing the board on the way to the "Show me" button would change the explanation.
const HOVER_DELAY_SECONDS: f32 = 0.2;
/// The same for a special cell's rule. It is longer, so that the rule does not flash up before every click.
const RULE_DELAY_SECONDS: f32 = 0.6;
/// The most that one frame adds to any timer, so that one slow frame cannot turn a tap into a
/// long press.
const MAX_FRAME_SECONDS: f32 = 0.1;

/// The cell under the pointer or, if the board has the focus, under the keyboard's cursor.
#[derive(Resource, Default)]
pub struct HoveredCell(pub Option<Cell>);

#[derive(Default)]
pub struct Timers {
    held: f32,
    still_for_coach: Option<f32>,
    still_for_rule: Option<f32>,
}

pub fn read_pointer(
    screen: Res<UiContext>,
    area: Res<BoardArea>,
    stage: Res<Stage>,
    turn: Res<TurnState>,
    coach: Res<Coach>,
    interface: Res<Interface>,
    cursor: Res<BoardCursor>,
    mut hovered: ResMut<HoveredCell>,
    mut asked: ResMut<AskedCell>,
    mut timers: Local<Timers>,
    mut requests: MessageWriter<Request>,
) {
    let game = stage.displayed_game();
    let grid = area.grid(game.rules());
    let response = add_board_control(&screen, grid.extent());
    let under_pointer = response.hover_pos().and_then(|point| grid.cell_at(point));
    let pressed = response.interact_pointer_pos().and_then(|point| grid.cell_at(point));
    let is_empty = |cell| game.legal_moves().contains(cell);
    let can_explain = |cell| coach.gives_hints() && is_empty(cell);
    let is_special = |cell: &Cell| game.rules().kind_of(*cell).is_some();
    let is_long_press = (coach.gives_hints() || game.rules().has_special_cells())
        && detect_long_press(&response, &mut timers.held);
    let has_stopped = coach.gives_hints()
        && detect_pointer_stop(&response, &mut timers.still_for_coach, HOVER_DELAY_SECONDS);
    let is_asking = is_long_press || response.secondary_clicked();
    let under_cursor = response.has_focus().then(|| cursor.cell(game.rules()));

    if pressed.is_some() || under_pointer.filter(is_special).is_none() {
        timers.still_for_rule = None;
    }
    let gestures = Gestures {
        has_pressed: screen.input(|input| input.pointer.any_pressed()),
        under_pointer,
        has_rested: pressed.is_none()
            && under_pointer.filter(is_special).is_some()
            && detect_pointer_stop(&response, &mut timers.still_for_rule, RULE_DELAY_SECONDS),
        held: pressed.filter(|cell| is_asking && is_special(cell)),
        under_cursor: under_cursor.filter(|_| cursor.is_in_use),
    };
    asked.update(gestures, stage.revision());

    if let Some(cell) = pressed {
        let wants_explanation = is_asking || (response.clicked() && !turn.awaits_person());
        // The second tap of a double tap is ignored, because it may come after the turn has passed
        // or a dialog has closed, and would play an unintended move.
        let is_single_tap = response.clicked_by(PointerButton::Primary)
            && read_press(&response, cell) == Some(Press::Single);
        if wants_explanation && can_explain(cell) {
            requests.write(InterfaceRequest::PointAt(Pointing::Pinned(cell)).into());
        } else if is_single_tap && !(is_asking && is_special(&cell)) {
            requests.write(MoveRequest::Place(cell).into());
        }
    } else if let Some(cell) = under_pointer
        && can_explain(cell)
        && has_stopped
        && !matches!(interface.pointing, Pointing::Pinned(_))
        && interface.pointing.cell() != Some(cell)
    {
        requests.write(InterfaceRequest::PointAt(Pointing::Hovering(cell)).into());
    }

    if turn.awaits_person() && under_pointer.is_some_and(is_empty) {
        screen.set_cursor_icon(CursorIcon::PointingHand);
    }
    hovered.0 = under_pointer.or(under_cursor);
}

fn add_board_control(screen: &UiContext, rect: egui::Rect) -> Response {
    let response = screen.root_ui("board control").interact(rect, board_id(), Sense::click());
    // The arrow keys move the board's cursor, so they must not move the focus off the board.
    let keep_arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..default() };
    screen.memory_mut(|memory| memory.set_focus_lock_filter(board_id(), keep_arrows));
    response
}

/// Returns true in the one frame in which a pointer that moved over the board has been still for
/// `delay` seconds. `still_seconds` is the timer, which is `None` while it is not running.
fn detect_pointer_stop(response: &Response, still_seconds: &mut Option<f32>, delay: f32) -> bool {
    if !response.hovered() {
        *still_seconds = None;
        return false;
    }
    if response.ctx.input(|input| input.pointer.delta() != egui::Vec2::ZERO) {
        *still_seconds = Some(0.0);
    } else if let Some(seconds) = still_seconds {
        *seconds += frame_seconds(response);
    }
    if still_seconds.is_some() {
        response.ctx.request_repaint();
    }
    still_seconds.take_if(|seconds| *seconds >= delay).is_some()
}

/// Returns whether the press that is in progress, or has just ended, is a long one.
fn detect_long_press(response: &Response, held_seconds: &mut f32) -> bool {
    if !response.is_pointer_button_down_on() {
        return std::mem::take(held_seconds) >= LONG_PRESS_SECONDS;
    }
    response.ctx.request_repaint();
    if response.ctx.input(|input| input.pointer.any_pressed()) {
        *held_seconds = 0.0;
    } else {
        *held_seconds += frame_seconds(response);
    }
    *held_seconds >= LONG_PRESS_SECONDS
}

fn frame_seconds(response: &Response) -> f32 {
    response.ctx.input(|input| input.unstable_dt.min(MAX_FRAME_SECONDS))
}
