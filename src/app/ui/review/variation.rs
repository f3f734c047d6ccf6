//! The panels for a variation: moves that the player is trying out in a review.

use crate::{
    app::ui::{
        cards::Card,
        coach_card,
        move_list::step_buttons,
        panels::{CoachCard, Panels},
        prelude::*,
    },
    rules::{Side, Status},
};

pub fn panels(view: &View, variation: &Variation) -> Panels {
    let palette = &view.palette;
    let game = variation.timeline.displayed_game();
    let title = match game.status() {
        Status::Playing => (phrase(MessageId::VariationTitle), palette.selected),
        Status::Won(side) => {
            (phrase(MessageId::SideWins).with("side", side), palette.side(side).text)
        }
        Status::Drawn(_) => (phrase(MessageId::ValueDraw), palette.text),
    };
    let detail = phrase(MessageId::VariationDetail)
        .with("side", Side::after(variation.first_ply))
        .count("number", variation.first_ply / 2 + 1);
    let card = Card::panel(title).with([detail], palette.text);
    let coach = if game.is_over() { CoachCard::Hidden } else { CoachCard::Preferred };

    let back = HistoryRequest::ReturnToGame(variation.first_ply);
    let mut actions = step_buttons(view);
    actions.extend([
        Action::new(MessageId::BackToGame, back).primary(),
        coach_card::show_me_button(view).optional(),
        Action::new(MessageId::Share, ShareRequest::Share).in_more(),
        coach_card::legend_button(),
    ]);
    Panels { card, coach, actions }
}
