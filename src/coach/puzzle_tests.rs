//! Tests of the puzzles on shaped boards and Courtyard, and of the puzzle run.

use std::collections::HashSet;

use strum::IntoEnumIterator;

use super::{drill::*, puzzle_run::*, puzzles::*};
use crate::{
    ai::{Analysis, Value, block_on, deep::quickest_wins},
    rules::{tests::*, *},
};

fn catalogues() -> Vec<Catalogue> {
    Collection::iter().map(|collection| block_on(Catalogue::of(collection))).collect()
}

#[test]
fn every_length_in_a_run_has_dozens_of_puzzles() {
    for catalogue in catalogues() {
        for win_in in catalogue.collection().lengths_in_run() {
            assert!(catalogue.count(win_in) >= 36, "{:?} {win_in}", catalogue.collection());
        }
    }
}

#[test]
fn a_sample_of_the_shape_puzzles_has_one_quickest_win_among_five_moves_or_more() {
    let catalogue = block_on(Catalogue::of(Collection::Shapes));
    assert_eq!(catalogue.deal(None, 1).count(), 560);
    for puzzle in catalogue.deal(None, 1).take(40) {
        let analysis = Analysis::of(&puzzle.game);
        assert_eq!(analysis.value(), Some(Value::Win(2 * puzzle.win_in - 1)), "{}", puzzle.game);
        assert!(analysis.best().len() == 1 && analysis.moves().len() >= 5, "{}", puzzle.game);
    }
}

#[test]
fn on_courtyard_every_move_that_wins_as_soon_is_accepted() {
    let catalogue = block_on(Catalogue::of(Collection::Courtyard));
    let mut alternatives = 0;
    for puzzle in [2, 3, 4].into_iter().flat_map(|win_in| catalogue.deal(Some(win_in), 2).take(6)) {
        let solution = block_on(puzzle.solution());
        for made in (2..solution.len()).step_by(2) {
            let game = puzzle.game.followed_by(solution[..made].to_vec());
            let (wins, _) = block_on(quickest_wins(&game, 9)).unwrap();
            for cell in (wins - solution[made].into()).iter() {
                let judgement = block_on(puzzle.drill().judge(&game.followed_by([cell])));
                assert!(!matches!(judgement, Judgement::Wrong(_)), "{game} {cell}");
                alternatives += 1;
            }
        }
    }
    assert!(alternatives > 0);
}

#[test]
fn a_run_lengthens_every_five_puzzles_repeats_none_and_never_runs_out() {
    let catalogues = catalogues();
    let puzzle = |index| RunPuzzleId { seed: 7, index }.puzzle(&catalogues).unwrap();
    let run: Vec<Puzzle> = (0..60).map(puzzle).collect();
    let lengths: Vec<u8> = run.iter().step_by(5).map(|puzzle| puzzle.win_in).collect();
    assert_eq!(lengths, [2, 3, 4, 5, 6, 7, 8, 8, 8, 8, 8, 8]);
    assert_eq!(run.iter().map(|puzzle| puzzle.game.to_string()).collect::<HashSet<_>>().len(), 60);
    assert_eq!(run.iter().filter(|puzzle| puzzle.game.rules() == Rules::VANISHING).count(), 12);
    assert_eq!(puzzle(usize::from(u16::MAX)).win_in, 8);
}

#[test]
fn a_saved_run_always_deals_the_same_puzzles() {
    let catalogues = catalogues();
    let record =
        |index| RunPuzzleId { seed: 1, index }.puzzle(&catalogues).unwrap().game.to_string();
    assert_eq!(
        [0, 1, 2].map(record),
        [
            "vanishing: c3 a1 b2 b3 a2 c2",
            "5x5-3-3-a3a4a5b4b5c4c5d1d3d4d5e3e4e5: e2 d2 e1 b1 c1 c2 c3",
            "6x6-5-8: e1 f4 e6 f5 f2 d3 b1 d4 c4 c3 d1 c1 b3 d5 e5 e2 d2 b5 b2 c2 a1 c6 d3 a2"
        ]
    );
}

#[test]
fn a_saved_miss_with_impossible_moves_is_explained_as_far_as_it_can_be() {
    let miss = |moves: usize| Miss {
        index: 0,
        moves: vec![cell("g7"); moves],
        wrong_move: Some(cell("g7")),
    };
    let run = PuzzleRun { misses: vec![miss(0), miss(3), miss(600)], ..PuzzleRun::new(1, 0) };
    let missed = run.missed_puzzles(&catalogues());
    assert_eq!(missed.len(), 2);
    for puzzle in missed {
        let explanation = block_on(puzzle.explain());
        assert!(explanation.right.is_some() && explanation.wrong.is_none());
    }
}
