//! The opponents.

use std::{cmp::Ordering, fmt};

use serde::{Deserialize, Serialize};

use super::{
    Exact, SeededRng, Table, block_on,
    deep::{Inquiry, quickest_wins},
    gentle, novice, perfect,
    search::{Level, Style, best_moves},
};
use crate::{
    rules::{Cell, Game, Rules, error_from_phrase},
    text::{MessageId, Phrase, phrase},
};

/// A computer player, from gentle to flawless.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Opponent {
    /// Weighs lines, and overlooks that marks vanish.
    Novice,
    /// Searches 2 plies.
    Casual,
    /// Searches 4 plies.
    Club,
    /// Searches 10 plies on 3×3, and as far as a fixed number of positions allows elsewhere.
    Expert,
    /// Plays from the solved table, so only on 3×3.
    Perfect,
    /// The weakest: takes its own wins, and often fails to block.
    Gentle,
    /// Searches eight times as many positions as Expert, on the boards that Perfect cannot play.
    Master,
}

/// By strength. The variants stand in the order of their arrival, so that each keeps its number.
impl Ord for Opponent {
    fn cmp(&self, other: &Self) -> Ordering {
        let rung = |opponent| Self::ALL.iter().position(|listed| listed == opponent);
        rung(self).cmp(&rung(other))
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
    /// Master was asked to play solved rules, where Perfect is the top rung.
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

/// How hard an opponent thinks on the larger boards.
#[derive(Clone, Copy)]
struct Strength {
    /// It first makes sure of any win this short.
    sure_plies: u8,
    nodes: u32,
}

const EXPERT: Strength = Strength { sure_plies: 5, nodes: 50_000 };
const MASTER: Strength = Strength { sure_plies: 7, nodes: 400_000 };
const CLUB_NODES: u32 = 100_000;

impl Strength {
    async fn choose(self, game: &Game, dice: &mut SeededRng) -> Option<Cell> {
        if let Some((wins, _)) = quickest_wins(game, self.sure_plies).await {
            return dice.pick(wins.iter());
        }
        // A single threat leaves nothing to think about, unless a repetition could answer it too.
        let blocks = game.position().threats() & game.legal_moves();
        if !blocks.is_empty() && game.repeated_positions().is_empty() {
            return dice.pick(blocks.iter());
        }
        Some(Inquiry::new(game, self.nodes).run(dice).await?.best)
    }
}

impl Opponent {
    /// From weakest to strongest.
    pub(crate) const ALL: [Self; 7] = [
        Self::Gentle,
        Self::Novice,
        Self::Casual,
        Self::Club,
        Self::Expert,
        Self::Master,
        Self::Perfect,
    ];

    /// This opponent's move. Within one version, a game and a seed always give the same one.
    pub fn choose(self, game: &Game, seed: u64) -> Result<Cell, ChoiceError> {
        block_on(self.think(game, seed))
    }

    pub(crate) async fn think(self, game: &Game, seed: u64) -> Result<Cell, ChoiceError> {
        self.check(game.rules())?;
        if game.is_over() {
            return Err(ChoiceError::GameOver);
        }
        let dice = &mut SeededRng::for_move(seed, game);
        let is_small = game.rules().size() == 3;
        // On a larger board open lines say so little that a search by them loses to Novice.
        let style = if is_small { Style::OpenLines } else { Style::Lifetimes };
        let level = match self {
            Self::Gentle => return gentle::choose(game, dice).ok_or(ChoiceError::GameOver),
            Self::Novice => {
                return novice::choose(game.position(), dice).ok_or(ChoiceError::GameOver);
            }
            Self::Perfect => {
                let exact = Exact::of(game).await.ok_or(ChoiceError::NoTable(game.rules()))?;
                return perfect::choose(game, &exact, dice).await.ok_or(ChoiceError::GameOver);
            }
            Self::Casual => Level::to_depth(style, 2),
            Self::Club => Level { style, depth: 4, nodes: CLUB_NODES },
            Self::Expert if is_small => Level::to_depth(style, 10),
            Self::Expert => return EXPERT.choose(game, dice).await.ok_or(ChoiceError::GameOver),
            Self::Master => return MASTER.choose(game, dice).await.ok_or(ChoiceError::GameOver),
        };
        let (best, _) = best_moves(game, level, dice).await;
        dice.pick(best.iter()).ok_or(ChoiceError::GameOver)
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
