//! Tests of reviews, hints, puzzles and engine requests.

use std::collections::HashSet;

use super::{
    drill::*, engine_request::*, grade::*, insight::*, puzzles::*, review::*, reviewed_move::*,
};
use crate::{
    ai::{Analysis, ExactValues, Value, block_on},
    rules::{tests::*, *},
    text::Language,
};

pub fn exact() -> ExactValues {
    block_on(ExactValues::of(&Game::default())).unwrap()
}

fn catalogue() -> Catalogue {
    block_on(Catalogue::of(Collection::Vanishing))
}

fn review_last_move(record: &str) -> ReviewedMove {
    let game = game(record);
    block_on(ReviewedMove::of(&game, game.plies() - 1, Default::default()))
}

/// Plays the scripted or suggested moves of a drill until it is solved, and returns the game.
pub fn play_drill(drill: &Drill, mut game: Game) -> Game {
    loop {
        game.play(drill.scripted(&game).or(Analysis::of(&game).suggestion()).unwrap()).unwrap();
        match block_on(drill.judge(&game)) {
            Judgement::Reply(reply) => game.play(reply).unwrap(),
            Judgement::Solved => return game,
            wrong => panic!("{game}: {wrong:?}"),
        }
    }
}

#[test]
fn review_judges_each_move_and_finds_the_one_that_decided() {
    use Verdict::*;
    let review = block_on(Review::of(&game("b2 b1 a1 a2 c3")));
    assert_eq!(
        review.moves().map(|(_, played)| played.verdict()).collect::<Vec<_>>(),
        [Blunder, Blunder, Inaccuracy, Inaccuracy, Best]
    );
    assert_eq!(review.deciding_ply(), Some(1));
    assert_eq!(
        review.get(1).unwrap().moves_keeping_outcome(),
        ["a1", "c1", "a3", "c3"].map(cell).into_iter().collect()
    );

    let flawless = block_on(Review::of(&game("b3 a1 b2 b1 c1 a3 c3 c2 a1 b2 a2 b3 a3")));
    assert!(flawless.moves().all(|(_, played)| played.verdict() == Best));
    assert!(flawless.advantages().iter().all(|advantage| advantage.unwrap().height > 0.3));
    assert_eq!(flawless.deciding_ply(), Some(0));
    assert_eq!(block_on(Review::of(&Game::default())).deciding_ply(), None);
}

#[test]
fn a_slower_win_is_no_blunder() {
    let exact = exact();
    let slower =
        |game: &Game| exact.values(game).into_iter().find(|&(_, value)| value == Value::Win(15));
    let game = every_position(Rules::VANISHING)
        .find(|game| slower(game).is_some() && exact.best(game).unwrap().1 != Value::Win(15))
        .unwrap();
    let review = block_on(Review::of(&game.followed_by([slower(&game).unwrap().0])));
    assert_eq!(review.get(game.plies()).unwrap().verdict(), Verdict::Inaccuracy);
    assert!(review.advantages().last().unwrap().unwrap().height.abs() > 0.3);
}

#[test]
fn review_claims_nothing_that_search_has_not_proved() {
    let review = block_on(Review::of(&game("7x7-5-7: d4 a1")));
    for (_, played) in review.moves() {
        assert!(played.verdict() == Verdict::Unknown && !played.is_proved);
        assert!((0.02..=0.98).contains(&played.estimate.share_of(Side::X)));
    }
    assert!(review.advantages().iter().all(|advantage| !advantage.unwrap().is_proved));
    let corner = review.get(1).unwrap();
    assert!(
        corner.grade >= Grade::Inaccuracy && corner.estimate.percent_of(Side::X) > 60,
        "{corner:?}"
    );
    assert_eq!(review.deciding_ply(), None);
}

#[test]
fn a_proved_win_given_up_is_missed_and_a_proved_loss_is_a_blunder() {
    for (record, grade, better) in [
        ("6x6-5-8: a1 b6 b1 c6 c1 f4 d1 a4 f2", Grade::MissedWin, "e1"),
        ("6x6-5-8: c3 d4 d3 e3 c4 e2 e4 c2 d2 b6 b4 f4 c5", Grade::MissedWin, "e1 a4 a5"),
        ("6x6-5-8: c4 d3 c5 c3 d5 e5 e6 a2 b6 e3 d6", Grade::Blunder, "a3 b3 f3"),
        ("b2", Grade::MissedWin, "b1 a2 c2 b3"),
        ("b3 a1 b2 b1 c1 a3 c2", Grade::Blunder, "c3"),
    ] {
        let played = review_last_move(record);
        assert_eq!(
            (played.grade, played.is_proved, played.is_costly()),
            (grade, true, true),
            "{record}"
        );
        assert_eq!(spaced(played.moves_keeping_outcome().iter()), better);
        assert!(played.moves_keeping_outcome().contains(played.better().unwrap()));
    }
}

#[test]
fn a_review_never_contradicts_what_it_proves_a_move_later() {
    for record in [
        "6x6-5-8: d6 e5 b5 e2 b2 b4 e3 d4 c4 c3 d2 f5 e4 d5 e6 e1 b6 a6 e5 f6 e2",
        "5x5-4-5: b3 c1 b1 b2",
    ] {
        let review = block_on(Review::of(&game(record)));
        for ((_, played), (_, next)) in review.moves().zip(review.moves().skip(1)) {
            let share = played.estimate.percent_of(played.side);
            assert!(!next.value.is_win() || share <= 2, "{record}: {played:?}");
            if next.analysis.value().is_some_and(Value::is_loss) {
                assert!(played.value.is_win() && !played.is_costly(), "{record}: {played:?}");
            }
        }
    }
}

#[test]
fn a_loss_is_proved_of_all_the_moves_that_lose_as_soon_or_of_none() {
    let game = game("6x6-5-8: d6 e5 b5 e2 b2 b4 e3 d4 c4 c3 d2");
    let analysis = Analysis::of(&game);
    assert_eq!(analysis.value_of(cell("a1")), analysis.value_of(cell("d3")));
    assert_eq!(analysis.value_of(cell("a1")), analysis.value_of(cell("f5")));
}

#[test]
fn where_most_moves_lose_the_few_that_hold_are_marked_and_the_threat_is_named() {
    let insight = block_on(Insight::of(&game("6x6-5-8: c4 d3 c5 c3 d5 e5 e6 a2 b6 e3"), &[]));
    assert_eq!(spaced(insight.key_moves.unwrap().iter()), "a3 b3 f3");
    let explanation = insight.explanation_of(insight.analysis.suggestion().unwrap()).unwrap();
    assert_eq!(
        Language::English.translate(explanation.sentences().remove(0)),
        "O wants to play b3 and then win on b3–f3. Every move except a3, b3, f3 loses."
    );
    assert_eq!(block_on(Insight::of(&game("6x6-5-8: c3"), &[])).key_moves, None);
}

#[test]
fn every_engine_request_and_its_reply_round_trip_through_json() {
    let large = game("6x6-5-8: c4 d3 c5 c3 d5 e5 e6 a2 b6 e3 d6");
    let drill = Drill::new(game("b2"), Goal::MoveAmong(cell("a1").into()));
    for request in [
        EngineRequest::ChooseMove {
            game: large.clone(),
            opponent: crate::ai::Opponent::Master,
            seed: u64::MAX,
        },
        EngineRequest::Deal { rules: Rules::VANISHING, seed: 1 },
        EngineRequest::Judge { game: game("b2 b1"), drill },
        EngineRequest::RankedHints {
            game: large.truncated(10),
            reviewed: Some(review_last_move(&large.to_string())),
        },
        EngineRequest::Hints { game: game("b2"), plan: vec![cell("a1")] },
        EngineRequest::CheckHints {
            game: large.truncated(10),
            plan: Vec::new(),
            insight: block_on(Insight::of(&large.truncated(10), &[])),
        },
        EngineRequest::ExplainMisses(vec![super::puzzle_run::MissedPuzzle {
            index: 0,
            puzzle: Puzzle { game: game("b3 a1 b2 b1 c1 a3"), win_in: 4 },
            wrong_move: Some(cell("c2")),
        }]),
        EngineRequest::Review { game: large, first_ply: 4, hindsight: Hindsight::Loses },
        EngineRequest::Generate,
    ] {
        let sent: EngineRequest =
            serde_json::from_str(&serde_json::to_string(&request).unwrap()).unwrap();
        assert_eq!(sent, request);
        let reply = block_on(sent.run()).unwrap();
        let text = serde_json::to_string(&reply).unwrap();
        assert_eq!(serde_json::from_str::<EngineReply>(&text).unwrap(), reply);
    }
}

#[test]
fn a_sample_of_the_courtyard_puzzles_is_proved_again() {
    let catalogue = block_on(Catalogue::of(Collection::Courtyard));
    let classes: HashSet<_> = catalogue
        .deal(None, 1)
        .map(|puzzle| Symmetry::canonical_key(puzzle.game.position()))
        .collect();
    assert_eq!((catalogue.deal(None, 1).count(), classes.len()), (1200, 1200));
    for win_in in Collection::Courtyard.lengths() {
        for puzzle in catalogue.deal(Some(win_in), 1).take(8) {
            let (wins, plies) =
                block_on(crate::ai::deep::quickest_wins(&puzzle.game, 2 * win_in - 1)).unwrap();
            assert_eq!((wins.len(), plies), (1, 2 * win_in - 1), "{}", puzzle.game);
            let end = play_drill(&puzzle.drill(), puzzle.game.clone());
            assert_eq!(end.status(), Status::Won(puzzle.drill().player()));
            assert_eq!(end.moves()[puzzle.game.plies()..], block_on(puzzle.solution()));
            let wrong = puzzle.game.followed_by((puzzle.game.legal_moves() - wins).first());
            assert!(matches!(block_on(puzzle.drill().judge(&wrong)), Judgement::Wrong(_)));
        }
    }
}

#[test]
fn every_puzzle_has_one_winning_move_and_its_solution_wins_in_the_stated_moves() {
    let catalogue = catalogue();
    let puzzles: Vec<Puzzle> = catalogue.deal(None, 1).collect();
    let classes: HashSet<_> =
        puzzles.iter().map(|puzzle| Symmetry::canonical_key(puzzle.game.position())).collect();
    assert_eq!((puzzles.len(), classes.len(), catalogue.deal(Some(9), 1).count()), (1833, 1833, 1));
    for puzzle in &puzzles {
        assert_eq!(
            Analysis::of(&puzzle.game).moves().iter().filter(|(_, value)| value.is_win()).count(),
            1
        );
        let end = play_drill(&puzzle.drill(), puzzle.game.clone());
        assert_eq!(end.status(), Status::Won(puzzle.drill().player()));
        assert_eq!(end.moves()[puzzle.game.plies()..], block_on(puzzle.solution()));
        assert_eq!(block_on(puzzle.solution()).len(), usize::from(2 * puzzle.win_in - 1));
    }
}

#[test]
fn a_puzzle_takes_any_move_that_wins_within_the_count_and_no_other() {
    let exact = exact();
    let catalogue = catalogue();
    let (mut alternatives, mut too_slow) = (0, 0);
    for puzzle in catalogue.deal(None, 1) {
        let game = puzzle.game.followed_by(block_on(puzzle.solution())[..2].to_vec());
        let (usual, best) = exact.best(&game).unwrap();
        for (cell, value) in exact.values(&game) {
            let judgement = block_on(puzzle.drill().judge(&game.followed_by([cell])));
            assert_eq!(matches!(judgement, Judgement::Wrong(_)), value != best);
            if value == best && cell != usual {
                alternatives += 1;
            }
            if value != best && value.is_win() {
                too_slow += 1;
            }
        }
    }
    assert!(alternatives > 0 && too_slow > 0);
}

#[test]
fn the_daily_puzzle_never_changes() {
    let catalogue = catalogue();
    let daily =
        |date: &str| catalogue.of_day(date.parse().unwrap(), None).next().unwrap().game.to_string();
    assert_eq!(daily("2026-12-25"), "vanishing: c1 a2 c2 c3 b1 a1");
    assert_ne!(daily("2027-01-01"), daily("2026-12-25"));
}
