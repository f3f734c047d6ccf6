//! `fleeting puzzle`: prints puzzles with their solutions.

use std::{
    hash::{BuildHasher, RandomState},
    io,
};

use serde_json::json;
use strum::IntoEnumIterator;

use super::{Output, arguments::PuzzleArgs, drawing, output::note};
use crate::{
    ai::block_on,
    coach::puzzles::{Catalogue, Collection, Puzzle},
    rules::spaced,
    text::{MessageId, phrase},
};

pub fn run(args: &PuzzleArgs, output: &mut Output) -> io::Result<()> {
    let has_rules = |collection: &Collection| collection.rules() == Some(args.rules);
    let Some(collection) = Collection::iter().find(has_rules) else {
        return output.refuse(phrase(MessageId::CliNoPuzzles).with("rules", args.rules));
    };
    let longest = *collection.lengths().end();
    if args.win_in > Some(longest) {
        let refusal = phrase(MessageId::CliPuzzlesTooLong).with("rules", args.rules);
        return output.refuse(refusal.count("moves", longest));
    }
    let catalogue = block_on(Catalogue::of(collection));
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let puzzles: Vec<Puzzle> = match args.date {
        Some(date) => catalogue.of_day(date, args.win_in).take(args.count).collect(),
        None => catalogue.deal(args.win_in, seed).take(args.count).collect(),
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
    if puzzles.len() < args.count {
        let message = phrase(MessageId::CliNoMorePuzzles).count("count", puzzles.len());
        note(&output.language.translate(message))?;
    }
    Ok(())
}
