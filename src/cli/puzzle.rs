//! `fleeting puzzle`: prints puzzles with their solutions.

use serde_json::json;
use strum::IntoEnumIterator;

use super::{CommandResult, Output, arguments::PuzzleArgs, drawing};
use crate::{
    ai::block_on,
    coach::puzzles::{Catalogue, Collection, Puzzle},
    rules::spaced,
    text::{MessageId, phrase},
};

pub fn run(args: &PuzzleArgs, output: &mut Output) -> CommandResult {
    let has_rules = |collection: &Collection| collection.rules() == Some(args.rules);
    let no_puzzles = phrase(MessageId::CliNoPuzzles).with("rules", args.rules);
    let collection = Collection::iter().find(has_rules).ok_or(no_puzzles)?;
    let longest = *collection.lengths().end();
    if args.win_in > Some(longest) {
        let refusal = phrase(MessageId::CliPuzzlesTooLong).with("rules", args.rules);
        return Err(refusal.count("moves", longest).into());
    }
    let catalogue = block_on(Catalogue::of(collection));
    let seed = args.seed.unwrap_or_else(|| crate::play::random_bits() as u64);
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
            let caption = [task, answer].map(|line| language.translate(line));
            [drawing::board(&puzzle.game, language), caption.into()].concat()
        })?;
    }
    if puzzles.len() < args.count {
        output.note(phrase(MessageId::CliNoMorePuzzles).count("count", puzzles.len()))?;
    }
    Ok(())
}
