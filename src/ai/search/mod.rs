//! Alpha-beta search to a fixed depth. It plays the opponents from Casual to Expert on the solved boards.

mod evaluation;
mod ordering;
mod root;

pub use root::best_moves;

use super::{
    draw_conditions::DrawConditions,
    history_heuristic::HistoryHeuristic,
    node::NodeStatus,
    node_budget::NodeBudget,
    params,
    score::{Score, WIN},
    transposition_table::{Key, ScoreEntry, TranspositionTable},
};
use crate::rules::{Board, CellKind, CellSet, Game, Position};

type Node = super::node::Node<Position>;

/// The moves to search at a node.
struct Candidates {
    moves: CellSet,
    /// The score that the mover gets even if none of these moves helps.
    min_score: Score,
}

struct FixedDepthSearch {
    board: Board,
    draws: DrawConditions<Position>,
    transpositions: TranspositionTable<ScoreEntry, 6>,
    history: HistoryHeuristic,
    budget: NodeBudget,
}

impl FixedDepthSearch {
    fn new(game: &Game) -> Self {
        let table_entries = if game.rules().size() == 3 {
            params::FIXED_DEPTH_TABLE_ENTRIES_ON_3X3
        } else {
            params::FIXED_DEPTH_TABLE_ENTRIES
        };
        Self {
            board: game.rules().board(),
            draws: DrawConditions::of(game),
            transpositions: TranspositionTable::with_entries(table_entries),
            history: HistoryHeuristic::favouring_centre(game.rules()),
            budget: NodeBudget::unlimited(),
        }
    }

    /// The node's score for its mover. It is exact if it lies inside the window, and otherwise a bound.
    async fn score(&mut self, node: Node) -> Score {
        match self.inspect(&node) {
            NodeStatus::Resolved(score) => score,
            // A recursive future must be boxed. Most nodes are resolved above and allocate nothing.
            NodeStatus::NeedsSearch(candidates) => {
                Box::pin(self.search_moves(node, candidates)).await
            }
        }
    }

    #[inline]
    fn inspect(&mut self, node: &Node) -> NodeStatus<Score, Candidates> {
        self.budget.count_node();
        let position = &node.position;
        if position.winner().is_some() {
            return NodeStatus::Resolved(-node.win_in(0));
        }
        let plies_left = self.draws.plies_left - node.ply;
        if plies_left == 0
            || position.moves().is_empty()
            || self.draws.is_third_repetition(position)
        {
            return NodeStatus::Resolved(0);
        }

        let can_look_ahead = |plies: u8| plies_left >= plies && node.depth >= plies as i8;
        if can_look_ahead(1) && !position.winning_moves().is_empty() {
            return NodeStatus::Resolved(node.win_in(1));
        }
        // Mate distance pruning: with no win in one ply, the best possible result is a win in three.
        if node.alpha >= node.win_in(3) {
            return NodeStatus::Resolved(node.win_in(3));
        }
        let threats = if can_look_ahead(2) { position.threats() } else { CellSet::EMPTY };
        if !threats.is_empty() {
            // Only a single threat can be blocked. Every other move loses at once, unless it rings a
            // bell or ends the game by repetition.
            let block = if threats.first() == threats.last() { threats } else { CellSet::EMPTY };
            let bells = position.rules().cells_of_kind(CellKind::Bell);
            let moves = (block | bells | self.draws.repeating_cells) & position.moves();
            let loss = -node.win_in(2);
            if moves.is_empty() {
                return NodeStatus::Resolved(loss);
            }
            return NodeStatus::NeedsSearch(Candidates { moves, min_score: loss });
        }
        if node.depth <= 0 {
            return NodeStatus::Resolved(evaluation::open_lines(&self.board, position));
        }
        NodeStatus::NeedsSearch(Candidates { moves: position.moves(), min_score: -WIN })
    }

    async fn search_moves(&mut self, node: Node, candidates: Candidates) -> Score {
        self.budget.pause_if_due().await;
        let key = Key::with_ply(&node.position, node.ply);
        let mut table_move = None;
        if let Some(entry) = self.transpositions.get(key) {
            if let Some(score) = entry.cutoff(&node) {
                return score;
            }
            table_move = entry.best_move;
        }

        let (mut best_score, mut best_move) = (candidates.min_score, None);
        let moves = self.order_moves(&node.position, candidates.moves, table_move);
        for cell in moves {
            let child = node.child(cell, node.depth - 1, node.alpha.max(best_score), node.beta);
            let score = -self.score(child).await;
            if score > best_score {
                (best_score, best_move) = (score, Some(cell));
            }
            if score >= node.beta {
                self.history.update_by_adding(node.position.to_move(), cell, node.depth);
                break;
            }
        }
        if node.depth > 0 {
            // The key includes the ply, so the score can be stored as it is.
            let entry = ScoreEntry::new(&node, best_score, best_score, best_move);
            self.transpositions.insert(key, entry);
        }
        best_score
    }
}
