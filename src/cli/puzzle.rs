//! `fleeting puzzle`

use std::{
    hash::{BuildHasher, RandomState},
    io,
};

use serde_json::json;
use strum::IntoEnumIterator;

use super::{Output, arguments::Puzzles, drawing, output::note};
use crate::{
    ai::block_on,
    coach::puzzles::{Catalogue, Collection, Puzzle},
    rules::spaced,
    text::{MessageId, phrase},
};

pub fn run(request: &Puzzles, output: &mut Output) -> io::Result<()> {
    let has_rules = |collection: &Collection| collection.rules() == request.rules;
    let Some(collection) = Collection::iter().find(has_rules) else {
        return output.refuse(phrase(MessageId::CliNoPuzzles).with("rules", request.rules));
    };
    let longest = *collection.lengths().end();
    if request.win_in > Some(longest) {
        let refusal = phrase(MessageId::CliPuzzlesTooLong).with("rules", request.rules);
        return output.refuse(refusal.count("moves", longest));
    }
    let catalogue = block_on(Catalogue::of(collection));
    let seed = request.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let puzzles: Vec<Puzzle> = match request.date {
        Some(date) => catalogue.of_day(date, request.win_in).take(request.count).collect(),
        None => catalogue.deal(request.win_in, seed).take(request.count).collect(),
    };
    for puzzle in &puzzles {
        let solution = block_on(puzzle.solution());
        let fields =
            json!({ "record": puzzle.game, "win_in": puzzle.win_in, "solution": solution });
        output.answer(&fields, |language| {
            let task = phrase(MessageId::PuzzleTask)
                .with("side", puzzle.drill().player())
                .count("moves", puzzle.win_in);
            let answer = phrase(MessageId::CliSolution).with("moves", spaced(solution));
            [
                drawing::board(&puzzle.game),
                vec![language.translate(task), language.translate(answer)],
            ]
            .concat()
        })?;
    }
    if puzzles.len() < request.count {
        note(
            &output
                .language
                .translate(phrase(MessageId::CliNoMorePuzzles).count("count", puzzles.len())),
        )?;
    }
    Ok(())
}
