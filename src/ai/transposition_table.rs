//! The transposition table, which stores what a search has learned about each position. Both
//! searches and the prover use it.

use super::{
    node::Node,
    params,
    score::{Score, WIN},
};
use crate::rules::{Cell, Position, QueuePosition};

/// A whole position. It is not a hash, so two positions never share a key and no proof can depend on
/// a collision.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key<const WORDS: usize>([u64; WORDS]);

/// A position leaves the top byte of each word free.
const PLY_SHIFT: u32 = 56;
const SIDE_SHIFT: u32 = 60;

impl Key<6> {
    /// Includes the ply, so that the side to move, win distances and the ply limit are the same on
    /// every lookup.
    #[inline]
    pub fn with_ply(position: &Position, ply: u8) -> Self {
        let mut words = position.key().map(|cells| cells.0);
        words[0] |= u64::from(ply) << PLY_SHIFT;
        Self(words)
    }
}

impl Key<2> {
    /// Includes the side to move, because a position may have occurred twice while the same
    /// position with the colours swapped has not.
    #[inline]
    pub fn with_side(position: &QueuePosition) -> Self {
        let [mover, waiting] = position.key();
        Self([mover | (position.to_move() as u64) << SIDE_SHIFT, waiting])
    }
}

impl<const WORDS: usize> Key<WORDS> {
    /// Marks an empty slot. No position has this key, and an `Option` would make every slot larger.
    const UNUSED: Self = Self([u64::MAX; WORDS]);

    /// Fibonacci hashing of all the words. The high bits are the best mixed.
    #[inline]
    fn hash(self) -> u64 {
        let mixed = self.0.iter().rfold(0, |mixed: u64, word| word ^ mixed.rotate_left(29));
        mixed.wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}

/// A table of fixed size, in which a new entry always replaces the one in its slot.
pub struct TranspositionTable<Entry, const WORDS: usize>(Vec<(Key<WORDS>, Entry)>);

impl<Entry: Copy + Default, const WORDS: usize> TranspositionTable<Entry, WORDS> {
    /// The size is rounded up to a power of two.
    pub fn with_entries(entries: u32) -> Self {
        Self(vec![(Key::UNUSED, Entry::default()); entries.next_power_of_two() as usize])
    }

    /// A table that suits a search of this many nodes.
    pub fn for_nodes(nodes: u32) -> Self {
        let entries = nodes / params::NODES_PER_TABLE_ENTRY;
        Self::with_entries(entries.clamp(params::MIN_TABLE_ENTRIES, params::MAX_TABLE_ENTRIES))
    }

    #[inline]
    fn slot(&self, key: Key<WORDS>) -> usize {
        (key.hash() >> (u64::BITS - self.0.len().ilog2())) as usize
    }

    #[inline]
    pub fn get(&self, key: Key<WORDS>) -> Option<Entry> {
        let (stored_key, entry) = self.0[self.slot(key)];
        if stored_key == key { Some(entry) } else { None }
    }

    #[inline]
    pub fn insert(&mut self, key: Key<WORDS>, entry: Entry) {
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
    pub fn new<P>(
        node: &Node<P>,
        score: Score,
        stored_score: Score,
        best_move: Option<Cell>,
    ) -> Self {
        Self {
            depth: node.depth,
            lower_bound: if score > node.alpha { stored_score } else { -WIN },
            upper_bound: if score < node.beta { stored_score } else { WIN },
            best_move,
        }
    }

    /// The score to return for `node`, if this entry makes it unnecessary to search there.
    #[inline]
    pub fn cutoff<P>(&self, node: &Node<P>) -> Option<Score> {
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
