//! The board's entities and animations match the game.

use bevy::prelude::*;
use proptest::prelude::*;

use super::rig::{FRAME, Rig};
use crate::{
    app::{board::*, model::*},
    play::Lineup,
    rules::{tests::*, *},
};

fn marks(rig: &mut Rig, is_fading: bool) -> Vec<(Cell, Side, Option<u8>)> {
    let world = rig.app.world_mut();
    let mut query = world.query::<(&BoardMark, &Countdown, Has<FadeOut>)>();
    let mut marks: Vec<_> = query
        .iter(world)
        .filter(|found| found.2 == is_fading)
        .map(|(mark, countdown, _)| (mark.cell, mark.side, countdown.plies))
        .collect();
    marks.sort_by_key(|mark| mark.0);
    marks
}

/// The values that are passed to the shader for each mark.
pub fn appearances(rig: &mut Rig) -> Vec<(Cell, MarkAppearance)> {
    let world = rig.app.world_mut();
    let mut query = world.query::<(&BoardMark, &MeshMaterial2d<MarkMaterial>)>();
    let materials = world.resource::<Assets<MarkMaterial>>();
    let mut found: Vec<_> = query
        .iter(world)
        .map(|(mark, material)| (mark.cell, materials.get(material).unwrap().appearance))
        .collect();
    found.sort_by_key(|mark| mark.0);
    found
}

pub fn cells_where(rig: &mut Rig, predicate: impl Fn(&MarkAppearance) -> bool) -> String {
    spaced(appearances(rig).into_iter().filter(|(_, mark)| predicate(mark)).map(|(cell, _)| cell))
}

#[test]
fn the_seventh_mark_dissolves_the_first_into_particles_and_then_despawns_it() {
    let mut rig = Rig::after_moves("b3 a1 b2 b1 c1 a3");
    assert_eq!((rig.all::<BoardCell>().len(), rig.all::<BoardMark>().len()), (9, 6));
    rig.place("c3");
    assert_eq!(marks(&mut rig, true), [(cell("b3"), Side::X, Some(1))]);
    let mut dissolved = vec![];
    while let Some((_, mark)) = appearances(&mut rig).into_iter().find(|mark| mark.0 == cell("b3"))
    {
        dissolved.push(mark.dissolved);
        rig.step();
    }
    let seconds = dissolved.len() as f32 * FRAME;
    assert!(dissolved.is_sorted() && (seconds - 0.6).abs() < 0.05, "{dissolved:?}");
    assert!(dissolved[dissolved.len() - 1] > 0.9 && rig.all::<Particle>().len() > 40);
    rig.settle();
    assert_eq!((rig.all::<BoardMark>().len(), rig.all::<Particle>().len()), (6, 0));
}

#[test]
fn every_descendant_of_the_board_is_a_named_mesh_with_a_material() {
    let mut rig = Rig::after_moves("a1 a2 b1 c3 b3 c2");
    rig.keys("H");
    for _hints_and_then_a_win in 0..2 {
        let world = rig.app.world_mut();
        let board = world.query_filtered::<Entity, With<BoardRoot>>().single(world).unwrap();
        let mut scene = vec![board];
        scene.extend(world.query::<&Children>().query(world).iter_descendants(board));
        assert!(scene.len() > 16);
        assert_eq!(world.query::<&Mesh2d>().iter(world).count(), scene.len());
        for entity in scene.into_iter().map(|entity| world.entity(entity)) {
            let has_material = entity.contains::<MeshMaterial2d<MarkMaterial>>()
                || entity.contains::<MeshMaterial2d<ShapeMaterial>>();
            assert!(has_material && entity.contains::<Name>() && entity.contains::<Transform>());
        }
        rig.place("b2");
        (0..15).for_each(|_| rig.step());
    }
}

#[test]
fn the_next_mark_to_vanish_on_each_side_is_dotted_on_both_turns() {
    for (moves, dotted) in [
        ("b3 a1 b2 b1", ""),
        ("b3 a1 b2 b1 c1", "b3"),
        ("b3 a1 b2 b1 c1 a3", "a1 b3"),
        ("b3 a1 b2 b1 c1 a3 c3", "a1 b2"),
    ] {
        assert_eq!(cells_where(&mut Rig::after_moves(moves), |mark| mark.crumbled > 0.0), dotted);
    }
}

#[test]
fn a_long_idle_period_skips_no_animation() {
    let mut rig = Rig::after_moves("b3 a1 b2 b1 c1 a3");
    rig.queue(MoveRequest::Place(cell("c3")));
    rig.step_after(600.0);
    assert_eq!(rig.all::<FadeOut>()[0].progress, 0.0);
    assert!(rig.is_awake && cells_where(&mut rig, |mark| mark.drawn < 0.2) == "c3");
}

#[test]
fn reduced_motion_shows_the_result_at_once() {
    let mut rig = Rig::after_moves("b3 a1 b2 b1 c1 a3");
    rig.send(SettingChange::ReducedMotion(Some(true)));
    rig.place("c3");
    let at_once = appearances(&mut rig);
    assert!(at_once.len() == 6 && rig.all::<Particle>().is_empty());
    rig.settle();
    assert_eq!(appearances(&mut rig), at_once);
}

#[test]
fn memory_mode_hides_every_sign_of_age() {
    let mut rig = Rig::after_moves("b3 a1 b2 b1 c1 a3");
    rig.send(SettingChange::MemoryMode(true));
    rig.place("b3");
    rig.settle();
    assert!(rig.all::<Countdown>().iter().all(|countdown| countdown.plies.is_none()));
    assert_eq!(cells_where(&mut rig, |mark| [mark.age, mark.crumbled, mark.glow] != [0.0; 3]), "");
    assert!(rig.shows("b3 is taken") && !rig.shows("vanishes") && !rig.shows("move 1"));
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn entities_match_the_game_after_any_requests(script in prop::collection::vec((0..16u8, any::<u8>()), 120)) {
        let mut rig = Rig::playing(Rules::VANISHING, Lineup::TWO_PEOPLE);
        for (kind, pick) in script {
            let game = rig.game();
            let pick = usize::from(pick);
            match kind {
                0 | 1 => rig.send(HistoryRequest::Undo),
                2 => rig.send(HistoryRequest::Redo),
                3 => rig.send(HistoryRequest::Jump(pick % 12)),
                4 if pick < 80 => rig.send(GameRequest::Start(Rules::NAMED[pick % Rules::NAMED.len()], Lineup::TWO_PEOPLE)),
                _ => rig.send(MoveRequest::Place(game.legal_moves().iter().cycle().nth(pick).unwrap_or(cell("a1")))),
            }
            let position = *rig.game().position();
            prop_assert_eq!(marks(&mut rig, false), position.marks().map(|mark| (mark.cell, mark.side, mark.countdown)).collect::<Vec<_>>());
            prop_assert_eq!(rig.all::<BoardCell>().len(), position.rules().cells().len());
            prop_assert_eq!(rig.all::<WinLine>().len(), position.winning_runs().len());
        }
        rig.settle();
        prop_assert_eq!(marks(&mut rig, true), []);
        prop_assert_eq!(rig.all::<Particle>().len(), 0);
    }
}
