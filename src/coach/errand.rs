//! Every kind of thinking that the game asks for, as data. In a browser it is done in a worker, which
//! shares no memory with the page, so both the question and the answer can be sent as text.

use serde::{Deserialize, Serialize};

use super::{
    drill::{Drill, Judgement},
    insight::Insight,
    puzzles::{Catalogue, Collection},
    review::Reviewed,
    strategy,
    why::Why,
};
use crate::{
    ai::{Exact, Hindsight, Opening, Opponent},
    rules::{Cell, Game, Rules},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Errand {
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
    /// Judges the last move of `game`. Its sequels go back as far as `first_ply`.
    Review {
        game: Game,
        first_ply: usize,
        hindsight: Hindsight,
    },
    Library,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Finding {
    Reply(Cell),
    Dealt(Opening),
    Judged(Judgement),
    Hints(Insight),
    Reviewed(Reviewed, Why),
    Library { defences: Vec<Game>, catalogues: Vec<Catalogue> },
}

impl Errand {
    /// The errand that follows once this one has found `finding`.
    pub fn sequel(&self, finding: &Finding) -> Option<Self> {
        match (self, finding) {
            (&Self::Review { ref game, first_ply, .. }, Finding::Reviewed(played, _))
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
    pub async fn run(self) -> Option<Finding> {
        Some(match self {
            Self::Reply { game, opponent, seed } => {
                Finding::Reply(opponent.think(&game, seed).await.ok()?)
            }
            Self::Deal { rules, seed } => Finding::Dealt(Opening::deal(rules, seed).await),
            Self::Judge { game, drill } => Finding::Judged(drill.judge(&game).await),
            Self::Hints { game, plan } => Finding::Hints(Insight::of(&game, &plan).await),
            Self::Review { game, first_ply, hindsight } => {
                let ply = game.plies().checked_sub(1).filter(|&ply| ply >= first_ply)?;
                let played = Reviewed::of(&game, ply, hindsight).await;
                let why = played.why(&game.truncated(ply)).await;
                Finding::Reviewed(played, why)
            }
            Self::Library => {
                let defences = strategy::defences(&Exact::of(&Game::default()).await?);
                let mut catalogues = Vec::new();
                for collection in Collection::ALL {
                    catalogues.push(Catalogue::of(collection).await);
                }
                Finding::Library { defences, catalogues }
            }
        })
    }
}
