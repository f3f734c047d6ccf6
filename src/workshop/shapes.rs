//! Makes the shapes from which levels and daily boards are chosen. Every shape is in one piece, fits
//! in a 5×5 square, and has each of its cells on a line.

use std::{collections::HashSet, ops::RangeInclusive};

use super::self_play::random_opening;
use crate::{
    ai::SeededRng,
    rules::{Bounds, Cell, CellKind, CellSet, Game, Rules, Symmetry},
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

/// The special cells that a board of each land may have. The last entry is for the mixed land.
pub const KINDS_BY_LAND: [&[&[CellKind]]; 6] = {
    use CellKind::*;
    [
        &[&[Amber]],
        &[&[Bell]],
        &[&[Ice], &[Sand], &[Ice, Sand], &[Sand, Sand], &[Ice, Sand, Sand]],
        &[&[Lantern], &[Lantern, Lantern]],
        &[&[HomeX, HomeO]],
        &[
            &[Amber, Bell],
            &[Amber, Lantern],
            &[Amber, Sand],
            &[Bell, Ice],
            &[Bell, Lantern],
            &[Ice, Lantern],
            &[Bell, HomeX, HomeO],
            &[Lantern, HomeX, HomeO],
            &[Sand, HomeX, HomeO],
            &[Amber, Bell, Lantern],
            &[Bell, Ice, Sand],
        ],
    ]
};

/// `shape` with one of `choices` of special cells at random places, if that makes a board that is quick to
/// solve.
pub fn furnished(shape: Rules, choices: &[&[CellKind]], rng: &mut SeededRng) -> Option<Rules> {
    const PLAYABLE_CELLS: RangeInclusive<usize> = 8..=10;
    let mut cells: Vec<Cell> = shape.cells().iter().collect();
    rng.shuffle(&mut cells);
    let kinds = rng.pick(choices)?.iter().copied();
    let rules = shape.with_special_cells(cells.into_iter().zip(kinds)).ok()?;
    PLAYABLE_CELLS.contains(&(rules.cells() - rules.lanterns()).len()).then_some(rules)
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

/// Unfinished games of up to `max_plies` random moves, all different, in a random order.
pub fn starts(rules: Rules, max_plies: usize, rng: &mut SeededRng) -> Vec<Game> {
    const ATTEMPTS: usize = 1000;
    let mut seen = HashSet::new();
    let random_game = |attempt| random_opening(rules, attempt % (max_plies + 1), rng);
    let mut games: Vec<Game> = (0..ATTEMPTS).map(random_game).collect();
    games.retain(|game| !game.is_over() && seen.insert(*game.position()));
    rng.shuffle(&mut games);
    games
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
