//! Where an exercise stands in the whole course, shown when there is room for it.

use bevy_egui::egui::{Rect, Ui, Vec2, vec2};
use strum::IntoEnumIterator;

use crate::{
    app::{
        model::{Exercise, Purpose},
        theme::{self, GAP},
        ui::{
            puzzle_choices,
            view::View,
            widgets::{self, Line},
        },
    },
    coach::lessons::Lesson,
};

const LEVELS_HEIGHT: f32 = 320.0;
const LESSON_ROW: f32 = 28.0;
const LEAST_WIDTH: f32 = 240.0;

pub fn outlook(ui: &mut Ui, view: &View, exercise: &Exercise) {
    let room = ui.max_rect().size();
    if room.x < LEAST_WIDTH {
        return;
    }
    let fits_levels = room.y >= theme::prose_size(ui, LEVELS_HEIGHT);
    let fits_lessons = room.y >= Lesson::iter().len() as f32 * (LESSON_ROW + GAP) + 24.0;
    match exercise.purpose {
        Purpose::Puzzle { .. } if fits_levels => levels(ui, view),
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
        let places = widgets::grid(ui, Lesson::iter().len(), 1, LESSON_ROW);
        for (lesson, (_, row)) in Lesson::iter().zip(places) {
            let is_done = view.saves.progress().lessons.contains(&lesson);
            let is_current = lesson == current;
            let badge =
                Rect::from_center_size(row.left_center() + vec2(12.0, 0.0), Vec2::splat(24.0));
            widgets::badge(ui, badge, lesson.number(), is_done, is_current);
            let ink = if is_current { view.palette.text } else { view.palette.muted };
            let title =
                Line::regular(view.translate(lesson.title()), 14.0, ink).bold_if(is_current);
            title.left(ui, row.with_min_x(badge.right() + 12.0));
        }
    });
}
