//! What a search remembers of the positions that it has met.

use crate::rules::Position;

/// A fixed number of entries, each replaced by whatever lands on it next. A key is the marks in
/// order of age with nothing hashed away, so a proof cannot rest on a collision.
pub struct Memory<Entry>(Vec<([u64; 2], Entry)>);

/// Whose move it is matters too, since only one side's version of a position may have stood twice.
#[inline]
fn key_of(position: &Position) -> [u64; 2] {
    let [mover, waiting] = position.key();
    [mover | (position.to_move() as u64) << 60, waiting]
}

impl<Entry: Copy + Default> Memory<Entry> {
    /// 6 MiB at most, where an entry takes one word.
    const MOST_ENTRIES: u32 = 1 << 18;

    /// Sized for a search of this many nodes, most of which are leaves that leave no entry.
    pub fn for_nodes(nodes: u32) -> Self {
        let entries = (nodes / 4).clamp(1 << 10, Self::MOST_ENTRIES).next_power_of_two();
        Self(vec![([u64::MAX; 2], Entry::default()); entries as usize])
    }

    #[inline]
    fn slot(&self, [first, second]: [u64; 2]) -> usize {
        let hash = (first ^ second.rotate_left(29)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (hash >> (64 - self.0.len().ilog2())) as usize
    }

    #[inline]
    pub fn get(&self, position: &Position) -> Option<Entry> {
        let (key, entry) = self.0[self.slot(key_of(position))];
        (key == key_of(position)).then_some(entry)
    }

    #[inline]
    pub fn put(&mut self, position: &Position, entry: Entry) {
        let slot = self.slot(key_of(position));
        self.0[slot] = (key_of(position), entry);
    }
}
