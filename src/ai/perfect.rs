//! Perfect: never gives up value, and among equal moves sets the best trap.

use std::cmp::Reverse;

use super::{Dice, Exact, Value};
use crate::rules::{Cell, Game, Position};

/// From this ply on, a player who has held the draw is given it.
const MERCY_PLY: usize = 40;
/// How many of the other side's moves ahead a trap is looked for.
const TRAP_HORIZON: u8 = 6;
/// Chances are whole numbers out of this, so that every machine agrees on them.
const CERTAIN: u64 = 1 << 16;

pub fn choose(game: &Game, exact: &Exact, dice: &mut Dice) -> Option<Cell> {
    let (_, best) = exact.best(game)?;
    let equals = game.legal_moves().iter().filter(|&cell| exact.value_of(game, cell) == best);
    let planner = Planner { game, exact };
    let after = |cell: Cell| game.position().after(cell);
    let plies_left = game.plies_left() - 1;
    if best != Value::Draw {
        dice.pick_best(equals, |&cell| planner.share_of_slips(&after(cell), plies_left))
    } else if game.plies() + 1 >= MERCY_PLY {
        // No dice: meeting a position the same way each time is what closes a loop.
        equals.max_by_key(|&cell| {
            let next = after(cell);
            let distance = (0..8).find(|&plies| planner.can_repeat(&next, plies_left, plies));
            (game.times_stood(&next), Reverse(distance.unwrap_or(u8::MAX)))
        })
    } else {
        dice.pick_best(equals, |&cell| {
            let next = after(cell);
            (Reverse(game.times_stood(&next)), planner.trap_chance(&next, plies_left, TRAP_HORIZON))
        })
    }
}

struct Planner<'a> {
    game: &'a Game,
    exact: &'a Exact,
}

impl Planner<'_> {
    fn replies(
        &self,
        position: &Position,
        plies_left: usize,
    ) -> impl Iterator<Item = (Position, Value)> {
        let moves = position.moves().iter().filter(move |_| plies_left > 0);
        moves.map(move |cell| {
            (position.after(cell), self.exact.move_value(position, cell, plies_left))
        })
    }

    fn drawing(&self, position: &Position, plies_left: usize) -> impl Iterator<Item = Position> {
        self.replies(position, plies_left)
            .filter(|&(_, value)| value == Value::Draw)
            .map(|(next, _)| next)
    }

    /// In a decided game: how many replies spoil the result, then how many fall short of the best.
    fn share_of_slips(&self, position: &Position, plies_left: usize) -> (usize, usize) {
        let values: Vec<Value> =
            self.replies(position, plies_left).map(|(_, value)| value).collect();
        let Some(&best) = values.iter().max_by_key(|value| value.rank()) else { return (0, 0) };
        let spoiling = values.iter().filter(|value| !value.has_outcome_of(best)).count();
        (spoiling, values.iter().filter(|&&value| value != best).count())
    }

    /// The chance that a fallible player, to move in a drawn position, goes wrong within `turns`.
    fn trap_chance(&self, position: &Position, plies_left: usize, turns: u8) -> u64 {
        if turns == 0 || self.game.times_stood(position) == 2 {
            return 0;
        }
        let (mut wrong, mut total) = (0, 0);
        for (next, value) in self.replies(position, plies_left) {
            let (appeal, chance) = match value {
                Value::Loss(plies) => (appeal_of_loss(plies), CERTAIN),
                _ if self.game.times_stood(&next) == 2 => (SAFE_APPEAL, 0),
                _ => {
                    let ours = self.drawing(&next, plies_left - 1);
                    let later =
                        ours.map(|ours| self.trap_chance(&ours, plies_left - 2, turns - 1)).max();
                    // A trap now is worth a little more than the same trap later.
                    (SAFE_APPEAL, later.unwrap_or(0) * 15 / 16)
                }
            };
            wrong += appeal * chance;
            total += appeal;
        }
        wrong.checked_div(total).unwrap_or(0)
    }

    /// Whether drawing moves lead, in exactly `plies`, to a position that the game has seen.
    fn can_repeat(&self, position: &Position, plies_left: usize, plies: u8) -> bool {
        match plies {
            0 => self.game.times_stood(position) > 0,
            _ => self
                .drawing(position, plies_left)
                .any(|next| self.can_repeat(&next, plies_left - 1, plies - 1)),
        }
    }
}

const SAFE_APPEAL: u64 = 100;

/// How good a losing move looks beside a safe one: the further off the loss, the better.
fn appeal_of_loss(plies: u8) -> u64 {
    match plies {
        ..=2 => 1,
        3..=6 => 3,
        7..=10 => 8,
        _ => SAFE_APPEAL,
    }
}
