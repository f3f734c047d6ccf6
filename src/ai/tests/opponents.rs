//! Tests of how the opponents play, and of the dealt openings.

use super::*;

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
    assert_eq!(Opponent::ALL.map(|opponent| opponent as u8), [5, 0, 1, 2, 7, 3, 6, 4]);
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
        let mut rng = SeededRng::new(*number as u64);
        let mut played = Game::default();
        while let Some(side) = played.to_move() {
            let wins = played.position().winning_moves();
            let own_move =
                rng.pick(if wins.is_empty() { played.legal_moves() } else { wins }.iter());
            let chosen = if side == beginner {
                own_move
            } else {
                Opponent::Gentle.choose(&played, *number as u64).ok()
            };
            played.play(chosen.unwrap()).unwrap();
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
    for opponent in Opponent::ladder(Rules::VANISHING) {
        for seed in 0..20 {
            let game = play_out(Game::default(), Opponent::Perfect, opponent, seed);
            assert!(game.status() == Status::Won(Side::X) && game.plies() <= 13, "{game}");
        }
    }
}

/// The score in per cent, with a draw as half a win, from games in which the two take turns to be X.
fn score(rules: Rules, stronger: Opponent, weaker: Opponent, games: u64) -> u64 {
    let percent_in_game = |seed: u64| {
        let side = Side::after(seed as usize);
        let (x, o) = if side == Side::X { (stronger, weaker) } else { (weaker, stronger) };
        let winner = play_out(Game::new(rules), x, o, seed).position().winner();
        winner.map_or(50, |winner| if winner == side { 100 } else { 0 })
    };
    (0..games).map(percent_in_game).sum::<u64>() / games
}

#[test]
fn each_opponent_outscores_the_one_below() {
    for (rules, pairs) in [
        (Rules::VANISHING, 6),
        (Rules::COURTYARD, 4),
        (Rules::MEADOW, 2),
        (game("7x7-4-9:").rules(), 2),
    ] {
        for pair in Vec::from_iter(Opponent::ladder(rules)).windows(2).take(pairs) {
            assert!(score(rules, pair[1], pair[0], 20) > 50, "{pair:?} in {rules}");
        }
    }
}

#[test]
fn no_opponent_from_casual_to_expert_is_out_of_reach_of_the_one_below() {
    use Opponent::*;
    for pair in [Novice, Casual, Club, Veteran, Expert].windows(2) {
        let percent = score(Rules::VANISHING, pair[1], pair[0], 200);
        assert!((60..=90).contains(&percent), "{pair:?}: {percent}%");
    }
}

#[test]
fn perfect_avoids_repetition_at_first_and_then_aims_for_it() {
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
fn a_seed_fixes_experts_and_masters_moves_on_a_larger_board() {
    // The first move has several equally good symmetric choices, so the seed must decide it.
    let empty_board = Game::new(Rules::COURTYARD);
    for opponent in [Opponent::Expert, Opponent::Master] {
        let first_moves = || [0, 1, 2, 3].map(|seed| opponent.choose(&empty_board, seed).unwrap());
        let moves = first_moves();
        assert_eq!(moves, first_moves(), "{opponent} changed its move for the same seed");
        assert!(moves.iter().any(|&cell| cell != moves[0]), "{opponent} ignores the seed");
    }

    let play = |seed| {
        play_out(Game::new(Rules::COURTYARD), Opponent::Expert, Opponent::Club, seed).to_string()
    };
    let first_game = play(1);
    assert_eq!(first_game, play(1));
    assert_ne!(first_game, play(2));
}

#[test]
fn a_beaten_side_on_a_larger_board_still_blocks_what_it_can() {
    // X threatens a1, where O's oldest mark is about to vanish, and f1.
    let game = game("6x6-5-8: f6 a1 a6 a3 c6 c3 f4 e3 b1 b5 c1 d5 d1 f5 a4 c4 e1");
    assert_eq!(spaced(game.position().threats().iter()), "a1 f1");
    assert_eq!(Analysis::of(&game).suggestion(), Some(cell("f1")));
    assert_eq!(spaced(block_on(deep::proved_variation(&game, 2))), "f1 a1");
}

#[test]
fn a_solved_board_is_dealt_a_drawn_opening() {
    let table = block_on(Table::shared(Rules::VANISHING)).unwrap();
    assert_eq!(block_on(opening::drawn_openings(Rules::VANISHING, &table)).len(), 46);
    for seed in 0..20 {
        let game = block_on(opening::deal(Rules::VANISHING, seed)).unwrap();
        assert!(game.plies() == 4 && Analysis::of(&game).value() == Some(Value::Draw));
    }
}

#[test]
fn a_preset_is_dealt_from_its_book_whose_openings_all_look_fair() {
    for rules in [Rules::TERRACE, Rules::COURTYARD, Rules::MEADOW] {
        let class = |game: &Game| Symmetry::canonical_key(game.position());
        let book = opening::book(rules);
        let classes: HashSet<_> = book.iter().map(class).collect();
        assert_eq!((book.len(), classes.len()), (20, 20), "{rules}");
        for game in &book {
            let imbalance = block_on(Analysis::think(game)).estimate().unwrap().imbalance();
            // Games decide which openings are fair. The estimate only has to lie between 30 and 70%.
            assert!(game.plies() == 4 && imbalance <= 20, "{game}: {imbalance}");
        }
        let deal = |seed| block_on(opening::deal(rules, seed)).unwrap();
        assert!((0..100).all(|seed| classes.contains(&class(&deal(seed)))) && deal(1) == deal(1));
        assert!((0..100).map(|seed| deal(seed).to_string()).collect::<HashSet<_>>().len() > 60);
    }
}

#[test]
fn a_custom_board_has_a_fair_opening_for_every_seed_or_for_none() {
    for (rules, has_one) in [("4x4-3-3", false), ("7x7-3-9", false), ("6x6-5-6", true)] {
        for seed in 0..3 {
            let opening = block_on(opening::deal(rules.parse().unwrap(), seed));
            assert_eq!(opening.is_some(), has_one, "{rules}");
            assert!(opening.is_none_or(|game| Analysis::of(&game).value() == Some(Value::Unknown)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn perfect_never_gives_up_value(played in games_of(prop::sample::select(Rules::SMALL.to_vec()))) {
        for game in (0..played.plies()).map(|ply| played.truncated(ply)) {
            prop_assert!(Analysis::of(&game).best().contains(&Opponent::Perfect.choose(&game, 0).unwrap()));
        }
    }
}
