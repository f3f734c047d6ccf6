//! Playing by keyboard alone, and what is announced to screen readers.

use bevy_egui::egui::{
    Event,
    accesskit::{Action, ActionRequest, Node, Role, Toggled, TreeId},
};

use super::rig::Rig;
use crate::{
    app::{
        model::{Preferences, SettingChange},
        screen::cell_id,
        sound::Sound,
        ui::Announcement,
    },
    rules::tests::game,
    rules::{Side, tests::cell},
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
    tab_to(&mut rig, "b2: empty.");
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
fn a_dialog_gives_the_focus_back_unless_it_has_started_a_game() {
    let mut rig = Rig::after_moves("a1");
    let focused = |rig: &Rig| rig.focus.as_ref().and_then(Node::label).map(String::from);
    for (opener, opening_key) in [("Settings", "Enter"), ("More", "Enter"), ("b2: empty.", "S")] {
        tab_to(&mut rig, opener);
        rig.keys(&format!("{opening_key} Tab"));
        assert!(rig.interface().dialog.is_some());
        rig.keys("Escape");
        assert_eq!(focused(&rig).as_deref(), Some(opener));
    }
    tab_to(&mut rig, "Settings");
    rig.keys("O");
    tab_to(&mut rig, "Start");
    rig.keys("Enter Up Enter");
    assert_eq!(rig.game(), game("b3"));
}

#[test]
fn the_focus_does_not_return_to_a_control_that_has_gone_with_its_dialog() {
    let mut rig = Rig::new();
    for label in ["Journey", "More boards", "Make a level"] {
        tab_to(&mut rig, label);
        rig.keys("Enter");
    }
    assert!(rig.shows("Name your level") && rig.focus.unwrap().role() == Role::Window);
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
    tab_to(&mut rig, "Memory mode");
    let switch = rig.focus.as_ref().unwrap();
    assert_eq!((switch.role(), switch.toggled()), (Role::Switch, Some(Toggled::False)));
}

const ODD_BOARD: &str = "4x4-3-3-a4b4c4d1d3d4-amber-a1-ice-b3-lantern-d2: a1 b3 c1";

fn cell_node<'a>(rig: &'a Rig, name: &str) -> &'a Node {
    rig.cells.iter().find(|node| node.label().unwrap().starts_with(name)).unwrap()
}

fn act_on(rig: &mut Rig, name: &str, action: Action) {
    let target_node = cell_id(cell(name)).accesskit_id();
    let request = ActionRequest { action, target_tree: TreeId::ROOT, target_node, data: None };
    rig.events.push(Event::AccessKitActionRequest(request));
    rig.settle();
}

#[test]
fn each_cell_says_its_mark_its_countdown_and_its_rule() {
    let mut rig = Rig::new();
    rig.open(ODD_BOARD);
    assert_eq!(rig.cells.len(), 10);
    for name in [
        "a1: X. Amber. A mark in amber never vanishes.",
        "b3: O, countdown 7. Ice. A mark on ice lasts one turn longer.",
        "c1: X, countdown 6.",
        "b2: empty.",
        "d2: Lantern. A lantern counts in a line for both sides. Nobody plays on it.",
    ] {
        assert_eq!(cell_node(&rig, &name[..2]).label(), Some(name));
    }
    assert_eq!(cell_node(&rig, "d2").description(), Some("One line passes through d2. a2–d2."));
    rig.send(SettingChange::MemoryMode(true));
    rig.settle();
    assert_eq!(cell_node(&rig, "c1").label(), Some("c1: X."));
}

#[test]
fn a_screen_reader_chooses_a_cell_hears_its_lines_and_plays_it_but_not_through_a_dialog() {
    let mut rig = Rig::new();
    rig.open(ODD_BOARD);
    act_on(&mut rig, "c2", Action::Focus);
    assert_eq!(rig.focus.as_ref().unwrap().label(), Some("c2: empty."));
    rig.keys("L");
    let lines = "2 lines pass through c2. a2, b2, c2, d2 Lantern. c1 X, c2, c3.";
    assert_eq!(rig.get::<Announcement>().0, lines);
    act_on(&mut rig, "b1", Action::Click);
    rig.keys("S");
    act_on(&mut rig, "c2", Action::Click);
    assert_eq!(rig.game(), game(&format!("{ODD_BOARD} b1")));
}
