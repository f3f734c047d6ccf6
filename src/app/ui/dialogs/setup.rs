//! The dialog that chooses the players and the rules.

use bevy_egui::egui::{Context, Id, Ui};
use strum::IntoEnumIterator;

use super::dialog_box::DialogBox;
use crate::{
    ai::{Opening, Opponent},
    app::{
        model::{Dialog, GameRequest, InterfaceRequest, LiveRequest, Request, Setup},
        ui::{
            names,
            view::View,
            widgets::{self, Action},
        },
    },
    play::{Lineup, Seat},
    protocol::TimeControl,
    rules::{Rules, Side},
    store::Pairing,
    text::{MessageId, Phrase, phrase},
};

pub fn show(context: &Context, view: &View, setup: Setup) {
    let start = if setup.is_live {
        Action::new(MessageId::LiveInvite, LiveRequest::Invite(setup.terms()))
            .enabled(!view.preferences.system.lacks_server)
    } else {
        Action::new(
            MessageId::Start,
            GameRequest::StartFrom(setup.beginning(), setup.rules, setup.lineup),
        )
    };
    let footer =
        vec![Action::new(MessageId::Cancel, InterfaceRequest::CloseDialog), start.primary()];
    DialogBox { footer, ..DialogBox::default() }.show(context, view, |ui| {
        players(ui, view, setup);
        rules(ui, view, setup);
        let score = view.stage.local_game().map(|session| view.saves.score(Pairing::of(session)));
        if score.is_some_and(|score| score != Default::default()) {
            let confirm = InterfaceRequest::ShowDialog(Dialog::ResetScore(setup));
            widgets::actions(ui, view, &[Action::new(MessageId::ResetScore, confirm)], 1);
        }
    });
}

/// The request that updates this dialog to show `setup`.
fn choose(setup: Setup) -> Request {
    InterfaceRequest::ShowDialog(Dialog::Setup(setup)).into()
}

fn players(ui: &mut Ui, view: &View, setup: Setup) {
    let lineup = setup.lineup.fit_for(setup.rules);

    let opponent = lineup.seats[1].opponent().unwrap_or(Opponent::Novice);
    let two_computers = Lineup { seats: [Seat::Computer(opponent); 2], first_plays: Side::X };
    let rival = lineup.rival().and_then(Seat::opponent);
    let mode = |label: MessageId, default_lineup: Lineup, is_on: bool| {
        let is_on = is_on && !setup.is_live;
        let lineup = if is_on { lineup } else { default_lineup };
        Action::new(label, choose(Setup { lineup, is_live: false, ..setup })).chosen(is_on)
    };
    let live = Setup { lineup: Lineup::with_friend(Side::X), is_live: true, ..setup }
        .without_choice_of_empty_board();
    let on_this_screen = [
        mode(MessageId::ModeComputer, Lineup::against(opponent), rival.is_some()),
        mode(
            MessageId::ModeTwoPeople,
            Lineup::TWO_PEOPLE,
            lineup.seats == Lineup::TWO_PEOPLE.seats,
        ),
        mode(MessageId::ModeWatch, two_computers, !lineup.has_person()),
    ];
    let with_friend = [
        Action::new(MessageId::ModeLive, choose(if setup.is_live { setup } else { live }))
            .chosen(setup.is_live),
        mode(MessageId::ModeFriend, Lineup::with_friend(Side::X), lineup.has_friend()),
    ];
    widgets::options(ui, view, MessageId::SetupPlayers, on_this_screen, 3);
    widgets::options(ui, view, MessageId::SetupPlayers, with_friend, 2);

    if let Some(rival) = rival {
        opponents(
            ui,
            view,
            Setup { lineup, ..setup },
            !lineup.first_plays,
            MessageId::SetupOpponent,
        );
        let has_ticks = Opponent::ALL
            .into_iter()
            .any(|opponent| view.saves.has_beaten_unaided(opponent, setup.rules));
        let mut sentences = vec![phrase(opponent_summary(rival, setup.rules))];
        if has_ticks {
            sentences.push(phrase(MessageId::SetupTicks));
        }
        widgets::paragraph(ui, view.translate_all(sentences), view.palette.muted);
        sides(ui, view, Setup { lineup, ..setup });
    } else if setup.is_live {
        live_choices(ui, view, setup);
    } else if lineup.has_friend() {
        widgets::paragraph(ui, view.translate(MessageId::AboutFriend), view.palette.muted);
        sides(ui, view, setup);
    } else if !lineup.has_person() {
        opponents(ui, view, Setup { lineup, ..setup }, Side::X, MessageId::SetupXIs);
        opponents(ui, view, Setup { lineup, ..setup }, Side::O, MessageId::SetupOIs);
    }
}

fn live_choices(ui: &mut Ui, view: &View, setup: Setup) {
    if view.preferences.system.lacks_server {
        widgets::paragraph(ui, view.translate(MessageId::LiveNoServer), view.palette.accent);
        let by_link =
            Action::new(MessageId::LivePlayByLink, choose(Setup { is_live: false, ..setup }));
        return widgets::actions(ui, view, &[by_link], 1);
    }
    let type_code = Action::new(
        MessageId::LiveHaveCode,
        InterfaceRequest::ShowDialog(Dialog::Code(String::new())),
    );
    widgets::with_button(ui, view, Some(type_code), |ui| {
        widgets::paragraph(ui, view.translate(MessageId::AboutLive), view.palette.muted);
    });
    let clocks = [None].into_iter().chain(TimeControl::iter().map(Some)).map(|clock| {
        let label =
            clock.map_or(phrase(MessageId::SetupNoClock), |clock| Phrase::verbatim(clock.name()));
        Action::new(label, choose(Setup { clock, ..setup })).chosen(clock == setup.clock)
    });
    widgets::options(ui, view, MessageId::SetupClock, clocks, 3);
    sides(ui, view, setup);
}

fn sides(ui: &mut Ui, view: &View, setup: Setup) {
    let sides = [(MessageId::SetupAsX, Side::X), (MessageId::SetupAsO, Side::O)].map(
        |(label, first_plays)| {
            let lineup = Lineup { first_plays, ..setup.lineup };
            Action::new(label, choose(Setup { lineup, ..setup })).chosen(lineup == setup.lineup)
        },
    );
    widgets::options(ui, view, MessageId::SetupSide, sides, 2);
}

/// The choice of the computer that plays `side`.
fn opponents(ui: &mut Ui, view: &View, setup: Setup, side: Side, label: MessageId) {
    widgets::section(ui, view.translate(label));
    let opponents = Opponent::ladder(setup.rules).map(|opponent| {
        let mut lineup = setup.lineup;
        lineup.seats[lineup.seat_index(side)] = Seat::Computer(opponent);
        Action::new(opponent.phrase(), choose(Setup { lineup, ..setup }))
            .chosen(lineup == setup.lineup)
            .ticked(lineup.has_person() && view.saves.has_beaten_unaided(opponent, setup.rules))
    });
    let opponents: Vec<Action> = opponents.collect();
    let columns = if ui.available_width() < 400.0 { 3 } else { opponents.len() };
    widgets::options(ui, view, label, opponents, columns);
}

fn opponent_summary(opponent: Opponent, rules: Rules) -> MessageId {
    match opponent {
        Opponent::Gentle => MessageId::AboutGentle,
        Opponent::Novice => MessageId::AboutNovice,
        Opponent::Casual => MessageId::AboutCasual,
        Opponent::Club => MessageId::AboutClub,
        Opponent::Expert if rules.size() > 3 => MessageId::AboutExpertLarger,
        Opponent::Master => MessageId::AboutMaster,
        Opponent::Expert => MessageId::AboutExpert,
        Opponent::Perfect if rules == Rules::VANISHING => MessageId::AboutPerfect,
        Opponent::Perfect => MessageId::AboutPerfectElsewhere,
    }
}

fn rules(ui: &mut Ui, view: &View, setup: Setup) {
    widgets::section(ui, view.translate(MessageId::SetupRules));
    let mut choices = Vec::from(Rules::NAMED.map(|rules| {
        let is_chosen = !setup.is_custom && rules == setup.rules;
        let changed = Setup { rules, is_custom: false, ..setup }.without_choice_of_empty_board();
        Action::new(rules.phrase(), choose(if is_chosen { setup } else { changed }))
            .chosen(is_chosen)
    }));
    let first_custom = if setup.rules.size() > 3 { setup.rules } else { Rules::TERRACE };
    let custom = choose(Setup { rules: first_custom, is_custom: true, ..setup });
    choices.push(Action::new(MessageId::RulesCustom, custom).chosen(setup.is_custom));
    widgets::options(ui, view, MessageId::SetupRules, choices, 3);
    widgets::paragraph(ui, view.translate(names::rules_summary(setup.rules)), view.palette.muted);
    if setup.is_custom {
        custom_rules(ui, view, setup);
    }
    if Opening::is_offered_for(setup.rules) {
        beginnings(ui, view, setup);
    }
    // When the rules change, scroll to their controls. On a small screen they would otherwise be
    // out of view.
    let current = view.stage.local_game().map_or(setup, Setup::of);
    let has_start_changed = setup.is_fair() != current.is_fair() && !setup.is_live;
    if setup.is_custom || setup.rules != current.rules || has_start_changed {
        let end = ui.cursor().with_max_y(ui.cursor().top());
        let visible_controls = (setup.is_custom, setup.is_fair());
        widgets::scroll_into_view(ui, Id::new("end of rules"), visible_controls, end);
    }
}

fn beginnings(ui: &mut Ui, view: &View, setup: Setup) {
    let choices = [(MessageId::SetupEmptyBoard, false), (MessageId::SetupFairStart, true)].map(
        |(label, is_fair)| {
            Action::new(label, choose(Setup { chosen_fair_start: Some(is_fair), ..setup }))
                .chosen(is_fair == setup.is_fair())
        },
    );
    widgets::options(ui, view, MessageId::SetupBeginning, choices, 2);
    if setup.is_fair() {
        widgets::paragraph(ui, view.translate(MessageId::AboutFairStart), view.palette.muted);
    }
}

fn custom_rules(ui: &mut Ui, view: &View, setup: Setup) {
    let size = setup.rules.size();
    let line = setup.rules.line();
    let kept = setup.rules.kept().unwrap_or(0);
    let mut stepper = |label, value: String, number: u8, rules_with: &dyn Fn(u8) -> Rules| {
        let steps = [number.saturating_sub(1), number + 1].map(|stepped| {
            let rules = rules_with(stepped);
            if rules == setup.rules { None } else { Some(choose(Setup { rules, ..setup })) }
        });
        widgets::stepper(ui, view, label, value, steps);
    };
    stepper(MessageId::CustomSize, format!("{size}×{size}"), size, &|size| {
        Rules::clamped(size, line, kept)
    });
    stepper(MessageId::CustomLine, line.to_string(), line, &|line| {
        Rules::clamped(size, line, kept)
    });
    stepper(MessageId::CustomKept, kept.to_string(), kept, &|kept| {
        Rules::clamped(size, line, kept)
    });
}
