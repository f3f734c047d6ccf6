//! The words on the board itself: a tag on its edge for whose turn it is or for looking back, and the
//! tip that explains the countdown.

use bevy_egui::egui::{
    Align, Color32, Id, LayerId, Order, Pos2, Rect, Stroke, Ui, UiBuilder, Vec2, pos2, vec2,
};

use super::{
    view::View,
    widgets::{self, FittedText, Icon},
};
use crate::{
    app::{
        model::{InterfaceRequest, TurnState},
        screen::Grid,
        theme::{self, CORNER_RADIUS, HasPalette},
    },
    rules::Cell,
    text::{MessageId, Phrase, phrase},
};

/// Returns the rectangle that the tip covers, if it is shown.
pub fn show(ui: &mut Ui, view: &View, grid: Grid) -> Option<Rect> {
    // The board's own labels are painted later in the frame, so this needs a layer above theirs.
    let id = Id::new("board overlay");
    let builder = UiBuilder::new().id(id).layer_id(LayerId::new(Order::Middle, id));
    let ui = &mut ui.new_child(builder.max_rect(grid.rect));
    edge_tag(ui, view, grid.rect);
    let text = view.translate(countdown_tip(view)?);
    Some(tip_bubble(ui, view, grid, view.notes.countdown_tip?, text))
}

fn edge_tag(ui: &mut Ui, view: &View, board: Rect) {
    let palette = &view.palette;
    if let Some(timeline) = view.stage.looking_back() {
        let text = phrase(MessageId::BoardLookingBack)
            .count("shown", timeline.cursor())
            .count("all", timeline.whole().plies());
        let icon = paint_tag(ui, view, board, Align::Center, text, palette.looking_back_frame);
        Icon::Previous.paint_at_scale(ui, icon, palette.on_primary, 0.65);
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
    let font = theme::bold(theme::scaled(ui, 12.0));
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
    view.notes.countdown_tip?;
    let kept = view.stage.displayed_game().rules().kept()?;
    Some(phrase(MessageId::CountdownTip).count("lifetime", 2 * kept).count("kept", kept))
}

/// Rings the countdown of the mark on `cell`, and joins a speech bubble to it. The bubble goes when it
/// is pressed or a move is made.
fn tip_bubble(ui: &mut Ui, view: &View, grid: Grid, cell: Cell, text: String) -> Rect {
    const MAX_WIDTH: f32 = 340.0;
    const PADDING: Vec2 = vec2(12.0, 8.0);
    let palette = &view.palette;
    let screen = ui.ctx().content_rect().shrink(6.0);
    let width = theme::scaled(ui, MAX_WIDTH).min(screen.width()).min(grid.rect.width() + 24.0);
    let close_width = theme::scaled(ui, 30.0);
    let font = theme::regular(theme::scaled(ui, if width < MAX_WIDTH { 13.0 } else { 14.0 }));
    let text_width = width - 2.0 * PADDING.x - close_width;
    let galley =
        widgets::wrapped_text(ui, text.clone(), font, palette.background, text_width, Align::Min);
    let bubble = place_bubble(vec2(width, galley.size().y + 2.0 * PADDING.y), grid, cell, screen);
    paint_leader(ui, grid, cell, bubble);

    let id = Id::new("countdown tip");
    let name = view.translate_all([Phrase::verbatim(text), phrase(MessageId::Ok)]);
    if widgets::pressable(ui, id, bubble, &name, Color32::TRANSPARENT) {
        view.send(InterfaceRequest::DismissCountdownTip);
    }
    let room_for_focus_ring = if ui.memory(|memory| memory.has_focus(id)) { 4.0 } else { 0.0 };
    ui.painter().rect_filled(bubble.shrink(room_for_focus_ring), CORNER_RADIUS, palette.text);
    ui.painter().galley(bubble.min + PADDING, galley, palette.background);
    let close = bubble.with_min_x(bubble.right() - close_width - PADDING.x).shrink(3.0);
    FittedText::bold(view.translate(MessageId::Ok), 14.0, palette.background).centre(ui, close);
    bubble
}

/// The bubble hangs from the board's lower edge, where it hides no cell. If the window has no room
/// there, it goes over the half of the board that the mark is not in.
fn place_bubble(size: Vec2, grid: Grid, cell: Cell, screen: Rect) -> Rect {
    let board = grid.rect;
    let top = if board.bottom() + 4.0 + size.y <= screen.bottom() {
        board.bottom() + 4.0
    } else if grid.centre(cell).y < board.center().y {
        board.bottom() - size.y
    } else {
        board.top()
    };
    // The leader comes down the gap at the left of the cell, and must meet the bubble's straight edge.
    let leader = grid.cell_rect(cell).left();
    let left = (board.center().x - size.x / 2.0).min(leader - CORNER_RADIUS).max(screen.left());
    Rect::from_min_size(pos2(left, top), size)
}

/// Paints a ring round the countdown, and a line from it along the gap between the cells to the bubble.
fn paint_leader(ui: &Ui, grid: Grid, cell: Cell, bubble: Rect) {
    let stroke = Stroke::new(2.5, ui.palette().loss);
    let number = Grid::countdown_centre(grid.cell_rect(cell));
    let radius = Grid::countdown_font_size(grid.cell_side()) * 0.9;
    ui.painter().circle_stroke(number, radius, stroke);
    let gap = grid.cell_rect(cell).left() - grid.gap() / 2.0;
    let start = pos2((number.x - radius).max(gap), number.y);
    ui.painter().line(vec![start, pos2(gap, number.y), pos2(gap, bubble.center().y)], stroke);
}
