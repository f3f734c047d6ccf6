//! The mood of the keeper who plays the other side in a level.

use crate::{
    app::{model::Phase, ui::faces::Mood},
    rules::{Game, Position, Side},
};

/// Until the try has ended, the mood depends only on lines that anyone can see on the board. It never asks
/// the engine, so it cannot give away whether a move has kept the win.
pub fn mood(phase: &Phase, game: &Game, player: Side) -> Mood {
    let position = game.position();
    let can_win_now = !position.winning_moves().is_empty();
    let is_threatened = !position.threats().is_empty();
    match phase {
        Phase::Solved => Mood::Gracious,
        Phase::Wrong(_) => Mood::Smug,
        _ if position.winner() == Some(player) => Mood::Dismayed,
        _ if position.winner().is_some() => Mood::Smug,
        _ if position.to_move() != player => match (can_win_now, is_threatened) {
            (true, _) => Mood::Sly,
            (false, true) if has_no_defence(position) => Mood::Dismayed,
            (false, true) => Mood::Worried,
            (false, false) => Mood::Thinking,
        },
        _ if can_win_now => Mood::Dismayed,
        _ if is_threatened => Mood::Sly,
        // A reply comes too soon for the worry to be seen, so it lasts until the player's next move.
        _ if was_last_move_forced(game) => Mood::Worried,
        _ => Mood::Resting,
    }
}

fn has_no_defence(position: &Position) -> bool {
    position.moves().iter().all(|cell| !position.after(cell).winning_moves().is_empty())
}

fn was_last_move_forced(game: &Game) -> bool {
    let before = game.plies().checked_sub(1).map(|plies| game.truncated(plies));
    before.is_some_and(|before| !before.position().threats().is_empty())
}

#[test]
fn the_keeper_reacts_to_the_threats_on_the_board_and_to_nothing_else() {
    for (moves, expected) in [
        // The first of these wins for X, and the second does not.
        ("b3", Mood::Thinking),
        ("b2", Mood::Thinking),
        ("b2 a1", Mood::Resting),
        ("b2 a1 b1", Mood::Worried),
        ("b2 a1 c3 c1", Mood::Sly),
        ("a1 b1 b2 c3", Mood::Worried),
        ("a1 b1 b2 c3 a2", Mood::Worried),
        ("a1 b1 b2 c3 b3", Mood::Thinking),
        ("b2 a1 b1 c3", Mood::Dismayed),
        ("b2 a1 c2 a3 b1", Mood::Sly),
        ("classic: a1 b1 b2 c3 a2", Mood::Dismayed),
    ] {
        let game: Game = moves.parse().unwrap();
        assert_eq!(mood(&Phase::Trying, &game, Side::X), expected, "{moves}");
    }
}
