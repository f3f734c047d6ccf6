//! The dialog that chooses the players and the rules.

use bevy_egui::egui::{Id, Ui};

use super::{
    View,
    dialogs::{close, section},
    theme,
    widgets::{self, Action},
};
use crate::{
    ai::Opponent,
    app::{
        interface::{Dialog, Setup},
        request::Request,
    },
    rules::{Rules, Side},
    store::{Lineup, Player, Session},
    text::{Phrase, phrase},
};

const NAMED_RULES: [(Rules, &str); 5] = [
    (Rules::VANISHING, "rules-vanishing"),
    (Rules::LAST_CHANCE, "rules-last-chance"),
    (Rules::CLASSIC, "rules-classic"),
    (Rules::COURTYARD, "rules-courtyard"),
    (Rules::MEADOW, "rules-meadow"),
];

pub fn setup_of(session: &Session) -> Setup {
    let rules = session.rules();
    Setup {
        rules,
        lineup: session.lineup,
        is_custom: NAMED_RULES.iter().all(|&(named, _)| named != rules),
    }
}

pub fn rules_name(rules: Rules) -> Phrase {
    match NAMED_RULES.iter().find(|&&(named, _)| named == rules) {
        Some(&(_, id)) => phrase(id).count("size", rules.size()),
        None => Phrase::verbatim(rules.to_string().replace('x', "×")),
    }
}

pub fn rules_summary(rules: Rules) -> Phrase {
    match rules {
        Rules::VANISHING => phrase("summary-vanishing"),
        Rules::LAST_CHANCE => phrase("summary-last-chance"),
        Rules::CLASSIC => phrase("summary-classic"),
        _ => phrase("summary-larger")
            .count("line", rules.line())
            .count("kept", rules.kept().unwrap_or(0)),
    }
}

fn opponent_summary(opponent: Opponent, rules: Rules) -> &'static str {
    match opponent {
        Opponent::Novice => "about-novice",
        Opponent::Casual => "about-casual",
        Opponent::Club => "about-club",
        Opponent::Expert if opponent == Opponent::strongest(rules) => "about-expert-larger",
        Opponent::Expert => "about-expert",
        Opponent::Perfect if rules == Rules::VANISHING => "about-perfect",
        Opponent::Perfect => "about-perfect-elsewhere",
    }
}

fn choose(setup: Setup) -> Request {
    Request::ShowDialog(Some(Dialog::Setup(setup)))
}

pub fn footer(setup: Setup) -> Vec<Action> {
    vec![
        Action::new("cancel", close()),
        Action::new("start", Request::Start(setup.rules, setup.lineup)).primary(),
    ]
}

pub fn show(ui: &mut Ui, view: &View, setup: Setup) {
    players(ui, view, setup);
    rules(ui, view, setup);
    let session = &view.stage.session;
    if view.saves.scores.of(session.lineup, session.rules()) != Default::default() {
        widgets::actions(ui, view, &[Action::new("reset-score", Request::ResetScore)], 1);
    }
}

fn players(ui: &mut Ui, view: &View, setup: Setup) {
    let lineup = setup.lineup.fit_for(setup.rules);
    let with = |lineup| choose(Setup { lineup, ..setup });
    let second = lineup.players[1].opponent().unwrap_or(Opponent::Casual);
    let modes = [
        ("mode-computer", Lineup::against(second), lineup.rival().is_some()),
        ("mode-two-people", Lineup::TWO_PEOPLE, lineup.players == Lineup::TWO_PEOPLE.players),
        (
            "mode-watch",
            Lineup { players: [Player::Computer(second); 2], first_plays: Side::X },
            !lineup.has_person(),
        ),
    ];
    let modes = modes.map(|(label, fresh, is_on)| {
        Action::new(label, with(if is_on { lineup } else { fresh })).chosen(is_on)
    });
    widgets::actions(ui, view, &modes, 3);

    for side in [Side::X, Side::O] {
        let Some(seated) = lineup.player(side).opponent() else { continue };
        let label = match side {
            _ if lineup.has_person() => "setup-opponent",
            Side::X => "setup-x-is",
            Side::O => "setup-o-is",
        };
        section(ui, view, label);
        let opponents = Opponent::ALL.map(|opponent| {
            let mut changed = lineup;
            changed.players[lineup.seat(side)] = Player::Computer(opponent);
            Action::new(opponent.name(), with(changed))
                .chosen(opponent == seated)
                .enabled(opponent.check(setup.rules).is_ok())
        });
        widgets::actions(ui, view, &opponents, if ui.available_width() < 320.0 { 3 } else { 5 });
        let no_table =
            Opponent::Perfect.check(setup.rules).is_err().then(|| phrase("setup-no-perfect"));
        if lineup.has_person() || side == Side::O {
            let about = lineup.has_person().then(|| phrase(opponent_summary(seated, setup.rules)));
            widgets::paragraph(ui, view.say_all(about.into_iter().chain(no_table)), theme::MUTED);
        }
    }
    if lineup.rival().is_some() {
        let sides =
            [("setup-as-x", Side::X), ("setup-as-o", Side::O)].map(|(label, first_plays)| {
                Action::new(label, with(Lineup { first_plays, ..lineup }))
                    .chosen(first_plays == lineup.first_plays)
            });
        widgets::actions(ui, view, &sides, 2);
    }
}

fn rules(ui: &mut Ui, view: &View, setup: Setup) {
    section(ui, view, "setup-rules");
    let (size, line, kept) =
        (setup.rules.size(), setup.rules.line(), setup.rules.kept().unwrap_or(0));
    let custom = |rules| choose(Setup { rules, is_custom: true, ..setup });
    let named = NAMED_RULES.map(|(rules, _)| {
        Action::new(rules_name(rules), choose(Setup { rules, is_custom: false, ..setup }))
            .chosen(!setup.is_custom && rules == setup.rules)
    });
    let first_custom = if size > 3 { setup.rules } else { Rules::clamped(5, 4, 5) };
    widgets::actions(
        ui,
        view,
        &[&named[..], &[Action::new("rules-custom", custom(first_custom)).chosen(setup.is_custom)]]
            .concat(),
        3,
    );
    widgets::paragraph(ui, view.say(rules_summary(setup.rules)), theme::MUTED);
    if setup.is_custom {
        for (label, value, [sizes, lines, kepts]) in [
            ("custom-size", format!("{size}×{size}"), [1, 0, 0]),
            ("custom-line", line.to_string(), [0, 1, 0]),
            ("custom-kept", kept.to_string(), [0, 0, 1]),
        ] {
            let stepped = |by: i8| {
                let step = |number: u8, share: i8| number.saturating_add_signed(by * share);
                Some(Rules::clamped(step(size, sizes), step(line, lines), step(kept, kepts)))
                    .filter(|&rules| rules != setup.rules)
            };
            widgets::stepper(ui, view, label, value, [-1, 1].map(|by| stepped(by).map(custom)));
        }
    }
    let was_custom = ui.data_mut(|data| {
        std::mem::replace(data.get_temp_mut_or_default(Id::new("custom rules")), setup.is_custom)
    });
    if setup.is_custom && !was_custom {
        ui.scroll_to_cursor(None);
    }
}
