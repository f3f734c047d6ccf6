//! Perfect: never gives up value, and among equal moves sets the best trap.

use std::{
    cmp::Reverse,
    collections::HashMap,
    sync::{LazyLock, Mutex, PoisonError},
};

use super::{
    Exact, SeededRng, Value, pause,
    search::{Level, Style, best_moves},
};
use crate::rules::{Cell, CellSet, Game, Position};

/// From this ply on, a player who has held the draw is given it.
const MERCY_PLY: usize = 40;
/// How many of the other side's moves ahead a trap is looked for.
const TRAP_HORIZON: usize = 12;
/// Chances are whole numbers out of this, so that every machine agrees on them.
const CERTAIN: u64 = 1 << 16;
/// A careful player is taken to see this far, and to like what looks good there.
const CAREFUL_PLAYER: Level = Level::to_depth(Style::OpenLines, 10);

pub async fn choose(game: &Game, exact: &Exact, dice: &mut SeededRng) -> Option<Cell> {
    let (_, best) = exact.best(game)?;
    let equals =
        continuations(game, exact).filter(|&(_, value)| value == best).map(|(next, _)| next);
    let stood = |next: &Game| game.occurrences(next.position());
    let chosen = if best != Value::Draw {
        dice.pick_best(equals, |next| slips(next, exact))
    } else if game.plies() + 1 >= MERCY_PLY {
        // No dice: meeting a position the same way each time is what closes a loop.
        let distance = |next: &Game| (0..8).find(|&plies| can_repeat(next, exact, plies));
        equals.max_by_key(|next| (stood(next), Reverse(distance(next).unwrap_or(u8::MAX))))
    } else {
        let mut trapper = Trapper { exact, chances: HashMap::new() };
        let turns = TRAP_HORIZON.min((MERCY_PLY - game.plies()) / 2);
        let mut rated = Vec::new();
        for next in equals {
            let key = (Reverse(stood(&next)), trapper.chance(&next, turns).await);
            rated.push((next, key));
        }
        dice.pick_best(rated, |&(_, key)| key).map(|(next, _)| next)
    };
    chosen?.moves().last().copied()
}

fn continuations(game: &Game, exact: &Exact) -> impl Iterator<Item = (Game, Value)> {
    game.legal_moves().iter().map(|cell| (game.followed_by([cell]), exact.value_of(game, cell)))
}

fn drawing(game: &Game, exact: &Exact) -> impl Iterator<Item = Game> {
    let cells = game.legal_moves().iter().filter(|&cell| exact.value_of(game, cell) == Value::Draw);
    cells.map(|cell| game.followed_by([cell]))
}

/// In a decided game: how many replies spoil the result, then how many fall short of the best.
fn slips(game: &Game, exact: &Exact) -> (usize, usize) {
    let Some((_, best)) = exact.best(game) else { return (0, 0) };
    let values = || exact.values(game).into_iter().map(|(_, value)| value);
    (
        values().filter(|value| !value.has_outcome_of(best)).count(),
        values().filter(|&value| value != best).count(),
    )
}

/// Whether drawing moves lead, in exactly `plies`, to a position that has stood before.
fn can_repeat(game: &Game, exact: &Exact, plies: u8) -> bool {
    match plies {
        0 => game.occurrences(game.position()) > 1,
        _ => drawing(game, exact).any(|next| can_repeat(&next, exact, plies - 1)),
    }
}

/// Plays the drawn game forward against a model of a fallible player.
struct Trapper<'a> {
    exact: &'a Exact,
    chances: HashMap<(Position, usize), u64>,
}

impl Trapper<'_> {
    /// The chance that the side to move goes wrong within `turns` of its moves.
    async fn chance(&mut self, game: &Game, turns: usize) -> u64 {
        if turns == 0 || game.is_over() {
            return 0;
        }
        let position = *game.position();
        if let Some(&chance) = self.chances.get(&(position, turns)) {
            return chance;
        }
        pause().await;
        let liked = liked_moves(position).await;
        let (mut wrong, mut total) = (0, 0);
        for (cell, value) in self.exact.values(game) {
            let mut chance = if value.is_loss() { CERTAIN } else { 0 };
            if !value.is_loss() {
                for ours in drawing(&game.followed_by([cell]), self.exact) {
                    // A trap now is worth a little more than the same trap later.
                    chance = chance.max(Box::pin(self.chance(&ours, turns - 1)).await * 63 / 64);
                }
            }
            let appeal = appeal(value, liked.contains(cell));
            wrong += appeal * chance;
            total += appeal;
        }
        let chance = wrong.checked_div(total).unwrap_or(0);
        self.chances.insert((position, turns), chance);
        chance
    }
}

/// The moves that a careful player would choose. They depend on no history, so they are
/// remembered from game to game. Only drawn positions are asked for, which bounds the memory.
async fn liked_moves(position: Position) -> CellSet {
    static REMEMBERED: LazyLock<Mutex<HashMap<Position, CellSet>>> = LazyLock::new(Mutex::default);
    let remembered = || REMEMBERED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&liked) = remembered().get(&position) {
        return liked;
    }
    let (liked, _) =
        best_moves(&Game::starting_at(position), CAREFUL_PLAYER, &mut SeededRng::new(0)).await;
    remembered().insert(position, liked);
    liked
}

/// How likely a move is to be played. The further off a loss is, the more easily it is missed.
fn appeal(value: Value, is_liked: bool) -> u64 {
    match value {
        _ if is_liked => 400,
        Value::Loss(..=2) => 1,
        Value::Loss(3..=6) => 3,
        Value::Loss(7..=10) => 8,
        _ => 20,
    }
}
