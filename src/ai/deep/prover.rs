//! The prover, which answers one question: can the attacker force a win within so many plies?
//!
//! It tries every defence. It skips an attacking move only if no line could be finished in time
//! after that move, even with no defence at all. Its answers are therefore exact.

use super::{
    Threats,
    line_map::{LineMap, LineSet},
    ordering::MovePriorities,
    reachable_lines::{MOVES_AHEAD, ReachableLines},
};
use crate::{
    ai::{
        draw_conditions::DrawConditions,
        move_picker::MovePicker,
        node::NodeStatus,
        node_budget::{NodeBudget, OutOfNodes},
        params,
        transposition_table::{Key, TranspositionTable},
    },
    rules::{Game, QueuePosition},
};

/// What has been proved about a position with the attacker to move, in plies.
#[derive(Clone, Copy, Default)]
struct ProofEntry {
    no_win_within: u8,
    wins_within: Option<u8>,
}

/// Either whether the attacker wins, or the moves to search in order to find out.
type ProofStatus = NodeStatus<bool, MovePicker>;

pub struct Prover<Lines> {
    pub budget: NodeBudget,
    map: LineMap<Lines>,
    draws: DrawConditions<QueuePosition>,
    transpositions: TranspositionTable<ProofEntry, 2>,
}

impl<Lines: LineSet> Prover<Lines> {
    /// `nodes` only sizes the transposition table. The budget starts with no limit.
    pub fn new(game: &Game, nodes: u32) -> Self {
        Self {
            budget: NodeBudget::unlimited(),
            map: LineMap::new(&game.rules().board()),
            draws: DrawConditions::of(game),
            transpositions: TranspositionTable::for_nodes(nodes),
        }
    }

    /// Whether the attacker can force a win within `plies`. The attacker is the side that makes the
    /// last of those plies: the mover if `plies` is odd, and the waiting side if it is even.
    pub async fn wins_within(
        &mut self,
        position: &QueuePosition,
        plies: u8,
    ) -> Result<bool, OutOfNodes> {
        match self.inspect(position, plies) {
            NodeStatus::Resolved(attacker_wins) => Ok(attacker_wins),
            // A recursive future must be boxed. Most nodes are resolved above and allocate nothing.
            NodeStatus::NeedsSearch(moves) => {
                Box::pin(self.search_moves(position, plies, moves)).await
            }
        }
    }

    fn inspect(&mut self, position: &QueuePosition, plies: u8) -> ProofStatus {
        self.budget.count_node();
        let is_attacking = plies % 2 == 1;
        if position.is_won() {
            return NodeStatus::Resolved(!is_attacking);
        }
        if plies == 0 || self.draws.is_third_repetition(position) {
            return NodeStatus::Resolved(false);
        }
        if !position.winning_moves().is_empty() {
            return NodeStatus::Resolved(is_attacking);
        }
        if plies == 1 || (!is_attacking && self.draws.can_draw_by_repetition(position)) {
            return NodeStatus::Resolved(false);
        }
        match Threats::against_mover(position) {
            Threats::Unstoppable => NodeStatus::Resolved(!is_attacking),
            Threats::MustBlock(cell) => NodeStatus::NeedsSearch(MovePicker::only(cell)),
            Threats::None => {
                if is_attacking {
                    self.attacks(position, plies)
                } else if plies == 2 {
                    // The attacker has one move left, and no threat to carry out with it.
                    NodeStatus::Resolved(false)
                } else {
                    self.defences(position, plies)
                }
            }
        }
    }

    fn attacks(&self, position: &QueuePosition, plies: u8) -> ProofStatus {
        let entry = self.stored_entry(position, plies);
        if plies <= entry.no_win_within {
            return NodeStatus::Resolved(false);
        }
        if entry.wins_within.is_some_and(|proved| proved <= plies) {
            return NodeStatus::Resolved(true);
        }
        let moves_left = usize::from(plies.div_ceil(2));
        let [attacker, _] = ReachableLines::of_both_sides(position, &self.map);
        let (mut in_time, mut with_move_to_spare) = (Lines::EMPTY, Lines::EMPTY);
        for nth in 2..=moves_left.min(MOVES_AHEAD) {
            in_time = in_time | attacker.lines(nth, nth);
            with_move_to_spare = with_move_to_spare | attacker.lines(nth, nth - 1);
        }
        let mut moves = position.moves();
        // With no move to spare, the attacker must play on a line that it can finish in time.
        if with_move_to_spare == Lines::EMPTY && moves_left <= MOVES_AHEAD {
            moves = moves & self.map.cells_of(in_time);
        }
        if moves.is_empty() {
            return NodeStatus::Resolved(false);
        }
        let mut priorities = MovePriorities::ZERO;
        self.add_line_bonuses(&mut priorities, &attacker, moves_left);
        NodeStatus::NeedsSearch(priorities.order(moves))
    }

    fn defences(&self, position: &QueuePosition, plies: u8) -> ProofStatus {
        let moves_left = usize::from(plies / 2);
        let [defender, attacker] = ReachableLines::of_both_sides(position, &self.map);
        let cannot_win_on_move = |nth| attacker.lines(nth, nth) == Lines::EMPTY;
        if moves_left <= MOVES_AHEAD && (2..=moves_left).all(cannot_win_on_move) {
            return NodeStatus::Resolved(false);
        }
        let mut priorities = MovePriorities::ZERO;
        self.add_line_bonuses(&mut priorities, &attacker, moves_left);
        priorities.add(defender.lines(2, 2), params::PROOF_ORDERING_COUNTER_THREAT, &self.map);
        NodeStatus::NeedsSearch(priorities.order(position.moves()))
    }

    #[inline(always)]
    fn add_line_bonuses(
        &self,
        priorities: &mut MovePriorities,
        reachable: &ReachableLines<Lines>,
        moves_left: usize,
    ) {
        priorities.add(reachable.lines(2, 2), params::PROOF_ORDERING_TWO_MOVES, &self.map);
        if moves_left >= 3 {
            priorities.add(reachable.lines(3, 3), params::PROOF_ORDERING_THREE_MOVES, &self.map);
        }
        if moves_left >= 4 {
            priorities.add(reachable.lines(4, 4), params::PROOF_ORDERING_FOUR_MOVES, &self.map);
        }
    }

    pub fn priorities_for_both_sides(&self, position: &QueuePosition) -> MovePriorities {
        let mut priorities = MovePriorities::ZERO;
        for reachable in ReachableLines::of_both_sides(position, &self.map) {
            self.add_line_bonuses(&mut priorities, &reachable, MOVES_AHEAD);
        }
        priorities
    }

    /// The table holds only the longer proofs, and only with the attacker to move.
    fn uses_table(plies: u8) -> bool {
        plies % 2 == 1 && plies >= params::PROOF_MIN_PLIES_TO_STORE
    }

    /// The table's entry for this position or, if there is none, an entry that proves nothing.
    fn stored_entry(&self, position: &QueuePosition, plies: u8) -> ProofEntry {
        if !Self::uses_table(plies) {
            return ProofEntry::default();
        }
        self.transpositions.get(Key::with_side(position)).unwrap_or_default()
    }

    async fn search_moves(
        &mut self,
        position: &QueuePosition,
        plies: u8,
        moves: MovePicker,
    ) -> Result<bool, OutOfNodes> {
        self.budget.check().await?;
        // The attacker needs one move that wins, and the defender needs one that does not lose.
        let is_attacking = plies % 2 == 1;
        let mut attacker_wins = !is_attacking;
        for cell in moves {
            if self.wins_within(&position.after(cell), plies - 1).await? == is_attacking {
                attacker_wins = is_attacking;
                break;
            }
        }
        if Self::uses_table(plies) {
            let mut entry = self.stored_entry(position, plies);
            if attacker_wins {
                entry.wins_within = Some(plies);
            } else {
                entry.no_win_within = plies;
            }
            self.transpositions.insert(Key::with_side(position), entry);
        }
        Ok(attacker_wins)
    }
}
