//! An extra card beneath an exercise, shown if there is space: the list of lessons, or the choice
//! of puzzle level.

use bevy_egui::egui::{Rect, Ui, Vec2, vec2};
use strum::IntoEnumIterator;

use crate::{
    app::{
        model::{Exercise, Purpose},
        theme::{self, GAP},
        ui::{
            puzzle_choices,
            view::View,
            widgets::{self, FittedText},
        },
    },
    coach::lessons::Lesson,
};

const LEVELS_HEIGHT: f32 = 350.0;
const LESSON_ROW_HEIGHT: f32 = 28.0;
const MIN_WIDTH: f32 = 240.0;

pub fn overview(ui: &mut Ui, view: &View, exercise: &Exercise) {
    let space = ui.max_rect().size();
    if space.x < MIN_WIDTH {
        return;
    }
    let fits_levels = space.y >= theme::scaled(ui, LEVELS_HEIGHT);
    let fits_lessons = space.y >= Lesson::iter().len() as f32 * (LESSON_ROW_HEIGHT + GAP) + 24.0;
    match exercise.purpose {
        Purpose::Puzzle { .. } | Purpose::RunPuzzle(_) if fits_levels => levels(ui, view),
        Purpose::Lesson { lesson, .. } if fits_lessons => lessons(ui, view, lesson),
        Purpose::Defence { .. } if fits_lessons => lessons(ui, view, Lesson::Edge),
        _ => {}
    }
}

fn levels(ui: &mut Ui, view: &View) {
    widgets::card(ui, |ui| puzzle_choices::show(ui, view));
}

fn lessons(ui: &mut Ui, view: &View, current: Lesson) {
    widgets::card(ui, |ui| {
        let cells = widgets::grid(ui, Lesson::iter().len(), 1, LESSON_ROW_HEIGHT);
        for (lesson, (_, row)) in Lesson::iter().zip(cells) {
            let is_done = view.saves.progress().lessons.contains(&lesson);
            let is_current = lesson == current;
            let badge =
                Rect::from_center_size(row.left_center() + vec2(12.0, 0.0), Vec2::splat(24.0));
            widgets::badge(ui, badge, lesson.number(), is_done, is_current);
            let text_colour = if is_current { view.palette.text } else { view.palette.muted };
            let title = FittedText::regular(view.translate(lesson.title()), 14.0, text_colour)
                .bold_if(is_current);
            title.left(ui, row.with_min_x(badge.right() + 12.0));
        }
    });
}
