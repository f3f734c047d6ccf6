//! Tests of the coach on boards with special cells.

use super::*;
use crate::{
    coach::{grade::Grade, review::Review},
    rules::special_tests::{EVERY_KIND, special_rules},
};

#[test]
fn every_reason_holds_with_each_kind_of_cell() {
    for (rules, wanted) in [
        ("3x3-3-3-amber-a1", "OwedToCell PlayedOn"),
        ("3x3-3-3-bell-b2", "BellParries BellClears MayBlock ThreatUnlessRung"),
        ("3x3-3-3-bell-a2c3-sand-b2", "BellParries BellClears OwedToCell"),
        ("3x3-3-3-ice-b2-sand-a1", "OwedToCell PlayedOn FalseThreat"),
        ("3x3-3-3-home-x-c1-home-o-b1", "ThreatOnHome OwedToCell"),
        ("4x4-3-3-a4b4c4d1d3d4-lantern-d2", "OwedToCell DoubleThreat"),
        (EVERY_KIND, "OwedToCell BellParries ThreatOnHome"),
    ] {
        let kinds = check_every_move(every_position(game(rules).rules()).step_by(11));
        assert!(wanted.split(' ').all(|kind| kinds.contains(kind)), "{rules}: {kinds:?}");
    }
}

#[test]
fn the_sentence_names_the_cell_that_is_the_reason() {
    // Each record ends with the move that is explained.
    for (record, expected) in [
        ("amber-a1: a1 a2 b1 b2 c2 a3 c1", "The mark on a1 is in amber, so it is still there"),
        ("ice-a1: a1 a2 b1 b2 c2 a3 c1", "On ice, the mark on a1 lasts just long enough for X's"),
        ("sand-a1: a1 b2 b1", "X cannot finish a1–b1–c1, because a1 is on sand"),
        ("bell-b2: a1 c3 b1 b2", "b2 rings the bell, so X's mark on a1 vanishes too soon"),
        ("bell-b2: a1 c3 b1", "O rings the bell on b2, so X's block on a1 vanishes in time"),
        ("home-x-c1: a1 a2 b1", "That is X's home, so O cannot block it"),
        ("lantern-a1: b1 a2 c1", "The lantern on a1 completes X's winning line"),
    ] {
        let played = game(&format!("3x3-3-3-{record}"));
        let insight = block_on(Insight::of(&played.truncated(played.plies() - 1), &[]));
        let why = insight.explanation_of(*played.moves().last().unwrap()).unwrap();
        let text = Language::English.translate_all(why.sentences());
        assert!(text.contains(expected), "{record}: {text}");
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn every_reason_holds_on_any_mix_of_kinds(rules in special_rules(9)) {
        check_every_move(every_position(rules).step_by(29).take(1000));
    }

    #[test]
    fn a_review_proves_every_grade_and_ranks_legal_moves(played in games_of(special_rules(9))) {
        for (ply, reviewed) in block_on(Review::of(&played)).moves() {
            let before = played.truncated(ply);
            let is_best = Analysis::of(&before).best().contains(&reviewed.cell);
            prop_assert!(reviewed.is_proved && is_best == (reviewed.grade == Grade::Best), "{played} {ply}");
            let ranking = block_on(Insight::with_ranking(&before, Some(reviewed.clone()))).ranking;
            prop_assert_eq!(ranking.len(), before.legal_moves().len().min(3));
            prop_assert!(ranking.is_sorted_by_key(|ranked| -ranked.value.rank()));
        }
    }
}
