//! The value of a position and of each move, on any board.

use serde::{Deserialize, Serialize};

use super::{
    Estimate, Exact, SeededRng, Table, Value, block_on,
    deep::{self, Inquiry},
    score::WIN,
};
use crate::rules::{Cell, CellSet, Game};

/// Without a table, every result this many plies off is found, whatever it takes.
const SURE_PLIES: u8 = 7;
const PROOF_NODES: u32 = 180_000;
const SEARCH_NODES: u32 = 70_000;

/// What is known of a game as it stands: everything on 3×3, and elsewhere what search proves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    findings: Findings,
}

/// An [`Analysis`] as it passes between threads that share no memory. Its form is no promise.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Findings {
    moves: Vec<(Cell, Value)>,
    suggestion: Option<Cell>,
    estimate: Option<Estimate>,
}

/// A move to be judged, with what the review of the next one has found.
#[derive(Clone, Copy)]
pub struct Played {
    pub cell: Cell,
    pub hindsight: Hindsight,
}

/// A later position is proved further ahead than an earlier one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hindsight {
    #[default]
    Nothing,
    /// The move has this value.
    Exact(Value),
    /// The move loses, though perhaps sooner than by the line that is known.
    Loses,
}

impl Analysis {
    /// Analyses a game, repetitions and the ply limit included.
    pub fn of(game: &Game) -> Self {
        block_on(Self::think(game))
    }

    pub(crate) async fn think(game: &Game) -> Self {
        Self::weigh(game, None).await.0
    }

    /// The analysis and, if `played` has no proved value, an estimate after it from the same search.
    pub(crate) async fn weigh(game: &Game, played: Option<Played>) -> (Self, Option<Estimate>) {
        let mut analysis = Self::prove(game, 0).await;
        if let Some(Played { cell, hindsight: Hindsight::Exact(loss @ Value::Loss(_)) }) = played {
            // A win could not be added so, since an unproved move might win sooner.
            analysis
                .findings
                .moves
                .iter_mut()
                .filter(|(legal, _)| *legal == cell)
                .for_each(|(_, value)| *value = loss);
            analysis.conclude(game);
        }
        let played = played.filter(|played| analysis.value_of(played.cell) == Some(Value::Unknown));
        let is_open = analysis.value() == Some(Value::Unknown);
        let mut moves =
            if is_open { analysis.cells_where(|value| !value.is_loss()) } else { CellSet::EMPTY };
        let lost =
            played.filter(|played| played.hindsight == Hindsight::Loses).map(|played| played.cell);
        if moves.len() > 1 {
            moves = moves - lost.into_iter().collect();
        }
        let played = played.map(|played| played.cell).filter(|_| lost.is_none());
        let inquiry = Inquiry { moves, played, ..Inquiry::new(game, SEARCH_NODES) };
        let found = inquiry.run(&mut SeededRng::new(0)).await;
        if let Some(found) = found.filter(|_| is_open) {
            analysis.findings.suggestion = Some(found.best);
            analysis.findings.estimate = Some(Estimate::of_score(game, found.score));
        }
        let score =
            if lost.is_some() { Some(-WIN) } else { found.and_then(|found| found.played_score) };
        (analysis, score.map(|score| Estimate::of_score(game, score)))
    }

    /// The values alone, with a suggestion only where one is proved best. No result within
    /// `sure_plies` is missed.
    pub(crate) async fn prove(game: &Game, sure_plies: u8) -> Self {
        let exact = Exact::of(game).await;
        let moves = match &exact {
            Some(exact) => exact.values(game),
            None => deep::prove_moves(game, sure_plies.max(SURE_PLIES), PROOF_NODES).await,
        };
        let mut analysis = Self { findings: Findings { moves, ..Findings::default() } };
        analysis.conclude(game);
        if let Some(exact) = exact {
            analysis.findings.suggestion = exact.best(game).map(|(cell, _)| cell);
        }
        analysis
    }

    /// Fills in whatever follows from the values.
    fn conclude(&mut self, game: &Game) {
        let best: CellSet = self.best().into_iter().collect();
        self.findings.suggestion = if Table::exists_for(game.rules()) {
            best.first()
        } else {
            deep::likeliest(game, best)
        };
        self.findings.estimate =
            self.value().and_then(|value| Estimate::of_value(game.position().to_move(), value));
    }

    /// The position's value for the side to move, or `None` once the game has ended.
    pub fn value(&self) -> Option<Value> {
        self.moves().iter().map(|&(_, value)| value).max_by_key(|value| value.rank())
    }

    /// Each legal move with its value.
    pub fn moves(&self) -> &[(Cell, Value)] {
        &self.findings.moves
    }

    pub(crate) fn value_of(&self, cell: Cell) -> Option<Value> {
        self.moves().iter().find(|&&(legal, _)| legal == cell).map(|&(_, value)| value)
    }

    pub(crate) fn cells_where(&self, is_wanted: impl Fn(Value) -> bool) -> CellSet {
        self.moves().iter().filter(|&&(_, value)| is_wanted(value)).map(|&(cell, _)| cell).collect()
    }

    /// The moves proved to be best. There are none while the position's value is unknown.
    pub fn best(&self) -> Vec<Cell> {
        let best = self.value().filter(|&value| value != Value::Unknown);
        self.cells_where(|value| Some(value) == best).iter().collect()
    }

    /// A best move or, where none is proved, the one that search prefers.
    pub fn suggestion(&self) -> Option<Cell> {
        self.findings.suggestion
    }

    /// `None` once the game has ended.
    pub(crate) fn estimate(&self) -> Option<Estimate> {
        self.findings.estimate
    }
}

/// For `#[serde(with)]`, which keeps the form out of the library's public face.
pub mod analysis_in_transit {
    use super::*;

    pub fn serialize<S: serde::Serializer>(analysis: &Analysis, to: S) -> Result<S::Ok, S::Error> {
        analysis.findings.serialize(to)
    }

    pub fn deserialize<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Analysis, D::Error> {
        Findings::deserialize(from).map(|findings| Analysis { findings })
    }
}
