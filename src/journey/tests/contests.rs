//! How a level's opponent plays, and what happens after a wrong move.

use crate::{
    ai::{Analysis, SeededRng, block_on},
    coach::{
        drill::{Drill, Judgement, MOVES_AFTER_MISTAKE},
        hint::Hint,
        mistake::Mistake,
    },
    journey::*,
    rules::{Game, tests::cell},
};

/// Plays random moves from `game`, whose last move is wrong, until the try ends.
fn play_on(mut drill: Drill, mut game: Game, rng: &mut SeededRng) -> (Game, Option<Mistake>) {
    loop {
        match block_on(drill.judge(&game)) {
            Judgement::PlayOn { reply, wrong_ply } => {
                drill.contest.as_mut().unwrap().wrong_ply = Some(wrong_ply);
                game.play(reply).unwrap();
                game.play(rng.pick(game.legal_moves().iter()).unwrap()).unwrap();
            }
            Judgement::Wrong(mistake) => return (game, Some(mistake)),
            Judgement::Solved => return (game, None),
            Judgement::Reply(_) => panic!("{game} was taken to be right"),
        }
    }
}

#[test]
fn a_wrong_move_is_played_on_until_it_loses_or_three_more_have_been_made() {
    let rng = &mut SeededRng::new(1);
    for level in MAP_LEVELS.iter().map(MapLevel::level) {
        let wrong = Analysis::of(&level.start).cells_where(|value| !level.goal.is_kept_by(value));
        let Some(wrong) = rng.pick(wrong.iter()) else { continue };
        let (game, mistake) = play_on(level.drill(1), level.start.followed_by([wrong]), rng);
        let Mistake { ply, why, refutation } = mistake.unwrap_or_else(|| panic!("{game} was won"));
        assert_eq!((ply, why.cell), (level.start.plies(), wrong));
        let (moves, shown) = (level.moves_made(&game), game.followed_by(refutation.clone()));
        assert_eq!(shown.plies(), game.plies() + refutation.len());
        let has_ended = game.followed_by(refutation.first().copied()).is_over();
        let most = if level.is_timed() { level.par.into() } else { usize::MAX }
            .min(1 + MOVES_AFTER_MISTAKE);
        assert!(moves == most || (has_ended && moves < most), "{game}");
        assert!(!why.sentences().is_empty(), "{game}");
    }
}

#[test]
fn a_beaten_opponent_still_blocks_what_it_can() {
    let december = daily_board("2026-12-30".parse().unwrap());
    let mut blocks = 0;
    for level in MAP_LEVELS.iter().map(MapLevel::level).chain([december.clone()]) {
        let (drill, mut game) = (level.drill(3), level.start.clone());
        while let Some(hint) = block_on(Hint::of(&game, &drill)) {
            game.play(hint.cell).unwrap();
            let Judgement::Reply(reply) = block_on(drill.judge(&game)) else { break };
            let open_threats = game.position().threats() & game.legal_moves();
            game.play(reply).unwrap();
            if !open_threats.is_empty() && !game.position().winning_moves().is_empty() {
                assert!(open_threats.contains(reply), "{game}");
                blocks += 1;
            }
        }
    }
    assert!(blocks > 20, "{blocks}");

    for seed in 0..20 {
        let mut game = december.start.clone();
        for name in ["b3", "c4", "c3"] {
            game.play(cell(name)).unwrap();
            let Judgement::Reply(reply) = block_on(december.drill(seed).judge(&game)) else {
                panic!("{game}")
            };
            assert!(game.position().threats().contains(reply), "{game} {reply}");
            game.play(reply).unwrap();
        }
    }
}
