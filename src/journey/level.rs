//! A level: a position, a goal, and the number of moves that earns the third star.

use serde::{Deserialize, Serialize};

use crate::{
    ai::{Table, Value},
    coach::drill::{Contest, Drill, Goal},
    rules::{Game, Side},
    text::{MessageId, Phrase, phrase},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LevelGoal {
    /// Win. Par is the fewest that win against the best defence.
    Win,
    /// Play par moves without reaching a lost position.
    Hold,
}

impl LevelGoal {
    /// Whether a move of this value keeps the goal within reach.
    pub fn is_kept_by(self, value: Value) -> bool {
        if self == Self::Win { value.is_win() } else { !value.is_loss() }
    }
}

/// From none to three stars.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stars(u8);

impl Stars {
    pub const NONE: Self = Self(0);
    pub const ONE: Self = Self(1);
    pub const TWO: Self = Self(2);
    pub const THREE: Self = Self(3);
    pub const ALL: [Self; 4] = [Self::NONE, Self::ONE, Self::TWO, Self::THREE];

    pub fn count(self) -> usize {
        self.min(Self::THREE).0.into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// The board, and any moves that have been played already. The player has the next move.
    pub start: Game,
    pub goal: LevelGoal,
    /// Par counts only the player's own moves.
    pub par: u8,
}

impl Level {
    pub fn player(&self) -> Side {
        self.start.position().to_move()
    }

    /// Whether the win must come within par. On a board that is not solved, nothing could tell a slower win
    /// from a lost one.
    pub fn is_timed(&self) -> bool {
        !Table::exists_for(self.start.rules())
    }

    /// The exercise that judges the player's moves. `seed` varies the other side's replies.
    pub fn drill(&self, seed: u32) -> Drill {
        let last_ply = self.start.plies() + 2 * usize::from(self.par) - 1;
        let goal = match self.goal {
            LevelGoal::Win if self.is_timed() => Goal::WinBy(last_ply),
            LevelGoal::Win => Goal::WinBy(Game::PLY_LIMIT),
            LevelGoal::Hold => Goal::HoldUntil(last_ply),
        };
        Drill {
            contest: Some(Contest { seed, wrong_ply: None }),
            ..Drill::new(self.start.clone(), goal)
        }
    }

    /// How many moves the player has made in `game`, which continues the start.
    pub fn moves_made(&self, game: &Game) -> usize {
        game.plies().saturating_sub(self.start.plies()).div_ceil(2)
    }

    /// The stars for reaching the goal with `game`. Each star needs the one before it.
    pub fn stars(&self, game: &Game, had_help: bool, has_undone: bool) -> Stars {
        if had_help {
            Stars::ONE
        } else if has_undone || self.moves_made(game) > self.par.into() {
            Stars::TWO
        } else {
            Stars::THREE
        }
    }

    /// The goal in a few words, such as "Win as X".
    pub fn task(&self) -> Phrase {
        match self.goal {
            LevelGoal::Win if self.is_timed() => phrase(MessageId::LevelGoalWinInTime)
                .with("side", self.player())
                .count("moves", self.par),
            LevelGoal::Win => phrase(MessageId::LevelGoalWin).with("side", self.player()),
            LevelGoal::Hold => phrase(MessageId::LevelGoalHold)
                .with("side", self.player())
                .count("moves", self.par),
        }
    }
}
