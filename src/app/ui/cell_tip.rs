//! The tip that gives a special cell's name and rule, the first time that its kind is seen and whenever the
//! player asks. It lies beside the board and points at the cell, so that it hides no part of the game.

use bevy_egui::egui::{Align2, Sense, pos2};

use super::{
    banner,
    layout::{FloatingPlace, Layout},
    prelude::*,
};
use crate::{
    app::screen::Grid,
    rules::{Cell, CellKind},
};

const MAX_WIDTH: f32 = 520.0;
const PADDING: Vec2 = vec2(10.0, 5.0);
const PICTURE_SIDE: f32 = 32.0;
const LINE_WIDTH: f32 = 2.5;
const MIN_CARD_HEIGHT: f32 = 58.0;

/// The cell that the tip is about, while it is shown.
fn subject(view: &View) -> Option<(Cell, CellKind)> {
    let rules = view.stage.on_board()?.game().rules();
    let asked = view.asked.cell().and_then(|cell| Some((cell, rules.kind_of(cell)?)));
    asked.or(view.notes.unseen_kind)
}

pub fn spoken(view: &View) -> Option<Phrase> {
    let (cell, kind) = subject(view)?;
    Some(phrase(MessageId::SayRuleOfCell).with("cell", cell).nest("rule", kind.rule()))
}

/// Returns the room that is left for the cards, if there is enough.
pub fn show(ui: &mut Ui, view: &View, grid: Grid, layout: &Layout) -> Option<Rect> {
    let Some((cell, kind)) = subject(view) else { return Some(layout.cards) };
    let is_first_time = view.notes.unseen_kind.is_some();
    // A question about a cell must not hide what the cards say, and nothing may hide the coach.
    let is_with_cards = is_first_time && !view.notes.is_coached;
    let (room, anchor) = match layout.tip {
        _ if is_with_cards => (layout.cards.expand2(vec2(0.0, 3.0)), Align2::CENTER_TOP),
        FloatingPlace::TopOf(rect) => (rect.expand2(vec2(0.0, 4.0)), Align2::CENTER_TOP),
        FloatingPlace::BottomOf(_) if banner::has_message(view) => return Some(layout.cards),
        FloatingPlace::BottomOf(rect) => (rect, Align2::CENTER_BOTTOM),
    };
    let is_unseen = view.notes.unseen_kind.is_some_and(|(_, unseen)| unseen == kind);
    let bubble = bubble(ui, view, kind, is_unseen, room, anchor);
    point_at(ui, grid, cell, bubble);
    if !is_with_cards {
        return Some(layout.cards);
    }
    let beneath = layout.cards.with_min_y(bubble.bottom() + GAP);
    (beneath.height() >= theme::scaled(ui, MIN_CARD_HEIGHT)).then_some(beneath)
}

fn bubble(
    ui: &mut Ui,
    view: &View,
    kind: CellKind,
    has_button: bool,
    room: Rect,
    anchor: Align2,
) -> Rect {
    let (fill, ink) = (view.palette.text, view.palette.background);
    let width = theme::scaled(ui, MAX_WIDTH).min(room.width());
    let indent = if width < 340.0 { 0.0 } else { PICTURE_SIDE + PADDING.x };
    let lay_out = |size: f32| {
        let line = |text, font| {
            let width = width - indent - 2.0 * PADDING.x;
            widgets::wrapped_text(ui, view.translate(text), font, ink, width, Align::Min)
        };
        let name = line(kind.title(), theme::bold(size));
        let rule = line(kind.rule(), theme::regular(size));
        (size, name.size().y + rule.size().y + 2.0 * PADDING.y, name, rule)
    };
    // Large text gives way until the tip fits.
    let (size, height, name, rule) = [theme::scaled(ui, 15.0), theme::scaled(ui, 13.0), 15.0]
        .into_iter()
        .map(lay_out)
        .find(|(_, height, ..)| *height <= room.height())
        .unwrap_or_else(|| lay_out(13.0));
    let rect = anchor.align_size_within_rect(vec2(width, height.max(MIN_TOUCH_SIZE)), room);

    let id = Id::new("cell tip");
    if !has_button {
        // A press that puts the tip away must not reach a button beneath it.
        ui.interact(rect, id, Sense::CLICK);
    } else if widgets::pressable(
        ui,
        id,
        rect,
        &view.translate_all([kind.rule(), MessageId::Ok.into()]),
    ) {
        view.send(InterfaceRequest::DismissTip);
    }
    let painter = ui.painter();
    let room_for_focus_ring = if ui.memory(|memory| memory.has_focus(id)) { 4.0 } else { 0.0 };
    painter.rect_filled(rect.shrink(room_for_focus_ring), CORNER_RADIUS, fill);
    let inside = rect.shrink2(vec2(PADDING.x, PADDING.y + (rect.height() - height) / 2.0));
    if indent > 0.0 {
        let picture = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(PICTURE_SIDE), inside);
        widgets::cell_kind(ui, picture, kind);
    }
    painter.galley(inside.min + vec2(indent, name.size().y), rule, ink);
    painter.galley(inside.min + vec2(indent, 0.0), name, ink);
    if has_button {
        let ok = view.translate(MessageId::Ok);
        painter.text(inside.right_top(), Align2::RIGHT_TOP, ok, theme::bold(size), ink);
    }
    rect
}

/// Rings the cell, and joins it to the bubble by a line that runs between the other cells.
fn point_at(ui: &Ui, grid: Grid, cell: Cell, bubble: Rect) {
    let stroke = Stroke::new(LINE_WIDTH, ui.palette().text);
    let (ring, board) = (grid.cell_rect(cell).expand(grid.gap() / 2.0), grid.extent());
    let rounding = grid.outer_radius() - grid.gap() / 2.0;
    ui.painter().rect_stroke(ring, rounding, stroke, StrokeKind::Middle);
    let (towards, target) = (bubble.center() - ring.center(), bubble.shrink(CORNER_RADIUS));
    let is_beside = bubble.left() >= board.right() || bubble.right() <= board.left();
    let path = if is_beside {
        let start = ring.center() + vec2(0.0, towards.y.signum() * ring.height() / 2.0);
        let corner = pos2(target.x_range().clamp(start.x), start.y);
        // It turns in the margin between the board and the bubble, clear of the cards.
        let turn = corner.x - towards.x.signum() * (CORNER_RADIUS + GAP / 2.0);
        let level = target.y_range().clamp(start.y);
        vec![
            start,
            pos2(turn, start.y),
            pos2(turn, level),
            pos2(bubble.x_range().clamp(turn), level),
        ]
    } else {
        let start = ring.center() + vec2(towards.x.signum() * ring.width() / 2.0, 0.0);
        vec![start, pos2(start.x, bubble.y_range().clamp(start.y))]
    };
    for ends in path.windows(2) {
        ui.painter().line_segment([ends[0], ends[1]], stroke);
        ui.painter().circle_filled(ends[1], LINE_WIDTH / 2.0, stroke.color);
    }
}
