//! The list of lessons, including the final test against Perfect.

use bevy_egui::egui::{Color32, Rect, Ui, Vec2, vec2};
use strum::IntoEnumIterator;

use super::introduction;
use crate::{
    app::{
        model::{GameRequest, Request, StudyLocation, StudyRequest},
        theme,
        ui::{
            view::View,
            widgets::{self, FittedText},
        },
    },
    coach::lessons::Lesson,
    store::Store,
    text::{MessageId, Phrase, phrase},
};

struct Row {
    title: Phrase,
    summary: Phrase,
    is_done: bool,
    request: Request,
}

fn rows(store: &Store) -> Vec<Row> {
    let lessons = Lesson::iter().map(|lesson| Row {
        title: lesson.title(),
        summary: lesson.summary(),
        is_done: store.progress().lessons.contains(&lesson),
        request: StudyRequest::Open(StudyLocation::Step {
            lesson,
            index: store.progress().first_unsolved_step(lesson),
        })
        .into(),
    });
    let final_test = Row {
        title: phrase(MessageId::FinalTest),
        summary: phrase(MessageId::FinalTestDetail),
        is_done: store.has_passed_final_test(),
        request: GameRequest::FinalTest.into(),
    };
    let mut rows: Vec<Row> = lessons.collect();
    rows.insert(Lesson::Edge.number(), final_test);
    rows
}

pub fn lessons(ui: &mut Ui, view: &View) {
    introduction(ui, view, phrase(MessageId::LearnTitle), MessageId::LearnDetail);
    let palette = &view.palette;
    let rows = rows(&view.saves);
    let next = rows.iter().position(|row| !row.is_done);
    // Large text needs two lines for a summary.
    let is_large = theme::scaled(ui, 1.0) > 1.1;
    let text_height = theme::scaled(ui, if is_large { 56.0 } else { 40.0 });
    let cells = widgets::grid(ui, rows.len(), 1, text_height + 22.0);
    for (index, (row, (id, rect))) in rows.into_iter().zip(cells).enumerate() {
        let title = view.translate(row.title);
        let name = if row.is_done {
            view.translate(phrase(MessageId::LessonDone).with("title", &title))
        } else {
            title.clone()
        };
        widgets::paint_card(ui, rect);
        if widgets::pressable(ui, id, rect, &name, Color32::TRANSPARENT) {
            view.send(row.request);
        }
        let badge = Rect::from_center_size(rect.left_center() + vec2(30.0, 0.0), Vec2::splat(34.0));
        widgets::badge(ui, badge, index + 1, row.is_done, next == Some(index));
        let text = rect
            .with_min_x(badge.right() + 13.0)
            .with_max_x(rect.right() - 8.0)
            .shrink2(vec2(0.0, 11.0));
        let (title_rect, summary_rect) =
            text.split_top_bottom_at_y(text.top() + theme::scaled(ui, 22.0));
        FittedText::bold(title, 16.0, palette.text).left(ui, title_rect);
        FittedText::regular(view.translate(row.summary), 13.0, palette.muted)
            .left(ui, summary_rect);
    }
}
