//! A drill is the part of an exercise that the engine needs: a start, a goal, and how to reply to each move.

use serde::{Deserialize, Serialize};

use super::{explanation::MoveExplanation, grade::Grade, reviewed_move::ReviewedMove};
use crate::{
    ai::{Analysis, Comparison, ExactValues, SeededRng, Value, plies_to_lose, toughest_moves},
    rules::{Cell, CellSet, Game, Position, Side, Symmetry},
    text::Phrase,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// Make any move.
    Move,
    /// Make one of these moves.
    MoveAmong(CellSet),
    /// Make a move that is about as good as `better`, and is not one of those `refused`.
    PlayWell { better: Cell, refused: CellSet },
    /// Make a move that keeps the win.
    KeepWin,
    /// Win by this ply of the game.
    WinBy(usize),
    /// Stay out of a lost position until this ply.
    HoldUntil(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drill {
    pub start: Game,
    pub goal: Goal,
    /// A whole game that the computer follows for as long as the player does. Any rotation or
    /// reflection of it also counts.
    pub script: Game,
    /// With a seed, the computer varies among its toughest replies. Without one, it plays the
    /// coach's move, which is always the same.
    pub seed: Option<u32>,
}

/// An exercise as its source defines it, before any move has been played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExerciseSpec {
    pub drill: Drill,
    /// Whether the coach points out each move.
    pub is_guided: bool,
    pub task: Phrase,
    pub success_message: Phrase,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Judgement {
    /// The move was right, and the computer continues with this reply.
    Reply(Cell),
    Solved,
    Wrong(MoveExplanation),
}

impl Goal {
    /// The goal of trying a poor move again.
    pub fn improving_on(played: &ReviewedMove) -> Self {
        match (played.analysis.value(), played.better()) {
            (Some(Value::Unknown), Some(better)) => {
                Self::PlayWell { better, refused: played.known_to_lose() | played.cell.into() }
            }
            _ => Self::MoveAmong(played.moves_keeping_outcome()),
        }
    }
}

impl Drill {
    pub fn new(start: Game, goal: Goal) -> Self {
        Self { script: start.clone(), start, goal, seed: None }
    }

    pub fn player(&self) -> Side {
        self.start.position().to_move()
    }

    /// How many moves the player has left in which to win, after `plies` plies of the game.
    pub fn moves_to_win(&self, plies: usize) -> usize {
        match self.goal {
            Goal::WinBy(ply) => ply.saturating_sub(plies).div_ceil(2),
            _ => 0,
        }
    }

    /// The script's next move, if `game` has followed the script so far.
    pub fn scripted(&self, game: &Game) -> Option<Cell> {
        self.plan(game).first().copied()
    }

    /// The rest of the script. It is empty if `game` has left the script.
    pub fn plan(&self, game: &Game) -> Vec<Cell> {
        let rest = |symmetry: Symmetry| {
            Some(symmetry.game(&self.script).moves().strip_prefix(game.moves())?.to_vec())
        };
        Symmetry::ALL.into_iter().find_map(rest).unwrap_or_default()
    }

    /// Judges the player's move, which is the last of `game`.
    pub async fn judge(&self, game: &Game) -> Judgement {
        let Some(&cell) = game.moves().last() else { return Judgement::Solved };
        let before = game.truncated(game.plies() - 1);
        let plies_to_win = match self.goal {
            Goal::WinBy(ply) => ply.saturating_sub(before.plies()) as u8,
            _ => 0,
        };
        let mut value =
            Analysis::prove(&before, plies_to_win).await.value_of(cell).unwrap_or(Value::Unknown);
        let (is_right, ends_drill) = match self.goal {
            Goal::Move => (true, true),
            Goal::MoveAmong(cells) => (cells.contains(cell), true),
            Goal::PlayWell { better, .. } if cell == better => (true, true),
            Goal::PlayWell { better, refused } => {
                if value == Value::Unknown {
                    value = plies_to_lose(&before, cell).await.map_or(value, Value::Loss);
                }
                let is_refuted = refused.contains(cell) || value.is_loss();
                (!is_refuted && is_about_as_good(&before, cell, better).await, true)
            }
            Goal::KeepWin => (value.is_win(), true),
            Goal::WinBy(_) => (matches!(value, Value::Win(plies) if plies <= plies_to_win), false),
            Goal::HoldUntil(ply) => (!value.is_loss(), game.plies() >= ply),
        };
        if !is_right {
            let mut explanation =
                MoveExplanation::of(&before, cell, value, ExactValues::of(&before).await.as_ref())
                    .await;
            if value == Value::Unknown {
                // There is no proved variation, so the likeliest reply is shown as the refutation.
                explanation.variation.extend(Analysis::think(game).await.suggestion());
            }
            return Judgement::Wrong(explanation);
        }
        if ends_drill || game.is_over() {
            return Judgement::Solved;
        }
        self.reply(game).await.map_or(Judgement::Solved, Judgement::Reply)
    }

    async fn reply(&self, game: &Game) -> Option<Cell> {
        if let Some(seed) = self.seed {
            let exact = ExactValues::of(game).await?;
            let value_of =
                |position: &Position, cell| exact.move_value(position, cell, game.plies_left());
            let replies = toughest_moves(game.position(), value_of);
            return SeededRng::for_move(seed.into(), game).pick(replies.iter());
        }
        match self.scripted(game) {
            Some(reply) => Some(reply),
            None => Analysis::think(game).await.suggestion(),
        }
    }
}

async fn is_about_as_good(game: &Game, cell: Cell, better: Cell) -> bool {
    Comparison::of(game, cell, Some(better)).await.is_some_and(|Comparison { best, played }| {
        Grade::between(best, played, game.position().to_move()) <= Grade::Good
    })
}
