//! Every control is there, and can be reached, at any size.

use bevy_egui::egui::{Rect, Vec2, accesskit::Role, vec2};
use strum::IntoEnumIterator;

use super::rig::{Rig, rect_of};
use crate::{
    app::{model::*, screen::UiContext},
    coach::lessons::Lesson,
    play::Lineup,
    rules::{Rules, tests::game},
    store::TextSize,
    text::Language,
};

const SMALL_PHONE: Vec2 = vec2(320.0, 568.0);
const LOOP: &str = "c1 b2 a1 b1 b3 a3 a2 c2";

fn resized(mut rig: Rig, size: Vec2) -> Rig {
    rig.size = size;
    rig.settle();
    rig
}

fn screen(rig: &Rig) -> Rect {
    rig.get::<UiContext>().content_rect().expand(0.5)
}

#[test]
fn every_screen_has_large_named_buttons_and_becomes_idle_in_every_language_and_size() {
    let sizes = [
        SMALL_PHONE,
        vec2(568.0, 320.0),
        vec2(390.0, 844.0),
        vec2(1040.0, 720.0),
        vec2(320.0, 400.0),
    ];
    let texts = Language::iter().map(|language| (language, TextSize::NORMAL));
    for (language, text_size) in texts.chain([(Language::English, 150.into())]) {
        for size in sizes {
            let mut rig = resized(Rig::after_moves("b2 b1 a1 a2 c3"), size);
            rig.send(SettingChange::Language(language));
            rig.send(SettingChange::TextSize(text_size));
            rig.send(SettingChange::Hints(true));
            let setup = Setup::of(rig.stage().saved_game());
            let dialogs = [
                Dialog::ResetScore(setup),
                Dialog::Setup(setup),
                Dialog::Settings,
                Dialog::Shortcuts,
                Dialog::Legend,
                Dialog::Puzzles,
                Dialog::More,
            ];
            let screens: [Request; 11] = [
                InterfaceRequest::CloseDialog.into(),
                NavigationRequest::Review.into(),
                HistoryRequest::Jump(2).into(),
                StudyRequest::Blunders.into(),
                NavigationRequest::Open(Tab::Games).into(),
                NavigationRequest::Open(Tab::Puzzles).into(),
                StudyRequest::Open(StudyLocation::Daily(Default::default())).into(),
                NavigationRequest::Open(Tab::Learn).into(),
                StudyRequest::Open(StudyLocation::Step { lesson: Lesson::Loop, index: 0 }).into(),
                StudyRequest::Open(StudyLocation::Defences).into(),
                StudyRequest::Open(StudyLocation::Defence { index: 0, is_guided: true }).into(),
            ];
            let dialogs = dialogs.map(|dialog| InterfaceRequest::ShowDialog(dialog).into());
            for request in dialogs.into_iter().chain(screens) {
                rig.send(request.clone());
                rig.settle();
                for node in rig.nodes.iter().filter(|node| node.role() == Role::Button) {
                    let rect = rect_of(node);
                    let description = format!("{:?} after {request:?} at {size}", node.label());
                    assert!(
                        node.label().is_some() && rect.size().min_elem() >= 43.9,
                        "{description}"
                    );
                    assert!(
                        rect.left() >= 0.0 && rect.right() <= screen(&rig).right(),
                        "{description}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_tiny_window_holds_every_control() {
    for size in [
        vec2(320.0, 400.0),
        vec2(400.0, 400.0),
        vec2(320.0, 320.0),
        vec2(480.0, 320.0),
        vec2(250.0, 200.0),
    ] {
        let mut rig = resized(Rig::after_moves("b2"), size);
        for label in [
            "Board", "Player 1", "Undo", "Redo", "Hints", "New game", "More", "Play", "Games",
            "Settings",
        ] {
            assert!(screen(&rig).contains_rect(rig.button_rect(label)), "{label} at {size}");
        }
        rig.press("More");
        for label in ["Play for me", "Share", "Paste", "X's move 1", "Done"] {
            assert!(screen(&rig).contains_rect(rig.button_rect(label)), "{label} at {size}");
        }
    }
}

#[test]
fn the_first_screen_leads_to_opponents_two_people_and_larger_boards() {
    for size in [SMALL_PHONE, vec2(568.0, 320.0), vec2(390.0, 844.0), vec2(1040.0, 720.0)] {
        let mut rig = resized(Rig::new(), size);
        assert!(rig.turn().awaits_person() && rig.interface().dialog.is_none());
        for label in ["Opponents", "Cancel", "Two people", "Start", "Larger boards", "Start"] {
            assert!(screen(&rig).contains_rect(rig.button_rect(label)), "{label} at {size}");
            rig.press(label);
        }
        assert_eq!(
            (rig.stage().saved_game().lineup, rig.game().rules()),
            (Lineup::TWO_PEOPLE, Rules::COURTYARD)
        );
    }
}

#[test]
fn on_a_phone_redo_is_one_tap_and_the_list_opens_at_the_current_move() {
    let moves = format!("{LOOP} {LOOP} c1 b2 a1 b1");
    for size in [SMALL_PHONE, vec2(568.0, 320.0)] {
        let mut rig = resized(Rig::after_moves(&moves), size);
        for label in ["Undo", "Undo", "Redo", "More"] {
            rig.press(label);
        }
        let list = rig.button_rect("Paste").bottom()..rig.button_rect("Done").top();
        assert_eq!(rig.game(), game(&moves).truncated(19));
        assert!(list.contains(&rig.button("X's move 10,").y), "{size}");
    }
}

#[test]
fn the_page_keys_scroll_a_card_that_overflows_but_not_from_under_a_dialog() {
    let mut rig = resized(Rig::after_moves("b3 a1 b2 b1 c1 a3"), SMALL_PHONE);
    rig.keys("H Ctrl+Plus Ctrl+Plus Ctrl+Plus");
    let last_line = |rig: &Rig| {
        let is_reason = |text: &str| text.contains("vanishes first");
        let mut labels = rig.nodes.iter().filter(|node| node.role() == Role::Label);
        rect_of(labels.find(|node| node.value().is_some_and(is_reason)).unwrap()).bottom()
    };
    let hidden = last_line(&rig);
    assert!(hidden > rig.button_rect("Undo").top());
    rig.keys("S PageDown Escape");
    assert_eq!(last_line(&rig), hidden);
    rig.keys("PageDown PageDown PageDown PageDown");
    assert!(last_line(&rig) < rig.button_rect("Undo").top());
}
