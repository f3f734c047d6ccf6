//! O's five replies to an opening on the edge, each with how well the player has learnt it.

use bevy_egui::egui::{Id, Rect, Ui, Vec2, vec2};

use super::introduction;
use crate::{
    app::{
        model::{GameRequest, NavigationRequest, Place, StudyRequest},
        ui::{
            view::View,
            widgets::{self, Action, Line, shifted},
        },
    },
    coach::lessons::{Lesson, defence_name},
    store::Mastery,
    text::MessageId,
};

/// The height of a tile, less that of its picture.
const AROUND_PICTURE: f32 = 64.0;

pub fn defences(ui: &mut Ui, view: &View) {
    introduction(ui, view, Lesson::Edge.title(), MessageId::DefencesDetail);
    let columns = ((ui.available_width() / 100.0) as usize).clamp(2, 5);
    let picture_side = (ui.available_width() / columns as f32 - 36.0).min(108.0);
    let places =
        widgets::grid(ui, view.library.defences.len(), columns, picture_side + AROUND_PICTURE);
    for (index, (id, rect)) in places.into_iter().enumerate() {
        tile(ui, view, id, rect, index);
    }

    let mut test = Action::new(MessageId::FinalTest, GameRequest::FinalTest);
    if view.saves.progress().lessons.contains(&Lesson::Edge) {
        test = test.primary();
    }
    widgets::actions(ui, view, &[Action::new(MessageId::Back, NavigationRequest::Leave), test], 2);
}

fn tile(ui: &mut Ui, view: &View, id: Id, rect: Rect, index: usize) {
    let palette = &view.palette;
    let defence = &view.library.defences[index];
    let mastery = view.saves.progress().mastery(defence);
    let (state, ink) = match mastery {
        Mastery::New => (MessageId::MasteryNew, palette.muted),
        Mastery::Guided => (MessageId::MasteryGuided, palette.accent),
        Mastery::Mastered => (MessageId::MasteryMastered, palette.win),
    };
    let name = view.translate(defence_name(defence));
    let state = view.translate(state);
    if widgets::pressable(ui, id, rect, &format!("{name}: {state}"), palette.card).clicked() {
        view.ask(StudyRequest::Open(Place::Defence { index, is_guided: mastery == Mastery::New }));
    }

    let side = rect.height() - AROUND_PICTURE;
    let picture =
        Rect::from_center_size(rect.center_top() + vec2(0.0, 12.0 + side / 2.0), Vec2::splat(side));
    widgets::thumbnail(ui, picture, &defence.truncated(2));
    let text = Rect::from_center_size(picture.center_bottom(), vec2(rect.width() - 6.0, 18.0));
    Line::bold(name, 14.0, palette.text).centre(ui, shifted(text, 17.0));
    Line::regular(state, 13.0, ink).centre(ui, shifted(text, 36.0));
    if mastery == Mastery::Mastered {
        let corner = picture.right_bottom() - Vec2::splat(4.0);
        widgets::tick(ui, Rect::from_center_size(corner, Vec2::splat(22.0)));
    }
}
