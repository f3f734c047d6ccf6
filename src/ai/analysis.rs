//! The value of a position and of each move, on any board.

use super::{
    Dice, Exact, Opponent, Value, block_on,
    search::{Level, Style, best_moves, prove_moves},
};
use crate::rules::{Cell, Game};

/// Without a table, every result this many plies off is found, whatever it takes.
const SURE_DEPTH: u8 = 6;
const PROOF_NODES: u32 = 300_000;

/// What is known of a game as it stands: everything on 3×3, and elsewhere what search proves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    moves: Vec<(Cell, Value)>,
    suggestion: Option<Cell>,
}

impl Analysis {
    /// Analyses a game, repetitions and the ply limit included.
    pub fn of(game: &Game) -> Self {
        block_on(Self::think(game))
    }

    pub(crate) async fn think(game: &Game) -> Self {
        let mut analysis = Self::prove(game).await;
        if analysis.value() == Some(Value::Unknown) {
            // Expert's choice, unless the proofs saw further and found that it loses.
            let choice = Opponent::Expert.think(game, 0).await.ok();
            let is_open = |cell: &Cell| !analysis.value_of(*cell).is_some_and(Value::is_loss);
            analysis.suggestion = choice.into_iter().chain(game.legal_moves().iter()).find(is_open);
        }
        analysis
    }

    /// The values alone, with a suggestion only where one is proved best.
    pub(crate) async fn prove(game: &Game) -> Self {
        if let Some(exact) = Exact::of(game).await {
            return Self {
                moves: exact.values(game),
                suggestion: exact.best(game).map(|(cell, _)| cell),
            };
        }
        let mut analysis =
            Self { moves: prove_moves(game, SURE_DEPTH, PROOF_NODES).await, suggestion: None };
        analysis.suggestion = analysis.best().first().copied();
        analysis
    }

    /// The position's value for the side to move, or `None` once the game has ended.
    pub fn value(&self) -> Option<Value> {
        self.moves.iter().map(|&(_, value)| value).max_by_key(|value| value.rank())
    }

    /// Each legal move with its value.
    pub fn moves(&self) -> &[(Cell, Value)] {
        &self.moves
    }

    pub(crate) fn value_of(&self, cell: Cell) -> Option<Value> {
        self.moves.iter().find(|&&(legal, _)| legal == cell).map(|&(_, value)| value)
    }

    /// The moves proved to be best. There are none while the position's value is unknown.
    pub fn best(&self) -> Vec<Cell> {
        let best = self.value().filter(|&value| value != Value::Unknown);
        self.moves
            .iter()
            .filter(|&&(_, value)| Some(value) == best)
            .map(|&(cell, _)| cell)
            .collect()
    }

    /// A best move or, where none is proved, the one that search prefers.
    pub fn suggestion(&self) -> Option<Cell> {
        self.suggestion
    }
}

/// Best play to the end of a game that is proved to end in `plies`.
pub async fn proved_line(game: &Game, plies: u8) -> Vec<Cell> {
    let mut played = game.clone();
    for left in (1..=plies).rev() {
        let (best, _) =
            best_moves(&played, Level::to_depth(Style::Proof, left), &mut Dice::new(0)).await;
        // A lost defender may as well block, which is what a reader expects to see.
        let Some(cell) = (best & played.position().threats()).first().or(best.first()) else {
            break;
        };
        played = played.followed_by([cell]);
    }
    played.moves()[game.plies()..].to_vec()
}
