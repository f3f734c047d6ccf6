//! What the rest of the program asks of the prover: the value of each move, the quickest wins, and
//! the moves of a proved win. Each is built from repeated calls to [`Prover::wins_within`].

use super::{line_map::fits_in_u64, prover::Prover};
use crate::{
    ai::{
        Value,
        move_picker::MovePicker,
        node_budget::{NodeBudget, OutOfNodes},
        params,
    },
    rules::{Cell, CellSet, Game, Position, QueuePosition},
};

/// The value of every move, as far as it can be proved. The search always goes to `min_plies`, and
/// then deeper until it has used `nodes`. All moves deepen together, so the shortest win is found
/// first.
pub async fn prove_moves(game: &Game, min_plies: u8, nodes: u32) -> Vec<(Cell, Value)> {
    let mut prover = AnyProver::new(game, nodes);
    let mut values: Vec<_> =
        game.legal_moves().iter().map(|cell| (cell, immediate_value(game, cell))).collect();
    for plies in 2..=game.plies_left() as u8 {
        let is_limited = plies > min_plies;
        prover.budget().limit = if is_limited { Some(nodes) } else { None };
        // The other side makes the last of an even number of plies.
        let is_proving_losses = plies % 2 == 0;
        let mut updated = values.clone();
        for (cell, value) in updated.iter_mut().filter(|(_, value)| *value == Value::Unknown) {
            let Ok(is_proved) = prover.wins_within(&game.position().after(*cell), plies - 1).await
            else {
                // Reporting only some of the losses of this length would make the rest look safe.
                return if is_proving_losses { values } else { updated };
            };
            if is_proved {
                *value = if is_proving_losses { Value::Loss(plies) } else { Value::Win(plies) };
                if is_limited {
                    prover.budget().limit =
                        Some(nodes.saturating_mul(params::PROOF_OVERRUN_FACTOR));
                }
            }
        }
        values = updated;
    }
    // The search reached the ply limit, so a move that neither wins nor loses draws.
    for (_, value) in &mut values {
        if *value == Value::Unknown {
            *value = Value::Draw;
        }
    }
    values
}

/// Looks for the refutations of single moves. For the same number of nodes it sees further than
/// [`prove_moves`], which shares them among all the moves.
pub struct Refuter<'a> {
    game: &'a Game,
    prover: AnyProver,
}

impl<'a> Refuter<'a> {
    /// `nodes` only sizes the transposition table.
    pub fn new(game: &'a Game, nodes: u32) -> Self {
        Self { game, prover: AnyProver::new(game, nodes) }
    }

    /// The exact number of plies in which the move on `cell` loses, if that is at most `max_plies`
    /// and can be proved with `nodes`.
    pub async fn plies_to_lose(&mut self, cell: Cell, max_plies: u8, nodes: u32) -> Option<u8> {
        self.prover.budget().allow(nodes);
        let after = self.game.position().after(cell);
        for plies in (2..=max_plies.min(self.game.plies_left() as u8)).step_by(2) {
            if self.prover.wins_within(&after, plies - 1).await.ok()? {
                return Some(plies);
            }
        }
        None
    }
}

/// The value of a move that ends the game, and `Unknown` for any other.
fn immediate_value(game: &Game, cell: Cell) -> Value {
    let next = game.followed_by([cell]);
    if next.position().winner().is_some() {
        Value::Win(1)
    } else if next.is_over() {
        Value::Draw
    } else {
        Value::Unknown
    }
}

/// All the moves that win soonest, and in how many plies, if that is at most `max_plies`.
pub async fn quickest_wins(game: &Game, max_plies: u8) -> Option<(CellSet, u8)> {
    let mut prover = AnyProver::new(game, expected_nodes(max_plies));
    for plies in (1..=max_plies.min(game.plies_left() as u8)).step_by(2) {
        let mut wins = CellSet::EMPTY;
        for cell in game.legal_moves().iter() {
            if prover.wins_within(&game.position().after(cell), plies - 1).await.ok()? {
                wins = wins | cell.into();
            }
        }
        if !wins.is_empty() {
            return Some((wins, plies));
        }
    }
    None
}

/// Best play by both sides to the end of a game that is proved to end in `plies`.
pub async fn proved_variation(game: &Game, plies: u8) -> Vec<Cell> {
    let mut prover = AnyProver::new(game, expected_nodes(plies));
    let (mut position, mut variation) = (*game.position(), Vec::new());
    for plies_left in (1..=plies).rev() {
        for cell in prover.ordered_moves(&position) {
            let next = position.after(cell);
            let is_best = if plies_left % 2 == 1 {
                // The winner needs a move that still wins in time.
                matches!(prover.wins_within(&next, plies_left - 1).await, Ok(true))
            } else if plies_left == 2 {
                // Every move loses at once.
                true
            } else {
                // The loser needs a move that does not lose any sooner.
                matches!(prover.wins_within(&next, plies_left - 3).await, Ok(false))
            };
            if is_best {
                variation.push(cell);
                position = next;
                break;
            }
        }
    }
    variation
}

/// The one of `cells` that [`proved_variation`] would try first. Suggesting this move makes a hint
/// agree with the variation that the player was shown.
pub fn first_in_proof_order(game: &Game, cells: CellSet) -> Option<Cell> {
    // The prover knows nothing of special cells or a head start. Those games are solved, and so never need it.
    if !game.rules().is_plain() {
        return (cells & game.position().threats()).first().or(cells.first());
    }
    AnyProver::new(game, 0).ordered_moves(game.position()).find(|&cell| cells.contains(cell))
}

/// Roughly how many nodes a proof of this length takes, for sizing its transposition table.
fn expected_nodes(plies: u8) -> u32 {
    params::PROOF_GROWTH_PER_PLY.pow(plies.min(params::PROOF_MAX_PLIES_FOR_SIZING).into())
}

/// A prover that uses the smallest integer that can hold all the lines of the board.
enum AnyProver {
    Narrow(Box<Prover<u64>>),
    Wide(Box<Prover<u128>>),
}

impl AnyProver {
    fn new(game: &Game, nodes: u32) -> Self {
        if fits_in_u64(game.rules()) {
            Self::Narrow(Box::new(Prover::new(game, nodes)))
        } else {
            Self::Wide(Box::new(Prover::new(game, nodes)))
        }
    }

    fn budget(&mut self) -> &mut NodeBudget {
        match self {
            Self::Narrow(prover) => &mut prover.budget,
            Self::Wide(prover) => &mut prover.budget,
        }
    }

    async fn wins_within(&mut self, position: &Position, plies: u8) -> Result<bool, OutOfNodes> {
        let position = &QueuePosition::from(*position);
        match self {
            Self::Narrow(prover) => prover.wins_within(position, plies).await,
            Self::Wide(prover) => prover.wins_within(position, plies).await,
        }
    }

    /// The legal moves, with the most natural first. A block comes first even if it loses anyway,
    /// because that is what someone who reads the variation expects to see.
    fn ordered_moves(&self, position: &Position) -> MovePicker {
        let queued = &QueuePosition::from(*position);
        let mut priorities = match self {
            Self::Narrow(prover) => prover.priorities_for_both_sides(queued),
            Self::Wide(prover) => prover.priorities_for_both_sides(queued),
        };
        priorities.put_first((position.threats() & position.moves()).first());
        priorities.order(position.moves())
    }
}
