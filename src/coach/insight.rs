//! All that the coach has to say about one position.

use serde::{Deserialize, Serialize};

use super::why::{Point, Why};
use crate::{
    ai::{Analysis, ExactValues, Table, Value, analysis_serde},
    rules::{Cell, CellSet, Game},
};

/// The value of every move in a position, and the reason for each.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Insight {
    #[serde(with = "analysis_serde")]
    pub analysis: Analysis,
    pub whys: Vec<Why>,
    /// The moves to mark, where most lose and to label them all would hide what matters.
    pub few_that_matter: Option<CellSet>,
}

impl Insight {
    /// `plan` is the line that a lesson's guide will point out, which the reasons must agree with.
    pub async fn of(game: &Game, plan: &[Cell]) -> Self {
        Self::explaining(game, Analysis::think(game).await, plan).await
    }

    pub async fn explaining(game: &Game, analysis: Analysis, plan: &[Cell]) -> Self {
        let exact = ExactValues::of(game).await;
        let mut whys = Vec::new();
        for &(cell, value) in analysis.moves() {
            let why = Why::of(game, cell, value, exact.as_ref()).await;
            whys.push(if plan.first() == Some(&cell) { why.following(game, plan) } else { why });
        }
        let few_that_matter = few_that_matter(game, &analysis);
        if let Some(danger) = few_that_matter.and_then(|_| danger(game, &analysis, &whys)) {
            for why in whys.iter_mut().filter(|why| why.value == Value::Unknown) {
                why.warn_of(danger.clone());
            }
        }
        Self { analysis, whys, few_that_matter }
    }

    pub fn why(&self, cell: Cell) -> Option<&Why> {
        self.whys.iter().find(|why| why.cell == cell)
    }
}

fn few_that_matter(game: &Game, analysis: &Analysis) -> Option<CellSet> {
    let losing = analysis.cells_where(Value::is_loss);
    if Table::exists_for(game.rules()) || 2 * losing.len() <= analysis.moves().len() {
        return None;
    }
    let holding = game.legal_moves() - losing;
    Some(if holding.is_empty() { analysis.suggestion().into_iter().collect() } else { holding })
}

/// The threat behind the losses: the reply that most often punishes them. A threat to win at once
/// needs no more than the block's own sentence.
fn danger(game: &Game, analysis: &Analysis, whys: &[Why]) -> Option<Point> {
    let losses = || whys.iter().filter(|why| why.value.is_loss() && why.line.len() > 2);
    let punished_by = |reply: Cell| losses().filter(|why| why.line[1] == reply).count();
    let typical = losses().max_by_key(|why| (punished_by(why.line[1]), -why.value.rank()))?;
    let end = game.followed_by(typical.line.iter().copied());
    game.position().threats().is_empty().then_some(Point::Danger {
        start: typical.line[1],
        line: *end.position().winning_runs().first()?,
        holding: analysis.cells_where(|value| !value.is_loss()),
    })
}
