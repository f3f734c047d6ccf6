//! Reasons about unfinished lines, for moves whose value is unknown. Each follows from the marks
//! and their countdowns alone. It says what a move does, and never claims that the move is good.

use super::Reason;
use crate::rules::{Cell, CellSet, Game, Position, Side};

/// A line that one side could finish if the other placed nothing on it.
#[derive(Clone, Copy)]
struct Prospect {
    line: CellSet,
    /// How many moves the side needs to finish the line.
    moves: usize,
    /// The side's marks on the line that will still be there when it is finished.
    marks: CellSet,
    /// The other side's marks on the line, all of which vanish in time.
    blocks: CellSet,
}

impl Prospect {
    /// The fastest way to finish `line` that uses at least one mark which is on the board now.
    fn of(position: &Position, side: Side, line: CellSet) -> Option<Self> {
        (1..line.len()).find_map(|moves| Self::in_moves(position, side, line, moves))
    }

    /// The prospect of finishing `line` on `side`'s move number `moves` from now, if it can.
    fn in_moves(position: &Position, side: Side, line: CellSet, moves: usize) -> Option<Self> {
        let last_ply = if side == position.to_move() { 2 * moves - 1 } else { 2 * moves };
        let countdown = |cell| position.mark_at(cell)?.countdown.map(usize::from);
        let (own, blocks) = (line & position.cells_of(side), line & position.cells_of(!side));
        let marks: CellSet = own.iter().filter(|&cell| countdown(cell) > Some(last_ply)).collect();
        if marks.len() + moves < line.len() {
            return None;
        }
        // The other occupied cells must be played on after their marks vanish. So before each move,
        // no more of them may still be occupied than there are later moves to fill them.
        let to_refill = (own - marks) | blocks;
        for later_moves in 0..moves {
            let ply = last_ply - 2 * later_moves;
            let is_occupied = |&cell: &Cell| countdown(cell).is_none_or(|plies| plies >= ply);
            if to_refill.iter().filter(is_occupied).count() > later_moves {
                return None;
            }
        }
        Some(Self { line, moves, marks, blocks })
    }
}

/// `side`'s prospects through `cell`, the most advanced first.
fn prospects(position: &Position, side: Side, cell: Cell) -> Vec<Prospect> {
    let board = position.rules().board();
    let mut prospects: Vec<_> =
        board.lines_through(cell).filter_map(|line| Prospect::of(position, side, line)).collect();
    prospects.sort_by_key(|prospect| (prospect.moves, prospect.blocks.len()));
    prospects
}

/// What the move on `cell` does to unfinished lines. The line that is nearest to being finished
/// comes first, and a defence comes before an equally urgent attack.
pub fn reasons(game: &Game, cell: Cell) -> Vec<Reason> {
    let (before, mover) = (game.position(), game.position().to_move());
    let own = prospects(&before.after(cell), mover, cell);
    let has_begun = |prospect: &Prospect| prospect.marks.len() >= 2;
    let built = own.iter().copied().find(has_begun);
    let stopped = prospects(before, !mover, cell).into_iter().find(has_begun);
    match (stopped, built) {
        (Some(stopped), Some(built)) if built.moves < stopped.moves => {
            vec![building(before, built), stopping(stopped)]
        }
        (Some(stopped), Some(built)) => vec![stopping(stopped), building(before, built)],
        (Some(stopped), None) => vec![stopping(stopped)],
        (None, Some(built)) => vec![building(before, built)],
        (None, None) if own.is_empty() => vec![Reason::Waits],
        (None, None) => {
            vec![Reason::Opens { lines: own.iter().map(|prospect| prospect.line).collect() }]
        }
    }
}

fn stopping(Prospect { line, marks, .. }: Prospect) -> Reason {
    Reason::Stops { line, marks: marks.len() }
}

fn building(before: &Position, Prospect { line, marks, blocks, .. }: Prospect) -> Reason {
    let leaving = (line & before.cells_of(before.to_move())) - marks;
    let marks = marks.len();
    match (blocks.first(), leaving.first()) {
        (Some(block), _) => Reason::AwaitsBlock { line, marks, block },
        (None, Some(leaving)) => Reason::Replaces { line, marks, leaving },
        (None, None) => Reason::Builds { line, marks },
    }
}
