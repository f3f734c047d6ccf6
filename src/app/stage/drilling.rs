//! A drill in progress.

use chrono::NaiveDate;

use super::Reviewing;
use crate::{
    coach::{
        lessons::{Lesson, Step},
        why::Why,
    },
    rules::Game,
};

pub struct Drilling {
    pub step: Step,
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
    Puzzle {
        daily: Option<NaiveDate>,
    },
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
    Wrong(Why),
}

impl Drilling {
    pub fn new(step: Step, purpose: Purpose) -> Self {
        Self {
            game: step.drill.start.clone(),
            step,
            purpose,
            phase: Phase::Trying,
            has_slipped: false,
        }
    }

    /// The game whose blunder this is.
    pub fn reviewed(&self) -> Option<&Game> {
        if let Purpose::Blunder { review, .. } = &self.purpose {
            Some(review.timeline.whole())
        } else {
            None
        }
    }
}
