use bevy::prelude::*;
use proptest::prelude::*;

use super::rig::{FRAME, Rig};
use crate::{
    app::{board::*, request::Request},
    rules::{tests::*, *},
    store::Lineup,
};

fn marks(rig: &mut Rig, is_fading: bool) -> Vec<(Cell, Side, Option<u8>)> {
    let world = rig.app.world_mut();
    let mut query = world.query::<(&BoardMark, &Countdown, Has<FadeOut>)>();
    let mut marks: Vec<_> = query
        .iter(world)
        .filter(|found| found.2 == is_fading)
        .map(|(mark, countdown, _)| (mark.cell, mark.side, countdown.0))
        .collect();
    marks.sort_by_key(|mark| mark.0);
    marks
}

#[test]
fn the_seventh_mark_fades_the_first_and_then_despawns_it() {
    let mut rig = Rig::after("b3 a1 b2 b1 c1 a3");
    assert_eq!((rig.all::<BoardCell>().len(), rig.all::<BoardMark>().len()), (9, 6));
    assert_eq!(rig.all::<Look>().iter().filter(|look| look.frailty == 1.0).count(), 1);
    rig.place("c3");
    assert_eq!(marks(&mut rig, true), [(cell("b3"), Side::X, Some(1))]);
    let mut progress = vec![];
    while let Some(fade) = rig.all::<FadeOut>().first() {
        progress.push(fade.0);
        rig.step();
    }
    assert!(
        progress.is_sorted() && (progress.len() as f32 * FRAME - 0.5).abs() < 0.05,
        "{progress:?}"
    );
    assert_eq!(rig.all::<BoardMark>().len(), 6);
}

#[test]
fn a_long_rest_skips_no_animation() {
    let mut rig = Rig::after("b3 a1 b2 b1 c1 a3");
    rig.app.world_mut().write_message(Request::Place(cell("c3")));
    rig.step_after(600.0);
    assert_eq!(rig.all::<FadeOut>()[0].0, 0.0);
    assert!(rig.is_awake && rig.all::<Look>().iter().any(|look| look.drawn == 0.0));
}

#[test]
fn reduced_motion_shows_the_result_at_once() {
    let mut rig = Rig::after("b3 a1 b2 b1 c1 a3");
    rig.change(|settings| settings.reduced_motion = Some(true));
    rig.place("c3");
    assert_eq!(rig.all::<Look>().iter().map(|look| look.drawn).collect::<Vec<_>>(), [1.0; 6]);
}

#[test]
fn memory_mode_hides_every_sign_of_age() {
    let mut rig = Rig::after("b3 a1 b2 b1 c1 a3");
    rig.change(|settings| settings.memory_mode = true);
    rig.place("b3");
    rig.settle();
    assert!(rig.all::<Countdown>().iter().all(|countdown| countdown.0.is_none()));
    assert!(rig.all::<Look>().iter().all(|look| (look.dimness, look.frailty) == (0.0, 0.0)));
    assert!(rig.shows("b3 is taken") && !rig.shows("vanishes") && !rig.shows("move 1"));
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn entities_match_the_game_after_any_requests(script in prop::collection::vec((0..16u8, any::<u8>()), 120)) {
        let mut rig = Rig::playing(Rules::VANISHING, Lineup::TWO_PEOPLE);
        for (kind, pick) in script {
            let game = rig.game();
            rig.ask(match kind {
                0 | 1 => Request::Undo,
                2 => Request::Redo,
                3 => Request::Jump(usize::from(pick) % 12),
                4 if pick < 80 => Request::Start([Rules::LAST_CHANCE, Rules::CLASSIC, Rules::MEADOW, Rules::VANISHING][usize::from(pick) % 4], Lineup::TWO_PEOPLE),
                _ => Request::Place(game.legal_moves().iter().cycle().nth(pick.into()).unwrap_or(cell("a1"))),
            });
            let position = *rig.game().position();
            prop_assert_eq!(marks(&mut rig, false), position.marks().map(|mark| (mark.cell, mark.side, mark.countdown)).collect::<Vec<_>>());
            prop_assert_eq!(rig.all::<BoardCell>().len(), position.rules().cells().len());
            prop_assert_eq!(rig.all::<Strike>().len(), position.winning_runs().len());
        }
        rig.settle();
        prop_assert_eq!(marks(&mut rig, true), []);
    }
}
