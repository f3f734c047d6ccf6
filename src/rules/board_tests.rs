//! Tests of boards, of the marks' timers, and of the faster form of a position.

use proptest::prelude::*;

use super::{tests::*, *};

#[test]
fn a_board_has_its_lines_and_its_own_symmetries_wherever_it_lies_in_its_square() {
    for (rules, lines, symmetries) in [
        ("vanishing", 8, 8),
        ("6x6-5-8", 32, 8),
        ("3x3-3-3-b2", 4, 8),
        ("3x3-3-3-a1", 5, 2),
        ("4x4-3-3-b1", 20, 1),
        ("4x4-3-3-a1b1c1d1", 14, 4),
    ] {
        let board = rules.parse::<Rules>().unwrap().board();
        assert_eq!((board.lines().len(), board.symmetries().len()), (lines, symmetries), "{rules}");
    }
    let through = |name| Rules::VANISHING.board().lines_through(cell(name)).count();
    assert_eq!(["b2", "a1", "b1"].map(through), [4, 3, 2]);
}

#[test]
fn moves_are_mirror_images_only_if_the_timers_match_too() {
    let distinct = |record| {
        let game = game(record);
        game.rules().board().distinct_moves(game.position()).len()
    };
    assert_eq!(["", "b2", "a1 b2 c3", "classic: a1 b2 c3"].map(distinct), [3, 2, 3, 2]);
}

#[test]
fn the_mark_that_a_last_chance_win_spares_shows_one_and_has_not_vanished() {
    let game = game("last-chance: a1 a2 b1 b2 a3 c3 c1");
    assert_eq!(game.position().mark_at(cell("a1")).unwrap().countdown, Some(1));
    assert_eq!(game.last_vanished(), CellSet::EMPTY);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_side_has_won_when_it_fills_a_line_of_the_board(played in any_game()) {
        let board = played.rules().board();
        for game in (0..=played.plies()).map(|plies| played.truncated(plies)) {
            let marks = game.position().cells_of(!game.position().to_move());
            let has_line = board.lines().iter().any(|&line| (line - marks).is_empty());
            prop_assert_eq!(game.position().winner().is_some(), has_line);
        }
    }

    #[test]
    fn a_mark_vanishes_when_its_countdown_says(played in any_game()) {
        for ply in 0..played.plies().saturating_sub(1) {
            let game = played.truncated(ply);
            for mark in game.position().marks() {
                let placed = game.moves().iter().rposition(|&cell| cell == mark.cell).unwrap();
                let lifetime = kept_by(played.rules(), mark.side).map(|kept| 2 * kept);
                let countdown = lifetime.map(|plies| plies - (ply - 1 - placed) as u8);
                prop_assert_eq!((mark.countdown, mark.lifetime), (countdown, lifetime));
                prop_assert_eq!(played.vanished_at(ply).contains(mark.cell), countdown == Some(1));
            }
        }
    }

    #[test]
    fn a_queue_position_plays_as_a_position_does(played in games_of(prop_oneof![larger_rules(), shaped_rules()])) {
        let mut position = Position::new(played.rules());
        let mut queued = QueuePosition::from(position);
        for &cell in played.moves() {
            (position, queued) = (position.after(cell), queued.after(cell));
            prop_assert_eq!(queued, position.into());
            prop_assert_eq!(
                [queued.moves(), queued.winning_moves(), queued.threats()],
                [position.moves(), position.winning_moves(), position.threats()]
            );
        }
    }

    #[test]
    fn a_canonical_key_ignores_the_symmetries_of_the_board(played in any_game()) {
        let board = played.rules().board();
        for &symmetry in board.symmetries() {
            let moves = played.moves().iter().map(|&cell| board.image(symmetry, cell));
            let mirrored = Game::new(played.rules()).followed_by(moves);
            prop_assert_eq!(Symmetry::canonical_key(mirrored.position()), Symmetry::canonical_key(played.position()));
        }
    }
}
