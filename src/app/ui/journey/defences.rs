//! The screen that lists O's five replies to an opening on the edge, and how well the player has
//! learnt to beat each.

use crate::{
    app::ui::prelude::*,
    coach::lessons::{Lesson, defence_name},
    store::Mastery,
};

/// The height of a tile, not counting its picture.
fn tile_extra_height(ui: &Ui) -> f32 {
    theme::scaled(ui, 40.0) + 24.0
}

pub fn defences(ui: &mut Ui, view: &View) {
    widgets::scrolling(ui, Tab::Journey, |ui| contents(ui, view));
}

fn contents(ui: &mut Ui, view: &View) {
    let detail = view.translate(MessageId::DefencesDetail);
    widgets::introduction(ui, view.translate(Lesson::Edge.title()), Some(detail));
    let columns = ((ui.available_width() / theme::scaled(ui, 100.0)) as usize).clamp(2, 5);
    let picture_side = (ui.available_width() / columns as f32 - 36.0).min(108.0);
    let cells = widgets::grid(
        ui,
        view.generated.defences.len(),
        columns,
        picture_side + tile_extra_height(ui),
    );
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
    let defence = &view.generated.defences[index];
    let mastery = view.saves.progress().mastery(defence);
    let (state, text_colour) = match mastery {
        Mastery::New => (MessageId::MasteryNew, palette.muted),
        Mastery::Guided => (MessageId::MasteryGuided, palette.accent),
        Mastery::Mastered => (MessageId::MasteryMastered, palette.win),
    };
    let name = view.translate(defence_name(defence));
    let state = view.translate(state);
    widgets::paint_card(ui, rect);
    if widgets::pressable(ui, id, rect, &format!("{name}: {state}")) {
        view.send(StudyLocation::Defence { index, is_guided: mastery == Mastery::New });
    }

    let side = rect.height() - tile_extra_height(ui);
    let picture = square(rect.center_top() + vec2(0.0, 12.0 + side / 2.0), side);
    widgets::thumbnail(ui, picture, &defence.truncated(2));
    let text = rect.with_min_y(picture.bottom()).shrink2(vec2(3.0, 0.0));
    let (name_rect, state_rect) = widgets::title_and_subtitle(ui, text);
    FittedText::bold(name, 14.0, palette.text).centre(ui, name_rect);
    FittedText::regular(state, 13.0, text_colour).centre(ui, state_rect);
    if mastery == Mastery::Mastered {
        let corner = picture.right_bottom() - Vec2::splat(4.0);
        widgets::tick(ui, square(corner, 22.0));
    }
}
