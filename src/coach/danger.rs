//! Names the threat that makes most moves lose, on a board that is not solved.

use super::explanation::Reason;
use crate::{
    ai::{Analysis, Table, Value, deep::proved_variation},
    rules::{Cell, CellSet, Game},
};

/// Each variation has to be proved again, so only this many of the losing moves are played out.
const LOSSES_SAMPLED: usize = 5;

/// How the opponent wins after one losing move.
struct Refutation {
    reply: Cell,
    line: CellSet,
}

pub fn most_moves_lose(game: &Game, analysis: &Analysis) -> bool {
    let losing = analysis.cells_where(Value::is_loss);
    !Table::exists_for(game.rules()) && 2 * losing.len() > analysis.moves().len()
}

/// The threat that the unproved moves stop. It is `None` if the opponent threatens to win at once,
/// because [`Reason::MustBlock`] already explains that.
pub async fn find(game: &Game, analysis: &Analysis) -> Option<Reason> {
    let has_unproved = !analysis.cells_where(|value| value == Value::Unknown).is_empty();
    if !has_unproved || !most_moves_lose(game, analysis) || !game.position().threats().is_empty() {
        return None;
    }
    let sample = sample_refutations(game, analysis).await;
    let refuted_by = |reply: Cell| sample.iter().filter(|other| other.reply == reply).count();
    // A player looks for the threat on the line that is named, so it should start there.
    let typical =
        sample.iter().max_by_key(|one| (one.line.contains(one.reply), refuted_by(one.reply)))?;
    let holding = analysis.cells_where(|value| !value.is_loss());
    Some(Reason::Danger { start: typical.reply, line: typical.line, holding })
}

/// Plays out moves from all over the board that lose in the most common number of plies. Those are
/// the moves that do nothing about the threat.
async fn sample_refutations(game: &Game, analysis: &Analysis) -> Vec<Refutation> {
    let losing_in = |plies: u8| analysis.cells_where(|value| value == Value::Loss(plies));
    let distances = analysis.moves().iter().filter_map(|&(_, value)| match value {
        Value::Loss(plies @ 3..) => Some(plies),
        _ => None,
    });
    let Some(plies) = distances.max_by_key(|&plies| losing_in(plies).len()) else {
        return Vec::new();
    };
    let (cells, mut sample) = (losing_in(plies), Vec::new());
    for cell in cells.iter().step_by(cells.len().div_ceil(LOSSES_SAMPLED)) {
        let after = game.followed_by([cell]);
        let variation = proved_variation(&after, plies - 1).await;
        let Some(&reply) = variation.first() else { continue };
        let lines = after.followed_by(variation).position().winning_runs();
        sample.extend(lines.iter().map(|&line| Refutation { reply, line }));
    }
    sample
}
