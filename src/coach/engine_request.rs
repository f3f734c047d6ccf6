//! The requests that the game makes of the engine, and their replies. In a browser the engine runs
//! in a Web Worker, which shares no memory with the page, so both can be serialised as JSON.

use serde::{Deserialize, Deserializer, Serialize, de::Error};
use strum::IntoEnumIterator;

use super::{
    drill::{Drill, Judgement},
    explanation::MoveExplanation,
    hint::Hint,
    insight::Insight,
    puzzle_run::{MissExplanation, MissedPuzzle},
    puzzles::{Catalogue, Collection},
    reviewed_move::{Hindsight, ReviewedMove},
    strategy,
};
use crate::{
    ai::{Analysis, ExactValues, Opponent, Value, opening},
    rules::{Cell, Game, Rules},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum EngineRequest {
    /// Chooses a computer opponent's move.
    ChooseMove { game: Game, opponent: Opponent, seed: u64 },
    /// Deals a balanced opening.
    Deal {
        #[serde(deserialize_with = "exact_rules")]
        rules: Rules,
        seed: u64,
    },
    /// Judges the last move of `game` against the goal of `drill`.
    Judge { game: Game, drill: Drill },
    /// Values and explains every move in the current position.
    Hints { game: Game, plan: Vec<Cell> },
    /// The same for a position in a review, with the best moves ranked. If the review has judged a
    /// move from that position, the hints use its analysis.
    RankedHints { game: Game, reviewed: Option<ReviewedMove> },
    /// Gives the suggestion of either kind of hints the long check. This is their follow-up, so the
    /// player does not wait for it.
    CheckHints { game: Game, plan: Vec<Cell>, insight: Insight },
    /// Finds the hint for a level.
    LevelHint { game: Game, drill: Drill },
    /// Proves the value of each move, to find out whether a position makes a level.
    Values(Game),
    /// Reviews the last move of `game`. Follow-up requests review the earlier moves, back to
    /// `first_ply`.
    Review { game: Game, first_ply: usize, hindsight: Hindsight },
    /// Explains each of the misses of a puzzle run.
    ExplainMisses(Vec<MissedPuzzle>),
    /// Lists the defences for the edge lesson, and the puzzles.
    Generate,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum EngineReply {
    Chosen(Cell),
    /// This is `None` if the board has no fair opening.
    Dealt(Option<Game>),
    Judged(Judgement),
    Hints(Insight),
    LevelHint(Hint),
    Values(Vec<(Cell, Value)>),
    Reviewed(ReviewedMove, MoveExplanation),
    MissesExplained(Vec<MissExplanation>),
    Generated {
        defences: Vec<Game>,
        catalogues: Vec<Catalogue>,
    },
}

fn exact_rules<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
    let rules = Rules::from_exact_name(&String::deserialize(deserializer)?);
    rules.ok_or_else(|| D::Error::custom("not the name of a rule set"))
}

impl EngineRequest {
    /// The request to run next, now that this one has been answered with `reply`.
    pub fn follow_up(&self, reply: &EngineReply) -> Option<Self> {
        match (self, reply) {
            (&Self::Review { ref game, first_ply, .. }, EngineReply::Reviewed(played, _))
                if game.plies() > first_ply + 1 =>
            {
                Some(Self::Review {
                    game: game.truncated(game.plies() - 1),
                    first_ply,
                    hindsight: played.hindsight(),
                })
            }
            (Self::Hints { game, plan }, EngineReply::Hints(insight)) => {
                Self::check_of(insight, game, plan)
            }
            (Self::RankedHints { game, .. }, EngineReply::Hints(insight)) => {
                Self::check_of(insight, game, &[])
            }
            _ => None,
        }
    }

    fn check_of(insight: &Insight, game: &Game, plan: &[Cell]) -> Option<Self> {
        insight.analysis.needs_check().then(|| Self::CheckHints {
            game: game.clone(),
            plan: plan.to_vec(),
            insight: insight.clone(),
        })
    }

    /// Does the work. It returns `None` if there is no answer, such as for a move in a finished
    /// game.
    pub async fn run(self) -> Option<EngineReply> {
        Some(match self {
            Self::ChooseMove { game, opponent, seed } => {
                EngineReply::Chosen(opponent.think(&game, seed).await.ok()?)
            }
            Self::Deal { rules, seed } => EngineReply::Dealt(opening::deal(rules, seed).await),
            Self::Judge { game, drill } => EngineReply::Judged(drill.judge(&game).await),
            Self::Hints { game, plan } => EngineReply::Hints(Insight::of(&game, &plan).await),
            Self::RankedHints { game, reviewed } => {
                EngineReply::Hints(Insight::with_ranking(&game, reviewed).await)
            }
            Self::CheckHints { game, plan, insight } => {
                EngineReply::Hints(insight.checked(&game, &plan).await)
            }
            Self::LevelHint { game, drill } => {
                EngineReply::LevelHint(Hint::of(&game, &drill).await?)
            }
            Self::Values(game) => {
                EngineReply::Values(Analysis::prove(&game, 0).await.moves().into())
            }
            Self::Review { game, first_ply, hindsight } => {
                let ply = game.plies().checked_sub(1).filter(|&ply| ply >= first_ply)?;
                let played = ReviewedMove::of(&game, ply, hindsight).await;
                let explanation = played.explain(&game.truncated(ply)).await;
                EngineReply::Reviewed(played, explanation)
            }
            Self::ExplainMisses(misses) => {
                let mut explanations = Vec::new();
                for miss in misses {
                    explanations.push(miss.explain().await);
                }
                EngineReply::MissesExplained(explanations)
            }
            Self::Generate => {
                let defences = strategy::defences(&ExactValues::of(&Game::default()).await?);
                let mut catalogues = Vec::new();
                for collection in Collection::iter() {
                    catalogues.push(Catalogue::of(collection).await);
                }
                EngineReply::Generated { defences, catalogues }
            }
        })
    }
}
