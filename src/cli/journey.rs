//! `fleeting journey`: prints the levels of the Journey, or the board of one day.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::Serialize;

use super::{CommandResult, Output, drawing};
use crate::{
    journey::{Level, LevelGoal, MAP_LEVELS, daily_board},
    rules::{Cell, CellKind, CellSet, Game, Rules},
    text::{MessageId, Phrase, dates::full_date, phrase},
};

#[derive(Serialize)]
struct Fields<'a> {
    id: &'a str,
    /// The number of the level's land. A day's board is in none.
    chapter: Option<usize>,
    record: &'a Game,
    goal: LevelGoal,
    par: u8,
    moves: &'a [Cell],
    board: BoardFields,
}

/// All that another program needs to draw the board and to check a win on it.
#[derive(Serialize)]
struct BoardFields {
    cells: CellSet,
    lines: Vec<CellSet>,
    kinds: BTreeMap<Cell, CellKind>,
}

impl BoardFields {
    fn of(rules: Rules) -> Self {
        let lines = rules.board().lines().to_vec();
        Self { cells: rules.cells(), lines, kinds: rules.special_cells().collect() }
    }
}

pub fn run(date: Option<NaiveDate>, output: &mut Output) -> CommandResult {
    if let Some(date) = date {
        return print(&daily_board(date), &date.to_string(), None, full_date(date), output);
    }
    MAP_LEVELS.iter().try_for_each(|map_level| {
        let title = phrase(MessageId::CliLevel)
            .nest("land", map_level.land.title())
            .nest("name", map_level.name());
        print(&map_level.level(), map_level.id, Some(map_level.land.number()), title, output)
    })
}

fn print(
    level: &Level,
    id: &str,
    land: Option<usize>,
    title: Phrase,
    output: &mut Output,
) -> CommandResult {
    let fields = Fields {
        id,
        chapter: land,
        record: &level.start,
        goal: level.goal,
        par: level.par,
        moves: level.start.moves(),
        board: BoardFields::of(level.start.rules()),
    };
    output.answer(&fields, |language| {
        let task =
            phrase(MessageId::CliLevelTask).nest("goal", level.task()).count("par", level.par);
        let (title, task) = (language.translate(title), language.translate(task));
        [vec![title], drawing::board(&level.start, language), vec![task]].concat()
    })
}
