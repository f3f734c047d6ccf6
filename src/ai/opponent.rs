//! The computer opponents, and how each one chooses its move.

use std::{cmp::Ordering, fmt};

use serde::{Deserialize, Serialize};

use super::{
    ExactValues, SeededRng, Table, block_on,
    deep::{SearchRequest, Weights, quickest_wins},
    gentle, novice,
    params::{self, Strength},
    perfect,
    search::best_moves,
};
use crate::{
    rules::{Cell, Game, Rules, error_from_phrase},
    text::{MessageId, Phrase, phrase},
};

/// A computer player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Opponent {
    /// Scores the lines through each cell, and ignores that marks vanish.
    Novice,
    /// Searches 3 plies on a solved board and briefly elsewhere, and often moves in haste.
    Casual,
    /// Searches 4 plies on a solved board and more than Casual elsewhere, and hurries less.
    Club,
    /// Searches 10 plies on a solved board, and as far as a fixed number of positions allows elsewhere.
    Expert,
    /// Plays from the solved table, so only on 3×3, on shapes of up to 12 cells and with special cells.
    Perfect,
    /// The weakest: takes its own wins, and often fails to block.
    Gentle,
    /// Searches eight times as many positions as Expert, on the boards that Perfect cannot play.
    Master,
    /// Between Club and Expert. Searches 8 plies on a solved board, and seldom hurries.
    Veteran,
}

/// Opponents are ordered by strength. The variants are declared in the order in which they were
/// added, so that each keeps its discriminant.
impl Ord for Opponent {
    fn cmp(&self, other: &Self) -> Ordering {
        let rank = |opponent| Self::ALL.iter().position(|listed| listed == opponent);
        rank(self).cmp(&rank(other))
    }
}

impl PartialOrd for Opponent {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Why an opponent has no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ChoiceError {
    /// The game has ended.
    GameOver,
    /// Perfect was asked to play rules that are not solved.
    NoTable(Rules),
    /// Master was asked to play solved rules, where Perfect is the strongest opponent.
    Solved(Rules),
}

impl ChoiceError {
    pub(crate) fn phrase(&self) -> Phrase {
        match self {
            Self::GameOver => phrase(MessageId::ErrorGameOver),
            Self::Solved(rules) => phrase(MessageId::ErrorSolved).with("rules", rules),
            Self::NoTable(rules) => phrase(MessageId::ErrorNoTable).with("rules", rules),
        }
    }
}
error_from_phrase!(ChoiceError);

/// Decides whether this move is made in haste.
fn is_hasty(strength: Strength, rng: &mut SeededRng) -> bool {
    // An opponent who is never hasty draws no random number here.
    strength.hasty_percent > 0 && rng.next_below(100) < strength.hasty_percent
}

/// A move on a board that is not solved.
async fn choose_by_deep_search(
    game: &Game,
    strength: Strength,
    weights: &Weights,
    rng: &mut SeededRng,
) -> Option<Cell> {
    if is_hasty(strength, rng) {
        return novice::choose(game.position(), rng);
    }
    if let Some((wins, _)) = quickest_wins(game, strength.proof_plies).await {
        return rng.pick(wins.iter());
    }
    // A threat must be blocked, so no search is needed, unless a draw by repetition might also
    // answer it.
    let blocks = game.position().threats() & game.legal_moves();
    if !blocks.is_empty() && game.repeated_positions().is_empty() {
        return rng.pick(blocks.iter());
    }
    let request = SearchRequest { weights, ..SearchRequest::new(game, strength.nodes) };
    Some(request.run(rng).await?.best_move)
}

/// Searches to `depth` on a solved board, and with `strength` on any other.
async fn choose_by_search(
    game: &Game,
    depth: u8,
    strength: Strength,
    rng: &mut SeededRng,
) -> Option<Cell> {
    if !Table::exists_for(game.rules()) {
        return choose_by_deep_search(game, strength, Weights::tuned_for(game.rules()), rng).await;
    }
    let depth = if is_hasty(strength, rng) { depth - 1 } else { depth };
    let (best, _) = best_moves(game, depth, rng).await;
    rng.pick(best.iter())
}

impl Opponent {
    /// From weakest to strongest.
    pub(crate) const ALL: [Self; 8] = [
        Self::Gentle,
        Self::Novice,
        Self::Casual,
        Self::Club,
        Self::Veteran,
        Self::Expert,
        Self::Master,
        Self::Perfect,
    ];

    /// This opponent's move. Within one version, a game and a seed always give the same one.
    pub fn choose(self, game: &Game, seed: u64) -> Result<Cell, ChoiceError> {
        block_on(self.think(game, seed))
    }

    /// The same as [`Self::choose`], as a future that pauses often.
    pub(crate) async fn think(self, game: &Game, seed: u64) -> Result<Cell, ChoiceError> {
        self.check(game.rules())?;
        if game.is_over() {
            return Err(ChoiceError::GameOver);
        }
        let rng = &mut SeededRng::for_move(seed, game);
        let choice = match self {
            Self::Gentle => gentle::choose(game, rng),
            Self::Novice => novice::choose(game.position(), rng),
            Self::Casual => choose_by_search(game, params::CASUAL_DEPTH, params::CASUAL, rng).await,
            Self::Club => choose_by_search(game, params::CLUB_DEPTH, params::CLUB, rng).await,
            Self::Veteran => {
                choose_by_search(game, params::VETERAN_DEPTH, params::VETERAN, rng).await
            }
            Self::Expert => choose_by_search(game, params::EXPERT_DEPTH, params::EXPERT, rng).await,
            Self::Master => {
                choose_by_deep_search(game, params::MASTER, Weights::for_master(game.rules()), rng)
                    .await
            }
            Self::Perfect => {
                let exact =
                    ExactValues::of(game).await.ok_or(ChoiceError::NoTable(game.rules()))?;
                perfect::choose(game, &exact, rng).await
            }
        };
        choice.ok_or(ChoiceError::GameOver)
    }

    /// Whether this opponent can play under `rules`.
    pub(crate) fn check(self, rules: Rules) -> Result<(), ChoiceError> {
        match self {
            Self::Perfect if !Table::exists_for(rules) => Err(ChoiceError::NoTable(rules)),
            Self::Master if Table::exists_for(rules) => Err(ChoiceError::Solved(rules)),
            _ => Ok(()),
        }
    }

    /// The opponents that play under `rules`, from weakest to strongest.
    pub(crate) fn ladder(rules: Rules) -> impl DoubleEndedIterator<Item = Self> {
        Self::ALL.into_iter().filter(move |opponent| opponent.check(rules).is_ok())
    }

    pub(crate) fn strongest(rules: Rules) -> Self {
        if Table::exists_for(rules) { Self::Perfect } else { Self::Master }
    }

    /// The name that a player reads.
    pub(crate) fn phrase(self) -> Phrase {
        phrase(match self {
            Self::Gentle => MessageId::Gentle,
            Self::Novice => MessageId::Novice,
            Self::Casual => MessageId::Casual,
            Self::Club => MessageId::Club,
            Self::Veteran => MessageId::Veteran,
            Self::Expert => MessageId::Expert,
            Self::Master => MessageId::Master,
            Self::Perfect => MessageId::Perfect,
        })
    }

    /// The name on the command line and in saves.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Gentle => "gentle",
            Self::Novice => "novice",
            Self::Casual => "casual",
            Self::Club => "club",
            Self::Veteran => "veteran",
            Self::Expert => "expert",
            Self::Master => "master",
            Self::Perfect => "perfect",
        }
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}
