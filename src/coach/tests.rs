use std::collections::HashSet;

use super::{drill::*, lessons::*, puzzles::*, review::*, strategy::*};
use crate::{
    ai::{Analysis, Exact, Value, block_on},
    rules::{tests::*, *},
    text::Language,
};

fn exact() -> Exact {
    block_on(Exact::of(&Game::default())).unwrap()
}

/// Plays a drill as its guide would, and returns the game at the end.
fn follow(drill: &Drill, mut game: Game) -> Game {
    loop {
        game.play(drill.scripted(&game).or(Analysis::of(&game).suggestion()).unwrap()).unwrap();
        match block_on(drill.judge(&game)) {
            Judgement::Reply(reply) => game.play(reply).unwrap(),
            Judgement::Solved => return game,
            Judgement::Wrong(why) => panic!("{game}: {why:?}"),
        }
    }
}

#[test]
fn review_judges_each_move_and_finds_the_one_that_decided() {
    use Verdict::*;
    let review = block_on(Review::of(&game("b2 b1 a1 a2 c3")));
    assert_eq!(
        review.moves.iter().map(|played| played.verdict).collect::<Vec<_>>(),
        [Blunder, Blunder, Inaccuracy, Inaccuracy, Best]
    );
    assert_eq!(review.deciding_ply(), Some(1));
    assert_eq!(review.moves[1].keepers(), ["a1", "c1", "a3", "c3"].map(cell).into_iter().collect());

    let flawless = block_on(Review::of(&game("b3 a1 b2 b1 c1 a3 c3 c2 a1 b2 a2 b3 a3")));
    assert!(flawless.moves.iter().all(|played| played.verdict == Best));
    assert!(flawless.standings().iter().all(|height| height.unwrap() > 0.3));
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
    assert_eq!(review.moves.last().unwrap().verdict, Verdict::Inaccuracy);
    assert!(review.standings().last().unwrap().unwrap().abs() > 0.3);
}

#[test]
fn review_claims_nothing_that_search_has_not_proved() {
    let review = block_on(Review::of(&game("7x7-5-7: d4 a1")));
    assert!(review.moves.iter().all(|played| played.verdict == Verdict::Unknown));
    assert_eq!(review.standings(), [None; 3]);
}

#[test]
fn every_puzzle_has_one_winning_move_and_its_solution_wins_on_the_count() {
    let catalogue = block_on(Catalogue::build(exact()));
    let puzzles: Vec<Puzzle> = catalogue.deal(None, 1).collect();
    let classes: HashSet<_> =
        puzzles.iter().map(|puzzle| Symmetry::class(puzzle.game.position())).collect();
    assert_eq!((puzzles.len(), classes.len(), catalogue.deal(Some(9), 1).count()), (1833, 1833, 1));
    for puzzle in &puzzles {
        assert_eq!(
            Analysis::of(&puzzle.game).moves().iter().filter(|(_, value)| value.is_win()).count(),
            1
        );
        let end = follow(&puzzle.drill(), puzzle.game.clone());
        assert_eq!(end.status(), Status::Won(puzzle.drill().player()));
        assert_eq!(end.moves()[puzzle.game.plies()..], catalogue.solution(puzzle));
        assert_eq!(catalogue.solution(puzzle).len(), usize::from(2 * puzzle.win_in - 1));
    }
}

#[test]
fn a_puzzle_takes_any_move_that_wins_within_the_count_and_no_other() {
    let exact = exact();
    let catalogue = block_on(Catalogue::build(exact.clone()));
    let (mut alternatives, mut too_slow) = (0, 0);
    for puzzle in catalogue.deal(None, 1) {
        let game = puzzle.game.followed_by(catalogue.solution(&puzzle)[..2].to_vec());
        let (usual, best) = exact.best(&game).unwrap();
        for (cell, value) in exact.values(&game) {
            let judgement = block_on(puzzle.drill().judge(&game.followed_by([cell])));
            assert_eq!(matches!(judgement, Judgement::Wrong(_)), value != best);
            alternatives += usize::from(value == best && cell != usual);
            too_slow += usize::from(value != best && value.is_win());
        }
    }
    assert!(alternatives > 0 && too_slow > 0);
}

#[test]
fn the_daily_puzzle_is_fixed_for_good() {
    let catalogue = block_on(Catalogue::build(exact()));
    let daily =
        |date: &str| catalogue.of_day(date.parse().unwrap(), None).next().unwrap().game.to_string();
    assert_eq!(daily("2026-12-25"), "vanishing: c1 a2 c2 c3 b1 a1");
    assert_ne!(daily("2027-01-01"), daily("2026-12-25"));
}

#[test]
fn every_lesson_step_can_be_solved_and_all_but_the_first_can_be_failed() {
    for step in Lesson::ALL.into_iter().flat_map(Lesson::steps) {
        let Drill { start, goal, .. } = &step.drill;
        assert!(start.plies() > 0 && follow(&step.drill, start.clone()).plies() > start.plies());
        let is_wrong = |cell| {
            matches!(block_on(step.drill.judge(&start.followed_by([cell]))), Judgement::Wrong(_))
        };
        assert_eq!(start.legal_moves().iter().any(is_wrong), *goal != Goal::Move, "{start}");
    }
}

#[test]
fn the_edge_win_is_five_defences_and_nineteen_decisions_from_any_edge() {
    let defences = defences(&exact());
    let turns = |game: &Game| {
        (0..game.plies() - 1)
            .step_by(2)
            .map(|ply| Symmetry::class(game.truncated(ply).position()))
            .collect::<Vec<_>>()
    };
    let names: HashSet<_> =
        defences.iter().map(|defence| Language::English.say(defence_name(defence))).collect();
    assert_eq!((defences.len(), names.len()), (5, 5));
    assert_eq!(defences.iter().flat_map(turns).collect::<HashSet<_>>().len(), 19);
    for (defence, edge) in
        defences.iter().flat_map(|defence| ["b3", "a2", "b1", "c2"].map(|edge| (defence, edge)))
    {
        let drill = defence_step(defence, true, Symmetry::ALL[1]).drill;
        let Judgement::Reply(reply) = block_on(drill.judge(&game(edge))) else { panic!("{edge}") };
        let end = follow(&drill, game(edge).followed_by([reply]));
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
