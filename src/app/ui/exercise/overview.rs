//! Where the exercise belongs, shown beneath its card if there is space: a level's land, or the list of lessons.

use strum::IntoEnumIterator;

use crate::{
    app::ui::{journey::lands, prelude::*},
    coach::lessons::Lesson,
    journey::Land,
};

const LESSON_ROW_HEIGHT: f32 = 28.0;

/// `ui` covers the whole area of the cards, and `free` is the part that they have left.
pub fn overview(ui: &mut Ui, view: &View, exercise: &Exercise, free: Rect) {
    const MIN_WIDTH: f32 = 240.0;
    let lesson = match exercise.source {
        Source::Level(ref level_try) => {
            return level_try.land().map_or((), |current| land(ui, view, current));
        }
        Source::Lesson { lesson, .. } => lesson,
        Source::Defence { .. } => Lesson::Edge,
        _ => return,
    };
    let height = Lesson::iter().len() as f32 * (LESSON_ROW_HEIGHT + GAP) + 24.0;
    if free.width() >= MIN_WIDTH && free.height() >= height {
        widgets::within(ui, "lessons", free, |ui| lessons(ui, view, lesson));
    }
}

/// The land as it is on the map.
fn land(ui: &mut Ui, view: &View, land: Land) {
    const MIN_WIDTH: f32 = 280.0;
    /// The panel keeps to the bottom and leaves the card this much room, so it stays where it is as the
    /// card's text changes.
    const CARD_HEIGHT: f32 = 140.0;
    let (panel, area) = (lands::of_levels(view, land), ui.max_rect());
    let height = panel.height(ui, view);
    if area.width() >= MIN_WIDTH && area.height() >= height + theme::scaled(ui, CARD_HEIGHT) {
        widgets::within(ui, "land", area.with_min_y(area.bottom() - height), |ui| {
            panel.show(ui, view)
        });
    }
}

fn lessons(ui: &mut Ui, view: &View, current: Lesson) {
    widgets::card(ui, |ui| {
        let cells = widgets::grid(ui, Lesson::iter().len(), 1, LESSON_ROW_HEIGHT);
        for (lesson, (_, row)) in Lesson::iter().zip(cells) {
            let is_done = view.saves.progress().lessons.contains(&lesson);
            let is_current = lesson == current;
            let badge = square(row.left_center() + vec2(12.0, 0.0), 24.0);
            widgets::badge(ui, badge, lesson.number(), is_done, is_current);
            let text_colour = if is_current { view.palette.text } else { view.palette.muted };
            let title = FittedText::regular(view.translate(lesson.title()), 14.0, text_colour)
                .bold_if(is_current);
            title.left(ui, row.with_min_x(badge.right() + 12.0));
        }
    });
}
