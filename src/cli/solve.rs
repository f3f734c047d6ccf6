//! `fleeting solve`: solves 3×3, a small shape or a board with special cells, and counts its positions.

use super::{CommandResult, Output};
use crate::{
    ai::{ChoiceError, Table},
    rules::Rules,
    text::MessageId,
};

pub fn run(rules: Rules, output: &mut Output) -> CommandResult {
    let table = Table::solve(rules).ok_or_else(|| ChoiceError::NoTable(rules).phrase())?;
    let counts = table.census();
    output.answer(&counts, |language| {
        let rows = [
            (counts.positions, MessageId::CliSolvePositions),
            (counts.wins, MessageId::CliSolveWins),
            (counts.draws, MessageId::CliSolveDraws),
            (counts.losses, MessageId::CliSolveLosses),
            (counts.longest.into(), MessageId::CliSolveLongest),
        ];
        let rows = rows.map(|(count, label)| format!("{count:8}  {}", language.translate(label)));
        std::iter::once(rules.to_string()).chain(rows).collect()
    })
}
