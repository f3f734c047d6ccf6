use std::collections::HashSet;

use proptest::prelude::*;

use super::{
    deep::{prove_moves, proved_line, quickest_wins},
    search::{Level, Style, best_moves},
    *,
};
use crate::rules::{tests::*, *};

fn value_of(record: &str, name: &str) -> Value {
    Analysis::of(&game(record)).value_of(cell(name)).unwrap()
}

/// Whether the mover can force a win within `plies`, by trying everything under the full rules.
fn forces_win(game: &Game, plies: u8) -> bool {
    plies > 0 && game.legal_moves().iter().any(|cell| is_lost(&game.followed_by([cell]), plies - 1))
}

fn is_lost(game: &Game, plies: u8) -> bool {
    match game.status() {
        Status::Playing => {
            plies > 1
                && game
                    .legal_moves()
                    .iter()
                    .all(|cell| forces_win(&game.followed_by([cell]), plies - 1))
        }
        status => matches!(status, Status::Won(_)),
    }
}

/// As `forces_win`, without history, which makes it quick enough for the larger boards.
fn wins_within(position: &Position, plies: u8) -> bool {
    position.moves().iter().any(|cell| move_wins_within(position, cell, plies))
}

fn move_wins_within(position: &Position, cell: Cell, plies: u8) -> bool {
    let next = position.after(cell);
    next.winner().is_some()
        || plies > 2 && next.moves().iter().all(|reply| wins_within(&next.after(reply), plies - 2))
}

fn play_out(mut game: Game, x: Opponent, o: Opponent, seed: u64) -> Game {
    while let Some(side) = game.to_move() {
        let opponent = if side == Side::X { x } else { o };
        game.play(opponent.choose(&game, seed).unwrap()).unwrap();
    }
    game
}

#[test]
fn the_tables_match_the_known_counts() {
    for (rules, expected) in [
        (Rules::VANISHING, (116_074, 78_613, 13_193, 24_268, 17)),
        (Rules::LAST_CHANCE, (115_498, 91_857, 0, 23_641, 9)),
        (Rules::CLASSIC, (4_520, 2_836, 1_052, 632, 5)),
    ] {
        let table = Table::solve(rules).unwrap();
        let Census { positions, wins, draws, losses, longest } = table.census();
        assert_eq!((positions, wins, draws, losses, longest), expected);
    }
    let classes: HashSet<_> = every_position(Rules::VANISHING)
        .map(|game| Symmetry::canonical_key(game.position()))
        .collect();
    assert_eq!(classes.len(), 8_344);
}

#[test]
fn known_moves_have_their_known_values() {
    use Value::*;
    for (record, values) in [
        ("", [("b3", Win(13)), ("b2", Draw), ("a1", Draw)]),
        ("last-chance:", [("b3", Loss(10)), ("b2", Win(9)), ("a1", Loss(10))]),
        ("classic:", [("b3", Draw), ("b2", Draw), ("a1", Draw)]),
        ("b3 a1 b2 b1 c1 a3", [("c3", Win(7)), ("c2", Loss(8)), ("a2", Loss(6))]),
        ("4x4-3-3:", [("b2", Win(5)), ("c3", Win(5)), ("b3", Win(5))]),
    ] {
        assert_eq!(values.map(|(name, _)| (name, value_of(record, name))), values, "{record}");
    }
}

#[test]
fn a_win_through_a_third_repetition_is_a_draw() {
    let round = "b3 a2 a1 c2 b2 c3 a3 b1 ";
    assert_eq!(value_of(&format!("{round} b3 a2 a1 c2 b2"), "c3"), Value::Win(9));
    assert_eq!(value_of(&format!("{round} {round} b3 a2 a1 c2 b2"), "c3"), Value::Draw);
}

#[test]
fn values_near_a_repetition_or_the_limit_match_brute_force() {
    let looped = game(&("b3 a2 a1 c2 b2 c3 a3 b1 ".repeat(2) + "b3 a2 a1 c2 b2"));
    let long = long_game(99);
    let games =
        (12..=21).map(|ply| looped.truncated(ply)).chain((90..=99).map(|ply| long.truncated(ply)));
    for game in games {
        let proved = block_on(prove_moves(&game, 9, 0));
        for &(cell, value) in Analysis::of(&game).moves() {
            let next = game.followed_by([cell]);
            let brute = (1..=9).find_map(|plies| match plies % 2 {
                1 => is_lost(&next, plies - 1).then_some(Value::Win(plies)),
                _ => forces_win(&next, plies - 1).then_some(Value::Loss(plies)),
            });
            assert_eq!(
                brute,
                value.plies().is_some_and(|plies| plies <= 9).then_some(value),
                "{game} {cell}"
            );
            let is_in_reach = brute.is_some() || game.plies_left() <= 9;
            assert!(
                proved.contains(&(cell, value))
                    || !is_in_reach && proved.contains(&(cell, Value::Unknown))
            );
        }
    }
}

#[test]
fn search_wins_soonest_and_loses_latest_wherever_it_sees_the_end() {
    for rules in Rules::SMALL {
        for game in every_position(rules) {
            let exact = Analysis::of(&game);
            for depth in [2, 4, 10] {
                let in_reach =
                    exact.value().filter(|value| value.plies().is_some_and(|plies| plies <= depth));
                let level = Level::to_depth(Style::OpenLines, depth);
                let (best, value) = block_on(best_moves(&game, level, &mut SeededRng::new(0)));
                assert_eq!(value, in_reach.unwrap_or(Value::Unknown), "{game} at depth {depth}");
                if in_reach.is_some() {
                    assert_eq!(best, exact.best().into_iter().collect(), "{game} at depth {depth}");
                }
            }
        }
    }
}

#[test]
fn novice_takes_the_centre_and_forgets_that_marks_vanish() {
    let choice = |record| Opponent::Novice.choose(&game(record), 0).unwrap();
    assert_eq!(choice(""), cell("b2"));
    assert_eq!(choice("a1 b2 a2"), cell("a3"));
    assert_eq!(choice("a1 b2 b1 a3 c2 b3"), cell("c1"));
    assert_eq!(choice("7x7-5-7:"), cell("d4"));
    assert_eq!(choice("6x6-4-4: a1 f6 b1 f4 c1"), cell("d1"));
}

#[test]
fn the_opponents_sort_by_strength_and_keep_their_numbers() {
    assert!(Opponent::Gentle < Opponent::Novice && Opponent::Expert < Opponent::Perfect);
    assert_eq!(Opponent::ALL.map(|opponent| opponent as u8), [5, 0, 1, 2, 3, 6, 4]);
}

#[test]
fn gentle_always_takes_a_win_and_only_sometimes_blocks() {
    let times = |record, name| {
        (0..90)
            .filter(|&seed| Opponent::Gentle.choose(&game(record), seed) == Ok(cell(name)))
            .count()
    };
    assert_eq!(times("a1 a2 b1 b2", "c1"), 90);
    assert!((15..45).contains(&times("a1 b2 b1", "c1")));
}

#[test]
fn a_beginner_who_only_takes_wins_beats_gentle_more_often_than_not() {
    const GAMES: usize = 1000;
    let is_won = |number: &usize| {
        let beginner = Side::after(*number);
        let mut dice = SeededRng::new(*number as u64);
        let mut played = Game::default();
        while let Some(side) = played.to_move() {
            let wins = played.position().winning_moves();
            let own_move =
                dice.pick(if wins.is_empty() { played.legal_moves() } else { wins }.iter());
            let chosen = if side == beginner {
                own_move
            } else {
                Opponent::Gentle.choose(&played, *number as u64).ok()
            };
            played = played.followed_by(chosen);
        }
        played.status() == Status::Won(beginner)
    };
    let wins = (0..GAMES).filter(is_won).count();
    println!("the beginner won {wins} of {GAMES}");
    assert!(2 * wins >= GAMES, "{wins}");
}

#[test]
fn a_seed_replays_a_game_and_other_seeds_vary_it() {
    for opponent in Opponent::ladder(Rules::VANISHING) {
        let play = |seed| play_out(Game::default(), opponent, opponent, seed).to_string();
        assert_eq!(play(7), play(7));
        assert!((0..10).map(play).collect::<HashSet<_>>().len() > 2, "{opponent}");
    }
}

#[test]
fn perfect_moving_first_beats_everyone() {
    for (opponent, seed) in Opponent::ladder(Rules::VANISHING)
        .flat_map(|opponent| (0..20).map(move |seed| (opponent, seed)))
    {
        let game = play_out(Game::default(), Opponent::Perfect, opponent, seed);
        assert!(game.status() == Status::Won(Side::X) && game.plies() <= 13, "{game}");
    }
}

#[test]
fn each_opponent_outscores_the_one_below() {
    for (rules, levels) in [(Rules::VANISHING, 5), (Rules::COURTYARD, 4), (Rules::MEADOW, 2)] {
        for pair in Vec::from_iter(Opponent::ladder(rules)).windows(2).take(levels) {
            let lead = |seed: u64| {
                let side = Side::after(seed as usize);
                let (x, o) = if side == Side::X { (pair[1], pair[0]) } else { (pair[0], pair[1]) };
                let winner = play_out(Game::new(rules), x, o, seed).position().winner();
                winner.map_or(0, |winner| if winner == side { 1 } else { -1 })
            };
            assert!((0..20).map(lead).sum::<i32>() > 0, "{pair:?} in {rules}");
        }
    }
}

#[test]
fn perfect_keeps_a_draw_alive_and_then_lets_it_go() {
    let games: Vec<Game> = (0..20)
        .map(|seed| play_out(game("b2"), Opponent::Perfect, Opponent::Perfect, seed))
        .collect();
    for game in &games {
        assert_eq!(game.status(), Status::Drawn(DrawReason::Repetition), "{game}");
        assert!(game.plies() < 75, "{game}");
    }
    assert!(games.iter().filter(|game| game.plies() >= 40).count() > 10);
}

#[test]
fn opponents_say_why_they_have_no_move() {
    let large = game("5x5-4-4:");
    assert_eq!(Opponent::Perfect.choose(&large, 0), Err(ChoiceError::NoTable(large.rules())));
    let refusal = Opponent::Master.choose(&game("classic:"), 0).unwrap_err();
    assert!(
        refusal == ChoiceError::Solved(Rules::CLASSIC) && refusal.to_string().contains("Perfect")
    );
    assert_eq!(Opponent::Club.choose(&game("a1 a2 b1 b2 c1"), 0), Err(ChoiceError::GameOver));
}

#[test]
fn short_forced_wins_are_found_on_every_board() {
    let mut found = [0; 6];
    for (size, line, kept) in (4..=7)
        .flat_map(|size| (3..=5).flat_map(move |line| (3..=9).map(move |kept| (size, line, kept))))
    {
        let Ok(rules) = Rules::new(size, line, kept) else { continue };
        let played = play_out(Game::new(rules), Opponent::Club, Opponent::Novice, kept.into());
        for game in (1..=5)
            .filter_map(|back| played.plies().checked_sub(back))
            .map(|ply| played.truncated(ply))
        {
            let position = game.position();
            let shortest = [1, 3, 5].into_iter().find(|&plies| wins_within(position, plies));
            let Some(plies) = shortest.filter(|_| played.position().winner().is_some()) else {
                continue;
            };
            found[usize::from(plies)] += 1;
            assert_eq!(Analysis::of(&game).value(), Some(Value::Win(plies)), "{game}");
            assert!(
                move_wins_within(position, Opponent::Expert.choose(&game, 0).unwrap(), plies),
                "{game}"
            );
            assert_eq!(
                game.followed_by(block_on(proved_line(&game, plies))).position().winner(),
                game.to_move()
            );
        }
    }
    assert!(found[1] > 20 && found[3] > 20 && found[5] > 10, "{found:?}");
}

#[test]
fn the_prover_agrees_with_the_table_to_eleven_plies() {
    for game in every_position(Rules::VANISHING).step_by(23) {
        let exact = Analysis::of(&game);
        for (cell, proved) in block_on(prove_moves(&game, 11, 0)) {
            let value = exact.value_of(cell).unwrap();
            let is_in_reach = value.plies().is_some_and(|plies| plies <= 11);
            assert!(proved == value || proved == Value::Unknown && !is_in_reach, "{game} {cell}");
        }
    }
}

/// The prover leaves attacks out, and the fixed-depth search leaves nothing out.
#[test]
fn the_prover_agrees_with_a_full_search_on_the_larger_boards() {
    let mut longest_wins = 0;
    for rules in ["4x4-4-5", "5x5-4-4", "5x5-4-6", "5x5-5-9", "6x6-5-6", "6x6-5-8", "7x7-4-4"] {
        for seed in 0..4 {
            let played =
                play_out(Game::new(rules.parse().unwrap()), Opponent::Club, Opponent::Casual, seed);
            for game in (5..=9).map(|back| played.truncated(played.plies().saturating_sub(back))) {
                let level = Level::to_depth(Style::OpenLines, 7);
                let (best, value) = block_on(best_moves(&game, level, &mut SeededRng::new(0)));
                let wins = value.plies().filter(|_| value.is_win()).map(|plies| (best, plies));
                assert_eq!(block_on(quickest_wins(&game, 7)), wins, "{game}");
                longest_wins += usize::from(value == Value::Win(7));
            }
        }
    }
    assert!(longest_wins >= 5, "{longest_wins}");
}

#[test]
fn a_seed_fixes_experts_and_masters_moves_on_a_larger_board() {
    let game = game("6x6-5-8: c3 d4 d3 b3");
    assert_eq!(Opponent::Master.choose(&game, 3), Opponent::Master.choose(&game, 3));
    let play = |seed| {
        play_out(Game::new(Rules::COURTYARD), Opponent::Expert, Opponent::Club, seed).to_string()
    };
    assert!(play(1) == play(1) && play(1) != play(2));
}

#[test]
fn a_dealt_opening_is_level() {
    let table = block_on(Table::shared(Rules::VANISHING)).unwrap();
    assert_eq!(block_on(opening::drawn_openings(Rules::VANISHING, table)).len(), 46);
    for seed in 0..20 {
        let Opening { game, is_level } = block_on(Opening::deal(Rules::VANISHING, seed));
        assert!(is_level && game.plies() == 4 && Analysis::of(&game).value() == Some(Value::Draw));
    }
    for rules in [Rules::TERRACE, Rules::COURTYARD, Rules::MEADOW] {
        let opening = block_on(Opening::deal(rules, 1));
        assert!(opening.is_level && Analysis::of(&opening.game).value() == Some(Value::Unknown));
        assert_eq!(opening, block_on(Opening::deal(rules, 1)));
    }
    let hopeless = block_on(Opening::deal("7x7-3-9".parse().unwrap(), 1));
    assert!(!hopeless.is_level && hopeless.game.plies() == 4);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn perfect_never_gives_up_value(played in games_of(prop::sample::select(Rules::SMALL.to_vec()))) {
        for game in (0..played.plies()).map(|ply| played.truncated(ply)) {
            prop_assert!(Analysis::of(&game).best().contains(&Opponent::Perfect.choose(&game, 0).unwrap()));
        }
    }

    #[test]
    fn proofs_on_larger_boards_are_true_and_complete(played in games_of(larger_rules()), back in 1..4usize) {
        let game = played.truncated(played.plies().saturating_sub(back).min(90));
        let position = game.position();
        for (cell, value) in block_on(prove_moves(&game, 4, 0)) {
            let brute = (1..=4).find_map(|plies| match plies % 2 {
                1 => move_wins_within(position, cell, plies).then_some(Value::Win(plies)),
                _ => wins_within(&position.after(cell), plies - 1).then_some(Value::Loss(plies)),
            });
            prop_assert_eq!(brute, value.plies().is_some_and(|plies| plies <= 4).then_some(value));
        }
    }
}
