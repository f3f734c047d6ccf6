//! The choice of board, and of a fair start on it.

use super::Page;
use crate::{
    ai::opening,
    app::ui::prelude::*,
    journey::is_balanced_shape,
    rules::{Game, Rules},
};

pub const VANISHING_PICTURE: &str = "b3 a1 b2 b1 c1 a3";

/// Each board, with the moves of the position in its picture.
const BOARDS: [(Rules, &str); 4] = [
    (Rules::VANISHING, VANISHING_PICTURE),
    (Rules::TERRACE, "c3 d4 b3 d3 d2 b4"),
    (Rules::COURTYARD, "c3 d4 d3 e3 c4 b5 c5 c2"),
    (Rules::MEADOW, "d4 c3 d3 d2 e3 f2 c5 b6 e5 f6"),
];

pub fn show(ui: &mut Ui, page: Page) {
    let setup = page.setup;
    let [first, second, third, fourth] = BOARDS.map(|(rules, _)| {
        let label = Phrase::verbatim(format!("{0}×{0}", rules.size()));
        rules_option(page, label, rules).spoken_as(rules.phrase())
    });
    // Pressing this while it is chosen deals another shape.
    let has_shape = setup.has_new_board();
    let new_board = page.option(MessageId::NewBoardShort, setup.with_new_board());
    let new_board = new_board.chosen(has_shape).spoken_as(MessageId::NewBoard.into());
    page.heading(ui, MessageId::SetupRules);
    let [pictures @ .., new_picture] =
        page.tiles(ui, MessageId::SetupRules, [first, second, third, fourth, new_board]);
    for ((rules, moves), picture) in BOARDS.into_iter().zip(pictures) {
        paint_position(ui, picture, rules, moves);
    }
    let shape = if has_shape { setup.rules } else { setup.with_new_board().rules };
    widgets::silhouette(
        ui,
        square_in_tile(new_picture).shrink(1.0),
        shape,
        page.view.palette.selected,
    );

    // Everyone who has got this far has read the rule of the first board.
    if setup.rules != Rules::default() {
        let about = if has_shape && is_balanced_shape(setup.rules) {
            MessageId::AboutNewBoard.into()
        } else {
            names::rules_summary(setup.rules)
        };
        widgets::centred_paragraph(ui, page.view.translate(about), page.view.palette.muted);
    }
}

pub fn rules_option(page: Page, label: Phrase, rules: Rules) -> Action {
    let setup = page.setup;
    page.option(label, setup.with_rules(rules)).chosen(!setup.is_custom && setup.rules == rules)
}

pub fn paint_position(ui: &Ui, picture: Rect, rules: Rules, moves: &str) {
    let game = format!("{rules}: {moves}").parse().unwrap_or_else(|_| Game::new(rules));
    widgets::thumbnail(ui, square_in_tile(picture), &game);
}

fn square_in_tile(picture: Rect) -> Rect {
    let side = picture.size().min_elem() - 7.0;
    square(picture.center() + vec2(0.0, 1.0), side)
}

fn lacks_fair_opening(page: Page) -> bool {
    page.view.fair_starts.exists_for(page.setup.rules) == Some(false)
}

/// With a head start, or on a custom board with no fair opening, the switch is disabled and not left out, so that the buttons
/// stay where they are while the player changes the board.
pub fn fair_start_switch(page: Page) -> Option<Action> {
    let setup = page.setup;
    let changed = Setup { chosen_fair_start: Some(!setup.is_fair()), ..setup };
    let is_available = !lacks_fair_opening(page) && setup.seat_with_head_start().is_none();
    let switch = page.option(MessageId::SetupFairStart, changed);
    opening::is_offered_for(setup.rules)
        .then(|| switch.switch(setup.is_fair() && is_available).enabled(is_available))
}

/// Says why the switch is disabled, if it is.
pub fn explain_lack_of_fair_start(ui: &mut Ui, page: Page) {
    if opening::is_offered_for(page.setup.rules) && lacks_fair_opening(page) {
        let text = page.view.translate(MessageId::NoFairOpening);
        widgets::centred_paragraph(ui, text, page.view.palette.muted);
    }
}

pub fn explain_fair_start(ui: &mut Ui, page: Page) {
    explain_lack_of_fair_start(ui, page);
    if page.setup.beginning().is_fair() && !lacks_fair_opening(page) {
        widgets::centred_paragraph(
            ui,
            page.view.translate(MessageId::AboutFairStart),
            page.view.palette.muted,
        );
    }
}
