//! Reasons that name the special cell to which a result is owed.

use super::{MAX_REASONS, Reason};
use crate::{
    ai::Value,
    rules::{Cell, CellKind, CellSet, Game, Rules, Side},
};

/// The end of a longer variation is too far off to explain its first move. This is a loss in six moves.
const LONGEST_VARIATION: usize = 12;

/// Makes `reasons` name a special cell, if one matters to the first move of `variation`.
pub fn add_to(reasons: &mut Vec<Reason>, game: &Game, variation: &[Cell], value: Value) {
    if !game.rules().has_special_cells() || reasons.iter().any(Reason::names_special_cell) {
        return;
    }
    if let Some(cause) = cause_of_win(game, variation) {
        make_room_for(&cause, reasons);
        reasons.push(cause);
    } else if reasons.len() < MAX_REASONS {
        reasons.extend(played_on(game, variation[0], value));
    }
}

/// Drops a reason that `cause` repeats, and then, if need be, the one that says least about the result.
fn make_room_for(cause: &Reason, reasons: &mut Vec<Reason>) {
    if let Reason::BellClears { .. } | Reason::OwedToCell { kind: CellKind::Sand, .. } = cause {
        reasons.retain(|reason| !matches!(reason, Reason::BlockVanishes { .. }));
    }
    let is_aside = |reason: &Reason| {
        matches!(
            reason,
            Reason::MustBlock { .. } | Reason::MayBlock { .. } | Reason::FalseThreat { .. }
        )
    };
    if reasons.len() == MAX_REASONS {
        reasons.remove(reasons.iter().rposition(is_aside).unwrap_or(MAX_REASONS - 1));
    }
}

/// The rule of the cell that was played, if it pulls the same way as the move's value.
fn played_on(game: &Game, cell: Cell, value: Value) -> Option<Reason> {
    let (kind, after) = (game.rules().kind_of(cell)?, game.followed_by([cell]));
    let defender = after.position().to_move();
    let matters = match kind {
        CellKind::Amber | CellKind::Ice => !value.is_loss(),
        CellKind::Bell => {
            !value.is_loss()
                && game.position().marks_of(defender) != after.position().marks_of(defender)
        }
        CellKind::Sand => matches!(value, Value::Loss(3..)),
        CellKind::Lantern | CellKind::HomeX | CellKind::HomeO => false,
    };
    (matters && !after.is_over()).then_some(Reason::PlayedOn(kind))
}

/// The special cell without which `variation` would not end in its winning line. What is hardest to see
/// on the board comes first.
fn cause_of_win(game: &Game, variation: &[Cell]) -> Option<Reason> {
    if variation.len() > LONGEST_VARIATION {
        return None;
    }
    let end = game.followed_by(variation.iter().copied());
    let (winner, line) = (end.position().winner()?, *end.position().winning_runs().first()?);
    let owed_to =
        |cell| Some(Reason::OwedToCell { winner, kind: game.rules().kind_of(cell)?, cell, line });
    let has_outlasted = |&cell: &Cell| Age::of(&end, cell).is_some_and(Age::is_past_plain_life);
    let is_blocked_by_home = |&cell: &Cell| {
        variation.len() > 1 && game.rules().kind_of(cell) == Some(CellKind::home_of(winner))
    };
    line.iter()
        .find_map(|cell| hastened_block(game, &end, cell, line))
        .or_else(|| owed_to(line.iter().find(has_outlasted)?))
        .or_else(|| owed_to(variation.last().copied().filter(is_blocked_by_home)?))
        .or_else(|| owed_to((line & game.rules().lanterns()).first()?))
}

/// Checks whether the winner of `end` could play on `block` only because a bell or sand had removed the
/// loser's mark from it early, at some time after `game`.
fn hastened_block(game: &Game, end: &Game, block: Cell, line: CellSet) -> Option<Reason> {
    let (rules, winner) = (game.rules(), end.position().winner()?);
    let before = end.truncated(last_play_on(end, block)?);
    let age = Age::of(&before, block).filter(|age| Side::after(age.placed_at) != winner)?;
    let is_seen = age.placed_at >= game.plies() || game.position().mark_at(block).is_some();
    if !is_seen || before.plies() < game.plies() {
        return None;
    }
    let is_bell = |cell: &&Cell| rules.kind_of(**cell) == Some(CellKind::Bell);
    let winners_moves = (age.placed_at + 1..before.plies()).step_by(2);
    let mut rung = winners_moves.filter(|&ply| ply >= game.plies()).map(|ply| &end.moves()[ply]);
    if let Some(&bell) = rung.find(is_bell)
        && age.own_moves < rules.starting_timer(!winner, block)?.into()
    {
        return Some(Reason::BellClears { winner, bell, block, line });
    }
    let kind = CellKind::Sand;
    let has_sunk = rules.kind_of(block) == Some(kind) && !age.is_past_plain_life();
    has_sunk.then_some(Reason::OwedToCell { winner, kind, cell: block, line })
}

fn last_play_on(game: &Game, cell: Cell) -> Option<usize> {
    game.moves().iter().rposition(|&played| played == cell)
}

/// What has counted against a mark's timer since it was placed, even after it vanished.
#[derive(Clone, Copy)]
struct Age {
    /// The number of plies before the move that placed it.
    placed_at: usize,
    own_moves: usize,
    /// How often the other side has rung a bell.
    bells: usize,
}

impl Age {
    /// The age of the last mark that `game` placed on `cell`.
    fn of(game: &Game, cell: Cell) -> Option<Self> {
        let placed_at = last_play_on(game, cell)?;
        let since = &game.moves()[placed_at + 1..];
        let bells = game.rules().cells_of_kind(CellKind::Bell);
        let bells = since.iter().step_by(2).filter(|&&cell| bells.contains(cell)).count();
        Some(Self { placed_at, own_moves: since.len() / 2, bells })
    }

    fn is_past_plain_life(self) -> bool {
        self.own_moves + self.bells >= Rules::SOLVED_MARKS.into()
    }
}
