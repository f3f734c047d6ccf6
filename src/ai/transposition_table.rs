//! The transposition table, which stores what a search has learned about each position. Both
//! searches and the prover use it.

use super::{
    node::Node,
    params::PARAMS,
    score::{Score, WIN},
};
use crate::rules::{Cell, Position};

/// A whole position: each side's marks in order of age. It is not a hash, so two positions never
/// share a key and no proof can depend on a collision.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key([u64; 2]);

impl Key {
    /// Marks an empty slot. No position has this key, and an `Option` would make every slot larger.
    const UNUSED: Self = Self([u64::MAX; 2]);
    /// A position uses only the low 54 bits of each word, which leaves these free.
    const PLY_SHIFT: u32 = 56;
    const SIDE_SHIFT: u32 = 60;

    /// Includes the ply, so that win distances and the ply limit mean the same on every lookup.
    #[inline]
    pub fn with_ply(position: &Position, ply: u8) -> Self {
        let [mover, waiting] = position.key();
        Self([mover | u64::from(ply) << Self::PLY_SHIFT, waiting])
    }

    /// Includes the side to move, because a position may have occurred twice while the same
    /// position with the colours swapped has not.
    #[inline]
    pub fn with_side(position: &Position) -> Self {
        let [mover, waiting] = position.key();
        Self([mover | (position.to_move() as u64) << Self::SIDE_SHIFT, waiting])
    }

    /// Fibonacci hashing of both words. The high bits are the best mixed.
    #[inline]
    fn hash(self) -> u64 {
        let [first, second] = self.0;
        (first ^ second.rotate_left(29)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}

/// A table of fixed size, in which a new entry always replaces the one in its slot.
pub struct TranspositionTable<Entry>(Vec<(Key, Entry)>);

impl<Entry: Copy + Default> TranspositionTable<Entry> {
    /// The size is rounded up to a power of two.
    pub fn with_entries(entries: u32) -> Self {
        Self(vec![(Key::UNUSED, Entry::default()); entries.next_power_of_two() as usize])
    }

    /// A table that suits a search of this many nodes.
    pub fn for_nodes(nodes: u32) -> Self {
        let entries = nodes / PARAMS.nodes_per_table_entry;
        Self::with_entries(entries.clamp(PARAMS.min_table_entries, PARAMS.max_table_entries))
    }

    #[inline]
    fn slot(&self, key: Key) -> usize {
        (key.hash() >> (u64::BITS - self.0.len().ilog2())) as usize
    }

    #[inline]
    pub fn get(&self, key: Key) -> Option<Entry> {
        let (stored_key, entry) = self.0[self.slot(key)];
        if stored_key == key { Some(entry) } else { None }
    }

    #[inline]
    pub fn insert(&mut self, key: Key, entry: Entry) {
        let slot = self.slot(key);
        self.0[slot] = (key, entry);
    }
}

/// What an alpha-beta search learned about one position.
#[derive(Clone, Copy, Default)]
pub struct ScoreEntry {
    pub depth: i8,
    pub lower_bound: Score,
    pub upper_bound: Score,
    pub best_move: Option<Cell>,
}

impl ScoreEntry {
    /// The entry for a node whose search returned `score`. The bounds are set to `stored_score`,
    /// which is the same score in the form that the caller keeps in its table.
    #[inline]
    pub fn new(node: &Node, score: Score, stored_score: Score, best_move: Option<Cell>) -> Self {
        Self {
            depth: node.depth,
            lower_bound: if score > node.alpha { stored_score } else { -WIN },
            upper_bound: if score < node.beta { stored_score } else { WIN },
            best_move,
        }
    }

    /// The score to return for `node`, if this entry makes it unnecessary to search there.
    #[inline]
    pub fn cutoff(&self, node: &Node) -> Option<Score> {
        if self.depth < node.depth {
            None
        } else if self.lower_bound >= node.beta || self.lower_bound == self.upper_bound {
            Some(self.lower_bound)
        } else if self.upper_bound <= node.alpha {
            Some(self.upper_bound)
        } else {
            None
        }
    }
}
