//! Retrograde analysis: walk forward to list the positions, then backward from the wins.

use std::collections::VecDeque;

use super::index::Index;
use crate::{
    ai::pause,
    rules::{Position, Rules},
};

/// Positions handled between pauses.
const SLICE: usize = 1024;
const NONE: u32 = u32::MAX;

struct Node {
    slot: u32,
    /// Moves not yet known to lose.
    hopes: u8,
    /// The head of this position's list in `Graph::arrivals`.
    first_arrival: u32,
}

/// One move into a position, linked to the next move into the same one.
struct Arrival {
    from: u32,
    next: u32,
}

#[derive(Default)]
struct Graph {
    nodes: Vec<Node>,
    arrivals: Vec<Arrival>,
    /// The positions with a win in one.
    won: Vec<u32>,
}

/// Plies to the end from each slot: odd if the mover wins, even if the mover loses, and zero for
/// a draw. A move into one of `drawn` ends the game as a draw.
pub async fn distances(rules: Rules, index: Index, drawn: &[Position]) -> Box<[u8]> {
    let Graph { mut nodes, arrivals, won: mut decided } = explore(rules, index, drawn).await;
    let mut distances = vec![0u8; index.slots(rules)].into_boxed_slice();
    for &node in &decided {
        distances[nodes[node as usize].slot as usize] = 1;
    }
    // The queue is in order of distance, so a win is first reached by its shortest way and a
    // loss is completed by its longest.
    let mut done = 0;
    while let Some(&node) = decided.get(done) {
        let Node { slot, first_arrival: mut arrival, .. } = nodes[node as usize];
        let distance = distances[slot as usize];
        while arrival != NONE {
            let Arrival { from, next } = arrivals[arrival as usize];
            arrival = next;
            let parent = &mut nodes[from as usize];
            parent.hopes -= distance % 2;
            let is_decided = distance.is_multiple_of(2) || parent.hopes == 0;
            if is_decided && distances[parent.slot as usize] == 0 && distance < u8::MAX {
                distances[parent.slot as usize] = distance + 1;
                decided.push(from);
            }
        }
        done += 1;
        if done % SLICE == 0 {
            pause().await;
        }
    }
    distances
}

async fn explore(rules: Rules, index: Index, drawn: &[Position]) -> Graph {
    // Each slot holds its node plus one, so that the memory can start as zeros.
    let mut node_at = vec![0u32; index.slots(rules)];
    let mut graph = Graph::default();
    let mut waiting = VecDeque::new();
    let mut node_of = |position: Position, graph: &mut Graph, waiting: &mut VecDeque<_>| {
        let slot = index.slot(&position);
        if node_at[slot] == 0 {
            let hopes = position.moves().len() as u8;
            graph.nodes.push(Node { slot: slot as u32, hopes, first_arrival: NONE });
            node_at[slot] = graph.nodes.len() as u32;
            waiting.push_back(position);
        }
        node_at[slot] - 1
    };
    node_of(Position::new(rules), &mut graph, &mut waiting);
    let mut from = 0;
    while let Some(position) = waiting.pop_front() {
        let wins = position.winning_moves();
        if !wins.is_empty() {
            graph.won.push(from);
        }
        for cell in (position.moves() - wins).iter() {
            let next = position.after(cell);
            let to = node_of(next, &mut graph, &mut waiting) as usize;
            if wins.is_empty() && !drawn.contains(&next) {
                let head = std::mem::replace(
                    &mut graph.nodes[to].first_arrival,
                    graph.arrivals.len() as u32,
                );
                graph.arrivals.push(Arrival { from, next: head });
            }
        }
        from += 1;
        if (from as usize).is_multiple_of(SLICE) {
            pause().await;
        }
    }
    graph
}
