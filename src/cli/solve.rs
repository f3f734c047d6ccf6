//! `fleeting solve`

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
            (census.positions, "cli-solve-positions"),
            (census.wins, "cli-solve-wins"),
            (census.draws, "cli-solve-draws"),
            (census.losses, "cli-solve-losses"),
            (census.longest.into(), "cli-solve-longest"),
        ];
        let rows = rows.map(|(count, label)| format!("{count:8}  {}", language.say(label)));
        std::iter::once(rules.to_string()).chain(rows).collect()
    })
}
