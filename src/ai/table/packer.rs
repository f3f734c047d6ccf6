//! Packs a position of a small board into one word, which its mirror images share.

use std::array;

use crate::rules::{Board, Position, Symmetry};

/// A key has a bit for each cell in five of the sets of [`Position::key`], and one for the side to
/// move. The remaining set is empty, because no timer on so small a board is above 7.
const MAX_CELLS: usize = 12;

/// A word for each symmetry. A board with fewer than eight has some of them more than once.
type Images = [u64; Symmetry::ALL.len()];

pub struct Packer {
    cell_count: usize,
    /// For each cell, by its index, the bit of the cell that each symmetry takes it to.
    bits: Vec<Images>,
}

impl Packer {
    pub fn new(board: &Board) -> Self {
        let (cells, symmetries) = (board.cells(), board.symmetries());
        assert!(cells.len() <= MAX_CELLS, "a position of this board does not fit in a word");
        let mut bits = vec![Images::default(); 64];
        for cell in cells.iter() {
            bits[cell.index()] = array::from_fn(|nth| {
                let image = board.image(symmetries[nth % symmetries.len()], cell);
                1 << cells.iter().take_while(|&earlier| earlier != image).count()
            });
        }
        Self { cell_count: cells.len(), bits }
    }

    #[inline]
    fn images(&self, position: &Position) -> Images {
        let mut images = Images::default();
        for cells in position.key() {
            images = images.map(|image| image << self.cell_count);
            for cell in cells.iter() {
                let bits = &self.bits[cell.index()];
                images = array::from_fn(|nth| images[nth] | bits[nth]);
            }
        }
        images
    }

    /// A key that only positions of the same value share.
    #[inline]
    pub fn key(&self, position: &Position) -> u64 {
        let position = position.assuming_interchangeable_sides();
        let least = self.images(&position).into_iter().fold(u64::MAX, Ord::min);
        least << 1 | position.to_move() as u64
    }

    /// How many different positions the board's symmetries make of this one.
    pub fn count_images(&self, position: &Position) -> usize {
        let images = self.images(position);
        (0..images.len()).filter(|&nth| !images[..nth].contains(&images[nth])).count()
    }
}
