//! Where the exercise belongs, shown beneath its card if there is space: the landmark of a level's land,
//! or the list of lessons.

use strum::IntoEnumIterator;

use super::surroundings;
use crate::{app::ui::prelude::*, coach::lessons::Lesson};

const LESSON_ROW_HEIGHT: f32 = 28.0;

/// `ui` covers the whole area of the cards, and `free` is the part that they have left.
pub fn overview(ui: &mut Ui, view: &View, exercise: &Exercise, free: Rect) {
    const MIN_WIDTH: f32 = 240.0;
    let lesson = match exercise.source {
        Source::Level(_) => return landmark(ui, view, exercise, free),
        Source::Lesson { lesson, .. } => lesson,
        Source::Defence { .. } => Lesson::Edge,
        _ => return,
    };
    let height = Lesson::iter().len() as f32 * (LESSON_ROW_HEIGHT + GAP) + 24.0;
    if free.width() >= MIN_WIDTH && free.height() >= height {
        widgets::within(ui, "lessons", free, |ui| lessons(ui, view, lesson));
    }
}

fn landmark(ui: &Ui, view: &View, exercise: &Exercise, free: Rect) {
    const HEIGHTS: std::ops::Range<f32> = 90.0..150.0;
    /// The picture keeps to the bottom and leaves the card this much room, so it stays where it is as the
    /// card's text changes.
    const CARD_HEIGHT: f32 = 190.0;
    let area = ui.max_rect();
    let height = (area.height() - theme::scaled(ui, CARD_HEIGHT)).min(HEIGHTS.end);
    let picture = area.with_min_y(area.bottom() - height);
    if height >= HEIGHTS.start
        && free.top() <= picture.top()
        && let Some(scenery) = surroundings::scenery(ui, view, exercise)
    {
        scenery.vignette(picture);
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
