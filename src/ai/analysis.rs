//! The value of a position and of each move, on any board.

use serde::{Deserialize, Serialize};

use super::{
    Estimate, ExactValues, SeededRng, Value, block_on,
    deep::{self, Refuter, SearchRequest},
    params::{self, Check},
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
    /// Whether the suggestion has passed the long check, or is known to win.
    is_checked: bool,
}

impl Analysis {
    /// Analyses a game, repetitions and the ply limit included.
    pub fn of(game: &Game) -> Self {
        let mut analysis = block_on(Self::think(game));
        block_on(analysis.check(game, CellSet::EMPTY));
        analysis
    }

    /// A first analysis, whose suggestion has had only the quick check. [`Self::check`] completes it.
    pub(crate) async fn think(game: &Game) -> Self {
        let mut analysis = Self::prove(game, 0).await;
        analysis.suggest(game, params::QUICK_CHECK, CellSet::EMPTY).await;
        analysis
    }

    /// Whether [`Self::check`] could still refute the suggestion.
    pub(crate) fn needs_check(&self) -> bool {
        self.value() == Some(Value::Unknown) && !self.data.is_checked
    }

    /// Gives the suggestion the long check, and replaces it only if it loses. The moves in
    /// `known_to_lose` are proved to lose, although their distances may not be known.
    pub(crate) async fn check(&mut self, game: &Game, known_to_lose: CellSet) {
        if self.needs_check() {
            self.suggest(game, params::LONG_CHECK, known_to_lose).await;
            self.data.is_checked = true;
        }
    }

    /// Adds a loss that was proved elsewhere, whose distance may not be known. [`Self::check`] must
    /// follow, to choose the suggestion from the other moves.
    pub(crate) fn add_loss(&mut self, game: &Game, cell: Cell, plies: Option<u8>) {
        self.set_value(cell, plies.map_or(Value::Unknown, Value::Loss));
        self.update_from_values(game);
    }

    /// Suggests a move that was proved elsewhere to win, unless the position already has a value. The
    /// move's own value stays unknown, or it would count as best when another might win sooner.
    pub(crate) fn suggest_winning_move(&mut self, game: &Game, cell: Cell) {
        if self.value() == Some(Value::Unknown) {
            self.data.suggestion = Some(cell);
            self.data.estimate = Some(Estimate::almost_won_by(game.position().to_move()));
            self.data.is_checked = true;
        }
    }

    /// Removes a move, and chooses the suggestion from the rest.
    pub(super) async fn leave_out(&mut self, game: &Game, cell: Cell, known_to_lose: CellSet) {
        self.data.moves.retain(|&(legal, _)| legal != cell);
        self.update_from_values(game);
        self.suggest(game, params::QUICK_CHECK, known_to_lose).await;
    }

    /// If no move is proved best, finds the one that the search prefers and the prover cannot refute.
    /// A move that is already suggested is tried first.
    async fn suggest(&mut self, game: &Game, check: Check, known_to_lose: CellSet) {
        let mut refuter = None;
        while self.value() == Some(Value::Unknown) {
            if self.suggestion().is_none() {
                self.search(game, known_to_lose).await;
            }
            let Some(cell) = self.suggestion().filter(|&cell| !known_to_lose.contains(cell)) else {
                return;
            };
            let refuter = refuter.get_or_insert_with(|| Refuter::new(game, check.suggestion_nodes));
            let Some(plies) = refuter.plies_to_lose(cell, u8::MAX, check.suggestion_nodes).await
            else {
                return;
            };
            self.set_value(cell, Value::Loss(plies));
            // Without this, the moves that the search liked less would look safer.
            for rival in self.cells_where(|value| value == Value::Unknown).iter() {
                if let Some(plies) = refuter.plies_to_lose(rival, plies, check.rival_nodes).await {
                    self.set_value(rival, Value::Loss(plies));
                }
            }
            self.update_from_values(game);
        }
    }

    /// Takes the suggestion and the estimate from the selective search.
    async fn search(&mut self, game: &Game, known_to_lose: CellSet) {
        let not_losing = self.cells_where(|value| !value.is_loss());
        let mut request = SearchRequest::new(game, params::ANALYSIS_SEARCH_NODES);
        request.moves = not_losing - known_to_lose;
        if let Some(result) = request.run(&mut SeededRng::new(0)).await {
            self.data.suggestion = Some(result.best_move);
            self.data.estimate = Some(Estimate::of_score(game, result.score));
        } else {
            // Every move loses, and the loss that was too long to measure is the best of them.
            self.data.suggestion = not_losing.first();
            self.data.estimate = Some(Estimate::almost_won_by(!game.position().to_move()));
        }
    }

    pub(super) fn set_value(&mut self, cell: Cell, value: Value) {
        if let Some(entry) = self.data.moves.iter_mut().find(|(legal, _)| *legal == cell) {
            entry.1 = value;
        }
    }

    /// Proves what it can and makes no guesses, so there is a suggestion only if a move is proved
    /// best. Every forced result within `min_plies` is found.
    pub(crate) async fn prove(game: &Game, min_plies: u8) -> Self {
        let exact = ExactValues::of(game).await;
        let moves = match &exact {
            Some(exact) => exact.values(game),
            None => {
                let min_plies = min_plies.max(params::ANALYSIS_PROOF_PLIES);
                deep::prove_moves(game, min_plies, params::ANALYSIS_PROOF_NODES).await
            }
        };
        let mut analysis = Self { data: AnalysisData { moves, ..AnalysisData::default() } };
        if let Some(exact) = exact {
            analysis.data.suggestion = exact.best(game).map(|(cell, _)| cell);
            analysis.data.estimate = analysis.proved_estimate(game);
        } else {
            analysis.update_from_values(game);
        }
        analysis
    }

    /// Sets the suggestion and the estimate from the proved values.
    fn update_from_values(&mut self, game: &Game) {
        let best: CellSet = self.best().into_iter().collect();
        self.data.suggestion = deep::first_in_proof_order(game, best);
        self.data.estimate = self.proved_estimate(game);
        self.data.is_checked = false;
    }

    fn proved_estimate(&self, game: &Game) -> Option<Estimate> {
        Estimate::of_value(game.position().to_move(), self.value()?)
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
