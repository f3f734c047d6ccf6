//! A drill is the part of an exercise that the engine needs: a start, a goal, and how to reply to each move.

use serde::{Deserialize, Serialize};

use super::{grade::Grade, mistake::Mistake, reviewed_move::ReviewedMove};
use crate::{
    ai::{Analysis, Comparison, ExactValues, SeededRng, Value, plies_to_lose, toughest_moves},
    rules::{Cell, CellSet, Game, Position, Side, Symmetry},
    text::Phrase,
};

/// How many more moves the player of a [`Contest`] makes after a wrong one, before being told.
pub const MOVES_AFTER_MISTAKE: usize = 3;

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
    /// Without this, the computer plays the coach's move, and a wrong move ends the drill at once.
    pub contest: Option<Contest>,
}

/// What makes a level more of a game than a puzzle is. The computer varies among its toughest replies,
/// and play goes on after a wrong move, so that trying each cell in turn does not find the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contest {
    pub seed: u32,
    /// How many plies came before the wrong move, once one has been made.
    pub wrong_ply: Option<usize>,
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
    /// The move after `wrong_ply` plies was wrong, but the player is not told yet.
    PlayOn {
        reply: Cell,
        wrong_ply: usize,
    },
    Solved,
    Wrong(Mistake),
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
        Self { script: start.clone(), start, goal, contest: None }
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

    pub fn wrong_ply(&self) -> Option<usize> {
        self.contest?.wrong_ply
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

    /// Judges the player's move, which is the last of `game`. If it is instead the player's turn, they have
    /// asked to be told of the wrong move that they made earlier.
    pub async fn judge(&self, game: &Game) -> Judgement {
        let Some(ply) = game.plies().checked_sub(1) else { return Judgement::Solved };
        if let Some(wrong_ply) = self.wrong_ply() {
            return self.play_on(game, wrong_ply).await;
        }
        let (is_right, ends_drill, value) = self.check(game, ply).await;
        if !is_right && self.contest.is_some() {
            return self.play_on(game, ply).await;
        } else if !is_right {
            return Judgement::Wrong(Mistake::just_made(game, value).await);
        }
        if ends_drill || game.is_over() {
            return Judgement::Solved;
        }
        // A reply that ends the game in a draw leaves a defender nothing more to do.
        let reply = self.reply(game).await.filter(|&cell| !game.followed_by([cell]).is_over());
        reply.map_or(Judgement::Solved, Judgement::Reply)
    }

    /// Goes on after a wrong move until the failure shows, or the player has made enough moves to see that
    /// they are getting nowhere.
    async fn play_on(&self, game: &Game, wrong_ply: usize) -> Judgement {
        if game.position().winner() == Some(self.player()) {
            return Judgement::Solved;
        }
        let is_computers_turn = game.to_move() == Some(!self.player());
        let reply = if is_computers_turn { self.reply(game).await } else { None };
        let ended = game.followed_by(reply);
        let has_moves_left = (game.plies() - wrong_ply) / 2 < MOVES_AFTER_MISTAKE
            && !matches!(self.goal, Goal::WinBy(ply) if game.plies() >= ply);
        match reply {
            Some(reply) if has_moves_left && !ended.is_over() => {
                Judgement::PlayOn { reply, wrong_ply }
            }
            _ => {
                let (_, _, value) = self.check(game, wrong_ply).await;
                Judgement::Wrong(Mistake::played_out(game, reply, wrong_ply, value).await)
            }
        }
    }

    /// Whether the move after `ply` plies of `game` is right, whether it ends the drill if so, and its value.
    async fn check(&self, game: &Game, ply: usize) -> (bool, bool, Value) {
        let (before, cell) = (game.truncated(ply), game.moves()[ply]);
        let plies_to_win = match self.goal {
            Goal::WinBy(last_ply) => last_ply.saturating_sub(ply) as u8,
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
            Goal::HoldUntil(last_ply) => (!value.is_loss(), ply + 1 >= last_ply),
        };
        (is_right, ends_drill, value)
    }

    async fn reply(&self, game: &Game) -> Option<Cell> {
        if let Some(Contest { seed, .. }) = self.contest
            && let Some(exact) = ExactValues::of(game).await
        {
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
