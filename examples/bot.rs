//! A small bot for `fleeting match`. It wins if it can, and otherwise avoids losing at once.
//!
//!     cargo build --example bot --no-default-features
//!     fleeting match run:target/debug/examples/bot novice
//!
//! A bot in any language does the same: read a record, and print one line of JSON with a `cell`.

use std::{error::Error, io};

use fleeting::rules::{Cell, Game, Position};

fn main() -> Result<(), Box<dyn Error>> {
    for line in io::stdin().lines() {
        let game: Game = line?.parse()?;
        let moves = game.legal_moves().iter();
        let cell = moves
            .max_by_key(|&cell| score_move(game.position(), cell))
            .ok_or("the game is over")?;
        // Rust flushes at the end of each line. In many languages you must ask for that.
        println!(r#"{{"cell": "{cell}"}}"#);
    }
    Ok(())
}

/// Returns 1 if the move wins, -1 if it lets the other side win at once, and otherwise 0.
fn score_move(position: &Position, cell: Cell) -> i32 {
    let is_won = |position: &Position| position.winner().is_some();
    let Some(next) = position.play(cell) else { return i32::MIN };
    if is_won(&next) {
        1
    } else if next.moves().iter().filter_map(|reply| next.play(reply)).any(|after| is_won(&after)) {
        -1
    } else {
        0
    }
}
