//! A plain solver for shaped boards with lines of three and three marks a side. It shares no code with
//! the game. The tests check the real solver against it, and `benches/speed.rs` times the two.

/// The last six moves, oldest first. Each is a cell's place in the list of cells, counted from 1, or 0
/// if the game is not that long yet.
pub type LastMoves = [usize; 6];

pub struct ReferenceSolver {
    /// Each cell's column and row.
    cells: Vec<(i8, i8)>,
    /// The plies to the end of the game, which are odd if the mover wins. A draw has none.
    distances: Vec<Option<u8>>,
}

impl ReferenceSolver {
    /// Sweeps the undecided positions once for each distance, until a sweep decides none.
    pub fn solve(cells: Vec<(i8, i8)>) -> Self {
        let mut solver = Self { distances: vec![None; (cells.len() + 1).pow(6)], cells };
        let (won, mut undecided): (Vec<_>, Vec<_>) =
            solver.every_position().into_iter().partition(|&position| solver.is_won(position));
        for position in won {
            solver.set(position, 0);
        }
        for distance in 1.. {
            let count_before = undecided.len();
            undecided.retain(|&position| {
                let is_decided = solver.is_decided_at(position, distance);
                if is_decided {
                    solver.set(position, distance);
                }
                !is_decided
            });
            if undecided.len() == count_before {
                break;
            }
        }
        solver
    }

    pub fn distance(&self, position: LastMoves) -> Option<u8> {
        self.distances[self.index(position)]
    }

    fn is_decided_at(&self, position: LastMoves, distance: u8) -> bool {
        let mut after = self.next_positions(position).map(|next| self.distance(next));
        if distance % 2 == 1 {
            after.any(|next| next == Some(distance - 1))
        } else {
            after.all(|next| next.is_some_and(|plies| plies % 2 == 1))
        }
    }

    fn set(&mut self, position: LastMoves, distance: u8) {
        let index = self.index(position);
        self.distances[index] = Some(distance);
    }

    fn index(&self, position: LastMoves) -> usize {
        position.iter().fold(0, |index, cell| index * (self.cells.len() + 1) + cell)
    }

    fn next_positions(&self, position: LastMoves) -> impl Iterator<Item = LastMoves> + use<> {
        let [_, a, b, c, d, e] = position;
        let empty_cells = (1..=self.cells.len()).filter(move |cell| !position.contains(cell));
        empty_cells.map(move |cell| [a, b, c, d, e, cell])
    }

    fn every_position(&self) -> Vec<LastMoves> {
        let mut by_length = vec![vec![[0; 6]]];
        for length in 0..6 {
            by_length.push(
                by_length[length].iter().flat_map(|&from| self.next_positions(from)).collect(),
            );
        }
        by_length.concat()
    }

    fn is_won(&self, [_, first, _, second, _, third]: LastMoves) -> bool {
        if first == 0 {
            return false;
        }
        let mut marks = [first, second, third].map(|cell| self.cells[cell - 1]);
        marks.sort();
        let step =
            |from: usize| (marks[from + 1].0 - marks[from].0, marks[from + 1].1 - marks[from].1);
        step(0) == step(1) && step(0).0.abs() <= 1 && step(0).1.abs() <= 1
    }
}
