//! The moves so far, each a way back to its position.

use bevy_egui::egui::{Align, Color32, Rect, ScrollArea, Ui, vec2};

use super::{
    View,
    review::verdict_colour,
    theme::{self, TOUCH},
    widgets,
};
use crate::{
    app::request::Request,
    coach::review::Verdict,
    rules::{Side, Timeline},
    text::phrase,
};

const PADDING: f32 = 6.0;
pub const LEAST_HEIGHT: f32 = TOUCH + 2.0 * PADDING;
const NUMBER_WIDTH: f32 = 28.0;
const LEAST_MOVE_WIDTH: f32 = 52.0;

pub fn card(ui: &mut Ui, view: &View) {
    let rect = ui.max_rect();
    ui.painter().rect_filled(rect, theme::ROUNDING, theme::CARD);
    widgets::within(ui, "move list", rect.shrink(PADDING), |ui| {
        ScrollArea::vertical()
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .show(ui, |ui| show(ui, view, true));
    });
}

pub fn show(ui: &mut Ui, view: &View, follows_cursor: bool) {
    let Some(timeline) = view.stage.timeline() else { return };
    // The order of the moves would give away the marks' ages.
    let is_hidden = view.stage.hides_age(&view.preferences) && !timeline.whole().is_over();
    if is_hidden || timeline.whole().plies() == 0 {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), TOUCH));
        let text = view.say(if is_hidden { "moves-hidden" } else { "moves-none" });
        widgets::fitted_text(
            ui,
            rect.shrink2(vec2(10.0, 0.0)),
            Align::Min,
            text,
            theme::regular(14.0),
            theme::MUTED,
        );
    } else {
        moves(ui, view, timeline, follows_cursor);
    }
}

fn moves(ui: &mut Ui, view: &View, timeline: &Timeline, follows_cursor: bool) {
    let cells = timeline.whole().moves();
    let pairs_in_row =
        ((ui.available_width() / (NUMBER_WIDTH + 2.0 * LEAST_MOVE_WIDTH)) as usize).max(1);
    let pair_width = ui.available_width() / pairs_in_row as f32;
    let width = (pair_width - NUMBER_WIDTH) / 2.0;
    let (id, all) = ui.allocate_space(vec2(
        ui.available_width(),
        cells.len().div_ceil(2 * pairs_in_row) as f32 * TOUCH,
    ));
    let place = (timeline.cursor(), ui.clip_rect().height() as u32);
    let has_moved =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), place)) != place;
    for (ply, cell) in cells.iter().enumerate() {
        let corner = all.min
            + vec2(
                (ply / 2 % pairs_in_row) as f32 * pair_width,
                (ply / 2 / pairs_in_row) as f32 * TOUCH,
            );
        if ply.is_multiple_of(2) {
            let number = Rect::from_min_size(corner, vec2(NUMBER_WIDTH - 4.0, TOUCH));
            widgets::fitted_text(
                ui,
                number,
                Align::Max,
                (ply / 2 + 1).to_string(),
                theme::regular(13.0),
                theme::MUTED,
            );
        }
        let rect = Rect::from_min_size(
            corner + vec2(NUMBER_WIDTH + (ply % 2) as f32 * width, 0.0),
            vec2(width, TOUCH),
        );
        let is_current = ply + 1 == timeline.cursor();
        let verdict = view
            .coach
            .report
            .as_ref()
            .and_then(|report| report.review.moves.get(ply))
            .map(|played| played.verdict);
        let (sign, ink) = match verdict {
            Some(verdict @ Verdict::Blunder) => ("??", verdict_colour(verdict)),
            Some(verdict @ Verdict::Inaccuracy) => ("?!", verdict_colour(verdict)),
            _ => ("", if ply < timeline.cursor() { theme::TEXT } else { theme::MUTED }),
        };
        let name = view.say(
            phrase("move-name")
                .with("side", Side::after(ply))
                .count("number", ply / 2 + 1)
                .with("cell", cell),
        );
        if widgets::pressable(
            ui,
            id.with(ply),
            rect,
            &name,
            if is_current { theme::CELL_LIT } else { Color32::TRANSPARENT },
        )
        .clicked()
        {
            view.ask(Request::Jump(ply + 1));
        }
        let font = if is_current { theme::bold(15.0) } else { theme::regular(15.0) };
        widgets::fitted_text(ui, rect, Align::Center, format!("{cell}{sign}"), font, ink);
        if is_current && has_moved && follows_cursor {
            ui.scroll_to_rect(rect, None);
        }
    }
}
