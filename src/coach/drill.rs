//! An exercise on the board: a start, a goal, and a computer that judges and replies.
//! Puzzles, lessons and "Try again" are all drills.

use super::why::Why;
use crate::{
    ai::{Analysis, Exact, Value},
    rules::{Cell, CellSet, Game, Side, Symmetry},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Make any move.
    Move,
    /// Make one of these moves.
    MoveAmong(CellSet),
    /// Make a move that keeps the win.
    KeepWin,
    /// Win by this ply of the game.
    WinBy(usize),
    /// Stay out of a lost position until this ply.
    HoldUntil(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    pub start: Game,
    pub goal: Goal,
    /// A whole game that the computer follows for as long as the player does, in any mirror image.
    pub script: Game,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    Reply(Cell),
    Solved,
    Wrong(Why),
}

impl Drill {
    pub fn new(start: Game, goal: Goal) -> Self {
        Self { script: start.clone(), start, goal }
    }

    pub fn player(&self) -> Side {
        self.start.position().to_move()
    }

    /// The script's next move, if `game` has kept to it.
    pub fn scripted(&self, game: &Game) -> Option<Cell> {
        Symmetry::ALL.into_iter().find_map(|symmetry| {
            symmetry.game(&self.script).moves().strip_prefix(game.moves())?.first().copied()
        })
    }

    /// Judges the player's move, which is the last of `game`.
    pub async fn judge(&self, game: &Game) -> Judgement {
        let Some(&cell) = game.moves().last() else { return Judgement::Solved };
        let before = game.truncated(game.plies() - 1);
        let value = Analysis::prove(&before).await.value_of(cell).unwrap_or(Value::Unknown);
        let (is_right, is_last) = match self.goal {
            Goal::Move => (true, true),
            Goal::MoveAmong(cells) => (cells.contains(cell), true),
            Goal::KeepWin => (value.is_win(), true),
            Goal::WinBy(ply) => (
                matches!(value, Value::Win(plies) if before.plies() + usize::from(plies) <= ply),
                false,
            ),
            Goal::HoldUntil(ply) => (!value.is_loss(), game.plies() >= ply),
        };
        if !is_right {
            return Judgement::Wrong(
                Why::of(&before, cell, value, Exact::of(&before).await.as_ref()).await,
            );
        }
        if is_last || game.is_over() {
            return Judgement::Solved;
        }
        match self.scripted(game) {
            Some(reply) => Judgement::Reply(reply),
            None => {
                Analysis::think(game).await.suggestion().map_or(Judgement::Solved, Judgement::Reply)
            }
        }
    }
}
