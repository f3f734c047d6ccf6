//! The choices that only two people have: a match, and a head start.

use super::Page;
use crate::{app::ui::prelude::*, rules::Rules};

pub fn match_switch(page: Page) -> Action {
    let setup = page.setup;
    let changed = Setup { first_to_three: !setup.first_to_three, ..setup };
    page.option(MessageId::FirstToThree, changed).switch(setup.first_to_three)
}

/// Choosing someone also chooses the standard board, which is the only one with a head start.
pub fn head_start(ui: &mut Ui, page: Page) {
    let Page { view, setup, .. } = page;
    let [first, second] = if setup.lineup.has_friend() {
        [MessageId::You, MessageId::Friend].map(phrase)
    } else {
        view.preferences.settings.people().map(|person| person.phrase())
    };
    let options = [(phrase(MessageId::HeadStartNobody), None), (first, Some(0)), (second, Some(1))];
    let options = options.map(|(label, head_start)| {
        let on_board =
            if head_start.is_some() { setup.with_rules(Rules::VANISHING) } else { setup };
        page.option(label, Setup { head_start, ..on_board })
            .chosen(head_start == setup.seat_with_head_start())
    });
    widgets::section(ui, view.translate(MessageId::HeadStartAbout));
    widgets::options(ui, view, MessageId::RulesHeadStart, options, 3);
}
