//! A wrong move in a drill: why it is wrong, and the moves that show it on the board.

use serde::{Deserialize, Serialize};

use super::explanation::{MoveExplanation, Reason};
use crate::{
    ai::{Analysis, ExactValues, Value},
    rules::{Cell, Game},
};

/// How many plies to show when a wrong move leads to a draw, since a drawn line of play has no natural end.
const DRAWN_PLIES: usize = 3;
/// Once a level has been played on, its loss is played out only if it is at most this many plies away.
const MAX_LOST_PLIES: u8 = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// How many plies came before the wrong move.
    pub ply: usize,
    pub why: MoveExplanation,
    /// The moves that follow those on the board, and show the failure.
    pub refutation: Vec<Cell>,
}

impl Mistake {
    /// The last move of `game`, which has this value.
    pub async fn just_made(game: &Game, value: Value) -> Self {
        let ply = game.plies() - 1;
        let mut why = explain(game, ply, value).await;
        if value == Value::Unknown {
            // There is no proved variation, so the likeliest reply is shown as the refutation.
            why.variation.extend(Analysis::think(game).await.suggestion());
        }
        // A move that wins too slowly has no refutation, so only the reply to it is shown.
        let plies = if value.is_win() { 1 } else { value.plies().map_or(DRAWN_PLIES, usize::from) };
        Self { ply, refutation: why.variation.iter().copied().skip(1).take(plies).collect(), why }
    }

    /// The move after `ply` plies of `game`, which has this value. `reply` is the other side's last word.
    pub async fn played_out(game: &Game, reply: Option<Cell>, ply: usize, value: Value) -> Self {
        let ended = game.followed_by(reply);
        let mut why = explain(game, ply, value).await;
        // The reasons must be about the answer that the player saw, which need not be the coach's first choice.
        if let Some(&answer) = ended.moves().get(ply + 1)
            && !(value.is_loss() && why.variation.get(1) == Some(&answer))
        {
            let value_of_answer = match value {
                Value::Loss(plies) => Value::Win(plies - 1),
                Value::Draw => Value::Draw,
                Value::Win(_) | Value::Unknown => Value::Unknown,
            };
            let reasons =
                explain(&ended, ply + 1, value_of_answer).await.reasons.into_iter().take(1);
            why.reasons = [Reason::Answered { reply: answer }].into_iter().chain(reasons).collect();
        }
        let mut refutation = Vec::from_iter(reply);
        if let Some(exact) = ExactValues::of(&ended).await
            && let Some((_, Value::Loss(..=MAX_LOST_PLIES))) = exact.best(&ended)
        {
            refutation.extend(exact.best_variation(&ended, MAX_LOST_PLIES.into()));
        }
        Self { ply, why, refutation }
    }
}

async fn explain(game: &Game, ply: usize, value: Value) -> MoveExplanation {
    let before = game.truncated(ply);
    let exact = ExactValues::of(&before).await;
    MoveExplanation::of(&before, game.moves()[ply], value, exact.as_ref()).await
}
