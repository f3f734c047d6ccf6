//! How the player has done against each opponent, and against friends.

use std::cmp::Ordering;

use bevy_egui::egui::{Sense, WidgetInfo, WidgetType};

use crate::{
    app::ui::{
        faces::{self, Mood},
        prelude::*,
    },
    play::Seat,
    rules::Side,
    store::{Results, RivalRecord},
};

pub fn show(ui: &mut Ui, view: &View, results: &Results) {
    widgets::card(ui, |ui| {
        for (&rival, &record) in &results.0 {
            let (id, rect) =
                ui.allocate_space(vec2(ui.available_width(), theme::button_height(ui) + 4.0));
            row(ui, view, id, rect, rival, record);
        }
    });
}

fn row(ui: &Ui, view: &View, id: Id, rect: Rect, rival: Seat, record: RivalRecord) {
    const FACE_SIDE: f32 = 38.0;
    let palette = &view.palette;
    let tally = record.tally;
    let face = square(rect.left_center() + vec2(FACE_SIDE / 2.0, 0.0), FACE_SIDE);
    match rival.opponent() {
        Some(opponent) => {
            // As on the ladder, an opponent is beaten only without help.
            let mood = match (tally.wins - record.helped_wins).cmp(&tally.losses) {
                Ordering::Less => Mood::Winning,
                Ordering::Equal => Mood::Resting,
                Ordering::Greater => Mood::Losing,
            };
            faces::still(ui, face, opponent, mood);
        }
        None => faces::person(ui, face, Side::O),
    }

    let name = view.translate(names::seat(rival));
    let counts = view.translate(
        phrase(MessageId::GamesRecord)
            .count("wins", tally.wins as usize)
            .count("draws", tally.draws as usize)
            .count("losses", tally.losses as usize),
    );
    let helped = match record.helped_wins {
        0 => String::new(),
        count => view.translate(phrase(MessageId::GamesHelped).count("count", count as usize)),
    };
    let label =
        || WidgetInfo::labeled(WidgetType::Label, true, format!("{name}: {counts} {helped}"));
    ui.interact(rect, id, Sense::hover()).widget_info(label);

    let (upper, lower) = widgets::title_and_subtitle(ui, rect.with_min_x(face.right() + 12.0));
    let name_rect = FittedText::bold(name, 16.0, palette.text).left(ui, upper);
    FittedText::regular(helped, 12.0, palette.muted)
        .right(ui, upper.with_min_x(name_rect.right() + 8.0));
    FittedText::regular(counts, 13.0, palette.muted).left(ui, lower);
}
