//! Tests that hints, the review and "Try again" agree with each other on the larger boards.

use super::{
    drill::*, engine_request::*, explanation::*, grade::*, insight::*, review::*, reviewed_move::*,
};
use crate::{
    ai::{Analysis, Opponent, SeededRng, Value, block_on, opening},
    rules::{tests::*, *},
    text::MessageId,
};

fn is_accepted(played: &ReviewedMove, before: &Game, cell: Cell) -> bool {
    let drill = Drill::new(before.clone(), Goal::improving_on(played));
    block_on(drill.judge(&before.followed_by([cell]))) == Judgement::Solved
}

/// Checks everything that the coach says about a move that it calls a mistake or worse.
fn check_costly_move(played: &ReviewedMove, before: &Game) {
    let better = played.better().unwrap();
    let after_better = block_on(Analysis::prove(&before.followed_by([better]), 0));
    assert!(!after_better.value().is_some_and(Value::is_win), "{before}: {better} loses too");
    assert!(is_accepted(played, before, better), "{before}: {better}");
    assert!(!is_accepted(played, before, played.cell), "{before}");

    let is_hinted = Analysis::of(before).suggestion() == Some(played.cell);
    assert_eq!(played.overrules_hint(), is_hinted, "{before}");
    assert!(!is_hinted || played.known_to_lose().contains(played.cell), "{before}");

    let reviewed = Some(played.clone());
    let request = EngineRequest::RankedHints { game: before.clone(), reviewed };
    let Some(EngineReply::Hints(answer)) = block_on(request.run()) else { panic!("{before}") };
    assert_eq!(answer.analysis.suggestion(), Some(better), "{before}");
    check_ranking(&answer, before);
}

/// Checks that the ranking starts with the suggestion, never improves, and agrees with the labels.
fn check_ranking(Insight { ranking, analysis, .. }: &Insight, game: &Game) {
    assert_eq!(ranking.len(), game.legal_moves().len().min(3), "{game}");
    assert_eq!(Some(ranking[0].cell), analysis.suggestion(), "{game}");
    assert!(ranking.iter().all(|it| analysis.value_of(it.cell) == Some(it.value)), "{game}");
    let side = game.position().to_move();
    for (better, worse) in ranking.iter().zip(&ranking[1..]) {
        assert!(better.cell != worse.cell && better.value.rank() >= worse.value.rank(), "{game}");
        assert!(better.estimate.share_of(side) >= worse.estimate.share_of(side), "{game}");
    }
}

#[test]
fn moves_that_are_proved_equal_share_a_rank() {
    for (record, ranks) in
        [("b3 a1 b2 b1 c1 a3", [1, 2, 3]), ("", [1, 1, 1]), ("classic: a1", [1, 2, 2])]
    {
        let insight = block_on(Insight::with_ranking(&game(record), None));
        check_ranking(&insight, &game(record));
        assert_eq!(Vec::from_iter(insight.ranking.iter().map(|it| it.rank)), ranks, "{record}");
    }
}

/// Reviews a whole game, checks each judgement, and returns the review.
fn checked_review(game: &Game) -> Review {
    let review = block_on(Review::of(game));
    for (ply, played) in review.moves() {
        let before = game.truncated(ply);
        if played.is_costly() {
            check_costly_move(played, &before);
        }
        let is_lost = played.analysis.value().is_some_and(Value::is_loss);
        assert!(!is_lost || played.grade_name() != MessageId::GradeInaccuracy, "{before}");
        if let Some(better) = played.better() {
            let value = played.analysis.value_of(better).unwrap();
            assert!(!played.analysis.needs_check(), "{before}");
            assert!(better != played.cell && value.rank() >= played.value.rank(), "{before}");
        }
        if let Some(next) = review.get(ply + 1)
            && next.known_to_lose().len() == next.analysis.moves().len()
        {
            assert!(played.better().is_none() || played.analysis.value().unwrap().is_win());
        }
    }
    review
}

#[test]
fn the_coach_agrees_with_itself_through_whole_games_on_every_preset() {
    let mut rng = SeededRng::new(1);
    for rules in ["5x5-4-5", "6x6-5-8", "7x7-5-8"] {
        let opponents = [Opponent::Expert, Opponent::Club];
        let mut game = block_on(opening::deal(game(rules).rules(), rng.next_u64())).unwrap();
        while let Ok(cell) = opponents[game.plies() % 2].choose(&game, rng.next_u64()) {
            game.play(cell).unwrap();
        }
        assert!(game.is_over(), "{game}");
        assert!(checked_review(&game).moves().any(|(_, played)| played.is_costly()), "{game}");
    }
}

#[test]
fn a_move_in_a_lost_position_is_no_blunder_and_the_mistake_is_found_earlier() {
    for record in [
        "6x6-5-8: c3 d4 e4 d3 d2 e3 c5 c4 b5 b3 a3 f3 a2 b1 a1 f1 a5 c3",
        "6x6-5-8: c4 d3 e3 d4 d5 e4 c2 b4 b2 c3 a4 f4 a5 f6 f2 e2 e5 c4",
    ] {
        let review = checked_review(&game(record));
        let (winning, already_lost) = (review.get(7).unwrap(), review.get(8).unwrap());
        assert!(winning.value.is_win() && winning.grade == Grade::Best, "{record}");
        assert_eq!(winning.analysis.suggestion(), Some(winning.cell), "{record}");
        assert!(already_lost.value.is_loss() && !already_lost.is_costly(), "{record}");
        assert_eq!(review.turning_ply(), Some(6), "{record}");
    }
}

#[test]
fn a_loss_that_only_hindsight_shows_is_looked_for_after_every_other_move_too() {
    let before = game(
        "6x6-5-8: e5 d4 d2 e4 b2 b5 c4 e3 e2 c2 d5 d3 c5 c3 b3 f5 b1 e5 d4 f2 f3 d2 b5 b4 e4 a5 e1 \
         e2 d3 c2 b2 d5 b6 c3 c5 d4",
    );
    let after = before.followed_by([cell("b3")]);
    let played = block_on(ReviewedMove::of(&after, before.plies(), Hindsight::Loses));
    assert_eq!((played.value, played.grade), (Value::Loss(12), Grade::Best));
    assert_eq!(played.analysis.value_of(cell("a1")), Some(Value::Loss(10)));
    assert_eq!(played.hindsight(), Hindsight::Exact(Value::Win(13)));

    // A second try gets the same long check.
    let goal = Goal::PlayWell { better: cell("b3"), refused: CellSet::EMPTY };
    let attempt = before.followed_by([cell("a1")]);
    let judgement = block_on(Drill::new(before, goal).judge(&attempt));
    assert!(matches!(judgement, Judgement::Wrong(mistake) if mistake.why.value == Value::Loss(10)));
}

#[test]
fn a_second_try_refuses_a_move_that_ignores_the_danger() {
    let blunder = game("6x6-5-8: c4 d3 e3 d4 d5 e4 c2");
    let before = blunder.truncated(6);
    let played = block_on(ReviewedMove::of(&blunder, 6, Hindsight::Loses));
    check_costly_move(&played, &before);
    for name in ["a1", "f6"] {
        assert!(!is_accepted(&played, &before, cell(name)), "{name}");
    }
}

/// The replies to a request for hints and to its follow-ups, in order.
fn hints_in_turn(request: EngineRequest) -> Vec<Insight> {
    let reply = block_on(request.clone().run()).unwrap();
    let later = request.follow_up(&reply).map(hints_in_turn).unwrap_or_default();
    let EngineReply::Hints(insight) = reply else { panic!("{reply:?}") };
    [vec![insight], later].concat()
}

const QUICK_HINT_LOSES: &str = "6x6-5-8: d3 c4 e4 c2 c3 d4 e2 e3 b5 d5 d2 b3";

#[test]
fn a_hint_is_shown_first_and_then_replaced_if_the_long_check_refutes_it() {
    let game = game(QUICK_HINT_LOSES);
    for request in [
        EngineRequest::Hints { game: game.clone(), plan: Vec::new() },
        EngineRequest::RankedHints { game: game.clone(), reviewed: None },
    ] {
        let [first, checked] = &hints_in_turn(request)[..] else { panic!("two replies are due") };
        assert_eq!(first.analysis.suggestion(), Some(cell("a6")));
        assert_eq!(checked.explanation_of(cell("a6")).unwrap().value, Value::Loss(14));
        assert_ne!(checked.analysis.suggestion(), Some(cell("a6")));
        if !first.ranking.is_empty() {
            check_ranking(checked, &game);
        }
    }
}

#[test]
fn a_hint_that_passes_the_long_check_stays_and_a_proved_hint_needs_none() {
    let hints =
        |record| hints_in_turn(EngineRequest::Hints { game: game(record), plan: Vec::new() });
    let [first, checked] = &hints("6x6-5-8: c3 d4")[..] else { panic!("two replies are due") };
    assert_eq!(first.analysis.suggestion(), checked.analysis.suggestion());
    assert_eq!(first.analysis.estimate(), checked.analysis.estimate());
    assert_eq!(first.explanations, checked.explanations);
    for record in ["b2", "6x6-5-8: a1 b6 b1 c6 c1 f4 d1 a4"] {
        assert_eq!(hints(record).len(), 1, "{record}");
    }
}

#[test]
fn a_review_takes_the_checked_suggestion_for_the_hint() {
    let before = game(QUICK_HINT_LOSES);
    let hint = Analysis::of(&before).suggestion().unwrap();
    let review = |cell, hindsight| {
        block_on(ReviewedMove::of(&before.followed_by([cell]), before.plies(), hindsight))
    };
    assert_eq!(review(hint, Hindsight::Nothing).better(), None);
    let refuted = review(cell("a6"), Hindsight::Loses);
    assert_eq!((refuted.better(), refuted.overrules_hint()), (Some(hint), false));
}

#[test]
fn a_faster_loss_is_not_called_a_slip_and_a_slower_win_is() {
    let review = block_on(Review::of(&game("b2 b1 a1 a2 c3")));
    let names = [2, 3].map(|ply| review.get(ply).unwrap().grade_name());
    assert!(review.get(3).unwrap().value.is_loss() && review.get(2).unwrap().value.is_win());
    assert_eq!(names, [MessageId::GradeInaccuracy, MessageId::GradeLosesSooner]);
}

#[test]
fn a_review_says_when_it_overrules_the_hint() {
    let before = game("6x6-5-8: c3 d4");
    let hinted = before.followed_by(Analysis::of(&before).suggestion());
    let review = |hindsight| block_on(ReviewedMove::of(&hinted, 2, hindsight));
    assert_eq!(review(Hindsight::Nothing).grade, Grade::Best);
    assert!(!review(Hindsight::Nothing).overrules_hint());
    assert!(review(Hindsight::Loses).overrules_hint());
}

#[test]
fn hints_and_the_review_both_say_first_that_a_move_stops_a_forced_win() {
    let before = game("6x6-5-8: c4 d3 c5 c3 d5 e5 e6 a2 b6 e3");
    let insight = block_on(Insight::of(&before, &[]));
    let suggestion = insight.analysis.suggestion().unwrap();
    let hinted = insight.explanation_of(suggestion).unwrap();
    assert!(
        matches!(hinted.reasons[0], Reason::Danger { start, line, .. } if line.contains(start))
    );

    let after = before.followed_by([suggestion]);
    let played = block_on(ReviewedMove::of(&after, before.plies(), Hindsight::Nothing));
    assert_eq!(&block_on(played.explain(&before)), hinted);
}

#[test]
fn a_line_that_must_be_blocked_is_not_called_a_false_threat() {
    // c1 removes a1, which X can then play again.
    let before = game("a1 a2 b3 c2 b1 c3");
    let false_threats = |game: &Game, name| {
        let insight = block_on(Insight::of(game, &[]));
        let reasons = &insight.explanation_of(cell(name)).unwrap().reasons;
        reasons.iter().filter(|reason| matches!(reason, Reason::FalseThreat { .. })).count()
    };
    assert_eq!(before.followed_by([cell("c1")]).position().threats(), cell("a1").into());
    assert_eq!(false_threats(&before, "c1"), 0);
}
