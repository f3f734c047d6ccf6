//! The value of a position and of each move, on any board.

use serde::{Deserialize, Serialize};

use super::{
    Estimate, ExactValues, SeededRng, Table, Value, block_on,
    deep::{self, SearchRequest},
    params::PARAMS,
    score::WIN,
};
use crate::rules::{Cell, CellSet, Game};

/// What is known about a game's current position. On a solved board every value is exact. On the
/// larger boards a value is known only where the search proves it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    data: AnalysisData,
}

/// The contents of an [`Analysis`], in the form that is sent between threads that share no memory.
/// The format may change between versions.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct AnalysisData {
    moves: Vec<(Cell, Value)>,
    suggestion: Option<Cell>,
    estimate: Option<Estimate>,
}

/// A move to be judged, with what the review of the following move proved about it.
#[derive(Clone, Copy)]
pub struct PlayedMove {
    pub cell: Cell,
    pub hindsight: Hindsight,
}

/// What the review of the following move proved about a move. That review starts one ply later, so
/// it can prove results that are out of reach from the earlier position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hindsight {
    #[default]
    Nothing,
    /// The move has this value.
    Exact(Value),
    /// The move loses, but the distance is not known: there may be a quicker loss than the one
    /// found.
    Loses,
}

impl Analysis {
    /// Analyses a game, repetitions and the ply limit included.
    pub fn of(game: &Game) -> Self {
        block_on(Self::think(game))
    }

    /// The same as [`Self::of`], as a future that pauses often.
    pub(crate) async fn think(game: &Game) -> Self {
        Self::with_played_move(game, None).await.0
    }

    /// Analyses a game. If `played` has no proved value, this also returns an estimate of the game
    /// after that move, from the same search.
    pub(crate) async fn with_played_move(
        game: &Game,
        played: Option<PlayedMove>,
    ) -> (Self, Option<Estimate>) {
        let mut analysis = Self::prove(game, 0).await;
        // A loss that is known from hindsight is added to the values. A win cannot be added in the
        // same way, because it would count as the best move when an unproved move might win sooner.
        if let Some(PlayedMove { cell, hindsight: Hindsight::Exact(loss @ Value::Loss(_)) }) =
            played
        {
            for (legal_move, value) in &mut analysis.data.moves {
                if *legal_move == cell {
                    *value = loss;
                }
            }
            analysis.update_from_values(game);
        }

        let is_unproved = analysis.value() == Some(Value::Unknown);
        let mut request = SearchRequest::new(game, PARAMS.analysis_search_nodes);
        request.moves = if is_unproved {
            analysis.cells_where(|value| !value.is_loss())
        } else {
            CellSet::EMPTY
        };
        let mut played_score = None;
        if let Some(played) = played
            && analysis.value_of(played.cell) == Some(Value::Unknown)
        {
            if played.hindsight == Hindsight::Loses {
                played_score = Some(-WIN);
                // A losing move is suggested only if there is no other.
                if request.moves.len() > 1 {
                    request.moves = request.moves - CellSet::from(played.cell);
                }
            } else {
                request.played = Some(played.cell);
            }
        }

        if let Some(result) = request.run(&mut SeededRng::new(0)).await {
            if is_unproved {
                analysis.data.suggestion = Some(result.best_move);
                analysis.data.estimate = Some(Estimate::of_score(game, result.score));
            }
            played_score = played_score.or(result.played_score);
        }
        (analysis, played_score.map(|score| Estimate::of_score(game, score)))
    }

    /// Proves what it can and makes no guesses, so there is a suggestion only if a move is proved
    /// best. Every forced result within `min_plies` is found.
    pub(crate) async fn prove(game: &Game, min_plies: u8) -> Self {
        let exact = ExactValues::of(game).await;
        let moves = match &exact {
            Some(exact) => exact.values(game),
            None => {
                let min_plies = min_plies.max(PARAMS.analysis_proof_plies);
                deep::prove_moves(game, min_plies, PARAMS.analysis_proof_nodes).await
            }
        };
        let mut analysis = Self { data: AnalysisData { moves, ..AnalysisData::default() } };
        analysis.update_from_values(game);
        if let Some(exact) = exact {
            analysis.data.suggestion = exact.best(game).map(|(cell, _)| cell);
        }
        analysis
    }

    /// Sets the suggestion and the estimate from the proved values.
    fn update_from_values(&mut self, game: &Game) {
        let best: CellSet = self.best().into_iter().collect();
        self.data.suggestion = if Table::exists_for(game.rules()) {
            best.first()
        } else {
            deep::first_in_proof_order(game, best)
        };
        self.data.estimate =
            self.value().and_then(|value| Estimate::of_value(game.position().to_move(), value));
    }

    /// The position's value for the side to move, or `None` once the game has ended.
    pub fn value(&self) -> Option<Value> {
        self.moves().iter().map(|&(_, value)| value).max_by_key(|value| value.rank())
    }

    /// Each legal move with its value.
    pub fn moves(&self) -> &[(Cell, Value)] {
        &self.data.moves
    }

    pub(crate) fn value_of(&self, cell: Cell) -> Option<Value> {
        self.moves().iter().find(|&&(legal, _)| legal == cell).map(|&(_, value)| value)
    }

    pub(crate) fn cells_where(&self, is_wanted: impl Fn(Value) -> bool) -> CellSet {
        self.moves().iter().filter(|&&(_, value)| is_wanted(value)).map(|&(cell, _)| cell).collect()
    }

    /// The moves proved to be best. There are none while the position's value is unknown.
    pub fn best(&self) -> Vec<Cell> {
        match self.value() {
            None | Some(Value::Unknown) => Vec::new(),
            Some(best) => self.cells_where(|value| value == best).iter().collect(),
        }
    }

    /// A move that is proved best or, if there is none, the move that the search prefers.
    pub fn suggestion(&self) -> Option<Cell> {
        self.data.suggestion
    }

    /// How the game is likely to end, or `None` once it has ended.
    pub(crate) fn estimate(&self) -> Option<Estimate> {
        self.data.estimate
    }
}

/// Serialises an [`Analysis`] through `#[serde(with)]`. Deriving the traits on `Analysis` would
/// make the format part of the public API.
pub mod analysis_serde {
    use super::*;

    pub fn serialize<S: serde::Serializer>(analysis: &Analysis, to: S) -> Result<S::Ok, S::Error> {
        analysis.data.serialize(to)
    }

    pub fn deserialize<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Analysis, D::Error> {
        AnalysisData::deserialize(from).map(|data| Analysis { data })
    }
}
