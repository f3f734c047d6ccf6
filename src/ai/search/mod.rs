//! Alpha-beta to a fixed depth: the opponents of 3×3, and the lower rungs of the larger boards.

mod evaluation;
mod ordering;
mod root;
mod transpositions;

use ordering::Ordering;
pub use root::{Level, best_moves};
use transpositions::{Entry, Key, TranspositionTable};

use super::{
    effort::{Effort, Spent},
    score::{Score, WIN},
};
use crate::rules::{Cell, CellSet, Game, Position};

/// How the search treats its horizon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Counts the open lines.
    OpenLines,
    /// Weighs the lines by how long their marks have left.
    Lifetimes,
}

/// A position as the search meets it.
#[derive(Clone, Copy)]
struct Node {
    position: Position,
    ply: u8,
    depth: i8,
    alpha: Score,
    beta: Score,
}

impl Node {
    fn child(&self, cell: Cell, depth: i8, alpha: Score, beta: Score) -> Self {
        Self {
            position: self.position.after(cell),
            ply: self.ply + 1,
            depth,
            alpha: -beta,
            beta: -alpha,
        }
    }

    fn win_in(&self, plies: u8) -> Score {
        WIN - Score::from(self.ply + plies)
    }
}

/// What is left to do at a node that one look did not settle.
struct Plan {
    moves: CellSet,
    /// A score that the mover has without searching any of them.
    floor: Score,
}

enum Look {
    Settled(Score),
    Open(Plan),
}

struct Search {
    style: Style,
    plies_left: u8,
    repeated_positions: Vec<Position>,
    /// The only cells on which a move can draw by repetition.
    repeating_cells: CellSet,
    transpositions: TranspositionTable,
    ordering: Ordering,
    effort: Effort,
}

impl Search {
    fn new(game: &Game, style: Style) -> Self {
        let repeated_positions = game.repeated_positions();
        Self {
            style,
            plies_left: game.plies_left() as u8,
            repeating_cells: repeated_positions
                .iter()
                .filter_map(|stood| stood.cell_with_age(!stood.to_move(), 0))
                .collect(),
            repeated_positions,
            // 12 KiB for 3×3, where clearing more would cost more than it saves, and else 768 KiB.
            transpositions: TranspositionTable::with_bits(if game.rules().size() == 3 {
                9
            } else {
                15
            }),
            ordering: Ordering::new(game.rules()),
            effort: Effort::unlimited(),
        }
    }

    /// The node's score for its mover, exact if it lies inside the window and else a bound.
    async fn score(&mut self, node: Node) -> Result<Score, Spent> {
        match self.look(&node) {
            Look::Settled(score) => Ok(score),
            // Boxed because it recurses. Most nodes are settled above and allocate nothing.
            Look::Open(plan) => Box::pin(self.expand(node, plan)).await,
        }
    }

    #[inline]
    fn look(&mut self, node: &Node) -> Look {
        self.effort.nodes += 1;
        let position = &node.position;
        if position.winner().is_some() {
            return Look::Settled(-node.win_in(0));
        }
        let room = self.plies_left - node.ply;
        if room == 0 || position.moves().is_empty() || self.repeated_positions.contains(position) {
            return Look::Settled(0);
        }

        let sees = |plies: u8| room >= plies && node.depth >= plies as i8;
        if sees(1) && !position.winning_moves().is_empty() {
            return Look::Settled(node.win_in(1));
        }
        // With no win in one, the best to hope for is a win in three.
        if node.alpha >= node.win_in(3) {
            return Look::Settled(node.win_in(3));
        }
        let threats = if sees(2) { position.threats() } else { CellSet::EMPTY };
        if !threats.is_empty() {
            // Every other move loses at once, unless it ends the game by repetition.
            let block = if threats.first() == threats.last() { threats } else { CellSet::EMPTY };
            let moves = (block | self.repeating_cells) & position.moves();
            return Self::plan(moves, -node.win_in(2));
        }
        match self.style {
            Style::OpenLines if node.depth <= 0 => Look::Settled(evaluation::open_lines(position)),
            Style::Lifetimes if node.depth <= 0 => Look::Settled(evaluation::lifetimes(position)),
            _ => Self::plan(position.moves(), -WIN),
        }
    }

    fn plan(moves: CellSet, floor: Score) -> Look {
        if moves.is_empty() { Look::Settled(floor) } else { Look::Open(Plan { moves, floor }) }
    }

    async fn expand(&mut self, node: Node, plan: Plan) -> Result<Score, Spent> {
        self.effort.check().await?;
        let key = Key::new(&node.position, node.ply);
        let known = self.transpositions.get(key);
        match known.filter(|entry| entry.depth >= node.depth) {
            Some(entry) if entry.least >= node.beta || entry.least == entry.most => {
                return Ok(entry.least);
            }
            Some(entry) if entry.most <= node.alpha => return Ok(entry.most),
            _ => {}
        }

        let (mut best_score, mut best) = (plan.floor, None);
        let moves =
            self.ordering.order(&node.position, plan.moves, known.and_then(|entry| entry.best));
        for cell in moves {
            let child = node.child(cell, node.depth - 1, node.alpha.max(best_score), node.beta);
            let score = -self.score(child).await?;
            if score > best_score {
                (best_score, best) = (score, Some(cell));
            }
            if score >= node.beta {
                self.ordering.reward(&node.position, cell, node.depth);
                break;
            }
        }
        if node.depth > 0 {
            let least = if best_score > node.alpha { best_score } else { -WIN };
            let most = if best_score < node.beta { best_score } else { WIN };
            self.transpositions.put(Entry { key, depth: node.depth, least, most, best });
        }
        Ok(best_score)
    }
}
