//! Proving wins and losses, with their true distances.
//!
//! It asks one question: can the attacker win within so many moves? Every defence is tried. The only
//! attacks left out are those after which no line could be finished in time even against no defence.

use super::{
    History, Pressure,
    line_map::{LineMap, LineSet, fits_one_word},
    memory::Memory,
    ordering::Urgency,
    sight::{REACH, Sight},
};
use crate::{
    ai::{
        Value,
        effort::{Effort, Spent},
        moves::Moves,
    },
    rules::{Cell, CellSet, Game, Position},
};

/// A round that has proved something may take this many times the budget, so that it is finished.
const BUDGET_TO_FINISH: u32 = 2;

/// Every move's value, as far as it can be proved: always to `sure_plies`, and then deeper until
/// `nodes` have been searched. All moves deepen together, so the shortest win comes first.
pub async fn prove_moves(game: &Game, sure_plies: u8, nodes: u32) -> Vec<(Cell, Value)> {
    let mut prover = AnyProver::new(game, nodes);
    let value_at_once = |cell| match game.followed_by([cell]) {
        next if next.position().winner().is_some() => Value::Win(1),
        next if next.is_over() => Value::Draw,
        _ => Value::Unknown,
    };
    let mut values: Vec<_> =
        game.legal_moves().iter().map(|cell| (cell, value_at_once(cell))).collect();
    for plies in 2..=game.plies_left() as u8 {
        prover.effort().budget = if plies > sure_plies { nodes } else { u32::MAX };
        let mut round = values.clone();
        for (cell, value) in round.iter_mut().filter(|(_, value)| *value == Value::Unknown) {
            match prover.ends_within(&game.position().after(*cell), plies - 1).await {
                // Half a round of losses would make the other half look safe.
                Err(Spent) => return if plies % 2 == 0 { values } else { round },
                Ok(false) => continue,
                Ok(true) if plies % 2 == 0 => *value = Value::Loss(plies),
                Ok(true) => *value = Value::Win(plies),
            }
            if plies > sure_plies {
                prover.effort().budget = nodes.saturating_mul(BUDGET_TO_FINISH);
            }
        }
        values = round;
    }
    // The search reached the ply limit, so whatever is neither won nor lost is drawn.
    let settle = |(cell, value)| (cell, if value == Value::Unknown { Value::Draw } else { value });
    values.into_iter().map(settle).collect()
}

/// All the moves that win soonest, and in how many plies, if that is at most `most_plies`.
pub async fn quickest_wins(game: &Game, most_plies: u8) -> Option<(CellSet, u8)> {
    let mut prover = AnyProver::new(game, nodes_for(most_plies));
    for plies in (1..=most_plies.min(game.plies_left() as u8)).step_by(2) {
        let mut wins = CellSet::EMPTY;
        for cell in game.legal_moves().iter() {
            if prover.ends_within(&game.position().after(cell), plies - 1).await.ok()? {
                wins = wins | cell.into();
            }
        }
        if !wins.is_empty() {
            return Some((wins, plies));
        }
    }
    None
}

/// Best play to the end of a game that is proved to end in `plies`.
pub async fn proved_line(game: &Game, plies: u8) -> Vec<Cell> {
    let mut prover = AnyProver::new(game, nodes_for(plies));
    let (mut position, mut line) = (*game.position(), Vec::new());
    for left in (1..=plies).rev() {
        for cell in prover.likeliest_first(&position) {
            let next = position.after(cell);
            let is_best = match left {
                2 => true,
                _ if left % 2 == 1 => matches!(prover.ends_within(&next, left - 1).await, Ok(true)),
                _ => matches!(prover.ends_within(&next, left - 3).await, Ok(false)),
            };
            if is_best {
                line.push(cell);
                position = next;
                break;
            }
        }
    }
    line
}

/// The one of `cells` that [`proved_line`] would try first, so that a hint keeps to the line it drew.
pub fn likeliest(game: &Game, cells: CellSet) -> Option<Cell> {
    AnyProver::new(game, 0).likeliest_first(game.position()).find(|&cell| cells.contains(cell))
}

/// Roughly what a proof of this length takes, to size its memory.
fn nodes_for(plies: u8) -> u32 {
    3_u32.pow(plies.min(10).into())
}

enum AnyProver {
    Narrow(Box<Prover<u64>>),
    Wide(Box<Prover<u128>>),
}

impl AnyProver {
    fn new(game: &Game, nodes: u32) -> Self {
        if fits_one_word(game.rules()) {
            Self::Narrow(Box::new(Prover::new(game, nodes)))
        } else {
            Self::Wide(Box::new(Prover::new(game, nodes)))
        }
    }

    fn effort(&mut self) -> &mut Effort {
        match self {
            Self::Narrow(prover) => &mut prover.effort,
            Self::Wide(prover) => &mut prover.effort,
        }
    }

    /// Whether the side that makes the last of the next `plies` has won by then, come what may.
    async fn ends_within(&mut self, position: &Position, plies: u8) -> Result<bool, Spent> {
        match self {
            Self::Narrow(prover) => prover.ends_within(position, plies).await,
            Self::Wide(prover) => prover.ends_within(position, plies).await,
        }
    }

    /// A lost defender may as well block, which is what a reader expects to see.
    fn likeliest_first(&self, position: &Position) -> Moves {
        let mut urgency = match self {
            Self::Narrow(prover) => prover.urgency(position),
            Self::Wide(prover) => prover.urgency(position),
        };
        urgency.put_first(position.threats().first());
        urgency.order(position.moves())
    }
}

/// What is proved of a position with the attacker to move, in plies.
#[derive(Clone, Copy, Default)]
struct Known {
    no_win_within: u8,
    wins_within: Option<u8>,
}

enum Look {
    Settled(bool),
    Open(Moves),
}

struct Prover<Lines> {
    map: LineMap<Lines>,
    history: History,
    memory: Memory<Known>,
    effort: Effort,
}

impl<Lines: LineSet> Prover<Lines> {
    fn new(game: &Game, nodes: u32) -> Self {
        Self {
            map: LineMap::new(game.rules()),
            history: History::of(game),
            memory: Memory::for_nodes(nodes),
            effort: Effort::unlimited(),
        }
    }

    /// With an odd number of plies the mover is the attacker, and with an even one the defender.
    async fn ends_within(&mut self, position: &Position, plies: u8) -> Result<bool, Spent> {
        match self.look(position, plies) {
            Look::Settled(is_won) => Ok(is_won),
            // Boxed because it recurses. Most nodes are settled above and allocate nothing.
            Look::Open(moves) => Box::pin(self.expand(position, plies, moves)).await,
        }
    }

    fn look(&mut self, position: &Position, plies: u8) -> Look {
        self.effort.nodes += 1;
        let is_attacking = plies % 2 == 1;
        if position.winner().is_some() {
            return Look::Settled(!is_attacking);
        }
        if plies == 0 || self.history.draws_at(position) {
            return Look::Settled(false);
        }
        if !position.winning_moves().is_empty() {
            return Look::Settled(is_attacking);
        }
        if plies == 1 || !is_attacking && self.history.offers_draw(position) {
            return Look::Settled(false);
        }
        match Pressure::on(position) {
            Pressure::Unstoppable => Look::Settled(!is_attacking),
            Pressure::MustBlock(cell) => Look::Open(Moves::in_any_order(cell.into())),
            Pressure::None if is_attacking => self.attacks(position, plies),
            Pressure::None if plies == 2 => Look::Settled(false),
            Pressure::None => self.defences(position, plies),
        }
    }

    fn attacks(&self, position: &Position, plies: u8) -> Look {
        let known = self.recall(position, plies);
        if plies <= known.no_win_within || known.wins_within.is_some_and(|won| won <= plies) {
            return Look::Settled(plies > known.no_win_within);
        }
        let moves_left = usize::from(plies.div_ceil(2));
        let [own, _] = Sight::of_both(position, &self.map);
        let (mut tight, mut with_time_to_spare) = (Lines::EMPTY, Lines::EMPTY);
        for nth in 2..=moves_left.min(REACH) {
            tight = tight | own.lines(nth, nth);
            with_time_to_spare = with_time_to_spare | own.lines(nth, nth - 1);
        }
        let mut moves = position.moves();
        if with_time_to_spare == Lines::EMPTY && moves_left <= REACH {
            moves = moves & self.map.cells_of(tight);
        }
        if moves.is_empty() {
            return Look::Settled(false);
        }
        let mut urgency = Urgency::NONE;
        self.add_urgency(&mut urgency, &own, moves_left);
        Look::Open(urgency.order(moves))
    }

    fn defences(&self, position: &Position, plies: u8) -> Look {
        let moves_left = usize::from(plies / 2);
        let [own, attacker] = Sight::of_both(position, &self.map);
        let is_hopeless = |nth| attacker.lines(nth, nth) == Lines::EMPTY;
        if moves_left <= REACH && (2..=moves_left).all(is_hopeless) {
            return Look::Settled(false);
        }
        let mut urgency = Urgency::NONE;
        self.add_urgency(&mut urgency, &attacker, moves_left);
        // A threat of its own costs the attacker a move.
        urgency.add(own.lines(2, 2), 100, &self.map);
        Look::Open(urgency.order(position.moves()))
    }

    #[inline(always)]
    fn add_urgency(&self, urgency: &mut Urgency, sight: &Sight<Lines>, moves_left: usize) {
        urgency.add(sight.lines(2, 2), 32, &self.map);
        if moves_left >= 3 {
            urgency.add(sight.lines(3, 3), 6, &self.map);
        }
        if moves_left >= 4 {
            urgency.add(sight.lines(4, 4), 1, &self.map);
        }
    }

    fn urgency(&self, position: &Position) -> Urgency {
        let mut urgency = Urgency::NONE;
        for sight in Sight::of_both(position, &self.map) {
            self.add_urgency(&mut urgency, &sight, REACH);
        }
        urgency
    }

    /// The shortest questions are quicker to answer again than to look up.
    fn is_worth_remembering(plies: u8) -> bool {
        plies % 2 == 1 && plies > 3
    }

    fn recall(&self, position: &Position, plies: u8) -> Known {
        let known = Self::is_worth_remembering(plies).then(|| self.memory.get(position));
        known.flatten().unwrap_or_default()
    }

    async fn expand(
        &mut self,
        position: &Position,
        plies: u8,
        moves: Moves,
    ) -> Result<bool, Spent> {
        self.effort.check().await?;
        // The attacker needs one move that wins, and the defender one that does not lose.
        let is_attacking = plies % 2 == 1;
        let mut is_won = !is_attacking;
        for cell in moves {
            if self.ends_within(&position.after(cell), plies - 1).await? == is_attacking {
                is_won = is_attacking;
                break;
            }
        }
        if Self::is_worth_remembering(plies) {
            let known = match self.recall(position, plies) {
                known if is_won => Known { wins_within: Some(plies), ..known },
                known => Known { no_win_within: plies, ..known },
            };
            self.memory.put(position, known);
        }
        Ok(is_won)
    }
}
