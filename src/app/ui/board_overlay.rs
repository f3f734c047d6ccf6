//! The words on the board itself: a tag on its edge for whose turn it is, for looking back or for a
//! variation, and the tips that explain the first vanishing and the special cells.

use bevy_egui::egui::{LayerId, Order, UiBuilder, pos2};

use super::{cell_tip, layout::Layout, prelude::*};
use crate::{app::screen::Grid, rules::Cell};

const TIP_LINE_WIDTH: f32 = 2.5;

/// Returns the room that the tips leave for the cards, if any. The countdown's tip is in a bubble, and
/// takes it all, only where the cards are beneath the board.
pub fn show(ui: &mut Ui, view: &View, grid: Grid, layout: &Layout) -> Option<Rect> {
    // The board's own labels are painted later in the frame, so this needs a layer above theirs.
    let id = Id::new("board overlay");
    let builder = UiBuilder::new().id(id).layer_id(LayerId::new(Order::Middle, id));
    let ui = &mut ui.new_child(builder.max_rect(grid.rect));
    let left_for_cards = cell_tip::show(ui, view, grid, layout);
    edge_tag(ui, view, grid.extent());
    let (Some(cell), Some(text)) = (view.notes.countdown_tip, countdown_tip(view)) else {
        return left_for_cards;
    };
    let cards = layout.cards;
    let leader_start = ring_cell(ui, grid, cell);
    let is_beneath_board = cards.top() >= grid.rect.bottom();
    let room = cards.with_min_y(grid.rect.bottom() + 4.0).with_max_y(cards.bottom() + 4.0);
    let has_bubble =
        is_beneath_board && tip_bubble(ui, view, view.translate(text), room, leader_start);
    left_for_cards.filter(|_| !has_bubble)
}

fn edge_tag(ui: &mut Ui, view: &View, board: Rect) {
    let palette = &view.palette;
    if view.stage.is_looking_back() {
        let text = phrase(MessageId::StatusLooking);
        let icon = paint_tag(ui, view, board, Align::Center, text, palette.looking_back_frame);
        Icon::Previous.paint_at_scale(ui, icon, palette.on_primary, 0.65);
    } else if view.stage.variation().is_some() {
        let text = phrase(MessageId::VariationTag);
        let icon = paint_tag(ui, view, board, Align::Center, text, palette.looking_back_frame);
        Icon::Redo.paint_at_scale(ui, icon, palette.on_primary, 0.65);
    } else if let TurnState::Person(side) = *view.turn
        && let Some(session) = view.stage.local_game()
        && session.lineup.rival().is_none()
    {
        // The tag is on the same side of the screen as that player's name.
        let align = if side == session.lineup.first_plays { Align::Min } else { Align::Max };
        let text = phrase(MessageId::BoardTurn).with("side", side);
        let icon = paint_tag(ui, view, board, align, text, palette.side(side).frame);
        widgets::coloured_mark(ui, side, icon, 21.0, palette.on_primary);
    }
}

/// Paints a tag across the top edge of the board, and returns the place for its icon.
fn paint_tag(
    ui: &mut Ui,
    view: &View,
    board: Rect,
    align: Align,
    text: Phrase,
    fill: Color32,
) -> Pos2 {
    const ICON_WIDTH: f32 = 24.0;
    const PADDING: f32 = 10.0;
    let font = theme::bold(theme::scaled(ui, 12.0).min(15.0));
    let galley = ui.painter().layout_no_wrap(view.translate(text), font, view.palette.on_primary);
    let size = vec2(ICON_WIDTH + galley.size().x + PADDING, galley.size().y + 5.0);
    let across =
        align.align_size_within_range(size.x, board.x_range().shrink(board.width() * 0.05));
    let tag = Rect::from_center_size(pos2(across.center(), board.top() + 1.0), size);
    ui.painter().rect_filled(tag, size.y / 2.0, fill);
    let text_rect = Rect::from_min_size(tag.min + vec2(ICON_WIDTH, 2.5), galley.size());
    widgets::place_text(ui, text_rect, galley);
    tag.left_center() + vec2(ICON_WIDTH / 2.0 + 1.0, 0.0)
}

/// The text of the tip about the countdown, while it is shown.
pub fn countdown_tip(view: &View) -> Option<Phrase> {
    view.notes.countdown_tip.map(|_| phrase(MessageId::CountdownTip))
}

/// Paints a ring round `cell`. Returns the point on it from which a line can run down between the cells.
fn ring_cell(ui: &Ui, grid: Grid, cell: Cell) -> Pos2 {
    let ring = grid.cell_rect(cell).expand(grid.gap() / 2.0);
    let stroke = Stroke::new(TIP_LINE_WIDTH, ui.palette().text);
    ui.painter().rect_stroke(
        ring,
        grid.outer_radius() - grid.gap() / 2.0,
        stroke,
        StrokeKind::Middle,
    );
    if ring.center().x < grid.extent().center().x - 1.0 {
        ring.right_center()
    } else {
        ring.left_center()
    }
}

/// Shows the tip in a bubble at the top of `room`, joined by a line to `leader_start`. The bubble goes
/// when it is pressed or a move is made. Returns false, and shows nothing, if it would not fit.
fn tip_bubble(ui: &mut Ui, view: &View, text: String, room: Rect, leader_start: Pos2) -> bool {
    const MAX_WIDTH: f32 = 360.0;
    const PADDING: Vec2 = vec2(12.0, 8.0);
    let palette = &view.palette;
    let width = theme::scaled(ui, MAX_WIDTH).min(room.width());
    let font = theme::regular(theme::scaled(ui, if width < MAX_WIDTH { 14.0 } else { 16.0 }));
    let ok = ui.painter().layout_no_wrap(
        view.translate(MessageId::Ok),
        theme::bold(font.size),
        palette.background,
    );
    let text_width = width - 3.0 * PADDING.x - ok.size().x;
    let galley =
        widgets::wrapped_text(ui, text.clone(), font, palette.background, text_width, Align::Min);
    let size = vec2(width, (galley.size().y + 2.0 * PADDING.y).max(MIN_TOUCH_SIZE));
    if size.y > room.height() {
        return false;
    }
    let left = (room.center().x - width / 2.0).min(leader_start.x - CORNER_RADIUS).max(room.left());
    let bubble = Rect::from_min_size(pos2(left, room.top()), size);
    let leader = [leader_start, pos2(leader_start.x, bubble.center().y)];
    ui.painter().line_segment(leader, Stroke::new(TIP_LINE_WIDTH, palette.text));

    let id = Id::new("countdown tip");
    let name = view.translate_all([Phrase::verbatim(text), phrase(MessageId::Ok)]);
    if widgets::pressable(ui, id, bubble, &name) {
        view.send(InterfaceRequest::DismissTip);
    }
    let room_for_focus_ring = if ui.memory(|memory| memory.has_focus(id)) { 4.0 } else { 0.0 };
    ui.painter().rect_filled(bubble.shrink(room_for_focus_ring), CORNER_RADIUS, palette.text);
    let text_corner = bubble.left_center() + vec2(PADDING.x, -galley.size().y / 2.0);
    ui.painter().galley(text_corner, galley, palette.background);
    let ok_corner = bubble.right_center() - vec2(PADDING.x + ok.size().x, ok.size().y / 2.0);
    ui.painter().galley(ok_corner, ok, palette.background);
    true
}
