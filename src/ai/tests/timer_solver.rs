//! A plain solver for boards with special cells, which shares no code with the game. It lists every
//! position that a game can reach, and then sweeps the list once for each distance.

use std::collections::HashMap;

const MAX_CELLS: usize = 16;

/// A cell's column, its row, and the name of its kind, which is empty for a plain cell.
pub type Square = (i8, i8, &'static str);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Stone {
    /// 0 for X, and 1 for O.
    pub owner: u8,
    /// How many more of its owner's moves it lasts, unless it is in amber.
    pub timer: Option<u8>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct State {
    pub stones: [Option<Stone>; MAX_CELLS],
    pub mover: u8,
}

pub struct Node {
    pub state: State,
    /// Each legal move's square, and the node that it leads to.
    pub moves: Vec<(usize, usize)>,
    /// The plies to the end of the game, which are odd if the mover wins. A draw has none.
    pub distance: Option<u8>,
}

/// Every reachable position. The empty board comes first, and each other node after one that leads to it.
pub fn solve(squares: &[Square]) -> Vec<Node> {
    let mut nodes = reachable(squares);
    for distance in 1.. {
        let is_decided = |node: &Node| {
            let mut after = node.moves.iter().map(|&(_, next)| nodes[next].distance);
            match distance % 2 {
                _ if node.distance.is_some() || node.moves.is_empty() => false,
                1 => after.any(|next| next == Some(distance - 1)),
                _ => after.all(|next| next.is_some_and(|plies| plies % 2 == 1)),
            }
        };
        let decided: Vec<_> = (0..nodes.len()).filter(|&at| is_decided(&nodes[at])).collect();
        if decided.is_empty() {
            break;
        }
        for at in decided {
            nodes[at].distance = Some(distance);
        }
    }
    nodes
}

fn reachable(squares: &[Square]) -> Vec<Node> {
    let lines = lines(squares);
    let (mut states, mut numbers, mut nodes) = (vec![State::default()], HashMap::new(), Vec::new());
    while let Some(&state) = states.get(nodes.len()) {
        let counts = |&at: &usize| {
            squares[at].2 == "lantern" || state.stones[at].is_some_and(|it| it.owner != state.mover)
        };
        let is_lost = lines.iter().any(|line| line.iter().all(counts));
        let mut moves = Vec::new();
        for at in (0..squares.len()).filter(|_| !is_lost) {
            if let Some(next) = play(squares, state, at) {
                let number = *numbers.entry(next).or_insert(states.len());
                if number == states.len() {
                    states.push(next);
                }
                moves.push((at, number));
            }
        }
        nodes.push(Node { state, moves, distance: is_lost.then_some(0) });
    }
    nodes
}

fn play(squares: &[Square], State { mut stones, mover }: State, at: usize) -> Option<State> {
    let kind = squares[at].2;
    if stones[at].is_some() || kind == "lantern" || kind == ["home-o", "home-x"][mover as usize] {
        return None;
    }
    for place in &mut stones {
        if let Some(Stone { owner, timer: Some(timer) }) = *place
            && (owner == mover || kind == "bell")
        {
            *place = (timer > 1).then_some(Stone { owner, timer: Some(timer - 1) });
        }
    }
    let timer = match kind {
        "amber" => None,
        "ice" => Some(4),
        "sand" => Some(2),
        _ => Some(3),
    };
    stones[at] = Some(Stone { owner: mover, timer });
    Some(State { stones, mover: 1 - mover })
}

fn lines(squares: &[Square]) -> Vec<[usize; 3]> {
    let find = |column, row| squares.iter().position(|it| (it.0, it.1) == (column, row));
    let mut lines = Vec::new();
    for (middle, &(column, row, _)) in squares.iter().enumerate() {
        for (right, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            let ends = find(column - right, row - up).zip(find(column + right, row + up));
            lines.extend(ends.map(|(first, last)| [first, middle, last]));
        }
    }
    lines
}
