//! A lesson's step, a puzzle or a second try at a blunder, as the player works at it.

use chrono::NaiveDate;

use super::reviewing::Reviewing;
use crate::{
    coach::{
        explanation::MoveExplanation,
        lessons::{Lesson, LessonStep},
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
    /// `seed` is that of the waiting puzzle which this is.
    Puzzle {
        seed: u32,
    },
    Daily(NaiveDate),
    /// `later` holds the plies of the blunders still to come.
    Blunder {
        review: Reviewing,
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

    /// The review whose blunder this is.
    pub fn reviewing(&self) -> Option<&Reviewing> {
        match &self.purpose {
            Purpose::Blunder { review, .. } => Some(review),
            _ => None,
        }
    }
}
