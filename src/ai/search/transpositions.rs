//! The transposition table.

use crate::ai::score::Score;
use crate::rules::{Cell, Position};

/// What a search learned about one position.
#[derive(Clone, Copy)]
pub struct Entry {
    pub key: Key,
    pub depth: i8,
    /// The true score lies from `least` to `most`.
    pub least: Score,
    pub most: Score,
    pub best: Option<Cell>,
}

/// The marks in order of age, and the ply. Nothing is hashed away, so a proof cannot rest on a
/// collision, and distances and the ply limit mean the same wherever an entry is met.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key([u64; 2]);

impl Key {
    pub fn new(position: &Position, ply: u8) -> Self {
        let [mover, waiting] = position.key();
        Self([mover | u64::from(ply) << 56, waiting])
    }
}

/// A fixed number of entries, each replaced by whatever lands on it next.
pub struct TranspositionTable(Vec<Entry>);

impl TranspositionTable {
    pub fn with_bits(bits: u8) -> Self {
        let unused = Entry { key: Key([u64::MAX; 2]), depth: 0, least: 0, most: 0, best: None };
        Self(vec![unused; 1 << bits])
    }

    fn slot(&self, Key([first, second]): Key) -> usize {
        let hash = (first ^ second.rotate_left(29)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (hash >> (64 - self.0.len().ilog2())) as usize
    }

    pub fn get(&self, key: Key) -> Option<Entry> {
        Some(self.0[self.slot(key)]).filter(|entry| entry.key == key)
    }

    pub fn put(&mut self, entry: Entry) {
        let slot = self.slot(entry.key);
        self.0[slot] = entry;
    }
}
