//! The list of moves, one to a row. Pressing a move shows the position after it.

use bevy_egui::egui::{ScrollArea, scroll_area::ScrollAreaOutput};

use super::prelude::*;
use crate::{
    coach::grade::Grade,
    rules::{Side, Timeline},
};

const PADDING: f32 = 6.0;

/// Shows the list on a card at the top of `ui`, once there is a move. The card grows with the list
/// until it fills `ui`.
pub fn card(ui: &mut Ui, view: &View) {
    let inside = ui.max_rect().shrink(PADDING);
    let rows = visible_rows(ui, view, inside.height());
    if rows > 0 {
        let inside = inside.with_max_y(inside.top() + rows as f32 * theme::button_height(ui));
        widgets::paint_card(ui, inside.expand(PADDING));
        widgets::within(ui, "move list", inside, |ui| show(ui, view, inside.height()));
    }
}

/// Shows as many whole rows as fit in `max_height`, and keeps the current move among them.
pub fn show(ui: &mut Ui, view: &View, max_height: f32) {
    let Some(timeline) = view.stage.timeline() else { return };
    let row_height = theme::button_height(ui);
    let height = visible_rows(ui, view, max_height) as f32 * row_height;
    if height == 0.0 {
        return;
    }
    if is_hidden(view) {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), row_height));
        let text = view.translate(MessageId::MovesHidden);
        FittedText::regular(text, 13.0, view.palette.muted)
            .centre(ui, rect.shrink2(vec2(6.0, 0.0)));
        return;
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    let area = ScrollArea::vertical().id_salt("moves").auto_shrink(false);
    let shown =
        area.max_height(height).min_scrolled_height(height).show(ui, |ui| rows(ui, view, timeline));
    snap_to_rows(ui, shown, row_height);
}

/// The buttons that step through the moves.
pub fn step_buttons(view: &View) -> Vec<Action> {
    let previous = Action::new(MessageId::Previous, HistoryRequest::Undo).icon(Icon::Previous);
    let next = Action::new(MessageId::Next, HistoryRequest::Redo).icon(Icon::Next);
    vec![
        previous.enabled(view.stage.undo_target().is_some()),
        next.enabled(view.stage.redo_target().is_some()),
    ]
}

/// In memory mode, the order of the moves would give away the marks' ages.
fn is_hidden(view: &View) -> bool {
    let is_over = view.stage.on_board().is_some_and(|game| game.final_result().is_some());
    view.stage.hides_age(&view.preferences) && !is_over
}

fn visible_rows(ui: &Ui, view: &View, max_height: f32) -> usize {
    let plies = view.stage.timeline().map_or(0, |timeline| timeline.whole().plies());
    let wanted = if is_hidden(view) { plies.min(1) } else { plies };
    wanted.min(((max_height + 0.5) / theme::button_height(ui)) as usize)
}

/// Once scrolling has stopped, moves the list to the nearest place at which no row is cut in half.
fn snap_to_rows(ui: &Ui, shown: ScrollAreaOutput<()>, row_height: f32) {
    let ScrollAreaOutput { id, mut state, .. } = shown;
    let offset = state.offset.y;
    let last_offset = ui.data_mut(|data| {
        std::mem::replace(data.get_temp_mut_or(id.with("last offset"), offset), offset)
    });
    let snapped = (offset / row_height).round() * row_height;
    if (snapped - offset).abs() > 0.5 && !ui.input(|input| input.pointer.any_down()) {
        if last_offset == offset {
            state.offset.y = snapped;
            state.store(ui.ctx(), id);
        }
        ui.ctx().request_repaint();
    }
}

fn rows(ui: &mut Ui, view: &View, timeline: &Timeline) {
    let plies = timeline.whole().plies();
    let size = vec2(ui.available_width(), theme::button_height(ui));
    let (id, all) = ui.allocate_space(vec2(size.x, plies as f32 * size.y));
    let rect_of = |ply: usize| Rect::from_min_size(all.min + vec2(0.0, ply as f32 * size.y), size);
    // Only the visible rows are laid out, plus one beyond each end so that the Tab key can reach it.
    let reach = ui.clip_rect().expand(size.y - 1.0);
    for ply in (0..plies).filter(|&ply| reach.intersects(rect_of(ply))) {
        row(ui, view, id.with(ply), rect_of(ply), timeline, ply);
    }
    let current = timeline.cursor();
    widgets::scroll_into_view(ui, id, current, rect_of(current.saturating_sub(1)));
}

fn row(ui: &mut Ui, view: &View, id: Id, rect: Rect, timeline: &Timeline, ply: usize) {
    let palette = &view.palette;
    let (side, cell) = (Side::after(ply), timeline.whole().moves()[ply]);
    let number = ply / 2 + 1;
    let is_current = ply + 1 == timeline.cursor();
    let name =
        phrase(MessageId::MoveName).with("side", side).count("number", number).with("cell", cell);
    if is_current {
        ui.painter().rect_filled(rect, CORNER_RADIUS, palette.button);
    }
    if widgets::pressable(ui, id, rect, &view.translate(name)) {
        view.send(HistoryRequest::Jump(ply + 1));
    }

    let column = |from: f32, to: f32| {
        rect.with_min_x(rect.left() + theme::scaled(ui, from))
            .with_max_x(rect.left() + theme::scaled(ui, to))
    };
    FittedText::regular(number.to_string(), 13.0, palette.muted).right(ui, column(0.0, 22.0));
    widgets::small_mark(ui, side, column(28.0, 46.0).center(), theme::scaled(ui, 22.0));
    let cell_rect = column(52.0, 78.0);
    FittedText::bold(cell.to_string(), 16.0, palette.side(side).text).left(ui, cell_rect);

    let note_rect = rect.with_min_x(cell_rect.right()).with_max_x(rect.right() - 10.0);
    let reviewed = view.coach.report.as_ref().and_then(|report| report.review.get(ply));
    if view.stage.review().is_some_and(|review_state| review_state.is_in_variation(ply)) {
        let note = view.translate(MessageId::VariationTag);
        FittedText::bold(note, 13.0, palette.selected).right(ui, note_rect);
    } else if let Some(played) =
        reviewed.filter(|played| !matches!(played.grade, Grade::Best | Grade::Good))
    {
        let grade = view.translate(played.grade_name());
        FittedText::bold(grade, 13.0, palette.grade(played.grade)).right(ui, note_rect);
    } else if let vanished = timeline.whole().vanished_at(ply)
        && !vanished.is_empty()
    {
        let cells = vanished.iter().map(Phrase::verbatim);
        let note = view.translate(phrase(MessageId::MoveVanished).list("cell", cells));
        FittedText::regular(note, 12.0, palette.muted).right(ui, note_rect);
    }
}
