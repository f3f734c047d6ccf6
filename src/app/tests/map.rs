//! The map of the Journey: where it opens, what it shows of each land, and its celebrations.

use bevy_egui::egui::{Rect, Vec2, vec2};

use super::{
    coaching::solve,
    rig::{FRAME, Rig, rect_of},
};
use crate::{
    ai::Opponent,
    app::model::*,
    journey::{Land, MapLevel, Stars},
    play::Lineup,
    rules::Rules,
    text::Language,
};

const SIZES: [Vec2; 4] =
    [vec2(1040.0, 720.0), vec2(320.0, 568.0), vec2(390.0, 780.0), vec2(568.0, 320.0)];

fn finish(rig: &mut Rig, levels: impl IntoIterator<Item = &'static MapLevel>) {
    let mut saves = rig.app.world_mut().resource_mut::<Saves>();
    for level in levels {
        saves.change_journey(move |journey| journey.stars.raise(level.id, Stars::TWO));
    }
}

fn name(level: &MapLevel) -> String {
    Language::English.translate(level.name())
}

fn marked_stop(rig: &Rig) -> (String, Rect) {
    let mut marked = rig.buttons().filter(|node| node.label().unwrap().ends_with("You are here"));
    let stop = marked.next().expect("a stop has the marker");
    assert!(marked.next().is_none());
    (stop.label().unwrap().into(), rect_of(stop))
}

fn is_in_view(rig: &Rig, rect: Rect) -> bool {
    (rig.button_rect("Today's board").bottom()..rig.size.y - 50.0).contains(&rect.center().y)
}

#[test]
fn a_newcomer_sees_the_first_level_and_only_a_signpost_for_each_closed_land() {
    let mut rig = Rig::new().resized(vec2(320.0, 568.0));
    rig.press("Journey");
    let (label, rect) = marked_stop(&rig);
    assert!(label.starts_with("The Molehill") && is_in_view(&rig, rect));
    assert!(is_in_view(&rig, rig.button_rect("First steps")));
    assert!(rig.shows("Finish 3 more levels in The Garden to open this land"));
    assert!(rig.shows("The Shore: locked") && !rig.shows("The Rock Pool"));
    assert!(rig.button_rect("The Pond: locked").height() < rect.height() / 2.0);
    rig.press("Make a level");
    assert_eq!(rig.stage().study_location(), Some(StudyLocation::Maker));
}

#[test]
fn the_lessons_unfold_and_the_map_returns_to_the_one_that_was_left() {
    let mut rig = Rig::new();
    rig.press("Journey");
    assert!(!rig.shows("False threats"));
    for label in ["First steps", "False threats", "Back"] {
        rig.press(label);
    }
    assert!(marked_stop(&rig).0.starts_with("False threats"));
    rig.press("First steps");
    assert!(!rig.shows("False threats") && marked_stop(&rig).0.starts_with("The Molehill"));
}

#[test]
fn the_map_opens_at_the_marker_and_no_stops_overlap_at_any_size() {
    let mut rig = Rig::new();
    let earlier = Land::along_path().take_while(|&land| land != Land::Forest);
    finish(&mut rig, earlier.flat_map(Land::levels));
    let last_played = Land::Forest.levels().nth(1).unwrap();
    rig.send(StudyRequest::Open(StudyLocation::Level(last_played)));
    rig.settle();
    rig.press("Map");
    for size in SIZES {
        rig = rig.resized(size);
        let (label, rect) = marked_stop(&rig);
        assert!(label.starts_with(&name(last_played)) && is_in_view(&rig, rect), "{size}");
        let is_stop = |label: &str| label.contains("of 3 stars") || label.ends_with(": locked");
        let stops = rig.buttons().filter(|node| node.label().is_some_and(is_stop));
        let rects: Vec<Rect> = stops.map(|node| rect_of(node).shrink(0.5)).collect();
        for (index, rect) in rects.iter().enumerate() {
            assert!(rect.left() >= 0.0 && rect.right() <= size.x, "{size}");
            assert!(!rects[..index].iter().any(|other| other.intersects(*rect)), "{size}");
        }
    }
}

#[test]
fn a_completed_land_is_celebrated_on_the_map_once_and_the_marker_moves_on() {
    let mut rig = Rig::new();
    finish(&mut rig, Land::Garden.levels().skip(1));
    rig.send(StudyRequest::Open(StudyLocation::Level(Land::Garden.levels().next().unwrap())));
    rig.settle();
    assert!(rig.shows("Moss the Mole"));
    solve(&mut rig);
    rig.send(StudyRequest::Next);
    assert!(seconds_until_idle(&mut rig) > 2.0);
    let (label, rect) = marked_stop(&rig);
    assert!(
        label.starts_with(&name(Land::Amber.levels().next().unwrap())) && is_in_view(&rig, rect)
    );

    rig.press("Play");
    rig.send(NavigationRequest::Open(Tab::Journey));
    assert!(seconds_until_idle(&mut rig) < 1.0);
}

/// This is the rig's own time, which does not depend on the machine.
fn seconds_until_idle(rig: &mut Rig) -> f32 {
    let mut seconds = 0.0;
    while seconds < 2.0 * FRAME || rig.is_awake {
        rig.step();
        seconds += FRAME;
    }
    seconds
}

#[test]
fn the_keeper_of_courtyard_plays_a_game_after_eight_of_its_levels() {
    let mut rig = Rig::new();
    finish(&mut rig, Land::Shore.levels().chain(Land::Courtyard.levels().take(7)));
    rig.press("Journey");
    assert!(rig.shows("Beat Veteran: locked"));
    finish(&mut rig, Land::Courtyard.levels().take(8));
    rig.settle();
    rig.scroll_to("Beat Veteran");
    rig.press("Beat Veteran");
    let session = rig.stage().local_game().unwrap();
    assert_eq!(session.rules(), Rules::COURTYARD);
    assert_eq!(session.lineup, Lineup::against(Opponent::Veteran));
}
