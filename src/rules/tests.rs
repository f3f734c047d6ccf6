//! Tests of the rules and of records, and the helpers that other modules' tests use to make games.

use std::collections::VecDeque;

use proptest::{prelude::*, test_runner::RngSeed};
use strum::IntoEnumIterator;

use super::*;

pub fn game(record: &str) -> Game {
    record.parse().unwrap()
}

pub fn cell(name: &str) -> Cell {
    game(&format!("7x7-5-5: {name}")).moves()[0]
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

pub fn larger_rules() -> impl Strategy<Value = Rules> {
    (4..=7u8, 3..=5u8, 3..=9u8).prop_map(|(size, line, kept)| Rules::clamped(size, line, kept))
}

/// `whole` with a random choice of its cells, if they make a valid shape.
fn shape_within(whole: Rules, cell_count: usize, seed: u64) -> Option<Rules> {
    let mut cells: Vec<Cell> = whole.cells().iter().collect();
    crate::ai::SeededRng::new(seed).shuffle(&mut cells);
    whole
        .with_missing_cells(cells.into_iter().skip(cell_count).collect())
        .ok()
        .filter(|rules| rules.is_shaped())
}

pub fn solved_shapes() -> impl Strategy<Value = Rules> {
    (3..=5u8, 8..=12usize, any::<u64>()).prop_filter_map("no shape", |(size, cells, seed)| {
        shape_within(Rules::clamped(size, 3, 3), cells, seed)
    })
}

pub fn shaped_rules() -> impl Strategy<Value = Rules> {
    let larger = (larger_rules(), 12..45usize, any::<u64>())
        .prop_filter_map("no shape", |(whole, cells, seed)| shape_within(whole, cells, seed));
    prop_oneof![solved_shapes(), larger]
}

pub fn games_of(rules: impl Strategy<Value = Rules>) -> impl Strategy<Value = Game> {
    (rules, prop::collection::vec(any::<u8>(), 0..110)).prop_map(|(rules, picks)| {
        let mut game = Game::new(rules);
        for pick in picks {
            let moves: Vec<Cell> = game.legal_moves().iter().collect();
            if !moves.is_empty() {
                game.play(moves[usize::from(pick) % moves.len()]).unwrap();
            }
        }
        game
    })
}

pub fn kept_by(rules: Rules, side: Side) -> Option<u8> {
    rules.kept().map(|kept| kept + u8::from(rules == Rules::head_start_for(side)))
}

pub fn any_game() -> impl Strategy<Value = Game> {
    games_of(prop_oneof![
        prop::sample::select(Rules::SMALL.to_vec()),
        larger_rules(),
        shaped_rules()
    ])
}

/// A shortest game to each unfinished position.
pub fn every_position(rules: Rules) -> impl Iterator<Item = Game> {
    let mut seen = std::collections::HashSet::new();
    let mut queue = VecDeque::from([Game::new(rules)]);
    std::iter::from_fn(move || {
        let game = queue.pop_front()?;
        let next = game.legal_moves().iter().map(|cell| game.followed_by([cell]));
        queue.extend(next.filter(|next| !next.is_over() && seen.insert(*next.position())));
        Some(game)
    })
}

/// A `vanishing` game of `plies` moves in which nobody has won and no position has been repeated.
pub fn long_game(plies: usize) -> Game {
    fn extend(game: Game, plies: usize) -> Option<Game> {
        if game.plies() == plies {
            return Some(game);
        }
        let next = game.legal_moves().iter().map(|cell| game.followed_by([cell]));
        next.filter(|next| {
            next.position().winner().is_none() && next.occurrences(next.position()) == 1
        })
        .find_map(|next| extend(next, plies))
    }
    extend(Game::default(), plies).unwrap()
}

/// Counts the sequences of exactly `plies` moves from `position`.
fn perft(position: &Position, plies: u8) -> usize {
    match plies {
        1 => position.moves().len(),
        _ => position.moves().iter().map(|cell| perft(&position.after(cell), plies - 1)).sum(),
    }
}

#[test]
fn perft_matches_the_known_counts() {
    for (rules, deep) in [
        (Rules::VANISHING, [396_576, 1_059_984, 2_830_752, 20_151_432]),
        (Rules::LAST_CHANCE, [300_672, 597_456, 1_291_680, 6_264_960]),
        (Rules::CLASSIC, [200_448, 127_872, 0, 0]),
    ] {
        let count = |plies| perft(&Position::new(rules), plies);
        assert_eq!([1, 2, 3, 4, 5, 6, 7].map(count), [9, 72, 504, 3_024, 15_120, 54_720, 148_176]);
        assert_eq!([8, 9, 10, 12].map(count), deep, "{rules}");
    }
}

#[test]
fn sample_records_end_as_known() {
    let looped = "c1 b2 a1 b1 b3 a3 a2 c2 ".repeat(2) + "c1 b2 a1 b1 b3 a3";
    for (record, status) in [
        ("b3 a1 b2 b1 c1 a3 c3 c2 a1 b2 a2 b3 a3", Status::Won(Side::X)),
        ("a1 a2 b1 b2 a3 c3 c1", Status::Playing),
        ("last-chance: a1 a2 b1 b2 a3 c3 c1", Status::Won(Side::X)),
        (&looped, Status::Drawn(DrawReason::Repetition)),
        ("classic: b2 a1 a3 c1 b1 b3 a2 c2 c3", Status::Drawn(DrawReason::Full)),
        ("classic: a1 b1 c1 a2 b2 c2 b3 a3 c3", Status::Won(Side::X)),
        ("5x5-3-5: a1 a5 b1 b5 d1 d5 e1 e4 c1", Status::Won(Side::X)),
        ("7x7-3-3: f1 a5 g1 c5 a2", Status::Playing),
    ] {
        assert_eq!(game(record).status(), status, "{record}");
    }
}

#[test]
fn ply_100_draws_unless_it_wins() {
    assert_eq!(long_game(100).status(), Status::Drawn(DrawReason::Limit));
    let mut endings = vec![long_game(94)];
    for _ in 94..100 {
        let extend = |game: &Game| {
            game.legal_moves().iter().map(|cell| game.followed_by([cell])).collect::<Vec<_>>()
        };
        endings = endings.iter().flat_map(extend).collect();
    }
    let won = endings.iter().find(|game| game.position().winner().is_some()).unwrap();
    assert_eq!((won.plies(), won.status()), (100, Status::Won(Side::O)));
}

#[test]
fn countdowns_run_from_six_to_one() {
    let game = game("b3 a1 b2 b1 c1 a3");
    let countdown = |&cell| game.position().mark_at(cell).unwrap().countdown.unwrap();
    assert_eq!(game.moves().iter().map(countdown).collect::<Vec<_>>(), [1, 2, 3, 4, 5, 6]);
}

#[test]
fn reading_forgives_what_people_type() {
    for typed in [
        "b3a1b2",
        "VANISHING : B3,A1;B2",
        "1. b3 a1 2. b2",
        "1.b3a12.b2",
        "1. b3 1... a1 2. b2",
        "ｂ３，ａ１、ｂ２",
        "１。ｂ３　ａ１　２。ｂ２",
        "3×3-3-3： b3 a1 b2",
        "https://example.org:8080/a%20b/?x=1#vanishing:b3a1b2",
        "#vanishing%3Ab3%20a1%20b2",
        "<https://example.org/#b3a1b2>",
        "example.org#vanishing:b3a1b2。",
        "localhost:8080#b3a1b2",
        " \"vanishing: b3 a1 b2\"\r\n",
        "\u{feff}“b3 a1 b2”",
        "https://example.org/#vanishing: b3 a1 b2",
        "Your move! https://example.org/#vanishing:b3a1b2 and good luck :)",
        "https://example.org/#vanishing:b3a1b2!",
        "(see https://example.org/?game=0123456789ab&you=o#vanishing:b3a1b2), then reply",
        "https://example.org/#vanishing:b3a1b2: your move",
        "[my b2 game](https://example.org/#vanishing:b3a1b2)",
        "[https://example.org/#b3a1b2](https://example.org/#vanishing:b3a1b2)",
        "<a href=\"https://example.org/#b3a1b2\">my game</a>",
        "<https://example.org/#b3a1b2|my game>",
        "**https://example.org/#b3a1b2**🎉\nSent from https://example.com/ #tictactoe",
        "看这局【https://example.org/#vanishing:b3a1b2】，该O走了",
        "https://example.org/#vanishing:b3a1b2?utm_source=chat",
        "https%3A%2F%2Fexample.org%2F%23vanishing%3Ab3%20a1%20b2",
        "my game (#vanishing:b3a1b2) is good",
        "3x3–3—3: b3 a1 b2",
        "3 × 3 - 3 - 3: b3-a1 – b2",
        "b3 -> a1 → b2.",
        "b3!/a1??/b2?!",
        "1) b3 a1 2) b2",
        "(1) b3 (2) a1 (3) b2",
        "1、b3 a1 2、b2",
        "1. b3 1… a1 2. b2",
        "[b3, a1, b2]",
        "消失棋：b3 a1 b2",
        "example.org/?game=0123456789ab#vanishing:b3a1b2，c3怎么样？",
        "example.org/?game=0123456789ab#vanishing%3Ab3a1b2 c3?",
        "example.org/#b3,a1,b2",
    ] {
        assert_eq!(game(typed).to_string(), "vanishing: b3 a1 b2", "{typed}");
    }
    assert_eq!(game("").to_string(), "vanishing:");
    assert_eq!(game("Classic").to_string(), "classic:");
    for typed in ["a1 a2 b1 b2 c1 1–0", "1. a1 a2 2. b1 b2 3. c1 (1 - 0)", "a1-a2-b1-b2-c1, 1-0."]
    {
        assert_eq!(game(typed), game("a1 a2 b1 b2 c1"), "{typed}");
    }
    assert_eq!(game("a1 a2 b1 b2 c3 c2 0-1").status(), Status::Won(Side::O));
    assert!(game("classic: b2 a1 a3 c1 b1 b3 a2 c2 c3 ½–½").is_over());
}

#[test]
fn every_name_that_the_game_shows_can_be_read_back() {
    for rules in Rules::NAMED.into_iter().chain([Rules::clamped(5, 4, 5)]) {
        for language in crate::text::Language::iter() {
            let name = language.translate(rules.phrase());
            assert_eq!(game(&format!("{name}: b2")).rules(), rules, "{name}");
        }
    }
    for (name, rules) in [("Courtyard", Rules::COURTYARD), ("last_chance", Rules::LAST_CHANCE)] {
        assert_eq!(game(&format!("{name}: c3")).rules(), rules);
    }
}

#[test]
fn a_refusal_names_the_move_and_the_cause() {
    for (typed, expected) in [
        (
            "b3 a1 b2 b1 c1 a3 b3",
            "X's move 4, b3: that cell still holds X's mark, and nobody can play there until the next move",
        ),
        ("b3 b3", "O's move 1, b3: that cell holds X's mark"),
        ("a12", "X's move 1, a12: that is not a cell"),
        ("a1 d1", "O's move 1, d1: that cell is not on the board"),
        ("a0", "X's move 1, a0: that cell is not on the board"),
        ("1.a1 b1 2.c3#b2", "O's move 2, #b2: that is not a cell"),
        ("a1 b1 #b2", "X's move 2, #b2: that is not a cell"),
        ("a1 \u{1b}[2J", "O's move 1, \\u{1b}[2j: that is not a cell"),
        ("a1 a2 b1 b2 c1 c2", "O's move 3, c2: the game is already over"),
        ("chess: a1", "there are no rules called “chess”"),
        ("8x8-4-4:", "a board is square, with 3 to 7"),
        ("4x5-4-4:", "a board is square"),
        ("4x4-5-5:", "a line on this board is 3 to 4"),
        ("4x4-4-7:", "each side keeps 4 to 6"),
        ("Courtyard 7×7: a1", "there are no rules called"),
        ("a1 a2 b1 b2 c1 0-1", "these moves do not end in 0-1"),
        ("b3 a1 1-0", "these moves do not end in 1-0"),
        ("b3 a 1", "O's move 1, a: that is not a cell"),
        ("b3 7 a1", "O's move 1, 7: that is not a cell"),
        ("1. b3 ... 2. b2", "O's move 1, ...: that is not a cell"),
        ("---", "X's move 1, ---: that is not a cell"),
        ("example.org/#b3 or example.org/#a1", "that text has links to more than one game"),
        ("example.org/#b3 a1 is my move", "X's move 2, is: that is not a cell"),
        ("example.org/#vanishing:b3a1…", "X's move 2, …: that is not a cell"),
        ("example.org/#b3a1 b2?", "“b2?” after the link may be a move"),
        ("example.org/#b3a1，b2怎么样？", "O's move 2, 怎么样?: that is not a cell"),
        ("classic: #b2", "X's move 1, #b2: that is not a cell"),
        ("#b3 zz a1", "O's move 1, zz: that is not a cell"),
        ("see https://example.org/#!", "that link holds no game"),
        ("https://example.org/", "that link holds no game"),
        (&" ".repeat(4097), "a record is at most 4 KiB"),
    ] {
        let message = typed.parse::<Game>().unwrap_err().to_string();
        assert!(message.starts_with(expected), "{typed}: {message}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn records_and_links_round_trip(played in any_game()) {
        prop_assert_eq!(&game(&played.to_string()), &played);
        prop_assert_eq!(&game(&format!("https://example.org/#{}", played.fragment())), &played);
    }

    #[test]
    fn no_text_panics(text in "\\PC{0,30}|[a-h0-9x×:#%. é()/?=|庭-]{0,30}") {
        if let Err(error) = text.parse::<Game>() {
            prop_assert!(!error.to_string().contains(char::is_control));
        }
    }

    #[test]
    fn positions_agree_with_a_plain_model(played in any_game()) {
        let rules = played.rules();
        let mut marks = [VecDeque::new(), VecDeque::new()];
        for (ply, &cell) in played.moves().iter().enumerate() {
            let own = &mut marks[ply % 2];
            let has_line = |own: &VecDeque<Cell>| own.iter().any(|start| {
                [(1, 0), (0, 1), (1, 1), (1, -1)].iter().any(|(right, up)| (0..rules.line() as i8).all(|n| {
                    let wanted = (start.column() as i8 + n * right, start.row() as i8 + n * up);
                    own.iter().any(|mark| (mark.column() as i8, mark.row() as i8) == wanted)
                }))
            });
            own.push_back(cell);
            let spared = rules == Rules::LAST_CHANCE && has_line(own);
            if kept_by(rules, Side::after(ply)).is_some_and(|kept| own.len() > kept.into()) && !spared {
                own.pop_front();
            }
            let position = *played.truncated(ply + 1).position();
            prop_assert_eq!(position.cells_of(Side::after(ply)), own.iter().copied().collect());
            prop_assert_eq!(position.winner().is_some(), has_line(own));
        }
    }

    #[test]
    fn wins_and_threats_are_what_playing_finds(played in any_game(), back in 1..4usize) {
        let position = *played.truncated(played.plies().saturating_sub(back)).position();
        let wins = |from: &Position| from.moves().iter().filter(|&cell| from.after(cell).winner().is_some()).collect();
        prop_assert_eq!(position.winning_moves(), wins(&position));
        for cell in (position.moves() - wins(&position)).iter() {
            prop_assert_eq!(position.threats() - cell.into(), wins(&position.after(cell)));
        }
    }

    #[test]
    fn a_mirrored_game_ends_the_same(played in any_game(), symmetry in 0..8usize) {
        let mirrored = Symmetry::ALL[symmetry].game(&played);
        prop_assert_eq!(mirrored.status(), played.status());
        prop_assert_eq!(game(&mirrored.to_string()), mirrored);
    }
}
