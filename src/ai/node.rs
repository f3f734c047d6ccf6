//! A node of the search tree.

use super::score::{Score, WIN};
use crate::rules::{Cell, Position, QueuePosition};

/// The form of a position that a search works on. The fixed-depth search follows any rules, and so
/// uses [`Position`]. The searches on the larger boards use the faster [`QueuePosition`].
pub trait SearchPosition: Copy + PartialEq + From<Position> {
    fn after(&self, cell: Cell) -> Self;
}

impl SearchPosition for Position {
    #[inline]
    fn after(&self, cell: Cell) -> Self {
        self.after(cell)
    }
}

impl SearchPosition for QueuePosition {
    #[inline]
    fn after(&self, cell: Cell) -> Self {
        self.after(cell)
    }
}

/// A position in an alpha-beta search, with its window. Scores are for the side to move.
#[derive(Clone, Copy)]
pub struct Node<P> {
    pub position: P,
    /// Plies from the root.
    pub ply: u8,
    /// Plies left to search. It is negative in the quiescence search.
    pub depth: i8,
    pub alpha: Score,
    pub beta: Score,
}

impl<P: SearchPosition> Node<P> {
    pub fn root(position: Position, depth: i8) -> Self {
        Self { position: position.into(), ply: 0, depth, alpha: -WIN, beta: WIN }
    }

    /// The node after a move. `alpha` and `beta` are for this node's mover, and are negated here.
    #[inline]
    pub fn child(&self, cell: Cell, depth: i8, alpha: Score, beta: Score) -> Self {
        let position = self.position.after(cell);
        Self { position, ply: self.ply + 1, depth, alpha: -beta, beta: -alpha }
    }

    /// The score of a win that comes `plies` after this node.
    #[inline]
    pub fn win_in(&self, plies: u8) -> Score {
        WIN - Score::from(self.ply + plies)
    }

    /// A null window only asks whether the score is above alpha. Nodes off the principal
    /// variation have one.
    #[inline]
    pub fn has_null_window(&self) -> bool {
        self.alpha + 1 == self.beta
    }
}

/// What a search learns about a node before it tries any move there.
pub enum NodeStatus<Answer, Work> {
    Resolved(Answer),
    NeedsSearch(Work),
}
