//! The levels of the Journey.

use super::{coaching::solve, rig::Rig};
use crate::{
    ai::{Analysis, Value},
    app::{model::*, sound::Sound, theme::Palette},
    journey::{Difficulty, Land, MAP_LEVELS, Stars},
    store::tests::MemoryStorage,
};

pub fn open_level(rig: &mut Rig, id: &str) {
    let map_level = MAP_LEVELS.iter().find(|map_level| map_level.id == id).unwrap();
    rig.send(StudyRequest::Open(StudyLocation::Level(map_level)));
    rig.settle();
}

pub fn stars_of(rig: &Rig, id: &str) -> Stars {
    rig.get::<Saves>()
        .journey()
        .stars
        .of(MAP_LEVELS.iter().find(|map_level| map_level.id == id).unwrap())
}

#[test]
fn a_land_is_played_from_the_map_opens_the_next_and_is_celebrated() {
    let mut rig = Rig::new();
    rig.press("Journey");
    assert!(rig.shows("The Pond: locked") && rig.shows("Finish 3 more levels in The Garden"));
    rig.press("The Pond");
    assert!(rig.shows("not open yet") && !rig.stage().has_board());
    rig.press("The Molehill");
    let theme = rig.get::<Palette>().theme;
    assert_eq!(*rig.get::<Palette>(), Palette::in_land(theme, Land::Garden));
    for number in 1..=6 {
        solve(&mut rig);
        assert_eq!(rig.shows("The Amber Wood is now open"), number == 3);
        assert_eq!(rig.shows("The Shore is now open"), number == 4);
        assert_eq!(rig.stage().feat() == Feat::Greatest, number == 6);
        assert!(rig.shows(if number == 6 {
            "You completed The Garden!"
        } else {
            "all three stars"
        }));
        rig.press("Next");
    }
    assert!(rig.shows("The Daisy: 3 of 3 stars") && rig.shows("The Rock Pool: 0 of 3 stars"));
    assert!(rig.sounds.contains(&Sound::Fanfare) && rig.get::<Saves>().games().count() == 0);
    assert_eq!(rig.get::<Palette>(), Palette::of(theme));
}

#[test]
fn a_hint_comes_in_three_steps_and_costs_two_stars_until_the_level_is_played_again() {
    let mut rig = Rig::new();
    open_level(&mut rig, "rock-pool");
    let start = rig.game();
    rig.press("Hint");
    assert!(rig.shows("A good move is on the line a3–b3–c3") && !rig.shows("Play c3"));
    rig.press("Show the cell");
    assert!(rig.shows("Play c3."));
    rig.push_key("H");
    while !rig.game().is_over() {
        rig.step();
    }
    rig.settle();
    assert!(rig.game() == start && stars_of(&rig, "rock-pool") == Stars::NONE);
    solve(&mut rig);
    assert!(rig.shows("You earned one star") && stars_of(&rig, "rock-pool") == Stars::ONE);
    rig.press("Try again");
    solve(&mut rig);
    assert_eq!(stars_of(&rig, "rock-pool"), Stars::THREE);
}

#[test]
fn a_slower_win_earns_two_stars_and_holding_out_is_a_victory() {
    let mut rig = Rig::new();
    open_level(&mut rig, "frog");
    let slower = Analysis::of(&rig.game()).cells_where(|value| matches!(value, Value::Win(7..)));
    rig.send(MoveRequest::Place(slower.first().unwrap()));
    rig.settle();
    solve(&mut rig);
    assert!(
        rig.shows("For the third star, win in 3 moves") && stars_of(&rig, "frog") == Stars::TWO
    );

    open_level(&mut rig, "tower");
    solve(&mut rig);
    assert!(rig.shows("You held out") && stars_of(&rig, "tower") == Stars::THREE);
    assert!(
        matches!(rig.stage().outcome(), Some(Outcome::Victory { .. })) && !rig.game().is_over()
    );
}

#[test]
fn a_level_is_in_the_address_and_a_reload_brings_back_its_moves_and_its_hint() {
    let storage = MemoryStorage::default();
    let mut rig = Rig::with_storage(&storage);
    open_level(&mut rig, "crab");
    let start = rig.game();
    rig.place("b3");
    rig.settle();
    rig.press("Hint");
    let mut reloaded = rig.reloaded(&storage);
    assert!(reloaded.game() == rig.game() && reloaded.shows("A good move is on the line"));
    solve(&mut reloaded);
    assert!(reloaded.reloaded(&storage).shows("You earned one star"));
    open_level(&mut reloaded, "crab");
    assert_eq!(reloaded.game(), start);

    for request in
        [Request::from(StudyRequest::Restart), StudyRequest::AnotherBoard(Difficulty::Hard).into()]
    {
        rig.send(request);
        let mut newcomer = Rig::new();
        newcomer.open(&format!(
            "example.org/{}",
            crate::app::platform::tab_state::address_tail(rig.stage())
        ));
        assert_eq!(newcomer.stage().level().unwrap().source, rig.stage().level().unwrap().source);
        assert!(newcomer.shows("Get 3 in a row along a track"));
    }
}
