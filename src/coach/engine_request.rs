//! Every kind of thinking that the game asks for, as data. In a browser it is done in a worker, which
//! shares no memory with the page, so both the question and the answer can be sent as text.

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::{
    drill::{Drill, Judgement},
    insight::Insight,
    puzzles::{Catalogue, Collection},
    review::Reviewed,
    strategy,
    why::Why,
};
use crate::{
    ai::{ExactValues, Hindsight, Opening, Opponent},
    rules::{Cell, Game, Rules},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum EngineRequest {
    Reply {
        game: Game,
        opponent: Opponent,
        seed: u64,
    },
    Deal {
        rules: Rules,
        seed: u64,
    },
    Judge {
        game: Game,
        drill: Drill,
    },
    Hints {
        game: Game,
        plan: Vec<Cell>,
    },
    /// Judges the last move of `game`. Its follow-ups go back as far as `first_ply`.
    Review {
        game: Game,
        first_ply: usize,
        hindsight: Hindsight,
    },
    Library,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum EngineReply {
    Reply(Cell),
    Dealt(Opening),
    Judged(Judgement),
    Hints(Insight),
    Reviewed(Reviewed, Why),
    Library { defences: Vec<Game>, catalogues: Vec<Catalogue> },
}

impl EngineRequest {
    /// The request that follows once this one has found `reply`.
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
            _ => None,
        }
    }

    /// `None` if the question has no answer, as a finished game has no reply.
    pub async fn run(self) -> Option<EngineReply> {
        Some(match self {
            Self::Reply { game, opponent, seed } => {
                EngineReply::Reply(opponent.think(&game, seed).await.ok()?)
            }
            Self::Deal { rules, seed } => EngineReply::Dealt(Opening::deal(rules, seed).await),
            Self::Judge { game, drill } => EngineReply::Judged(drill.judge(&game).await),
            Self::Hints { game, plan } => EngineReply::Hints(Insight::of(&game, &plan).await),
            Self::Review { game, first_ply, hindsight } => {
                let ply = game.plies().checked_sub(1).filter(|&ply| ply >= first_ply)?;
                let played = Reviewed::of(&game, ply, hindsight).await;
                let why = played.why(&game.truncated(ply)).await;
                EngineReply::Reviewed(played, why)
            }
            Self::Library => {
                let defences = strategy::defences(&ExactValues::of(&Game::default()).await?);
                let mut catalogues = Vec::new();
                for collection in Collection::iter() {
                    catalogues.push(Catalogue::of(collection).await);
                }
                EngineReply::Library { defences, catalogues }
            }
        })
    }
}
