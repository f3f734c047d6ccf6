//! Finds the threat behind a position in which most moves lose, on a board that is not solved.
//!
//! The few moves that hold have no proved value, so there is no variation to explain them with. But
//! the losing moves show what they prevent. The coach plays some of those out to the end, and names
//! the reply and the line with which the opponent usually wins.

use super::explanation::Reason;
use crate::{
    ai::{Analysis, Table, Value, deep::proved_variation},
    rules::{Cell, CellSet, Game},
};

/// Each variation has to be proved again, so only this many of the losing moves are played out.
const LOSSES_SAMPLED: usize = 5;

/// How the opponent wins after one losing move.
struct Refutation {
    /// The opponent's first move.
    reply: Cell,
    /// The line that the opponent ends by making.
    line: CellSet,
}

/// Whether the board is not solved, and more than half of the moves are proved to lose.
pub fn most_moves_lose(game: &Game, analysis: &Analysis) -> bool {
    let losing = analysis.cells_where(Value::is_loss);
    !Table::exists_for(game.rules()) && 2 * losing.len() > analysis.moves().len()
}

/// The [`Reason::Danger`] for the moves that hold, if most moves lose.
pub async fn find(game: &Game, analysis: &Analysis) -> Option<Reason> {
    let has_unproved_moves = !analysis.cells_where(|value| value == Value::Unknown).is_empty();
    // `Reason::MustBlock` already explains a threat to win at once.
    let must_block = !game.position().threats().is_empty();
    if !most_moves_lose(game, analysis) || !has_unproved_moves || must_block {
        return None;
    }
    let (careless_moves, plies) = moves_that_ignore_the_threat(analysis)?;
    let mut refutations = Vec::new();
    // Taking every nth move spreads the sample over the whole board.
    for cell in careless_moves.iter().step_by(careless_moves.len().div_ceil(LOSSES_SAMPLED)) {
        refutations.extend(refute(game, cell, plies).await);
    }
    let &Refutation { reply, line } = clearest(&refutations)?;
    let holding = analysis.cells_where(|value| !value.is_loss());
    Some(Reason::Danger { start: reply, line, holding })
}

/// The moves that do nothing about the threat, and the plies in which they lose. Such moves all lose
/// equally fast, so they are the largest group that does, apart from those that lose at once.
fn moves_that_ignore_the_threat(analysis: &Analysis) -> Option<(CellSet, u8)> {
    let groups = analysis.moves().iter().filter_map(|&(_, value)| match value {
        Value::Loss(plies @ 3..) => Some((analysis.cells_where(|other| other == value), plies)),
        _ => None,
    });
    groups.max_by_key(|(moves, _)| moves.len())
}

/// Plays out the move on `cell`, which loses in `plies`. The last move may make several lines.
async fn refute(game: &Game, cell: Cell, plies: u8) -> Vec<Refutation> {
    let after = game.followed_by([cell]);
    let variation = proved_variation(&after, plies - 1).await;
    let Some(&reply) = variation.first() else { return Vec::new() };
    let lines = after.followed_by(variation).position().winning_runs();
    lines.into_iter().map(|line| Refutation { reply, line }).collect()
}

/// A player looks for the threat on the line that is named, so a reply on its own line is clearest.
/// Among those, the most common reply is taken.
fn clearest(refutations: &[Refutation]) -> Option<&Refutation> {
    let times_played = |reply| refutations.iter().filter(|other| other.reply == reply).count();
    refutations.iter().max_by_key(|one| (one.line.contains(one.reply), times_played(one.reply)))
}
