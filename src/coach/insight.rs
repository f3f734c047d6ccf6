//! The analysis of one position together with an explanation of every move, which the hints show.

use serde::{Deserialize, Serialize};

use super::{danger, explanation::MoveExplanation, reviewed_move::ReviewedMove};
use crate::{
    ai::{Analysis, ExactValues, RankedMove, Value, analysis_serde, rank_moves},
    rules::{Cell, CellSet, Game},
};

/// The value of every move in a position, and the reason for each.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Insight {
    #[serde(with = "analysis_serde")]
    pub analysis: Analysis,
    pub explanations: Vec<MoveExplanation>,
    /// The only moves that the board should label. It is set on a larger board when most moves lose,
    /// since labelling them all would hide the few that do not.
    pub key_moves: Option<CellSet>,
    /// The best moves, in order. Only a review ranks them.
    pub ranking: Vec<RankedMove>,
}

impl Insight {
    /// `plan` holds the moves that a guided lesson will point out, if any. The explanation of its
    /// first move follows the plan, so that the two agree.
    pub async fn of(game: &Game, plan: &[Cell]) -> Self {
        Self::explaining(game, Analysis::think(game).await, plan).await
    }

    /// The insight for a position in a review. If the game went on from there, `reviewed` holds what
    /// the review found out.
    pub async fn with_ranking(game: &Game, reviewed: Option<ReviewedMove>) -> Self {
        let (known_to_lose, mut analysis) = match reviewed {
            Some(played) => (played.known_to_lose(), played.analysis),
            None => (CellSet::EMPTY, Analysis::think(game).await),
        };
        let ranking = rank_moves(game, &mut analysis, known_to_lose).await;
        Self { ranking, ..Self::explaining(game, analysis, &[]).await }
    }

    /// The insight after the long check of its suggestion. Nothing that the player sees changes unless
    /// the check refutes that move.
    pub async fn checked(self, game: &Game, plan: &[Cell]) -> Self {
        let mut analysis = self.analysis.clone();
        analysis.check(game, CellSet::EMPTY).await;
        if analysis.moves() == self.analysis.moves() {
            return Self { analysis, ..self };
        }
        let mut ranking = Vec::new();
        if !self.ranking.is_empty() {
            ranking = rank_moves(game, &mut analysis, CellSet::EMPTY).await;
        }
        Self { ranking, ..Self::explaining(game, analysis, plan).await }
    }

    pub async fn explaining(game: &Game, analysis: Analysis, plan: &[Cell]) -> Self {
        let exact = ExactValues::of(game).await;
        let danger = danger::find(game, &analysis).await;
        let mut explanations = Vec::new();
        for &(cell, value) in analysis.moves() {
            let mut explanation = MoveExplanation::of(game, cell, value, exact.as_ref()).await;
            if plan.first() == Some(&cell) {
                explanation = explanation.following(game, plan);
            }
            if let (Value::Unknown, Some(danger)) = (value, &danger) {
                explanation.warn_of(danger.clone());
            }
            explanations.push(explanation);
        }
        let key_moves = key_moves(game, &analysis);
        Self { analysis, explanations, key_moves, ranking: Vec::new() }
    }

    pub fn explanation_of(&self, cell: Cell) -> Option<&MoveExplanation> {
        self.explanations.iter().find(|explanation| explanation.cell == cell)
    }
}

/// If most moves on a larger board lose, returns the others, or the suggested move if they all lose.
fn key_moves(game: &Game, analysis: &Analysis) -> Option<CellSet> {
    if !danger::most_moves_lose(game, analysis) {
        return None;
    }
    let not_losing = analysis.cells_where(|value| !value.is_loss());
    Some(if not_losing.is_empty() {
        analysis.suggestion().into_iter().collect()
    } else {
        not_losing
    })
}
