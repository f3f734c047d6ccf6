//! A random number generator that gives the same sequence for the same seed.

use crate::rules::Game;

/// SplitMix64. Daily puzzles and seeded games must come out the same on every platform. The
/// algorithm is written here so that neither a new version of a dependency nor the width of a
/// pointer can change the sequence.
#[derive(Clone, Debug)]
pub struct SeededRng(u64);

impl SeededRng {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// A generator that depends only on the seed and the moves so far, so that a game can be replayed.
    pub fn for_move(seed: u64, game: &Game) -> Self {
        let mut rng = Self(seed);
        for cell in game.moves() {
            rng = Self(rng.next_u64() ^ cell.index() as u64);
        }
        rng
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    /// A number from 0 up to but not including `bound`, or 0 if `bound` is 0.
    pub fn next_below(&mut self, bound: usize) -> usize {
        (self.next_u64() % bound.max(1) as u64) as usize
    }

    /// A random item. It draws a number even if there are no items.
    pub fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let items: Vec<T> = items.into_iter().collect();
        let index = self.next_below(items.len());
        items.into_iter().nth(index)
    }

    /// The item with the greatest key. Ties are broken at random.
    pub fn pick_best<T, K: Ord>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        key: impl Fn(&T) -> K,
    ) -> Option<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        self.shuffle(&mut items);
        items.into_iter().max_by_key(key)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.next_below(last + 1));
        }
    }
}
