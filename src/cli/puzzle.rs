//! `fleeting puzzle`

use std::{
    hash::{BuildHasher, RandomState},
    io,
};

use serde_json::json;

use super::{Output, arguments::Puzzles, drawing, output::note};
use crate::{
    ai::{Exact, block_on},
    coach::puzzles::{Catalogue, Puzzle},
    rules::{Game, spaced},
    text::{Words, phrase},
};

pub fn run(request: &Puzzles, output: &mut Output) -> io::Result<()> {
    let exact = block_on(Exact::of(&Game::default())).expect("`vanishing` has a table");
    let catalogue = block_on(Catalogue::build(exact));
    let seed = request.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let puzzles: Vec<Puzzle> = match request.date {
        Some(date) => catalogue.of_day(date, request.win_in).take(request.count).collect(),
        None => catalogue.deal(request.win_in, seed).take(request.count).collect(),
    };
    for puzzle in &puzzles {
        let solution = catalogue.solution(puzzle);
        let fields =
            json!({ "record": puzzle.game, "win_in": puzzle.win_in, "solution": solution });
        output.answer(&fields, |language| {
            let task = phrase(Words::PuzzleTask)
                .with("side", puzzle.drill().player())
                .count("moves", puzzle.win_in);
            let answer = phrase(Words::CliSolution).with("moves", spaced(solution));
            [drawing::board(&puzzle.game), vec![language.say(task), language.say(answer)]].concat()
        })?;
    }
    if puzzles.len() < request.count {
        note(&output.language.say(phrase(Words::CliNoMorePuzzles).count("count", puzzles.len())))?;
    }
    Ok(())
}
