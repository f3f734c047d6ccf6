//! Notices and alerts never hide a result, and go by themselves.

use bevy_egui::egui::{accesskit::Role, vec2};

use super::rig::{Rig, rect_of};
use crate::{
    app::{frame::RedrawScheduler, model::*},
    store::tests::MemoryStorage,
};

#[test]
fn a_notice_appears_beside_the_result_and_leaves_by_itself() {
    let mut rig = Rig::after_moves("a1 a2 b1 b2 c1").resized(vec2(320.0, 480.0));
    rig.send(ShareRequest::Copied);
    rig.settle();
    let place_of = |rig: &Rig, text: &str| {
        let mut labels = rig.nodes.iter().filter(|node| node.role() == Role::Label);
        labels.find(|node| node.value().unwrap().contains(text)).map(rect_of)
    };
    let notice = place_of(&rig, "copied").unwrap();
    for result in ["Player 1 (X) beat Player 2", "The winning line is"] {
        assert!(!place_of(&rig, result).unwrap().intersects(notice));
    }

    rig.step_after(rig.get::<RedrawScheduler>().redraw_delay().unwrap().as_secs_f32() + 0.01);
    rig.settle();
    assert_eq!(
        (place_of(&rig, "copied"), rig.get::<RedrawScheduler>().redraw_delay()),
        (None, None)
    );
}

#[test]
fn an_alert_goes_when_the_player_moves_on_unless_it_is_about_their_saves() {
    let storage = MemoryStorage::default();
    storage.write("v2/progress.json", "{");
    let mut rig = Rig::with_storage(&storage);
    for moves_on in [|rig: &mut Rig| rig.keys("5"), |rig: &mut Rig| rig.press("Journey")] {
        rig.open("#b2b2");
        assert!(rig.shows("could not be opened"));
        moves_on(&mut rig);
        assert_eq!(rig.interface().alerts.len(), 1);
        assert!(rig.shows("The save that held your lessons and puzzles is damaged."));
    }
}

#[test]
fn a_notice_does_not_wait_behind_an_alert() {
    let storage = MemoryStorage::default();
    storage.set_full(true);
    let mut rig = Rig::with_storage(&storage);
    rig.keys("5 5");
    assert!(
        rig.nodes
            .iter()
            .any(|node| node.role() == Role::Label && node.value() == Some("b2 is taken."))
    );
}
