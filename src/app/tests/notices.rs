//! Notices and alerts never hide a result or the header. A notice goes by itself, and an alert when it is answered.

use bevy_egui::egui::{accesskit::Role, vec2};

use super::rig::{Rig, rect_of};
use crate::{
    app::{frame::RedrawScheduler, model::*},
    store::tests::MemoryStorage,
};

#[test]
fn a_notice_is_clear_of_the_header_and_the_result_and_leaves_by_itself() {
    let mut rig = Rig::after_moves("a1 a2 b1 b2 c1").resized(vec2(320.0, 568.0));
    rig.send(ShareRequest::Copied);
    rig.settle();
    let place_of = |rig: &Rig, text: &str| {
        let mut labels = rig.nodes.iter().filter(|node| node.role() == Role::Label);
        labels.find(|node| node.value().unwrap().contains(text)).map(rect_of)
    };
    let notice = place_of(&rig, "Copied").unwrap();
    for result in ["Player 1 (X) beat Player 2", "The winning line is"] {
        assert!(!place_of(&rig, result).unwrap().intersects(notice));
    }
    assert!(
        ["Player 1 ", "Board", "Rematch"]
            .iter()
            .all(|name| !rig.button_rect(name).intersects(notice))
    );

    rig.send(GameRequest::New);
    rig.keys("5");
    assert!(place_of(&rig, "Copied").is_some());
    rig.step_after(rig.get::<RedrawScheduler>().redraw_delay().unwrap().as_secs_f32() + 0.01);
    rig.settle();
    assert_eq!(
        (place_of(&rig, "Copied"), rig.get::<RedrawScheduler>().redraw_delay()),
        (None, None)
    );
}

#[test]
fn an_alert_stays_until_it_is_answered() {
    let mut rig = Rig::after_moves("a1");
    rig.open("#b2b2");
    rig.keys("5");
    rig.press("Journey");
    rig.step_after(600.0);
    assert_eq!(rig.interface().alerts.len(), 1);
    rig.press("OK");
    assert_eq!(rig.interface().alerts, []);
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
