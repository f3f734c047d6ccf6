//! What the coach has worked out about the board. `tasks::coach` does the working.

use bevy::prelude::*;

use super::stage::Stage;
use crate::{
    ai::Value,
    coach::{
        explanation::MoveExplanation,
        grade::Grade,
        insight::Insight,
        review::{Review, ReviewedMove},
    },
    rules::{Cell, Game},
    text::{MessageId, Phrase, phrase},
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

/// A review as far as it has come, with the reasons.
pub struct Report {
    pub game: Game,
    pub review: Review,
    /// One for each move reviewed so far, last move first.
    whys: Vec<MoveExplanation>,
}

/// The move that the coach is talking about.
#[derive(Clone, Copy)]
pub struct Explanation<'a> {
    pub why: &'a MoveExplanation,
    /// How many plies came before that move.
    pub ply: usize,
    pub occasion: Occasion<'a>,
}

#[derive(Clone, Copy)]
pub enum Occasion<'a> {
    /// It is the move that the coach would play next.
    Recommended,
    PointedAt,
    /// This is the last move on the board. The reason may be for the better move instead.
    Played(&'a ReviewedMove),
}

impl Report {
    pub fn new(game: &Game, first_ply: usize) -> Self {
        Self { game: game.clone(), review: Review::empty(game, first_ply), whys: Vec::new() }
    }

    /// Records the latest of the moves that were waiting.
    pub fn add(&mut self, played: ReviewedMove, why: MoveExplanation) {
        self.whys.push(why);
        self.review.add(played);
    }

    fn explanation(&self, ply: usize) -> Option<Explanation<'_>> {
        let why = self.whys.get(self.game.plies().checked_sub(ply + 1)?)?;
        Some(Explanation { why, ply, occasion: Occasion::Played(self.review.get(ply)?) })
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
    fn last_move_reviewed(&self, stage: &Stage) -> Option<Explanation<'_>> {
        if stage.review().is_none() || stage.demo().is_some() {
            return None;
        }
        self.report.as_ref()?.explanation(stage.shown().plies().checked_sub(1)?)
    }

    /// The cell that the player points at comes first, then a reviewed move, then the best move.
    pub fn explanation(&self, stage: &Stage, pointed: Option<Cell>) -> Option<Explanation<'_>> {
        let recommended = self.recommended(stage);
        let about = |cell: Cell| {
            let occasion =
                if recommended == Some(cell) { Occasion::Recommended } else { Occasion::PointedAt };
            Some(Explanation {
                why: self.insight()?.explanation_of(cell)?,
                ply: stage.shown().plies(),
                occasion,
            })
        };
        pointed
            .and_then(about)
            .or_else(|| self.last_move_reviewed(stage))
            .or_else(|| recommended.and_then(about))
    }
}

impl Explanation<'_> {
    pub fn headline(self) -> Phrase {
        let played = match self.occasion {
            Occasion::Recommended => return self.why.recommendation(),
            Occasion::Played(played) if played.value == Value::Unknown => played,
            Occasion::Played(_) | Occasion::PointedAt => return self.why.headline(),
        };
        let words = match played.grade {
            Grade::Best => MessageId::LooksBest,
            Grade::Good => MessageId::LooksGood,
            Grade::Inaccuracy => MessageId::LooksInaccurate,
            Grade::Mistake => MessageId::LooksMistaken,
            Grade::Blunder => MessageId::LooksBlundered,
            Grade::MissedWin => MessageId::MissesWin,
        };
        phrase(words).with("cell", played.cell).count("moves", self.why.value.moves().unwrap_or(0))
    }

    pub fn sentences(self) -> Vec<Phrase> {
        let is_for_better_move =
            matches!(self.occasion, Occasion::Played(played) if played.cell != self.why.cell);
        let opening = is_for_better_move.then(|| self.why.recommendation());
        opening.into_iter().chain(self.why.sentences()).collect()
    }
}
