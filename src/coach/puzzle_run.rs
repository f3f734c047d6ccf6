//! A puzzle run: puzzles on mixed boards, which get longer until the player has missed three.

use serde::{Deserialize, Serialize};

use super::{
    explanation::MoveExplanation,
    puzzles::{Catalogue, Collection, Puzzle},
};
use crate::{
    ai::{Analysis, ExactValues},
    rules::Cell,
};

/// The boards of one round. Each round's puzzles are a move longer than those of the round before.
/// 3×3 comes only once, because most of its puzzles have just three moves to choose from.
const ROUND: [Collection; 5] = [
    Collection::Vanishing,
    Collection::Shapes,
    Collection::Courtyard,
    Collection::Shapes,
    Collection::Courtyard,
];

/// A run as it is saved. The puzzles themselves are dealt again from the seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleRun {
    pub seed: u32,
    pub solved: u16,
    pub misses: Vec<Miss>,
    /// The player's best run when this one began.
    pub score_to_beat: u16,
}

/// Identifies one puzzle of one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunPuzzleId {
    pub seed: u32,
    /// How many puzzles of the run came before it.
    pub index: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Miss {
    /// How many puzzles of the run came before the one that was missed.
    pub index: usize,
    /// Both sides' moves in that puzzle, up to where the player went wrong or gave up.
    pub moves: Vec<Cell>,
    /// This is `None` if the player skipped the puzzle or asked for the answer.
    pub wrong_move: Option<Cell>,
}

/// A miss, together with the position in which it happened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MissedPuzzle {
    pub index: usize,
    /// What was left of the puzzle.
    pub puzzle: Puzzle,
    pub wrong_move: Option<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MissExplanation {
    pub right: Option<MoveExplanation>,
    pub wrong: Option<MoveExplanation>,
}

impl PuzzleRun {
    pub const STRIKES: usize = 3;

    pub fn new(seed: u32, score_to_beat: u16) -> Self {
        Self { seed, solved: 0, misses: Vec::new(), score_to_beat }
    }

    pub fn is_over(&self) -> bool {
        self.misses.len() >= Self::STRIKES
    }

    /// The puzzle that is waiting to be solved, unless the run is over.
    pub fn current(&self) -> Option<RunPuzzleId> {
        let index = usize::from(self.solved) + self.misses.len();
        (!self.is_over()).then_some(RunPuzzleId { seed: self.seed, index })
    }

    pub fn missed_puzzles(&self, catalogues: &[Catalogue]) -> Vec<MissedPuzzle> {
        let with_position = |miss: &Miss| {
            let whole = RunPuzzleId { seed: self.seed, index: miss.index }.puzzle(catalogues)?;
            let moves_made = u8::try_from(miss.moves.len() / 2).ok()?;
            let puzzle = Puzzle {
                game: whole.game.followed_by(miss.moves.iter().copied()),
                win_in: whole.win_in.checked_sub(moves_made).filter(|&left| left > 0)?,
            };
            Some(MissedPuzzle { index: miss.index, puzzle, wrong_move: miss.wrong_move })
        };
        self.misses.iter().take(Self::STRIKES).filter_map(with_position).collect()
    }
}

impl RunPuzzleId {
    /// No puzzle comes twice in a run, until the run has used up all those of the greatest length.
    pub fn puzzle(self, catalogues: &[Catalogue]) -> Option<Puzzle> {
        let collection = ROUND[self.index % ROUND.len()];
        let (shortest, longest) = collection.lengths_in_run().into_inner();
        let round = u8::try_from(self.index / ROUND.len()).unwrap_or(u8::MAX);
        let length = shortest.saturating_add(round).min(longest);
        let catalogue = catalogues.iter().find(|listed| listed.collection() == collection)?;
        let place = self.index.checked_rem(catalogue.count(length))?;
        catalogue.deal(Some(length), self.seed.into()).nth(place)
    }
}

impl MissedPuzzle {
    pub async fn explain(&self) -> MissExplanation {
        let game = &self.puzzle.game;
        let analysis = Analysis::prove(game, self.puzzle.plies()).await;
        let exact = ExactValues::of(game).await;
        let explain = async |cell: Option<Cell>| {
            let value = analysis.value_of(cell?)?;
            Some(MoveExplanation::of(game, cell?, value, exact.as_ref()).await)
        };
        MissExplanation {
            right: explain(analysis.suggestion()).await,
            wrong: explain(self.wrong_move).await,
        }
    }
}
