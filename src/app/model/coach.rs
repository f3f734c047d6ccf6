//! The coach's hints and review for the game on the board. `tasks::coach` computes them.

use bevy::prelude::*;

use super::stage::Stage;
use crate::{
    ai::{RankedMove, Value},
    coach::{
        explanation::MoveExplanation, grade::Grade, hint::Hint, insight::Insight,
        puzzle_run::MissExplanation, review::Review, reviewed_move::ReviewedMove,
    },
    rules::{Cell, Game},
    text::{MessageId, Phrase, phrase},
};

#[derive(Resource, Default)]
pub struct Coach {
    /// The hints for the position on the board.
    pub hints: Hints,
    /// The hint for the position in a level. It is found before the player asks for it.
    pub level_hint: Option<Hint>,
    /// The value of each move on the level maker's board, once the engine has found them.
    pub draft_values: Option<Vec<(Cell, Value)>>,
    /// The results so far for the game under review.
    pub report: Option<Report>,
    /// An explanation of each miss on the result screen of a puzzle run, once they are ready.
    pub miss_explanations: Vec<MissExplanation>,
}

#[derive(Default)]
pub enum Hints {
    #[default]
    Off,
    Working,
    Ready(Insight),
}

/// A review, which may be unfinished, together with an explanation of each reviewed move.
pub struct Report {
    pub game: Game,
    pub review: Review,
    /// One explanation for each move reviewed so far, last move first.
    whys: Vec<MoveExplanation>,
}

/// The explanation of one move, as the coach shows it.
#[derive(Clone, Copy)]
pub struct Explanation<'a> {
    pub why: &'a MoveExplanation,
    /// How many plies came before that move.
    pub ply: usize,
    pub kind: ExplanationKind<'a>,
}

/// Why the coach is explaining this move and not another.
#[derive(Clone, Copy)]
pub enum ExplanationKind<'a> {
    /// The coach would play this move next.
    Recommended,
    /// The player is pointing at this move's cell.
    PointedAt,
    /// This is the last move on the board in a review. If there was a better move, the explanation
    /// may be of that move instead.
    Played(&'a ReviewedMove),
}

impl Report {
    pub fn new(game: &Game, first_ply: usize) -> Self {
        Self { game: game.clone(), review: Review::empty(game, first_ply), whys: Vec::new() }
    }

    /// Adds the result for the latest move that had not been reviewed. A review works backwards
    /// from the end of the game.
    pub fn add(&mut self, played: ReviewedMove, why: MoveExplanation) {
        self.whys.push(why);
        self.review.add(played);
    }

    /// The review of the move that was made from the position of `game`, if the game under review
    /// passed through it.
    pub fn move_made_after(&self, game: &Game) -> Option<&ReviewedMove> {
        self.review.get(game.plies()).filter(|_| self.game.truncated(game.plies()) == *game)
    }

    fn explanation(&self, ply: usize) -> Option<Explanation<'_>> {
        let why = self.whys.get(self.game.plies().checked_sub(ply + 1)?)?;
        Some(Explanation { why, ply, kind: ExplanationKind::Played(self.review.get(ply)?) })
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

    /// The value of each move from the position that a review shows, if the coach has reached it.
    pub fn values_in_review(&self, game: &Game) -> Option<&[(Cell, Value)]> {
        let reviewed = self.report.as_ref().and_then(|report| report.move_made_after(game));
        let analysis = reviewed.map(|played| &played.analysis);
        Some(analysis.or(self.insight().map(|insight| &insight.analysis))?.moves())
    }

    /// The best moves in order, while a review shows hints.
    pub fn ranking(&self) -> &[RankedMove] {
        self.insight().map_or(&[], |insight| &insight.ranking)
    }

    /// The move that the coach recommends: the exercise's scripted move if there is one, and
    /// otherwise the best move.
    pub fn recommended(&self, stage: &Stage) -> Option<Cell> {
        let best = self.insight()?.analysis.suggestion();
        let scripted =
            stage.exercise().and_then(|exercise| exercise.drill.scripted(&exercise.game));
        scripted.or(best)
    }

    /// In a review, the explanation of the last move on the board. While hints label the moves that
    /// come next, the words are about those moves too.
    fn last_move_reviewed(&self, stage: &Stage) -> Option<Explanation<'_>> {
        let labels_next_moves = self.gives_hints() && !stage.displayed_game().is_over();
        let shows_game = stage.variation().is_none() && stage.demo().is_none();
        if stage.review().is_none() || !shows_game || labels_next_moves {
            return None;
        }
        self.report.as_ref()?.explanation(stage.displayed_game().plies().checked_sub(1)?)
    }

    /// Chooses what to explain: the cell that the player points at, or else the last move in a
    /// review, or else the recommended move.
    pub fn explanation(&self, stage: &Stage, pointed: Option<Cell>) -> Option<Explanation<'_>> {
        let recommended = self.recommended(stage);
        let explain = |cell: Cell| {
            let kind = if recommended == Some(cell) {
                ExplanationKind::Recommended
            } else {
                ExplanationKind::PointedAt
            };
            Some(Explanation {
                why: self.insight()?.explanation_of(cell)?,
                ply: stage.displayed_game().plies(),
                kind,
            })
        };
        pointed
            .and_then(explain)
            .or_else(|| self.last_move_reviewed(stage))
            .or_else(|| recommended.and_then(explain))
    }
}

impl Explanation<'_> {
    pub fn headline(self) -> Phrase {
        let played = match self.kind {
            ExplanationKind::Recommended => return self.why.recommendation(),
            ExplanationKind::Played(played) if played.value == Value::Unknown => played,
            ExplanationKind::Played(_) | ExplanationKind::PointedAt => return self.why.headline(),
        };
        let message_id = match played.grade {
            _ if played.loses() => MessageId::ReviewSureLoss,
            _ if played.wins() => MessageId::ReviewSureWin,
            Grade::Best => MessageId::LooksBest,
            Grade::Good => MessageId::LooksGood,
            Grade::Inaccuracy => MessageId::LooksInaccurate,
            Grade::Mistake => MessageId::LooksMistaken,
            Grade::Blunder => MessageId::LooksBlundered,
            Grade::MissedWin => MessageId::MissesWin,
        };
        phrase(message_id)
            .with("cell", played.cell)
            .count("moves", self.why.value.moves().unwrap_or(0))
    }

    pub fn sentences(self) -> Vec<Phrase> {
        let is_for_better_move =
            matches!(self.kind, ExplanationKind::Played(played) if played.cell != self.why.cell);
        let mut sentences = Vec::new();
        if is_for_better_move {
            sentences.push(self.why.recommendation());
        }
        sentences.extend(self.why.sentences());
        sentences
    }
}
