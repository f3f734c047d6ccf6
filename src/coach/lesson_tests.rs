//! Tests of the lessons, and of the page on why the edge wins.

use std::collections::HashSet;

use strum::IntoEnumIterator;

use super::{
    drill::*,
    insight::*,
    lessons::*,
    strategy::*,
    tests::{exact, play_drill},
};
use crate::{
    ai::{Value, block_on},
    rules::{tests::*, *},
    text::Language,
};

#[test]
fn a_lesson_that_makes_no_sense_is_refused_with_its_place_and_the_cause() {
    for (right, wrong, expected) in [
        ("\"Move\"", "\"Dance\"", "at line 5"),
        ("a2 c1 a1", "a2 a2 a1", "at line 6"),
        ("\"edge\"", "\"loop\"", "lesson Edge is missing"),
        ("vanishing: b3\"", "vanishing: z9\"", "picture of Edge"),
        ("vanishing: b2\"", "vanishing: a3\"", "step centre: its script does not begin"),
    ] {
        let json = include_str!("../../assets/lessons.json").replace(right, wrong);
        let error = parse_lessons(json.leak()).unwrap_err();
        assert!(error.contains(expected), "{wrong}: {error}");
    }
}

#[test]
fn every_step_has_sentences_of_its_own_in_every_language() {
    for language in Language::iter() {
        let mut seen = HashSet::new();
        for step in Lesson::iter().flat_map(Lesson::steps) {
            for sentence in [step.task, step.success_message].map(|it| language.translate(it)) {
                // A message shows the id itself if it has no sentence for it.
                let is_id = sentence.chars().all(|c| c.is_ascii_lowercase() || c == '-');
                assert!(!is_id && seen.insert(sentence.clone()), "{sentence} in {language:?}");
            }
        }
    }
}

#[test]
fn a_guided_lessons_explanation_follows_its_script() {
    let edges = defences(&exact())
        .into_iter()
        .flat_map(|defence| Symmetry::ALL.map(|symmetry| defence_step(&defence, true, symmetry)));
    for ExerciseSpec { drill, .. } in edges.chain(Lesson::Loop.steps()) {
        for ply in (drill.start.plies()..drill.script.plies()).step_by(2) {
            let game = drill.script.truncated(ply);
            let plan = drill.plan(&game);
            let insight = block_on(Insight::of(&game, &plan));
            let variation = &insight.explanation_of(plan[0]).unwrap().variation;
            assert!(variation.iter().zip(&plan).all(|(drawn, planned)| drawn == planned), "{game}");
        }
    }
}

#[test]
fn every_lesson_step_can_be_solved_and_all_but_the_first_can_be_failed() {
    for step in Lesson::iter().flat_map(Lesson::steps) {
        let Drill { start, goal, .. } = &step.drill;
        assert!(
            start.plies() > 0 && play_drill(&step.drill, start.clone()).plies() > start.plies()
        );
        let is_wrong = |cell| {
            matches!(block_on(step.drill.judge(&start.followed_by([cell]))), Judgement::Wrong(_))
        };
        assert_eq!(start.legal_moves().iter().any(is_wrong), *goal != Goal::Move, "{start}");
    }
}

#[test]
fn the_step_that_asks_for_two_in_a_row_accepts_exactly_the_moves_that_make_them() {
    let drill = &Lesson::FalseThreats.steps()[1].drill;
    let mut accepted = 0;
    for after in drill.start.legal_moves().iter().map(|cell| drill.start.followed_by([cell])) {
        let is_accepted = block_on(drill.judge(&after)) == Judgement::Solved;
        assert_eq!(is_accepted, !after.position().threats().is_empty(), "{after}");
        accepted += usize::from(is_accepted);
    }
    assert_eq!(accepted, 2);
}

#[test]
fn the_edge_win_is_five_defences_and_nineteen_decisions_from_any_edge() {
    let defences = defences(&exact());
    let decisions = |game: &Game| {
        (0..game.plies() - 1)
            .step_by(2)
            .map(|ply| Symmetry::canonical_key(game.truncated(ply).position()))
            .collect::<Vec<_>>()
    };
    let names: HashSet<_> =
        defences.iter().map(|defence| Language::English.translate(defence_name(defence))).collect();
    assert_eq!((defences.len(), names.len()), (5, 5));
    assert_eq!(defences.iter().flat_map(decisions).collect::<HashSet<_>>().len(), 19);
    for (defence, edge) in
        defences.iter().flat_map(|defence| ["b3", "a2", "b1", "c2"].map(|edge| (defence, edge)))
    {
        let drill = defence_step(defence, true, Symmetry::ALL[1]).drill;
        let Judgement::Reply(reply) = block_on(drill.judge(&game(edge))) else { panic!("{edge}") };
        let end = play_drill(&drill, game(edge).followed_by([reply]));
        assert!(Symmetry::ALL.iter().any(|symmetry| symmetry.game(defence) == end), "{end}");
        assert_eq!(end.status(), Status::Won(Side::X));
    }
}

#[test]
fn the_page_on_the_edge_win_is_true() {
    let page = include_str!("../../docs/why-the-edge-wins.md");
    let mut games: Vec<Game> =
        page.lines().filter(|line| line.starts_with("    vanishing:")).map(game).collect();
    let (exact, looped) = (exact(), games.pop().unwrap());
    assert_eq!(games, defences(&exact));
    for (won, aimed_at) in games.iter().zip([1, 1, 1, 3, 5]) {
        let is_threat = |plies| !won.truncated(plies).position().threats().is_empty();
        assert!((3..won.plies()).step_by(2).all(is_threat), "{won}");
        assert_eq!((won.moves().last(), won.plies()), (Some(&won.moves()[aimed_at]), aimed_at + 8));
    }
    assert_eq!(looped.status(), Status::Drawn(DrawReason::Repetition));
    assert!(
        (0..looped.plies())
            .all(|ply| exact.value_of(&looped.truncated(ply), looped.moves()[ply]) == Value::Draw)
    );
    for (opening, holds) in [("b2", "a1 c1 a3 c3"), ("c1", "b2")] {
        let safe = exact.values(&game(opening)).into_iter().filter(|(_, value)| !value.is_loss());
        assert_eq!(spaced(safe.map(|(cell, _)| cell)), holds);
    }
}
