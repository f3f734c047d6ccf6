//! The fast solver for a board of up to 12 plain cells, on which every mark's timer starts at 3.
//!
//! The marks on such a board are simply the last six moves. The oldest of the six vanishes with the
//! next move, so all that it does is forbid its own cell. The positions that share their last *five*
//! moves therefore have the same moves, with the same results, apart from one forbidden move each.
//! It is enough to store the best and the second best move for each sequence of five moves: a
//! position has the value of the best, unless that one is forbidden.
//!
//! The values are found by retrograde analysis, backwards from the wins. No graph is needed, because
//! the position before a move is found by shifting the sequence along by one.

use std::collections::VecDeque;

use super::census::{Census, DRAW};
use crate::{
    ai::{params, pause},
    rules::{Cell, CellSet, Position, Rules, Side},
};

const MAX_CELLS: usize = Rules::MAX_SOLVED_CELLS;

/// A cell's number on this board, counted from 1, or [`NO_MARK`].
type Digit = u8;
/// Stands for the moves before the first, while the board has fewer than six marks.
const NO_MARK: Digit = 0;
/// A set of digits, with one bit for each.
type Digits = u16;

/// The last five moves, oldest first.
type Sequence = [Digit; 5];

/// What is known about the moves that can follow a [`Sequence`].
#[derive(Clone, Copy, Default)]
struct Entry {
    /// The moves that are known to lose.
    losing_moves: Digits,
    best_move: Digit,
    /// The plies to the end of the game after the best move, and after the second best. Each is odd
    /// if the mover wins, even if the mover loses, and [`DRAW`] until it is known.
    best: u8,
    second_best: u8,
}

/// Positions whose distance has just been found, and has yet to be passed to the positions before
/// them.
struct Decided {
    sequence: Sequence,
    /// The cells on which the oldest mark stands in these positions.
    oldest_marks: Digits,
    distance: u8,
}

pub struct ShapeTable {
    rules: Rules,
    /// The number of digits, which is one more than the number of cells.
    base: usize,
    /// For each two cells, the cells that make a line with them.
    completions: [[Digits; MAX_CELLS + 1]; MAX_CELLS + 1],
    entries: Box<[Entry]>,
}

impl ShapeTable {
    pub fn can_solve(rules: Rules) -> bool {
        let is_plain = rules.is_plain() && !rules.departing_mark_counts();
        is_plain && rules.kept() == Some(Rules::SOLVED_MARKS) && rules.cells().len() <= MAX_CELLS
    }

    pub async fn solve(rules: Rules) -> Self {
        let base = rules.cells().len() + 1;
        let entries = vec![Entry::default(); base.pow(5)].into();
        let mut table = Self { rules, base, completions: Default::default(), entries };
        for [first, second, third] in table.winning_orders() {
            table.completions[usize::from(first)][usize::from(second)] |= bit(third);
        }

        // This queue is in order of distance. A win therefore gets its distance from its quickest
        // winning move, and a loss gets its distance from its slowest losing move.
        let mut queue = table.finished_games();
        let mut done = 0;
        while let Some(decided) = queue.pop_front() {
            table.pass_back(&decided, &mut queue);
            done += 1;
            if done % params::POSITIONS_BETWEEN_PAUSES == 0 {
                pause().await;
            }
        }
        table
    }

    /// The plies to the end of the game from an unfinished position, in the form that [`Entry`] has.
    pub fn distance(&self, position: &Position) -> u8 {
        let (oldest, sequence) = self.split(position);
        self.entries[self.index(sequence)].distance_without(oldest)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.entries)
    }

    pub fn census(&self) -> Census {
        let mut census = Census::default();
        // For each sequence and side to move, the oldest marks that it has been reached with.
        let mut reached: Vec<[Digits; 2]> = vec![[0; 2]; self.base.pow(5)];
        let start = [NO_MARK; 5];
        let mut unvisited = vec![(start, 0, self.cells_without(&[]))];
        census.count(self.entries[self.index(start)].distance_without(NO_MARK));
        while let Some((sequence, side, moves)) = unvisited.pop() {
            let [oldest, a, b, c, d] = sequence;
            for played in each(moves & !self.cells_making_line_with(a, c)) {
                let (next, next_side) = ([a, b, c, d, played], 1 - side);
                let entry = self.entries[self.index(next)];
                census.count(entry.distance_without(oldest));

                // Each move from `next` is followed once: at the first visit that allows it.
                let before = reached[self.index(next)][next_side];
                reached[self.index(next)][next_side] |= bit(oldest);
                let free_cells = self.cells_without(&next);
                match before.count_ones() {
                    0 => unvisited.push((next, next_side, free_cells & !bit(oldest))),
                    1 => unvisited.push((next, next_side, free_cells & before)),
                    _ => {}
                }
            }
        }
        census
    }

    /// A position's oldest mark, if it has six, and its last five moves.
    fn split(&self, position: &Position) -> (Digit, Sequence) {
        let position = position.with_x_to_move_if_alike();
        let digit = |side, timer| {
            position.marks_with_timer(side, timer).first().map_or(NO_MARK, |cell| self.digit(cell))
        };
        let [x, o] = [Side::X, Side::O].map(|side| [1, 2, 3].map(|timer| digit(side, timer)));
        (x[0], [o[0], x[1], o[1], x[2], o[2]])
    }

    fn digit(&self, cell: Cell) -> Digit {
        let earlier_cells = CellSet(CellSet::from(cell).0 - 1) & self.rules.cells();
        earlier_cells.len() as Digit + 1
    }

    /// The oldest move is the lowest digit, so that the entries which [`Self::pass_back`] visits are
    /// next to each other in memory.
    #[inline]
    fn index(&self, sequence: Sequence) -> usize {
        sequence.iter().rev().fold(0, |index, &digit| index * self.base + usize::from(digit))
    }

    /// The cells that none of `moves` is on.
    #[inline]
    fn cells_without(&self, moves: &[Digit]) -> Digits {
        let all_cells = (1 << self.base) - 1 - bit(NO_MARK);
        moves.iter().fold(all_cells, |cells, &digit| cells & !bit(digit))
    }

    /// The digits that can come just before `moves`.
    #[inline]
    fn digits_before(&self, moves: &[Digit]) -> Digits {
        if moves[0] == NO_MARK { bit(NO_MARK) } else { bit(NO_MARK) | self.cells_without(moves) }
    }

    /// The three cells of each line, in every order in which they can be played.
    fn winning_orders(&self) -> Vec<[Digit; 3]> {
        let mut orders = Vec::new();
        for line in self.rules.board().lines() {
            let digits: Vec<Digit> = line.iter().map(|cell| self.digit(cell)).collect();
            let &[a, b, c] = &digits[..] else { continue };
            orders.extend([[a, b, c], [a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a]]);
        }
        orders
    }

    /// Every position in which the last move made a line. The side to move has lost in 0 plies.
    fn finished_games(&self) -> VecDeque<Decided> {
        let mut finished = VecDeque::new();
        for line @ [first, second, third] in self.winning_orders() {
            let off_line = self.cells_without(&line);
            for reply in each(off_line) {
                for next_reply in each(off_line & !bit(reply)) {
                    let moves = [first, reply, second, next_reply, third];
                    let oldest_marks = self.digits_before(&moves);
                    finished.push_back(Decided { sequence: moves, oldest_marks, distance: 0 });
                }
            }
        }
        finished
    }

    /// Gives the result of the last move in `decided` to each sequence that it was played after.
    #[inline]
    fn pass_back(&mut self, decided: &Decided, queue: &mut VecDeque<Decided>) {
        let [a, b, c, d, last_move] = decided.sequence;
        // A distance too great for a byte is far beyond the ply limit, and so stays a draw.
        let Some(distance) = decided.distance.checked_add(1) else { return };
        if last_move == NO_MARK {
            return;
        }
        let first_index = self.index([NO_MARK, a, b, c, d]);
        let free_cells = self.cells_without(&[a, b, c, d]);
        // No move follows a sequence in which the game has already been won.
        let already_won = self.cells_making_line_with(b, d);
        for earlier in each(decided.oldest_marks & !already_won) {
            let sequence = [earlier, a, b, c, d];
            let entry = &mut self.entries[first_index + usize::from(earlier)];
            let Some(forbidden) = entry.learn(last_move, distance, free_cells & !bit(earlier))
            else {
                continue;
            };
            let oldest_marks = forbidden & self.digits_before(&sequence);
            if oldest_marks != 0 {
                queue.push_back(Decided { sequence, oldest_marks, distance });
            }
        }
    }

    /// The cells that make a line with these two.
    #[inline]
    fn cells_making_line_with(&self, one: Digit, other: Digit) -> Digits {
        self.completions[usize::from(one)][usize::from(other)]
    }
}

impl Entry {
    /// Records that `played`, which is one of `moves`, ends the game in `distance` plies. If that
    /// decides some positions, it returns the moves that are forbidden in them.
    #[inline]
    fn learn(&mut self, played: Digit, distance: u8, moves: Digits) -> Option<Digits> {
        let is_win = distance % 2 == 1;
        if !is_win {
            self.losing_moves |= bit(played);
        }
        let others = moves & !self.losing_moves;
        if self.best == DRAW && (is_win || others == 0) {
            (self.best_move, self.best) = (played, distance);
            Some(!bit(played))
        } else if self.second_best == DRAW && (is_win || others.is_power_of_two()) {
            if !is_win {
                self.best_move = others.trailing_zeros() as Digit;
            }
            self.second_best = distance;
            Some(bit(self.best_move))
        } else {
            None
        }
    }

    #[inline]
    fn distance_without(self, forbidden: Digit) -> u8 {
        if forbidden == self.best_move { self.second_best } else { self.best }
    }
}

#[inline]
fn bit(digit: Digit) -> Digits {
    1 << digit
}

#[inline]
fn each(mut digits: Digits) -> impl Iterator<Item = Digit> {
    std::iter::from_fn(move || {
        let lowest = (digits != 0).then_some(digits.trailing_zeros() as Digit);
        digits &= digits.wrapping_sub(1);
        lowest
    })
}
