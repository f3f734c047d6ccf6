//! Points about lines in the making, for moves whose value is not known. Each follows from the marks
//! and their countdowns alone: it says what a move does, and never that the move is good.

use super::Point;
use crate::rules::{Cell, CellSet, Game, Position, Side, lines};

/// A line that one side could finish if the other placed nothing on it.
#[derive(Clone, Copy)]
struct Prospect {
    line: CellSet,
    /// The side's moves that it takes.
    moves: usize,
    /// Its marks that last until then.
    marks: CellSet,
    /// The other side's marks, all of which are gone by then.
    blocks: CellSet,
}

impl Prospect {
    /// The soonest way to finish `line`, if that uses a mark which stands now.
    fn of(position: &Position, side: Side, line: CellSet) -> Option<Self> {
        let waits = usize::from(side != position.to_move());
        let leaves_after = |cell| position.mark_at(cell)?.countdown.map(usize::from);
        (1..line.len()).find_map(|moves| {
            let last_ply = 2 * moves - 1 + waits;
            let (own, blocks) = (line & position.cells_of(side), line & position.cells_of(!side));
            let marks: CellSet =
                own.iter().filter(|&cell| leaves_after(cell) > Some(last_ply)).collect();
            // No more cells may come free late than there are moves left to fill them.
            let leaving = (own - marks) | blocks;
            let is_clear = (0..moves).all(|moves_left| {
                let is_late = |&cell: &Cell| {
                    leaves_after(cell).is_none_or(|plies| plies + 2 * moves_left >= last_ply)
                };
                leaving.iter().filter(is_late).count() <= moves_left
            });
            (is_clear && marks.len() + moves >= line.len()).then_some(Self {
                line,
                moves,
                marks,
                blocks,
            })
        })
    }
}

/// `side`'s prospects through `cell`, the most advanced first.
fn prospects(position: &Position, side: Side, cell: Cell) -> Vec<Prospect> {
    let through = lines::all(position.rules()).into_iter().filter(|line| line.contains(cell));
    let mut prospects: Vec<_> =
        through.filter_map(|line| Prospect::of(position, side, line)).collect();
    prospects.sort_by_key(|prospect| (prospect.moves, prospect.blocks.len()));
    prospects
}

/// What the move on `cell` does, the most pressing first. A defence comes before an equal attack.
pub fn plans(game: &Game, cell: Cell) -> Vec<Point> {
    let (before, mover) = (game.position(), game.position().to_move());
    let after = before.after(cell);
    let own = prospects(&after, mover, cell);
    let has_begun = |prospect: &&Prospect| prospect.marks.len() >= 2;
    let stopped = prospects(before, !mover, cell);
    let stops = stopped.iter().find(has_begun).map(|&Prospect { line, moves, marks, .. }| {
        (moves, Point::Stops { line, marks: marks.len() })
    });
    let builds = own.iter().find(has_begun).map(|own| (own.moves, building(before, *own)));
    let mut points: Vec<_> = [stops, builds].into_iter().flatten().collect();
    points.sort_by_key(|&(moves, _)| moves);
    let mut points: Vec<Point> = points.into_iter().map(|(_, point)| point).collect();
    if points.is_empty() {
        let lines: Vec<CellSet> = own.iter().map(|prospect| prospect.line).collect();
        points.push(if lines.is_empty() { Point::Waits } else { Point::Opens { lines } });
    }
    points
}

fn building(before: &Position, Prospect { line, marks, blocks, .. }: Prospect) -> Point {
    let marks_count = marks.len();
    let leaving = (line & before.cells_of(before.to_move())) - marks;
    match (blocks.first(), leaving.first()) {
        (Some(block), _) => Point::AwaitsBlock { line, marks: marks_count, block },
        (None, Some(leaving)) => Point::Replaces { line, marks: marks_count, leaving },
        (None, None) => Point::Builds { line, marks: marks_count },
    }
}
