//! `fleeting solve`

use crate::text::MessageId;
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
            (census.positions, MessageId::CliSolvePositions),
            (census.wins, MessageId::CliSolveWins),
            (census.draws, MessageId::CliSolveDraws),
            (census.losses, MessageId::CliSolveLosses),
            (census.longest.into(), MessageId::CliSolveLongest),
        ];
        let rows = rows.map(|(count, label)| format!("{count:8}  {}", language.translate(label)));
        std::iter::once(rules.to_string()).chain(rows).collect()
    })
}
