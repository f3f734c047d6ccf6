//! The "Variants" page of the setup: other rules, the lands' boards, a custom board, memory mode, and watching two computers.

use super::{
    Page,
    boards::{self, paint_position, rules_option},
    ladder,
};
use crate::{
    ai::Opponent,
    app::ui::prelude::*,
    journey::{Land, MapLevel},
    play::{Lineup, Seat},
    rules::{Rules, Side},
};

/// The button that opens this page. It names whatever has been chosen here, so that no choice is out
/// of sight.
pub fn button(page: Page) -> Action {
    let setup = page.setup;
    let mut chosen: Vec<Phrase> = Vec::new();
    if setup.is_custom {
        chosen.push(phrase(MessageId::RulesCustom));
    } else if [Rules::CLASSIC, Rules::LAST_CHANCE].contains(&setup.rules) {
        chosen.push(setup.rules.phrase());
    }
    if setup.memory_mode {
        chosen.push(phrase(MessageId::MemoryMode));
    }
    if !setup.lineup.has_person() {
        chosen.push(phrase(MessageId::ModeWatch));
    }
    let open = Dialog::Variants(setup);
    if chosen.is_empty() {
        Action::new(MessageId::SetupVariants, open)
    } else {
        Action::new(phrase(MessageId::SetupVariantsChosen).list("names", chosen), open).chosen(true)
    }
}

pub fn show(ui: &mut Ui, page: Page) {
    let Page { view, setup, .. } = page;
    rules(ui, page);
    page.caption(ui, names::rules_summary(setup.rules));
    if setup.is_custom {
        custom_rules(ui, page);
    } else {
        land_boards(ui, page);
    }
    if let Some(sentence) = page.change_of_opponent() {
        widgets::centred_paragraph(ui, view.translate(sentence), view.palette.accent);
    }
    if let Some(switch) = boards::fair_start_switch(page) {
        widgets::actions(ui, view, &[switch], 1);
        boards::explain_lack_of_fair_start(ui, page);
    }
    let memory_mode =
        page.option(MessageId::MemoryMode, Setup { memory_mode: !setup.memory_mode, ..setup });
    widgets::actions(ui, view, &[memory_mode.switch(setup.memory_mode)], 1);
    widgets::centred_paragraph(ui, view.translate(MessageId::AboutMemoryMode), view.palette.muted);
    watching(ui, page);
}

fn rules(ui: &mut Ui, page: Page) {
    let setup = page.setup;
    let custom_rules = if !setup.rules.has_special_cells()
        && (setup.rules.size() > 3 || setup.rules.is_shaped())
    {
        setup.rules
    } else {
        Rules::TERRACE
    };
    let custom = Setup { rules: custom_rules, is_custom: true, ..setup };
    let named = |rules: Rules| rules_option(page, rules.phrase(), rules);
    let [vanishing, last_chance, classic, custom] = page.tiles(
        ui,
        MessageId::SetupRules,
        [
            named(Rules::VANISHING),
            named(Rules::LAST_CHANCE),
            named(Rules::CLASSIC),
            page.option(MessageId::RulesCustom, custom).chosen(setup.is_custom),
        ],
    );
    paint_position(ui, vanishing, Rules::VANISHING, boards::VANISHING_PICTURE);
    paint_position(ui, last_chance, Rules::LAST_CHANCE, "a3 b3 b2 a2 a1 b1 c1");
    paint_position(ui, classic, Rules::CLASSIC, "b2 a1 a3 c1 b1 b3 a2 c2 c3");
    paint_position(ui, custom, custom_rules, "");
}

/// Each land offers the boards of its levels in turn.
fn land_boards(ui: &mut Ui, page: Page) {
    const ROWS: [[Land; 3]; 2] =
        [[Land::Amber, Land::Bell, Land::Ice], [Land::Lanterns, Land::Homes, Land::Crossroads]];
    page.heading(ui, MessageId::SetupLands);
    for lands in ROWS {
        let choices = lands.map(|land| {
            let boards: Vec<Rules> = land.levels().map(MapLevel::rules).collect();
            let chosen = boards.iter().position(|&rules| rules == page.setup.rules);
            let next = boards[chosen.map_or(0, |index| (index + 1) % boards.len())];
            let option =
                page.option(land.title(), page.setup.with_rules(next)).chosen(chosen.is_some());
            (option, boards[chosen.unwrap_or(0)])
        });
        let pictures =
            page.tiles(ui, MessageId::SetupLands, choices.clone().map(|(option, _)| option));
        for ((_, rules), picture) in choices.into_iter().zip(pictures) {
            paint_position(ui, picture, rules, "");
        }
    }
}

fn custom_rules(ui: &mut Ui, page: Page) {
    let Page { view, setup, .. } = page;
    let size = setup.rules.size();
    let line = setup.rules.line();
    let kept = setup.rules.kept().unwrap_or(0);
    let mut stepper = |label, value: String, number: u8, rules_with: &dyn Fn(u8) -> Rules| {
        let steps = [number.saturating_sub(1), number + 1].map(|stepped| {
            let rules = rules_with(stepped);
            if rules == setup.rules {
                None
            } else {
                Some(Dialog::Variants(Setup { rules, ..setup }).into())
            }
        });
        widgets::stepper(ui, view, label, value, steps);
    };
    let with_same_shape = |whole: Rules| whole.with_missing_cells(setup.rules.missing_cells());
    // A board of another size is whole again if too little of the shape is left on it.
    stepper(MessageId::SetupRules, format!("{size}×{size}"), size, &|size| {
        let whole = Rules::clamped(size, line, kept);
        with_same_shape(whole).unwrap_or(whole)
    });
    stepper(MessageId::CustomLine, line.to_string(), line, &|line| {
        with_same_shape(Rules::clamped(size, line, kept)).unwrap_or(setup.rules)
    });
    stepper(MessageId::CustomKept, kept.to_string(), kept, &|kept| {
        with_same_shape(Rules::clamped(size, line, kept)).unwrap_or(setup.rules)
    });
    let open_shape = Dialog::Shape(setup, None);
    widgets::actions(ui, view, &[Action::new(MessageId::ShapeTitle, open_shape)], 1);
}

fn watching(ui: &mut Ui, page: Page) {
    let Page { view, setup, .. } = page;
    let is_watching = !setup.lineup.has_person();
    let opponent = setup.lineup.seats[1].opponent().unwrap_or(Opponent::Novice);
    let lineup = if is_watching {
        Lineup::against(opponent)
    } else {
        Lineup::new([Seat::Computer(opponent); 2], Side::X)
    };
    let switch = page.option(MessageId::ModeWatch, Setup { lineup, is_live: false, ..setup });
    widgets::actions(ui, view, &[switch.switch(is_watching)], 1);
    if is_watching {
        for (side, label) in [(Side::X, MessageId::SetupXIs), (Side::O, MessageId::SetupOIs)] {
            widgets::section(ui, view.translate(label));
            ladder::show(ui, page, side, label);
        }
    }
}
