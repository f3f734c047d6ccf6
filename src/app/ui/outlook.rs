//! Where a drill stands in the whole course, shown when there is room for it.

use bevy_egui::egui::{Align, Rect, Ui, Vec2, vec2};

use super::{View, learn, theme, widgets};
use crate::{
    app::stage::{Drilling, Purpose},
    coach::{lessons::Lesson, puzzles::LENGTHS},
    text::phrase,
};

const LADDER_HEIGHT: f32 = 130.0;
const LESSON_ROW: f32 = 28.0;

pub fn show(ui: &mut Ui, view: &View, drilling: &Drilling) {
    let room = ui.max_rect().height();
    let has_room_for_lessons = room >= Lesson::ALL.len() as f32 * (LESSON_ROW + theme::GAP) + 24.0;
    match drilling.purpose {
        Purpose::Puzzle { .. } if room >= LADDER_HEIGHT => ladder(ui, view),
        Purpose::Lesson { lesson, .. } if has_room_for_lessons => lessons(ui, view, lesson),
        Purpose::Defence { .. } if has_room_for_lessons => lessons(ui, view, Lesson::Edge),
        _ => {}
    }
}

fn ladder(ui: &mut Ui, view: &View) {
    let level = view.saves.progress.puzzle_length();
    widgets::card(ui, theme::CARD, |ui| {
        widgets::paragraph(ui, view.say(phrase("puzzle-level").count("moves", level)), theme::TEXT);
        for (length, (_, rect)) in
            LENGTHS.zip(widgets::grid(ui, LENGTHS.len(), LENGTHS.len(), 30.0))
        {
            let (fill, ink) = match length {
                _ if length == level => (theme::AMBER, theme::GROUND),
                _ if length < level => (theme::tint(theme::AMBER), theme::AMBER),
                _ => (theme::CELL, theme::MUTED),
            };
            ui.painter().rect_filled(rect, 8.0, fill);
            widgets::fitted_text(
                ui,
                rect,
                Align::Center,
                length.to_string(),
                theme::bold(14.0),
                ink,
            );
        }
        widgets::paragraph(ui, view.say("puzzle-level-detail"), theme::MUTED);
    });
}

fn lessons(ui: &mut Ui, view: &View, current: Lesson) {
    widgets::card(ui, theme::CARD, |ui| {
        for (lesson, (_, row)) in
            Lesson::ALL.into_iter().zip(widgets::grid(ui, Lesson::ALL.len(), 1, LESSON_ROW))
        {
            let badge =
                Rect::from_center_size(row.left_center() + vec2(12.0, 0.0), Vec2::splat(24.0));
            learn::badge(
                ui,
                badge,
                lesson as usize + 1,
                view.saves.progress.lessons.contains(&lesson),
                lesson == current,
            );
            let (font, ink) = if lesson == current {
                (theme::bold(14.0), theme::TEXT)
            } else {
                (theme::regular(14.0), theme::MUTED)
            };
            widgets::fitted_text(
                ui,
                row.with_min_x(badge.right() + 12.0),
                Align::Min,
                view.say(lesson.title()),
                font,
                ink,
            );
        }
    });
}
