//! The level maker, and levels that come in links.

use bevy_egui::egui::{Event, vec2};

use super::{coaching::solve, rig::Rig};
use crate::{app::model::*, play::Link, store::tests::MemoryStorage};

fn maker(storage: &MemoryStorage) -> Rig {
    let mut rig = Rig::with_storage(storage);
    rig.send(StudyLocation::Maker);
    rig.settle();
    rig
}

fn paint(rig: &mut Rig, brush: &str, cells: &str) {
    rig.press(brush);
    cells.split(' ').for_each(|cell| rig.press(&format!("{cell}: ")));
}

fn sent_link(rig: &mut Rig) -> Link {
    let Some(PlatformCommand::Send(link)) = rig.commands.pop() else { panic!("nothing was sent") };
    link
}

fn friend_opening(link: &Link) -> Rig {
    let mut friend = Rig::new();
    friend.send(ShareRequest::Pasted(format!("https://example.org/{}", link.query_and_fragment())));
    friend.settle();
    friend
}

#[test]
fn a_level_is_painted_judged_named_kept_tried_and_sent_to_a_friend() {
    let storage = MemoryStorage::default();
    let mut rig = Rig::with_storage(&storage);
    for button in ["Journey", "More boards"] {
        rig.press(button);
    }
    rig.press_in_dialog("Make a level");
    assert!(rig.shows("X wins in 7 moves. 4 of 9 first moves find it."));
    paint(&mut rig, "Bell", "c3");
    assert!(rig.shows("There is no win, so X defends. 9 of 9 first moves are safe."));
    paint(&mut rig, "Bell", "c3");
    paint(&mut rig, "Amber", "b2");
    assert!(rig.shows("X wins in 5 moves. 1 of 9 first moves finds it."));
    paint(&mut rig, "O", "c3");
    assert!(rig.shows("X needs another mark"));
    rig.press("Share");
    assert!(rig.commands.iter().all(|command| !matches!(command, PlatformCommand::Send(_))));
    paint(&mut rig, "X", "b2");
    rig.press("Name your level");
    rig.events.push(Event::Text("My <b>{ $x }</b>".into()));
    rig.settle();
    rig.press("Done");

    let mut rig = maker(&storage).resized(vec2(320.0, 568.0));
    assert!(rig.shows("b2: Amber, X") && rig.shows("My <b>{ $x }</b>"));
    rig.press("Try it");
    assert_eq!(rig.game().to_string(), "3x3-3-3-amber-a1: a1 b2");
    rig.press("Edit");
    rig.press("Share");

    let mut friend = friend_opening(&sent_link(&mut rig));
    assert!(friend.shows("My <b>{ $x }</b>: 0 of 3 stars"));
    solve(&mut friend);
    friend.press("Try again");
    assert!(
        friend.shows("My <b>{ $x }</b>: 3 of 3 stars")
            && friend.get::<Saves>().journey().stars.total() == 0
    );
}

#[test]
fn a_level_from_a_link_comes_back_after_a_reload_with_its_moves() {
    let storage = MemoryStorage::default();
    let mut rig = Rig::with_storage(&storage);
    rig.open("https://example.org/?made=Edge#vanishing:");
    rig.settle();
    rig.place("b3");
    rig.settle();
    let mut reloaded = rig.reloaded(&storage);
    reloaded.settle();
    assert!(
        reloaded.game() == rig.game() && reloaded.game().plies() == 2 && reloaded.shows("Edge")
    );
}

#[test]
fn a_link_to_a_position_that_makes_no_level_is_refused_with_the_cause() {
    for (tail, cause) in [
        ("?made=#vanishing:b3", "The side to move is lost here"),
        ("?made=#vanishing:a1a2b1b2c1", "already over"),
        ("?made=#4x4-3-3-bell-a1:", "too many positions"),
        ("?made=0123456789012345678901234567890#vanishing:", "up to 30 characters"),
    ] {
        let mut rig = Rig::new();
        rig.open(&format!("https://example.org/{tail}"));
        rig.settle();
        assert!(rig.shows(cause) && rig.stage().level().is_none(), "{tail}");
    }
}

#[test]
fn a_puzzle_and_a_reviewed_position_are_sent_as_levels() {
    let mut rig = Rig::new();
    rig.press("Puzzles");
    rig.press_in_more("Send as a level");
    let friend = friend_opening(&sent_link(&mut rig));
    assert!(friend.game() == rig.game() && friend.shows("A challenge"));

    let mut rig = Rig::after_moves("b3 a1 b2 b1 c1 a3 c3 c2 a1 b2 a2 b3 a3");
    rig.send(NavigationRequest::Review);
    rig.send(HistoryRequest::Jump(5));
    rig.settle();
    rig.press_in_more("Send as a level");
    assert!(rig.shows("The side to move is lost here"));
    rig.send(HistoryRequest::Jump(6));
    rig.settle();
    rig.press_in_more("Send as a level");
    assert_eq!(friend_opening(&sent_link(&mut rig)).stage().level().unwrap().level.par, 4);
}

#[test]
fn clearing_asks_first_and_the_whole_maker_fits_a_small_phone() {
    for size in [vec2(320.0, 568.0), vec2(568.0, 320.0), vec2(1040.0, 720.0)] {
        let mut rig = maker(&MemoryStorage::default()).resized(size);
        paint(&mut rig, "O's home", "a1 e5");
        let above_tabs = rig.button_rect("Journey");
        let share = rig.button_rect("Share");
        assert!(share.bottom() <= size.y && !share.intersects(above_tabs), "{size}");
        rig.press("Clear");
        rig.press("Cancel");
        assert!(rig.shows("e5: O's home"));
        rig.press("Clear");
        rig.press_in_dialog("Clear");
        assert!(rig.shows("e5: No cell"));
    }
}
