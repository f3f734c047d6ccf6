//! The state of an exercise: a level, a lesson step, a puzzle, or a second try at a blunder from a review.

use super::{level::LevelTry, review_state::ReviewState};
use crate::{
    coach::{
        explanation::MoveExplanation,
        lessons::{Lesson, LessonStep},
        puzzle_run::RunPuzzleId,
    },
    rules::Game,
};

pub struct Exercise {
    pub step: LessonStep,
    pub purpose: Purpose,
    pub game: Game,
    pub phase: Phase,
    /// A wrong move was made, or the answer was asked for.
    pub has_slipped: bool,
}

/// Which kind of exercise this is, and what is needed to record it and find the next one.
#[derive(Clone)]
pub enum Purpose {
    Lesson {
        lesson: Lesson,
        index: usize,
    },
    Defence {
        index: usize,
        is_guided: bool,
    },
    /// A puzzle of a chosen level. `seed` identifies it, and matches `waiting_puzzle` in the saved progress.
    Puzzle {
        seed: u32,
    },
    RunPuzzle(RunPuzzleId),
    /// A second try at the puzzle with this index in a run that has ended.
    MissedPuzzle {
        index: usize,
    },
    Level(LevelTry),
    /// `later` holds the plies of the blunders that the player will retry after this one.
    Blunder {
        review: ReviewState,
        ply: usize,
        later: Vec<usize>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    Trying,
    /// The player has moved, and the computer is judging the move.
    Judging,
    Solved,
    /// The last move was wrong, for this reason.
    Wrong(MoveExplanation),
}

impl Exercise {
    pub fn new(step: LessonStep, purpose: Purpose) -> Self {
        let game = step.drill.start.clone();
        Self { step, purpose, game, phase: Phase::Trying, has_slipped: false }
    }

    /// Whether this is the puzzle that the Puzzles tab has waiting, in a run or at a chosen level.
    pub fn is_current_puzzle(&self) -> bool {
        matches!(self.purpose, Purpose::Puzzle { .. } | Purpose::RunPuzzle(_))
    }

    pub fn level(&self) -> Option<&LevelTry> {
        if let Purpose::Level(level_try) = &self.purpose { Some(level_try) } else { None }
    }

    /// If this exercise retries a blunder, the review that the blunder came from.
    pub fn review_state(&self) -> Option<&ReviewState> {
        match &self.purpose {
            Purpose::Blunder { review, .. } => Some(review),
            _ => None,
        }
    }
}
