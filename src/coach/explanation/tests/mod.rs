//! Tests that every reason which the coach gives is true.

mod special_cells;
mod unfinished_lines;
mod verify;

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use strum::IntoEnumIterator;

use self::verify::{can_win_now, is_true, replies};
use super::*;
use crate::{
    ai::{Analysis, Opponent, block_on},
    coach::insight::Insight,
    rules::{tests::*, *},
    text::Language,
};

fn kind(reason: &Reason) -> String {
    format!("{reason:?}").split([' ', '(']).next().unwrap().into()
}

fn check(explanation: &MoveExplanation, game: &Game, value_of: &impl Fn(&Game, Cell) -> Value) {
    if let Some(plies) = explanation.value.plies() {
        let end = game.followed_by(explanation.variation.iter().copied());
        let winner =
            if explanation.value.is_win() { explanation.mover } else { !explanation.mover };
        assert_eq!(
            (explanation.variation.len(), end.status()),
            (plies.into(), Status::Won(winner)),
            "{game}: {explanation:?}"
        );
    }
    let (mut about, mut variation) = (game.clone(), &explanation.variation[..]);
    for reason in &explanation.reasons {
        assert!(
            is_true(reason, &about, variation, value_of),
            "{game}: {reason:?} in {explanation:?}"
        );
        if let Reason::Answered { .. } = reason {
            (about, variation) = (about.followed_by([explanation.cell]), &variation[1..]);
        }
    }
}

/// Checks every move of every game, and returns the kinds of reason that came up.
fn check_every_move(games: impl Iterator<Item = Game>) -> BTreeSet<String> {
    let mut kinds = BTreeSet::new();
    for game in games {
        let exact = block_on(ExactValues::of(&game)).unwrap();
        for (cell, value) in exact.values(&game) {
            let explanation = block_on(MoveExplanation::of(&game, cell, value, Some(&exact)));
            check(&explanation, &game, &|game, cell| exact.value_of(game, cell));
            let kinds_before = kinds.len();
            kinds.extend(explanation.reasons.iter().map(kind));
            if kinds.len() > kinds_before {
                for language in Language::iter() {
                    assert!(language.translate(explanation.headline()).contains(&cell.to_string()));
                    assert!(!language.translate_all(explanation.sentences()).is_empty());
                }
            }
        }
    }
    kinds
}

#[test]
fn every_reason_holds_in_vanishing() {
    let kinds = check_every_move(every_position(Rules::VANISHING));
    let wanted = "WinsNow MustBlock Threatens FalseThreat BlockVanishes ThreatOnDeparting ForcingRun Quiet Loop Uncovers";
    assert!(wanted.split(' ').all(|kind| kinds.contains(kind)), "{kinds:?}");
}

#[test]
fn every_reason_holds_in_last_chance() {
    assert!(!check_every_move(every_position(Rules::LAST_CHANCE)).contains("FalseThreat"));
}

#[test]
fn every_reason_holds_in_classic() {
    let kinds = check_every_move(every_position(Rules::CLASSIC));
    assert!(kinds.contains("DoubleThreat") && kinds.contains("FillsBoard"));
}

#[test]
fn reasons_hold_near_a_repetition_and_the_limit() {
    let looped = game(&("b3 a2 a1 c2 b2 c3 a3 b1 ".repeat(2) + "b3 a2 a1 c2 b2"));
    let long = long_game(99);
    let games =
        (10..=21).map(|ply| looped.truncated(ply)).chain((85..=99).map(|ply| long.truncated(ply)));
    let kinds = check_every_move(games);
    assert!(kinds.contains("DrawnByRule") && kinds.contains("EndsInDraw"), "{kinds:?}");
}

#[test]
fn nearly_every_won_position_gets_a_specific_reason() {
    let exact = block_on(ExactValues::of(&Game::default())).unwrap();
    let mut reasons = BTreeMap::<String, usize>::new();
    for game in every_position(Rules::VANISHING) {
        if let Some((cell, value @ Value::Win(_))) = exact.best(&game) {
            let explanation = block_on(MoveExplanation::of(&game, cell, value, Some(&exact)));
            *reasons
                .entry(explanation.reasons.iter().map(kind).collect::<Vec<_>>().join(" + "))
                .or_default() += 1;
        }
    }
    println!("{reasons:#?}");
    let unexplained = reasons.get("").copied().unwrap_or(0);
    assert!(unexplained * 20 <= reasons.values().sum());
}

#[test]
fn every_unproved_move_in_a_game_on_a_larger_board_has_a_true_reason() {
    let mut kinds = BTreeSet::new();
    for record in ["6x6-5-8: c3", "7x7-5-8: d4", "5x5-4-5: a1"] {
        let mut game = game(record);
        while game.plies() < 30
            && let Ok(next) = Opponent::Club.choose(&game, 1)
        {
            let unproved = replies(&game).filter(|(_, next)| !next.is_over() && !can_win_now(next));
            for (cell, _) in unproved {
                let explanation = block_on(MoveExplanation::of(&game, cell, Value::Unknown, None));
                check(&explanation, &game, &|_, _| Value::Unknown);
                assert!(!explanation.reasons.is_empty(), "{game} {cell}");
                kinds.extend(explanation.reasons.iter().map(kind));
            }
            game.play(next).unwrap();
        }
    }
    let wanted = "Builds AwaitsBlock Replaces Stops Opens Waits Threatens MustBlock";
    assert!(wanted.split(' ').all(|kind| kinds.contains(kind)), "{kinds:?}");
}

#[test]
fn a_named_danger_is_real() {
    let game = game("6x6-5-8: c4 d3 c5 c3 d5 e5 e6 a2 b6 e3");
    let insight = block_on(Insight::of(&game, &[]));
    let explanation = insight.explanation_of(insight.analysis.suggestion().unwrap()).unwrap();
    assert_eq!(kind(&explanation.reasons[0]), "Danger");
    check(explanation, &game, &|asked, cell| {
        let proved = || block_on(Analysis::prove(asked, 0));
        if *asked == game { insight.analysis.value_of(cell) } else { proved().value_of(cell) }
            .unwrap()
    });
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn reasons_hold_on_larger_boards(played in games_of((3..=4u8, 3..=6u8).prop_map(|(line, kept)| Rules::clamped(4, line, kept)))) {
        let game = played.truncated(played.plies().saturating_sub(3));
        let value_of = |game: &Game, cell| block_on(Analysis::prove(game, 0)).value_of(cell).unwrap();
        for &(cell, value) in block_on(Analysis::prove(&game, 0)).moves() {
            let explanation = block_on(MoveExplanation::of(&game, cell, value, None));
            if value.plies().is_none_or(|plies| plies <= 4) {
                check(&explanation, &game, &value_of);
            }
        }
    }
}
