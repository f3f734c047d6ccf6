//! The special cells on the screen: their ornaments, their tips and their refusals.

use bevy::{ecs::system::RunSystemOnce, prelude::*};
use bevy_egui::egui::{self, Event};

use super::{
    board::cells_where,
    rig::{FRAME, Rig},
};
use crate::{
    app::{board::*, input::AskedCell, model::*, screen::BoardArea, sound::Sound, theme::Palette},
    play::Lineup,
    rules::{CellKind, CellSet, Rules, spaced, tests::*},
    store::tests::MemoryStorage,
};

const EVERY_KIND: &str =
    "4x4-3-3-a4b4c4d1d3d4-amber-a1-bell-a2-ice-b3-sand-c3-lantern-d2-home-x-c1-home-o-b1";
const BELL: &str = "3x3-3-3-bell-b2";

fn start(mut rig: Rig, rules: &str, moves: &str) -> Rig {
    rig.send(GameRequest::Start(rules.parse().unwrap(), Lineup::TWO_PEOPLE));
    rig.place(moves);
    rig.settle();
    rig
}

fn unseen(rig: &Rig) -> Option<CellKind> {
    rig.get::<BoardNotes>().unseen_kind.map(|(_, kind)| kind)
}

fn countdown(rig: &mut Rig, name: &str) -> Option<u8> {
    let world = rig.app.world_mut();
    let mut marks = world.query::<(&BoardMark, &Countdown)>();
    marks.iter(world).find(|(mark, _)| mark.cell == cell(name)).unwrap().1.plies
}

#[test]
fn only_special_cells_have_ornaments_and_they_go_with_their_board() {
    let mut rig = start(Rig::new(), EVERY_KIND, "a1 b1 b3 c3 c1");
    let mut cells: Vec<_> = rig.all::<Ornament>().iter().map(|ornament| ornament.cell).collect();
    cells.sort();
    cells.dedup();
    assert_eq!(spaced(cells), "a1 b1 c1 a2 d2 b3 c3");
    assert_eq!(["a1", "b3", "c3"].map(|name| countdown(&mut rig, name)), [None, Some(6), Some(3)]);
    assert_eq!(cells_where(&mut rig, |mark| mark.age == 0.0), "a1 c1 b3");

    let mut rig = start(rig, BELL, "");
    assert!(rig.all::<Ornament>().iter().all(|ornament| ornament.cell == cell("b2")));
    rig.send(GameRequest::Start(Rules::VANISHING, Lineup::TWO_PEOPLE));
    assert!(rig.all::<Ornament>().is_empty());
}

#[test]
fn a_bell_outlines_its_victims_and_ages_them_when_its_wave_arrives() {
    let mut rig = start(Rig::new(), BELL, "a1 b1 c1 a2 b3 c2");
    rig.events.push(Event::PointerMoved(rig.centre_of("b2")));
    rig.settle();
    let loss = rig.get::<Palette>().loss;
    let red = LinearRgba::from(Srgba::rgb_u8(loss.r(), loss.g(), loss.b()));
    let world = rig.app.world_mut();
    let mut cells = world.query::<(&BoardCell, &ShapeAppearance)>();
    let outlined = cells.iter(world).filter(|(_, it)| it.outline == red).map(|(cell, _)| cell.0);
    assert_eq!(spaced(outlined.collect::<CellSet>().iter()), "a1 b1");

    rig.place("b2");
    assert_eq!(countdown(&mut rig, "c2"), Some(5));
    rig.settle();
    assert_eq!(countdown(&mut rig, "c2"), Some(3));
    assert!(rig.sounds.contains(&Sound::Bell));
    assert!(rig.shows("X's mark on a1 vanishes. O's mark on b1 vanishes."));
    assert!(rig.shows("The bell takes a turn from O's marks."));
}

#[test]
fn a_lantern_and_the_other_sides_home_are_refused_with_the_reason() {
    let mut rig = start(Rig::new(), EVERY_KIND, "");
    for (name, reason) in [("d2", "Nobody plays on a lantern"), ("b1", "That is O's home")] {
        rig.sounds.clear();
        rig.click(rig.centre_of(name));
        assert!(rig.shows(reason) && rig.sounds == [Sound::Refused], "{name}");
    }
    assert_eq!(rig.game().plies(), 0);
}

#[test]
fn each_kind_is_explained_once_clear_of_the_board() {
    for size in [(320.0, 568.0), (568.0, 320.0), (1040.0, 720.0)] {
        let storage = MemoryStorage::default();
        let open = || start(Rig::with_storage(&storage), "3x3-3-3-ice-b2-sand-a1", "");
        let mut rig = open().resized(size.into());
        let board = rig.get::<BoardArea>().grid(rig.game().rules()).extent();
        assert!(!rig.button_rect("A mark on sand").intersects(board), "{size:?}");
        rig.press("A mark on sand");
        assert_eq!((unseen(&rig), rig.game().plies()), (Some(CellKind::Ice), 0));
        rig.click(rig.centre_of("c3"));
        assert_eq!((unseen(&rig), unseen(&open())), (None, None));
    }
}

#[test]
fn a_long_press_a_resting_pointer_and_the_cursor_ask_for_the_rule() {
    const RULE: &str = "b2: A move on the bell";
    let mut rig = start(Rig::new(), BELL, "a1");
    let (bell, asked) = (rig.centre_of("b2"), |rig: &Rig| rig.get::<AskedCell>().cell());
    rig.set_button(bell, true);
    (0..(0.6 / FRAME) as u8).for_each(|_| rig.step());
    rig.set_button(bell, false);
    rig.settle();
    assert!(rig.shows(RULE) && rig.game().plies() == 1);
    rig.click(rig.centre_of("c3"));
    assert_eq!((asked(&rig), rig.game().plies()), (None, 2));

    for (place, expected) in [(bell, Some(cell("b2"))), (egui::Pos2::ZERO, None)] {
        rig.events.push(Event::PointerMoved(place));
        rig.settle();
        assert_eq!(asked(&rig), expected);
    }
    rig.keys("Enter");
    assert!(rig.shows(RULE) && rig.focus.unwrap().label().unwrap().starts_with("b2: empty. Bell."));
}

#[test]
fn tracks_draw_back_from_marks_and_run_into_a_lantern() {
    let mut rig = start(Rig::new(), "4x4-3-3-a4b4c4d1d3d4-lantern-d2", "b2");
    for track in rig.all::<Track>() {
        for (end, clearance) in track.ends.into_iter().zip(track.clearances) {
            assert_eq!(clearance > 0.4, end == cell("b2"), "{end}");
        }
    }
}

#[test]
fn a_level_has_coordinates_only_for_the_keyboard_or_a_hint() {
    let has_coordinates =
        |rig: &mut Rig| rig.app.world_mut().run_system_once(needs_coordinates).unwrap();
    for key in ["ArrowUp", "H"] {
        let mut rig = Rig::new();
        rig.send(StudyRequest::Open(StudyLocation::Level(&crate::journey::MAP_LEVELS[0])));
        rig.settle();
        assert!(rig.stage().level().is_some() && !has_coordinates(&mut rig));
        rig.keys(key);
        assert!(has_coordinates(&mut rig), "{key}");
    }
}
