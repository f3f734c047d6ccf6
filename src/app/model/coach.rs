//! What the coach has worked out about the board. `tasks::coach` does the working.

use bevy::prelude::*;

use super::stage::{Activity, Stage};
use crate::{
    ai::{Analysis, Value},
    coach::{
        review::{Review, Reviewed},
        why::Why,
    },
    rules::{Cell, Game},
    text::{Phrase, Words, phrase},
};

#[derive(Resource, Default)]
pub struct Coach {
    /// About the position on the board.
    pub hints: Hints,
    /// About the game under review.
    pub report: Option<Report>,
}

#[derive(Default)]
pub enum Hints {
    #[default]
    Off,
    Working,
    Ready(Insight),
}

/// The value of every move in a position, and the reason for each.
pub struct Insight {
    pub analysis: Analysis,
    pub whys: Vec<Why>,
}

/// A review that fills in from the last move backwards: games are decided near their end, and on
/// a large board the whole takes a while.
pub struct Report {
    pub game: Game,
    pub review: Review,
    /// One for each move reviewed so far, last move first.
    whys: Vec<Why>,
}

/// The move that the coach is talking about.
#[derive(Clone, Copy)]
pub struct Explanation<'a> {
    pub why: &'a Why,
    /// How many plies came before that move.
    pub ply: usize,
    /// It is the move that the coach would play next.
    pub is_recommended: bool,
}

impl Report {
    pub fn new(game: &Game) -> Self {
        Self { game: game.clone(), review: Review::blank(game), whys: Vec::new() }
    }

    /// How many moves, from the first on, have yet to be reviewed.
    pub fn moves_waiting(&self) -> usize {
        self.game.plies() - self.whys.len()
    }

    /// Records the latest of the moves that were waiting.
    pub fn add(&mut self, played: Reviewed, why: Why) {
        self.whys.push(why);
        let ply = self.moves_waiting();
        self.review.moves[ply] = played;
    }

    fn why(&self, ply: usize) -> Option<&Why> {
        self.whys.get(self.game.plies().checked_sub(ply + 1)?)
    }
}

impl Coach {
    pub fn gives_hints(&self) -> bool {
        !matches!(self.hints, Hints::Off)
    }

    pub fn insight(&self) -> Option<&Insight> {
        match &self.hints {
            Hints::Ready(insight) => Some(insight),
            Hints::Off | Hints::Working => None,
        }
    }

    /// The move to play: an exercise's script where there is one, and otherwise the best.
    pub fn recommended(&self, stage: &Stage) -> Option<Cell> {
        let best = self.insight()?.analysis.suggestion();
        let scripted =
            stage.exercise().and_then(|exercise| exercise.step.drill.scripted(&exercise.game));
        scripted.or(best)
    }

    /// In a review, the reason for the last move on the board.
    pub fn last_move_reviewed(&self, stage: &Stage) -> Option<Explanation<'_>> {
        if !matches!(stage.activity, Activity::Review(_)) || stage.demo.is_some() {
            return None;
        }
        let ply = stage.shown().plies().checked_sub(1)?;
        Some(Explanation { why: self.report.as_ref()?.why(ply)?, ply, is_recommended: false })
    }

    /// The cell that the player points at comes first, then a reviewed move, then the best move.
    pub fn explanation(&self, stage: &Stage, pointed: Option<Cell>) -> Option<Explanation<'_>> {
        let recommended = self.recommended(stage);
        let about = |cell: Cell| {
            let why = self.insight()?.whys.iter().find(|why| why.cell == cell)?;
            let is_recommended = recommended == Some(cell);
            Some(Explanation { why, ply: stage.shown().plies(), is_recommended })
        };
        let proved = |reviewed: &Explanation| reviewed.why.value != Value::Unknown;
        pointed
            .and_then(about)
            .or_else(|| self.last_move_reviewed(stage).filter(proved))
            .or_else(|| recommended.and_then(about))
    }
}

impl Explanation<'_> {
    /// The recommended move, if unproved, is only a suggestion.
    pub fn headline(self) -> Phrase {
        if self.is_recommended && self.why.value == Value::Unknown {
            phrase(Words::Suggestion).with("cell", self.why.cell)
        } else {
            self.why.headline()
        }
    }
}
