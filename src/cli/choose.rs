//! `fleeting move`: prints the move that an opponent chooses.

use serde_json::json;

use super::{CommandResult, Output, drawing};
use crate::{
    ai::Opponent,
    rules::Game,
    text::{MessageId, phrase},
};

pub fn answer(game: &Game, opponent: Opponent, seed: u64, output: &mut Output) -> CommandResult {
    let cell = opponent.choose(game, seed).map_err(|error| error.phrase())?;
    output.answer(&json!({ "record": game, "cell": cell }), |language| {
        let played =
            phrase(MessageId::CliPlays).nest("opponent", opponent.phrase()).with("cell", cell);
        [drawing::board(&game.followed_by([cell]), language), vec![language.translate(played)]]
            .concat()
    })
}
