//! Checks a claim about an unfinished line, by simulating the moves that would finish it.

use crate::rules::*;

/// Whether `side` can finish `line` using `marks` of its present marks, if the other side never
/// plays on the line. The moves are simulated on two queues of cells, `side`'s first, in which
/// `None` stands for a move off the line.
pub fn can_finish_line(game: &Game, side: Side, line: CellSet, marks: usize) -> bool {
    fn finishes(
        queues: [Vec<Option<Cell>>; 2],
        turn: usize,
        moves: usize,
        kept: usize,
        line: CellSet,
    ) -> bool {
        let cells =
            |queue: &Vec<Option<Cell>>| queue.iter().flatten().copied().collect::<CellSet>();
        if moves == 0 {
            return (line - cells(&queues[0])).is_empty();
        }
        let empty =
            if turn == 0 { line - cells(&queues[0]) - cells(&queues[1]) } else { CellSet::EMPTY };
        empty.iter().map(Some).chain([None]).any(|placed| {
            let mut next = queues.clone();
            next[turn].insert(0, placed);
            next[turn].truncate(kept);
            let moves_left = if turn == 0 { moves - 1 } else { moves };
            finishes(next, 1 - turn, moves_left, kept, line)
        })
    }
    let newest_first = |of: Side| {
        (0..game.plies())
            .rev()
            .filter(|&ply| Side::after(ply) == of)
            .map(|ply| Some(game.moves()[ply]))
            .collect::<Vec<_>>()
    };
    let kept = usize::from(game.rules().kept().unwrap());
    let queues = [side, !side].map(|of| newest_first(of).into_iter().take(kept).collect());
    let turn = if game.position().to_move() == side { 0 } else { 1 };
    // Waiting for a block to vanish may take more moves than there are cells to fill.
    (line & game.position().cells_of(side)).len() >= marks
        && (line.len() - marks..line.len())
            .any(|moves| finishes(Clone::clone(&queues), turn, moves, kept, line))
}
