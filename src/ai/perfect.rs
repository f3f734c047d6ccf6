//! The Perfect opponent. It always plays a move of the best value, and among those it picks the one
//! most likely to lead the other player into a mistake.

use std::{
    cmp::Reverse,
    collections::HashMap,
    sync::{LazyLock, Mutex, PoisonError},
};

use super::{ExactValues, SeededRng, Value, pause, search::best_moves};
use crate::rules::{Cell, CellSet, Game, Position};

/// From this ply on, Perfect stops setting traps in a drawn game, and aims for a repetition.
const STOP_TRAPPING_PLY: usize = 40;
/// Probabilities are whole numbers out of this, so that every machine computes the same ones.
const CERTAIN: u64 = 1 << 16;
/// The model of a careful player, who is assumed to favour the moves that a search this deep chooses.
const CAREFUL_PLAYER_DEPTH: u8 = 10;

// A shaped board can have fifty times as many drawn positions as 3×3, so Perfect looks less far there.
/// How many of the other side's moves Perfect looks ahead for a trap.
const TRAP_TURNS: usize = 12;
const TRAP_TURNS_ON_SHAPE: usize = 2;
/// When Perfect aims for a repetition, it looks for one that is fewer than this many plies away.
const REPETITION_PLIES: u8 = 8;
const REPETITION_PLIES_ON_SHAPE: u8 = 4;

pub async fn choose(game: &Game, exact: &ExactValues, rng: &mut SeededRng) -> Option<Cell> {
    let (_, best) = exact.best(game)?;
    let candidates = games_after_moves_of_value(game, exact, best);
    let occurrences = |next: &Game| game.occurrences(next.position());
    let chosen = if best != Value::Draw {
        rng.pick_best(candidates, |next| count_bad_replies(next, exact))
    } else if game.plies() + 1 >= STOP_TRAPPING_PLY {
        // This choice is not random, because playing the same move each time that a position
        // occurs is what leads to a repetition.
        candidates.max_by_key(|next| {
            (occurrences(next), Reverse(plies_to_repetition(next, exact).unwrap_or(u8::MAX)))
        })
    } else {
        let mut finder = TrapFinder { exact, chances: HashMap::new() };
        let horizon = if game.rules().is_irregular() { TRAP_TURNS_ON_SHAPE } else { TRAP_TURNS };
        let turns = horizon.min((STOP_TRAPPING_PLY - game.plies()) / 2);
        let mut rated = Vec::new();
        for next in candidates {
            // New positions come first, so that the game is not drawn by repetition too early.
            let rating = (Reverse(occurrences(&next)), finder.mistake_chance(&next, turns).await);
            rated.push((next, rating));
        }
        rng.pick_best(rated, |&(_, rating)| rating).map(|(next, _)| next)
    };
    chosen?.moves().last().copied()
}

fn games_after_moves_of_value(
    game: &Game,
    exact: &ExactValues,
    value: Value,
) -> impl Iterator<Item = Game> {
    let cells = game.legal_moves().iter().filter(move |&cell| exact.value_of(game, cell) == value);
    cells.map(|cell| game.followed_by([cell]))
}

/// For a won or lost game: how many replies change the outcome, and how many are worse than the best.
fn count_bad_replies(game: &Game, exact: &ExactValues) -> (usize, usize) {
    let Some((_, best)) = exact.best(game) else { return (0, 0) };
    let values = exact.values(game);
    (
        values.iter().filter(|(_, value)| !value.has_outcome_of(best)).count(),
        values.iter().filter(|(_, value)| *value != best).count(),
    )
}

fn plies_to_repetition(game: &Game, exact: &ExactValues) -> Option<u8> {
    let horizon =
        if game.rules().is_irregular() { REPETITION_PLIES_ON_SHAPE } else { REPETITION_PLIES };
    (0..horizon).find(|&plies| can_repeat(game, exact, plies))
}

/// Whether drawing moves lead, in exactly `plies`, to a position that has occurred before.
fn can_repeat(game: &Game, exact: &ExactValues, plies: u8) -> bool {
    match plies {
        0 => game.occurrences(game.position()) > 1,
        _ => games_after_moves_of_value(game, exact, Value::Draw)
            .any(|next| can_repeat(&next, exact, plies - 1)),
    }
}

/// Finds traps by playing a drawn game forward against a model of a player who makes mistakes.
struct TrapFinder<'a> {
    exact: &'a ExactValues,
    /// The results of [`Self::mistake_chance`] so far, by position and number of turns.
    chances: HashMap<(Position, usize), u64>,
}

impl TrapFinder<'_> {
    /// The chance that the side to move plays a losing move within `turns` of its moves.
    async fn mistake_chance(&mut self, game: &Game, turns: usize) -> u64 {
        if turns == 0 || game.is_over() {
            return 0;
        }
        let position = *game.position();
        if let Some(&chance) = self.chances.get(&(position, turns)) {
            return chance;
        }
        pause().await;
        let favoured = careful_player_moves(position).await;
        let (mut weighted_chances, mut total_weight) = (0, 0);
        for (cell, value) in self.exact.values(game) {
            let mut chance = 0;
            if value.is_loss() {
                chance = CERTAIN;
            } else {
                let next = game.followed_by([cell]);
                for after_reply in games_after_moves_of_value(&next, self.exact, Value::Draw) {
                    let later_chance = Box::pin(self.mistake_chance(&after_reply, turns - 1)).await;
                    chance = chance.max(discounted(later_chance));
                }
            }
            let weight = move_weight(value, favoured.contains(cell));
            weighted_chances += weight * chance;
            total_weight += weight;
        }
        let chance = weighted_chances.checked_div(total_weight).unwrap_or(0);
        self.chances.insert((position, turns), chance);
        chance
    }
}

/// A trap one turn later is worth a little less than the same trap now.
fn discounted(chance: u64) -> u64 {
    chance * 63 / 64
}

/// The moves that a careful player would choose. They do not depend on the history, so they are
/// cached across games. Only drawn 3×3 positions are looked up, which limits the size of the cache.
/// Nobody has studied a shaped board, so there the player is assumed to favour no move.
async fn careful_player_moves(position: Position) -> CellSet {
    static CACHE: LazyLock<Mutex<HashMap<Position, CellSet>>> = LazyLock::new(Mutex::default);
    let cache = || CACHE.lock().unwrap_or_else(PoisonError::into_inner);
    if position.rules().is_irregular() {
        return CellSet::EMPTY;
    }
    if let Some(&moves) = cache().get(&position) {
        return moves;
    }
    let (moves, _) =
        best_moves(&Game::starting_at(position), CAREFUL_PLAYER_DEPTH, &mut SeededRng::new(0))
            .await;
    cache().insert(position, moves);
    moves
}

/// How likely the modelled player is to play a move, relative to the other moves. The further off a
/// loss is, the more easily the player overlooks it.
fn move_weight(value: Value, is_favoured: bool) -> u64 {
    const FAVOURED_WEIGHT: u64 = 400;
    const ORDINARY_WEIGHT: u64 = 20;
    if is_favoured {
        return FAVOURED_WEIGHT;
    }
    match value {
        Value::Loss(..=2) => 1,
        Value::Loss(3..=6) => 3,
        Value::Loss(7..=10) => 8,
        _ => ORDINARY_WEIGHT,
    }
}
