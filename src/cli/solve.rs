//! `fleeting solve`

use crate::text::Words;
use std::io;

use super::Output;
use crate::{
    ai::{ChoiceError, Table},
    rules::Rules,
};

pub fn run(rules: Rules, output: &mut Output) -> io::Result<()> {
    let Some(table) = Table::solve(rules) else {
        return output.refuse(ChoiceError::NoTable(rules).phrase());
    };
    let census = table.census();
    output.answer(&census, |language| {
        let rows = [
            (census.positions, Words::CliSolvePositions),
            (census.wins, Words::CliSolveWins),
            (census.draws, Words::CliSolveDraws),
            (census.losses, Words::CliSolveLosses),
            (census.longest.into(), Words::CliSolveLongest),
        ];
        let rows = rows.map(|(count, label)| format!("{count:8}  {}", language.say(label)));
        std::iter::once(rules.to_string()).chain(rows).collect()
    })
}
