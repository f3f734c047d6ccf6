//! The list of lessons, and the map of the edge win's defences.

use bevy_egui::egui::{Align, Rect, Shape, Stroke, Ui, Vec2, vec2};

use super::{
    View, theme,
    widgets::{self, Action},
};
use crate::{
    app::{
        board::{Grid, glyph::Glyph},
        request::{Request, Study, Tab},
    },
    coach::lessons::{Lesson, defence_name},
    rules::Game,
    store::Mastery,
    text::{Phrase, phrase},
};

fn introduce(ui: &mut Ui, view: &View, title: Phrase, text: &'static str) {
    widgets::card(ui, theme::GROUND, |ui| {
        widgets::heading(ui, view.say(title), theme::TEXT);
        widgets::paragraph(ui, view.say(text), theme::MUTED);
    });
}

pub fn lessons(ui: &mut Ui, view: &View) {
    introduce(ui, view, phrase("learn-title"), "learn-detail");
    let progress = &view.saves.progress;
    let lessons = Lesson::ALL.map(|lesson| {
        (
            lesson.title(),
            lesson.summary(),
            progress.lessons.contains(&lesson),
            Request::Study(Study::Lesson(lesson)),
        )
    });
    let rows: Vec<_> = lessons
        .into_iter()
        .chain([(
            phrase("final-test"),
            phrase("final-test-detail"),
            progress.beat_perfect,
            Request::Study(Study::FinalTest),
        )])
        .collect();
    let next = rows.iter().position(|&(_, _, is_done, _)| !is_done);
    let places = widgets::grid(ui, rows.len(), 1, 64.0);
    for (index, ((title, summary, is_done, request), (id, rect))) in
        rows.into_iter().zip(places).enumerate()
    {
        let title = view.say(title);
        let name = if is_done {
            view.say(phrase("lesson-done").with("title", &title))
        } else {
            title.clone()
        };
        if widgets::pressable(ui, id, rect, &name, theme::CARD).clicked() {
            view.ask(request);
        }
        let badge = Rect::from_center_size(rect.left_center() + vec2(30.0, 0.0), Vec2::splat(34.0));
        self::badge(ui, badge, index + 1, is_done, next == Some(index));
        let line = |down: f32| {
            rect.with_min_x(badge.right() + 13.0)
                .with_max_x(rect.right() - 8.0)
                .translate(vec2(0.0, down))
        };
        widgets::fitted_text(ui, line(-10.0), Align::Min, title, theme::bold(16.0), theme::TEXT);
        widgets::fitted_text(
            ui,
            line(12.0),
            Align::Min,
            view.say(summary),
            theme::regular(13.0),
            theme::MUTED,
        );
    }
}

/// A lesson's number, or a tick once it is done.
pub fn badge(ui: &Ui, rect: Rect, number: usize, is_done: bool, is_current: bool) {
    if is_done {
        return tick(ui, rect);
    }
    let (fill, ink) =
        if is_current { (theme::AMBER, theme::GROUND) } else { (theme::BUTTON, theme::TEXT) };
    ui.painter().circle_filled(rect.center(), rect.width() / 2.0, fill);
    widgets::fitted_text(
        ui,
        rect,
        Align::Center,
        number.to_string(),
        theme::bold(rect.width() / 2.0),
        ink,
    );
}

fn tick(ui: &Ui, badge: Rect) {
    let at = |right: f32, down: f32| badge.center() + vec2(right, down) * badge.width();
    ui.painter().circle_filled(badge.center(), badge.width() / 2.0, theme::WIN);
    let points = vec![at(-0.2, 0.02), at(-0.05, 0.16), at(0.21, -0.14)];
    ui.painter().add(Shape::line(points, Stroke::new(badge.width() * 0.09, theme::GROUND)));
}

pub fn defences(ui: &mut Ui, view: &View) {
    introduce(ui, view, Lesson::Edge.title(), "defences-detail");
    let (defences, progress) = (&view.library.defences, &view.saves.progress);
    let columns = ((ui.available_width() / 100.0) as usize).clamp(2, 5);
    let side = (ui.available_width() / columns as f32 - 36.0).min(108.0);
    for (index, (id, rect)) in
        widgets::grid(ui, defences.len(), columns, side + 64.0).into_iter().enumerate()
    {
        let (defence, mastery) = (&defences[index], progress.mastery(&defences[index]));
        let (state, ink) = match mastery {
            Mastery::New => ("mastery-new", theme::MUTED),
            Mastery::Guided => ("mastery-guided", theme::AMBER),
            Mastery::Mastered => ("mastery-mastered", theme::WIN),
        };
        let name = view.say(defence_name(defence));
        if widgets::pressable(ui, id, rect, &format!("{name}: {}", view.say(state)), theme::CARD)
            .clicked()
        {
            view.ask(Request::Study(Study::Defence { index, is_guided: mastery == Mastery::New }));
        }
        let board = Rect::from_center_size(
            rect.center_top() + vec2(0.0, 12.0 + side / 2.0),
            Vec2::splat(side),
        );
        miniature(ui, board, &defence.truncated(2));
        let line = |down: f32| {
            Rect::from_center_size(
                board.center_bottom() + vec2(0.0, down),
                vec2(rect.width() - 6.0, 18.0),
            )
        };
        widgets::fitted_text(ui, line(17.0), Align::Center, name, theme::bold(14.0), theme::TEXT);
        widgets::fitted_text(
            ui,
            line(36.0),
            Align::Center,
            view.say(state),
            theme::regular(13.0),
            ink,
        );
        if mastery == Mastery::Mastered {
            tick(
                ui,
                Rect::from_center_size(board.right_bottom() - Vec2::splat(4.0), Vec2::splat(22.0)),
            );
        }
    }
    let test = Action::new("final-test", Request::Study(Study::FinalTest));
    let is_ready = progress.lessons.contains(&Lesson::Edge);
    widgets::actions(
        ui,
        view,
        &[
            Action::new("back", Request::Open(Tab::Learn)),
            if is_ready { test.primary() } else { test },
        ],
        2,
    );
}

/// A small picture of a game's last position.
pub fn miniature(ui: &Ui, rect: Rect, game: &Game) {
    let grid = Grid { rect, size: game.rules().size() };
    ui.painter().rect_filled(rect.expand(2.0), grid.rounding() + 2.0, theme::CARD);
    for cell in game.rules().cells().iter() {
        ui.painter().rect_filled(grid.cell_rect(cell), grid.rounding(), theme::CELL_LIT);
    }
    for mark in game.position().marks() {
        Glyph {
            side: mark.side,
            centre: grid.centre(mark.cell),
            scale: grid.side() * 1.15,
            ground: theme::CELL_LIT,
        }
        .stroke(ui.painter(), 1.0, 1.0, 1.3);
    }
}
