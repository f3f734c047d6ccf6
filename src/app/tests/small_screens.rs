//! Every control is there, and can be reached, at any size.

use bevy_egui::egui::{Event, MouseWheelUnit, Rect, TouchPhase, Vec2, accesskit::Role, vec2};

use super::{
    endings::play_both_sides,
    rig::{Rig, rect_of},
};
use crate::{
    app::{model::*, screen::UiContext},
    play::Lineup,
    rules::{Rules, tests::game},
};

const SMALL_PHONE: Vec2 = vec2(320.0, 568.0);
const LOOP: &str = "c1 b2 a1 b1 b3 a3 a2 c2";

fn screen(rig: &Rig) -> Rect {
    rig.get::<UiContext>().content_rect().expand(0.5)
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
        let mut rig = Rig::after_moves("b2").resized(size);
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
fn on_a_phone_redo_is_one_tap_and_the_list_opens_at_the_current_move() {
    let moves = format!("{LOOP} {LOOP} c1 b2 a1 b1");
    for size in [SMALL_PHONE, vec2(568.0, 320.0)] {
        let mut rig = Rig::after_moves(&moves).resized(size);
        for label in ["Undo", "Undo", "Redo", "More"] {
            rig.press(label);
        }
        let list = rig.button_rect("Play for me").top()..rig.button_rect("Done").top();
        assert_eq!(rig.game(), game(&moves).truncated(19));
        assert!(list.contains(&rig.button("X's move 10,").y), "{size}");
    }
}

#[test]
fn a_card_that_does_not_fit_ends_after_a_sentence_and_opens_in_full() {
    let mut rig = Rig::after_moves("b3 a1 b2 b1").resized(SMALL_PHONE);
    for text_size in [100, 150] {
        rig.send(SettingChange::TextSize(text_size.into()));
        rig.send(SettingChange::Hints(true));
        rig.settle();
        let between = rig.button_rect("Board").bottom()..rig.button_rect("Undo").top();
        let labels = rig.nodes.iter().filter(|node| node.role() == Role::Label);
        let card: Vec<_> = labels.filter(|node| between.contains(&rect_of(node).top())).collect();
        assert!(!card.is_empty() && !rig.shows("Hold any"));
        for text in card {
            assert!(text.value().unwrap().ends_with('.') && rect_of(text).bottom() < between.end);
        }
        rig.press("Read more");
        assert!(rig.shows("Hold any cell"));
        rig.press("Done");
    }
}

#[test]
fn buttons_and_lists_grow_with_the_text_on_the_smallest_phone() {
    let heights = |text_size: u16| {
        let mut rig = Rig::after_moves("b2 a1").resized(SMALL_PHONE);
        rig.send(SettingChange::TextSize(text_size.into()));
        rig.settle();
        let button = rig.button_rect("Hints").height();
        rig.press("More");
        let move_row = rig.button_rect("O's move 1").height();
        rig.press("Done");
        rig.press("Games");
        [button, move_row, rig.button_rect("Unfinished").height()]
    };
    let (normal, large) = (heights(100), heights(150));
    assert!(normal.iter().zip(large).all(|(normal, large)| large >= 1.25 * normal), "{large:?}");
}

#[test]
fn the_move_list_has_one_move_to_a_row_and_cuts_no_row_in_half() {
    let mut rig = Rig::after_moves(&format!("{LOOP} {LOOP}"));
    for wheel in [0.0, 17.0, 70.0, -30.0] {
        let pointer = rig.button("X's move 6");
        rig.events.extend([
            Event::PointerMoved(pointer),
            Event::MouseWheel {
                unit: MouseWheelUnit::Point,
                delta: vec2(0.0, wheel),
                phase: TouchPhase::Move,
                modifiers: Default::default(),
            },
        ]);
        rig.settle();
        let list_top = rig.button_rect("Player 1").bottom() + 14.0;
        let rows = rig.buttons().filter(|node| node.label().unwrap().contains("'s move"));
        let mut tops: Vec<f32> = rows.map(|node| rect_of(node).top() - list_top).collect();
        tops.sort_by(f32::total_cmp);
        assert!(tops.windows(2).all(|pair| pair[1] - pair[0] == 44.0), "{tops:?}");
        assert!(tops.iter().any(|top| top.abs() < 1.0), "{wheel}: {tops:?}");
    }
}

#[test]
fn after_a_win_a_phone_shows_review_rematch_and_the_next_opponent() {
    for (size, has_share) in [(vec2(390.0, 780.0), true), (SMALL_PHONE, false)] {
        let mut rig = Rig::new().resized(size);
        play_both_sides(&mut rig, "a1 a2 b1 b2 c1");
        rig.settle();
        assert!(["Review", "Rematch", "Novice"].iter().all(|label| rig.shows(label)), "{size}");
        assert_eq!(rig.shows("Share"), has_share);
    }
}

#[test]
fn the_set_up_fits_a_phone_without_scrolling_on_every_board() {
    for lineup in [Lineup::default(), Lineup::TWO_PEOPLE] {
        let mut rig = Rig::playing(Rules::VANISHING, lineup).resized(vec2(390.0, 780.0));
        rig.keys("O");
        for board in ["Terrace", "Courtyard", "Meadow", "A new board"] {
            rig.press(board);
            assert!(
                rig.button_rect("Fair start").bottom() < rig.button_rect("Start").top(),
                "{board}"
            );
        }
    }
}
