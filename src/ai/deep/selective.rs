//! The selective search: a principal variation search that extends forced moves, and reduces or
//! prunes unlikely ones.

use super::{
    Node, Threats, Weights,
    line_map::{LineMap, LineSet},
    ordering::MovePriorities,
    reachable_lines::ReachableLines,
};
use crate::{
    ai::{
        SeededRng,
        draw_conditions::DrawConditions,
        history_heuristic::HistoryHeuristic,
        move_picker::MovePicker,
        node::NodeStatus,
        node_budget::{NodeBudget, OutOfNodes},
        params,
        score::{Score, WIN, WIN_THRESHOLD},
        transposition_table::{Key, ScoreEntry, TranspositionTable},
    },
    rules::{Cell, CellSet, Game, QueuePosition},
};

/// The result of checking a node for wins, draws and immediate threats.
pub enum Tactics {
    Resolved(Score),
    ForcedMove(Cell),
    Quiet,
}

/// The moves to search at a node.
struct OrderedMoves {
    moves: MovePicker,
    /// The moves that are forced or make a threat. Late move reductions never apply to them.
    unreduced: CellSet,
    /// The node's depth, with any extension.
    depth: i8,
}

pub struct SelectiveSearch<'a, Lines> {
    pub map: LineMap<Lines>,
    pub weights: &'a Weights,
    pub budget: NodeBudget,
    draws: DrawConditions<QueuePosition>,
    /// Wins and losses are stored by their distance from the entry's position, not from the root.
    transpositions: TranspositionTable<ScoreEntry, 2>,
    history: HistoryHeuristic,
}

impl<'a, Lines: LineSet> SelectiveSearch<'a, Lines> {
    pub fn new(game: &Game, weights: &'a Weights, nodes: u32, rng: &mut SeededRng) -> Self {
        Self {
            map: LineMap::new(&game.rules().board()),
            weights,
            budget: NodeBudget::unlimited(),
            draws: DrawConditions::of(game),
            transpositions: TranspositionTable::for_nodes(nodes),
            history: HistoryHeuristic::with_noise(rng),
        }
    }

    /// The node's score for its mover. It is exact if it lies inside the window, and otherwise a bound.
    pub async fn score(&mut self, node: Node) -> Result<Score, OutOfNodes> {
        if node.depth <= 0 {
            return Ok(self.quiescence(&Node { depth: 0, ..node }));
        }
        match self.inspect(&node) {
            NodeStatus::Resolved(score) => Ok(score),
            // A recursive future must be boxed. Most nodes are resolved above and allocate nothing.
            NodeStatus::NeedsSearch(ordered) => {
                let node = Node { depth: ordered.depth, ..node };
                Box::pin(self.search_moves(node, ordered)).await
            }
        }
    }

    /// Every node passes through here once, so this is also where nodes are counted.
    #[inline]
    pub fn tactics(&mut self, node: &Node) -> Tactics {
        self.budget.count_node();
        let position = &node.position;
        let plies_left = self.draws.plies_left - node.ply;
        if position.is_won() {
            return Tactics::Resolved(-node.win_in(0));
        }
        if plies_left == 0 || self.draws.is_third_repetition(position) {
            return Tactics::Resolved(0);
        }
        if !position.winning_moves().is_empty() {
            return Tactics::Resolved(node.win_in(1));
        }
        // Mate distance pruning: with no win in one ply, the best possible result is a win in three.
        if node.alpha >= node.win_in(3) {
            return Tactics::Resolved(node.win_in(3));
        }
        // The game reaches the ply limit before the other side can carry out any threat.
        if plies_left == 1 {
            return Tactics::Resolved(0);
        }
        match Threats::against_mover(position) {
            Threats::None => Tactics::Quiet,
            Threats::MustBlock(cell) => Tactics::ForcedMove(cell),
            Threats::Unstoppable => {
                let can_draw = self.draws.can_draw_by_repetition(position);
                Tactics::Resolved(if can_draw { 0 } else { -node.win_in(2) })
            }
        }
    }

    fn inspect(&mut self, node: &Node) -> NodeStatus<Score, OrderedMoves> {
        let position = &node.position;
        match self.tactics(node) {
            Tactics::Resolved(score) => return NodeStatus::Resolved(score),
            Tactics::ForcedMove(cell) => {
                return NodeStatus::NeedsSearch(OrderedMoves {
                    moves: MovePicker::only(cell),
                    unreduced: cell.into(),
                    // A forced move is extended by one ply, so it uses up no depth.
                    depth: node.depth + 1,
                });
            }
            Tactics::Quiet => {}
        }

        let mut table_move = None;
        if let Some(mut entry) = self.transpositions.get(Key::with_side(position)) {
            entry.lower_bound = score_from_table(entry.lower_bound, node.ply);
            entry.upper_bound = score_from_table(entry.upper_bound, node.ply);
            if let Some(score) = entry.cutoff(node) {
                return NodeStatus::Resolved(score);
            }
            table_move = entry.best_move;
        }

        let reachable = ReachableLines::of_both_sides(position, &self.map);
        let static_score = self.weights.evaluate(position, &reachable, &self.map);
        if allows_reverse_futility_pruning(node, static_score) {
            return NodeStatus::Resolved(static_score);
        }

        let history_scores = self.history.scores(position.to_move());
        let mut priorities = MovePriorities::for_search(history_scores, &reachable, &self.map);
        priorities.put_first(table_move);
        let [mover, _] = &reachable;
        NodeStatus::NeedsSearch(OrderedMoves {
            moves: priorities.order(position.moves()),
            unreduced: self.map.cells_of(mover.lines(2, 2)),
            depth: node.depth,
        })
    }

    async fn search_moves(
        &mut self,
        node: Node,
        ordered: OrderedMoves,
    ) -> Result<Score, OutOfNodes> {
        self.budget.check().await?;
        let (mut best_score, mut best_move) = (-WIN, None);
        let mut failed_moves = CellSet::EMPTY;
        let depth = node.depth - 1;
        for (moves_tried, cell) in ordered.moves.enumerate() {
            let alpha = node.alpha.max(best_score);
            let mut reduction = 0;
            // Nothing is pruned or reduced until some move has been found that does not lose.
            if best_score > -WIN_THRESHOLD {
                if moves_tried >= late_move_pruning_limit(&node) {
                    break;
                }
                if !ordered.unreduced.contains(cell) {
                    reduction = late_move_reduction(depth, moves_tried);
                }
            }
            // A move gets up to three searches, from the cheapest to the most expensive, and goes
            // on to the next only while it beats alpha.
            let mut score = alpha + 1;
            if reduction > 0 {
                score = -self.score(node.child(cell, depth - reduction, alpha, alpha + 1)).await?;
            }
            if score > alpha && moves_tried > 0 && !node.has_null_window() {
                score = -self.score(node.child(cell, depth, alpha, alpha + 1)).await?;
            }
            if score > alpha {
                score = -self.score(node.child(cell, depth, alpha, node.beta)).await?;
            }
            if score > best_score {
                (best_score, best_move) = (score, Some(cell));
            }
            if score >= node.beta {
                let mover = node.position.to_move();
                self.history.update_with_gravity(mover, cell, failed_moves, node.depth);
                break;
            }
            failed_moves = failed_moves | cell.into();
        }
        let stored_score = score_to_table(best_score, node.ply);
        let entry = ScoreEntry::new(&node, best_score, stored_score, best_move);
        self.transpositions.insert(Key::with_side(&node.position), entry);
        Ok(best_score)
    }
}

/// Whether a node near the horizon is so far above beta that its static evaluation can be trusted.
#[inline]
fn allows_reverse_futility_pruning(node: &Node, static_score: Score) -> bool {
    node.has_null_window()
        && node.depth <= params::REVERSE_FUTILITY_DEPTH
        && static_score - params::REVERSE_FUTILITY_MARGIN * Score::from(node.depth) >= node.beta
        && node.beta > -WIN_THRESHOLD
}

/// How many moves a node tries before it skips the rest.
#[inline]
fn late_move_pruning_limit(node: &Node) -> usize {
    let base = if node.has_null_window() {
        params::LATE_MOVE_PRUNING_BASE_IN_NULL_WINDOW
    } else {
        params::LATE_MOVE_PRUNING_BASE
    };
    base + usize::from(node.depth.unsigned_abs() - 1).pow(2)
}

/// How many plies to take off the search of a move that comes late in the order. If the move beats
/// alpha anyway, it is searched again at full depth.
fn late_move_reduction(depth: i8, moves_tried: usize) -> i8 {
    let lateness = (depth as u32 + 1).ilog2() * (moves_tried as u32 + 1).ilog2();
    let plies = lateness * params::LATE_MOVE_REDUCTION_QUARTERS / 4;
    (plies as i8).min(depth)
}

/// Measures a win or a loss from the node at `ply` instead of from the root.
#[inline]
fn score_to_table(score: Score, ply: u8) -> Score {
    if score.abs() >= WIN_THRESHOLD { score + score.signum() * Score::from(ply) } else { score }
}

/// Measures a stored win or loss from the root again.
#[inline]
fn score_from_table(score: Score, ply: u8) -> Score {
    if score.abs() >= WIN_THRESHOLD { score - score.signum() * Score::from(ply) } else { score }
}
