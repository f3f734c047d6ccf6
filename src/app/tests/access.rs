//! Playing by keyboard alone, and what is announced to screen readers.

use bevy_egui::egui::{
    WidgetInfo, WidgetType,
    accesskit::{Role, Toggled},
};

use super::rig::Rig;
use crate::{
    app::{
        model::Preferences,
        sound::Sound,
        ui::{Announcement, describe_control},
    },
    rules::tests::game,
    rules::{Side, tests::cell},
    text::Language,
};

fn tab_to(rig: &mut Rig, label: &str) {
    for _ in 0..60 {
        rig.keys("Tab");
        let focused_label = rig.focus.as_ref().and_then(|node| node.label());
        if focused_label.is_some_and(|text| text.starts_with(label)) {
            return;
        }
    }
    panic!("Tab never reaches {label}");
}

#[test]
fn digits_are_a_number_pad_and_arrows_stay_on_the_board() {
    let mut rig = Rig::after_moves("");
    rig.keys("8 1 Right Right Right Enter Up Space");
    assert_eq!(rig.game(), game("b3 a1 c1 c2"));
}

#[test]
fn enter_presses_a_button_or_plays_a_cell_and_never_both() {
    let mut rig = Rig::after_moves("a1");
    tab_to(&mut rig, "Undo");
    rig.keys("Enter Enter");
    assert_eq!(rig.game(), game(""));
    tab_to(&mut rig, "Board");
    rig.keys("Enter");
    assert_eq!(rig.game(), game("b2"));
}

#[test]
fn dialogs_and_lessons_work_by_keyboard_alone() {
    let mut rig = Rig::new();
    for label in ["Change game", "Two players", "Variants", "Classic", "Start"] {
        tab_to(&mut rig, label);
        rig.keys("Enter");
    }
    rig.keys("5 1");
    assert_eq!(rig.game(), game("classic: b2 a1"));
    for label in ["Journey", "First steps", "False threats"] {
        tab_to(&mut rig, label);
        rig.keys("Enter");
    }
    rig.keys("5");
    assert!(rig.shows("Well done"));
}

#[test]
fn each_move_what_vanished_and_the_result_are_announced() {
    let mut rig = Rig::after_moves("a1 a2 b1 c3 b3 c2 b2");
    assert_eq!(rig.get::<Announcement>().0, "X plays b2. X's mark on a1 vanishes. X wins.");
    assert!(
        rig.nodes.iter().any(|node| node.live().is_some()
            && node.label().is_some_and(|text| text.ends_with("X wins.")))
    );
    let (place, line) =
        (Sound::Place(Side::X, cell("b2")), Sound::Line(rig.game().position().winning_runs()[0]));
    assert!(rig.sounds.ends_with(&[place, Sound::Vanish, line, Sound::Victory]));
    rig.sounds.clear();
    rig.keys("M N 5");
    assert_eq!(rig.sounds, []);
}

#[test]
fn after_new_game_the_arrow_keys_go_to_the_board() {
    let mut rig = Rig::after_moves("a1");
    tab_to(&mut rig, "New game");
    rig.keys("Enter Up Enter");
    assert_eq!(rig.game(), game("b3"));
    assert!(!rig.get::<Preferences>().settings.hints);
}

#[test]
fn a_dialog_gives_its_title_and_each_option_gives_its_group_and_state() {
    let mut rig = Rig::after_moves("");
    rig.keys("S");
    assert_eq!(rig.get::<Announcement>().0, "Dialog: Settings");
    let dialog = rig.nodes.iter().find(|node| node.role() == Role::Dialog).unwrap();
    assert_eq!(dialog.label(), Some("Settings"));
    tab_to(&mut rig, "English");
    let option = rig.focus.as_ref().unwrap();
    assert_eq!((option.description(), option.toggled()), (Some("Language"), Some(Toggled::True)));

    let control = WidgetInfo {
        hint_text: option.placeholder().map(String::from),
        ..WidgetInfo::selected(WidgetType::Button, true, true, "English")
    };
    assert_eq!(
        Language::English.translate(describe_control(&control)),
        "English, selected (Language)"
    );
}
