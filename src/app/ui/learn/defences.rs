//! The screen that lists O's five replies to an opening on the edge, and how well the player has
//! learnt to beat each.

use bevy_egui::egui::{Id, Rect, Ui, Vec2, vec2};

use super::introduction;
use crate::{
    app::{
        model::{GameRequest, NavigationRequest, StudyLocation, StudyRequest},
        ui::{
            view::View,
            widgets::{self, Action, FittedText, shifted},
        },
    },
    coach::lessons::{Lesson, defence_name},
    store::Mastery,
    text::MessageId,
};

/// The height of a tile, not counting its picture.
const TILE_EXTRA_HEIGHT: f32 = 64.0;

pub fn defences(ui: &mut Ui, view: &View) {
    introduction(ui, view, Lesson::Edge.title(), MessageId::DefencesDetail);
    let columns = ((ui.available_width() / 100.0) as usize).clamp(2, 5);
    let picture_side = (ui.available_width() / columns as f32 - 36.0).min(108.0);
    let cells =
        widgets::grid(ui, view.library.defences.len(), columns, picture_side + TILE_EXTRA_HEIGHT);
    for (index, (id, rect)) in cells.into_iter().enumerate() {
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
    let (state, text_colour) = match mastery {
        Mastery::New => (MessageId::MasteryNew, palette.muted),
        Mastery::Guided => (MessageId::MasteryGuided, palette.accent),
        Mastery::Mastered => (MessageId::MasteryMastered, palette.win),
    };
    let name = view.translate(defence_name(defence));
    let state = view.translate(state);
    if widgets::pressable(ui, id, rect, &format!("{name}: {state}"), palette.card) {
        view.send(StudyRequest::Open(StudyLocation::Defence {
            index,
            is_guided: mastery == Mastery::New,
        }));
    }

    let side = rect.height() - TILE_EXTRA_HEIGHT;
    let picture =
        Rect::from_center_size(rect.center_top() + vec2(0.0, 12.0 + side / 2.0), Vec2::splat(side));
    widgets::thumbnail(ui, picture, &defence.truncated(2));
    let text = Rect::from_center_size(picture.center_bottom(), vec2(rect.width() - 6.0, 18.0));
    FittedText::bold(name, 14.0, palette.text).centre(ui, shifted(text, 17.0));
    FittedText::regular(state, 13.0, text_colour).centre(ui, shifted(text, 36.0));
    if mastery == Mastery::Mastered {
        let corner = picture.right_bottom() - Vec2::splat(4.0);
        widgets::tick(ui, Rect::from_center_size(corner, Vec2::splat(22.0)));
    }
}
