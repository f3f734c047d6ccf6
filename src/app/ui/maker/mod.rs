//! The level maker: a grid to paint, the brushes, and what the engine makes of the board.

mod grid;
mod verdict;

use strum::IntoEnumIterator;
pub use verdict::Verdict;

use super::prelude::*;
use crate::{
    journey::{Brush, Draft, MadeLevel},
    rules::{CellKind, Side},
};

const BRUSH_COLUMNS: usize = 5;
/// Five cells of the smallest size that a finger can hit.
const MIN_GRID_SIDE: f32 = 5.1 * MIN_TOUCH_SIZE;
const MAX_GRID_SIDE: f32 = 350.0;
const MIN_TOOLS_WIDTH: f32 = 5.0 * (MIN_TOUCH_SIZE + 4.0);
const VERDICT_HEIGHT: f32 = 36.0;

pub fn show(ui: &mut Ui, view: &View) {
    let (draft, page) = (&view.saves.journey().draft, ui.available_rect_before_wrap());
    let verdict = Verdict::of(view, draft);
    widgets::scrolling(ui, "maker", |ui| {
        let beside = (page.width() - MIN_TOOLS_WIDTH - GAP).min(page.height());
        let around_grid =
            4.0 * theme::button_height(ui) + theme::scaled(ui, VERDICT_HEIGHT) + 5.0 * GAP;
        let above = (page.height() - around_grid).min(page.width()).min(MAX_GRID_SIDE);
        if above < MIN_GRID_SIDE && beside >= MIN_GRID_SIDE {
            ui.horizontal_top(|ui| {
                grid::show(ui, view, draft, vec2(beside, beside));
                ui.vertical(|ui| {
                    heading(ui, view, draft);
                    tools(ui, view, draft, &verdict, beside - around_grid);
                });
            });
        } else {
            heading(ui, view, draft);
            let side = above.max(MIN_GRID_SIDE);
            grid::show(ui, view, draft, vec2(ui.available_width(), side));
            tools(ui, view, draft, &verdict, page.height() - around_grid - side);
        }
    });
}

/// Back, the level's name, and Clear.
fn heading(ui: &mut Ui, view: &View, draft: &Draft) {
    let (id, row) = ui.allocate_space(vec2(ui.available_width(), theme::button_height(ui)));
    let middle = row.shrink2(vec2(MIN_TOUCH_SIZE + GAP, 0.0));
    let back = Action::new(MessageId::Back, NavigationRequest::Leave).icon(Icon::Previous);
    widgets::button(ui, view, id.with("back"), row.with_max_x(middle.left() - GAP), &back);

    widgets::paint_card(ui, middle);
    let (name, prompt) = (draft.name.to_string(), view.translate(MessageId::MakerName));
    if widgets::pressable(
        ui,
        id.with("name"),
        middle,
        format!("{prompt}: {name}").trim_end_matches([':', ' ']),
    ) {
        view.send(NameRequest::Ask);
    }
    let text = if name.is_empty() {
        FittedText::regular(prompt, 15.0, view.palette.muted)
    } else {
        FittedText::bold(name, 16.0, view.palette.text)
    };
    text.centre(ui, middle.shrink2(vec2(GAP, 1.0)));

    let clear = Action::new(MessageId::MakerClear, Dialog::ClearDraft).icon(Icon::Delete);
    let clear = clear.enabled(*draft != Draft::default());
    widgets::button(ui, view, id.with("clear"), row.with_min_x(middle.right() + GAP), &clear);
}

/// The verdict, the brushes and the buttons. `spare` is the height that is left over at their least size.
fn tools(ui: &mut Ui, view: &View, draft: &Draft, verdict: &Verdict, spare: f32) {
    let (_, rect) =
        ui.allocate_space(vec2(ui.available_width(), theme::scaled(ui, VERDICT_HEIGHT)));
    let text = view.translate_all(verdict.sentences.clone());
    widgets::name_for_screen_readers(ui, rect, &text);
    FittedText::bold(text, 14.0, verdict.colour).centre(ui, rect);

    let rule_height = theme::scaled(ui, VERDICT_HEIGHT) + GAP;
    let has_rule = spare >= rule_height;
    let spare = if has_rule { spare - rule_height } else { spare };
    brushes(ui, view, theme::button_height(ui) + (spare / 2.0).clamp(0.0, 24.0));
    if has_rule {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), rule_height - GAP));
        FittedText::regular(view.translate(about(view.interface.brush)), 13.0, view.palette.muted)
            .centre(ui, rect);
    }

    let start = verdict.start.clone();
    let level = MadeLevel { start: start.clone().unwrap_or_default(), name: draft.name.clone() };
    let rules = draft.rules();
    let buttons = [
        Action::new(
            MessageId::BoardForTwo,
            GameRequest::SetUpForTwo(rules.clone().unwrap_or_default()),
        )
        .enabled(rules.is_ok()),
        Action::new(
            MessageId::MakerTry,
            StudyLocation::Made { level: level.clone(), is_own: true },
        )
        .enabled(start.is_some()),
        Action::new(MessageId::Share, ShareRequest::SendLevel(level))
            .primary()
            .enabled(start.is_some()),
    ];
    widgets::row_of_actions(ui, view, &buttons, buttons.len());
}

fn brushes(ui: &mut Ui, view: &View, height: f32) {
    let plain = [Brush::Plain, Brush::Mark(Side::X), Brush::Mark(Side::O)];
    let brushes: Vec<Brush> =
        plain.into_iter().chain(CellKind::iter().map(Brush::Special)).collect();
    let places = widgets::grid(ui, brushes.len(), BRUSH_COLUMNS, height);
    for (brush, (id, rect)) in brushes.into_iter().zip(places) {
        let label = match brush {
            Brush::Plain => phrase(MessageId::MakerCell),
            Brush::Mark(side) => Phrase::verbatim(side),
            Brush::Special(kind) => kind.title(),
        };
        let option =
            Action::new(label, MakerRequest::Choose(brush)).chosen(brush == view.interface.brush);
        let (picture, _) =
            widgets::picture_button(ui, view, id, rect, &option.in_group(MessageId::MakerBrush));
        let picture = square(picture.center() + vec2(0.0, 1.0), picture.size().min_elem() - 3.0);
        match brush {
            Brush::Plain => grid::paint_cell(ui, picture, None),
            Brush::Mark(side) => {
                widgets::small_mark(ui, side, picture.center(), 1.4 * picture.width())
            }
            Brush::Special(kind) => grid::paint_cell(ui, picture, Some(kind)),
        }
    }
}

fn about(brush: Brush) -> Phrase {
    match brush {
        Brush::Plain => phrase(MessageId::MakerAboutCell),
        Brush::Mark(_) => phrase(MessageId::MakerAboutMark),
        Brush::Special(kind) => kind.rule(),
    }
}
