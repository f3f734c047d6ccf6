//! Makes the shapes from which levels and daily boards are chosen. Every shape is in one piece, fits
//! in a 5×5 square, and has each of its cells on a line.

use std::{collections::HashSet, ops::RangeInclusive};

use crate::{
    ai::SeededRng,
    rules::{Bounds, Cell, CellSet, Game, Rules, Symmetry},
};

const LARGEST_SIZE: u8 = 5;

/// An endless supply of shapes, each grown one cell at a time. The same shape may come again.
pub fn random(
    cell_counts: RangeInclusive<usize>,
    mut rng: SeededRng,
) -> impl Iterator<Item = Rules> {
    let grow = move || {
        let count = rng.pick(cell_counts.clone())?;
        let mut cells = CellSet::from(rng.pick(square().iter())?);
        while cells.len() < count {
            cells = cells | rng.pick((neighbours(cells) - cells).iter())?.into();
        }
        rules_on(cells)
    };
    std::iter::repeat_with(grow).flatten()
}

/// Every shape that has a symmetry, with none that is a mirror image of another.
pub fn symmetric(cell_counts: RangeInclusive<usize>) -> Vec<Rules> {
    let mut seen = HashSet::new();
    let from_bits =
        |bits: u32| square().iter().enumerate().filter(move |(index, _)| bits >> index & 1 == 1);
    (0..1u32 << square().len())
        .filter(|bits| cell_counts.contains(&(bits.count_ones() as usize)))
        .filter_map(|bits| rules_on(from_bits(bits).map(|(_, cell)| cell).collect()))
        .filter(|rules| rules.board().symmetries().len() > 1)
        .filter(|rules| seen.insert(Symmetry::shape_key(rules.cells())))
        .collect()
}

/// Every game of exactly `plies` moves, with none that is a mirror image of another.
pub fn openings(rules: Rules, plies: usize) -> Vec<Game> {
    let board = rules.board();
    let continuations = |game: Game| {
        let moves = board.distinct_moves(game.position());
        moves.into_iter().map(move |cell| game.followed_by([cell]))
    };
    (0..plies).fold(vec![Game::new(rules)], |games, _| {
        games.into_iter().flat_map(continuations).collect()
    })
}

fn square() -> CellSet {
    (0..LARGEST_SIZE)
        .flat_map(|row| (0..LARGEST_SIZE).map(move |column| Cell::at(column, row)))
        .collect()
}

/// `cells`, and the cells that share an edge with one of them.
fn neighbours(cells: CellSet) -> CellSet {
    let CellSet(bits) = cells;
    CellSet(bits | bits << 1 | bits >> 1 | bits << Cell::STRIDE | bits >> Cell::STRIDE) & square()
}

fn is_in_one_piece(cells: CellSet) -> bool {
    let first: CellSet = cells.first().into_iter().collect();
    (0..cells.len()).fold(first, |reached, _| neighbours(reached) & cells) == cells
}

/// The rules for these cells on the smallest square that holds them, if they make a good shape.
fn rules_on(cells: CellSet) -> Option<Rules> {
    if !is_in_one_piece(cells) {
        return None;
    }
    let bounds = Bounds::of(cells);
    let in_corner = CellSet(cells.0 >> bounds.origin.index());
    let whole = Rules::new(bounds.longer_side(), 3, 3).ok()?;
    let rules = whole.with_missing_cells(whole.cells() - in_corner).ok()?;
    let on_lines: CellSet = rules.board().lines().iter().flat_map(|line| line.iter()).collect();
    (rules.is_shaped() && on_lines == in_corner).then_some(rules)
}
