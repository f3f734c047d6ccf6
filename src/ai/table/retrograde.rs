//! Solves a 3×3 game by retrograde analysis. It walks forward to list every position, and then backward from the wins
//! to find the value of each.

use std::{collections::VecDeque, num::NonZeroU32};

use super::{DRAW, POSITIONS_BETWEEN_PAUSES, index::Index};
use crate::{
    ai::pause,
    rules::{Position, Rules},
};

/// An optional place in a list, counted from 1 so that it takes only four bytes and `None` is zero.
type ListLink = Option<NonZeroU32>;

/// A position in the graph.
struct Vertex {
    slot: u32,
    /// How many of its moves are not yet known to lose.
    moves_not_lost: u8,
    /// The head of the linked list, in `Graph::edges`, of the moves that lead to this position.
    first_incoming: ListLink,
}

/// One move into a position.
struct Edge {
    from: u32,
    /// The next move into the same position.
    next: ListLink,
}

#[derive(Default)]
struct Graph {
    vertices: Vec<Vertex>,
    edges: Vec<Edge>,
    /// The vertices whose mover can win at once.
    wins_in_one: Vec<u32>,
}

/// The number of plies to the end of the game from each slot. It is odd if the mover wins, even if
/// the mover loses, and [`DRAW`] for a draw. A move into one of `drawn` ends the game as a draw.
pub async fn distances(rules: Rules, index: Index, drawn: &[Position]) -> Box<[u8]> {
    let Graph { mut vertices, edges, wins_in_one } = explore(rules, index, drawn).await;
    let mut distances = vec![DRAW; index.slots(rules)].into_boxed_slice();
    for &vertex in &wins_in_one {
        distances[vertices[vertex as usize].slot as usize] = 1;
    }
    // This queue is in order of distance. A win therefore gets its distance from its quickest
    // winning move, and a loss gets its distance from its slowest losing move.
    let mut decided = wins_in_one;
    let mut done = 0;
    while let Some(&vertex) = decided.get(done) {
        let Vertex { slot, first_incoming: mut incoming, .. } = vertices[vertex as usize];
        let distance = distances[slot as usize];
        let mover_wins = distance % 2 == 1;
        while let Some(link) = incoming {
            let Edge { from, next } = edges[link.get() as usize - 1];
            incoming = next;
            let parent = &mut vertices[from as usize];
            if mover_wins {
                parent.moves_not_lost -= 1;
            }
            // The parent is won if this move wins, and lost once all of its moves lose.
            let is_decided = !mover_wins || parent.moves_not_lost == 0;
            if is_decided && distances[parent.slot as usize] == DRAW && distance < u8::MAX {
                distances[parent.slot as usize] = distance + 1;
                decided.push(from);
            }
        }
        done += 1;
        if done % POSITIONS_BETWEEN_PAUSES == 0 {
            pause().await;
        }
    }
    distances
}

/// Lists every unfinished position breadth first, with the moves that lead to it.
async fn explore(rules: Rules, index: Index, drawn: &[Position]) -> Graph {
    let mut vertex_by_slot: Vec<ListLink> = vec![None; index.slots(rules)];
    let mut graph = Graph::default();
    let mut unvisited = VecDeque::new();
    let mut find_or_add = |position: Position, graph: &mut Graph, unvisited: &mut VecDeque<_>| {
        let slot = index.slot(&position);
        if let Some(link) = vertex_by_slot[slot] {
            return link.get() as usize - 1;
        }
        let moves_not_lost = position.moves().len() as u8;
        graph.vertices.push(Vertex { slot: slot as u32, moves_not_lost, first_incoming: None });
        vertex_by_slot[slot] = link_to_last(&graph.vertices);
        unvisited.push_back(position);
        graph.vertices.len() - 1
    };
    find_or_add(Position::new(rules), &mut graph, &mut unvisited);
    let mut from = 0;
    while let Some(position) = unvisited.pop_front() {
        let wins = position.winning_moves();
        if !wins.is_empty() {
            graph.wins_in_one.push(from);
        }
        for cell in (position.moves() - wins).iter() {
            let next = position.after(cell);
            let to = find_or_add(next, &mut graph, &mut unvisited);
            if wins.is_empty() && !drawn.contains(&next) {
                let target = &mut graph.vertices[to];
                graph.edges.push(Edge { from, next: target.first_incoming });
                target.first_incoming = link_to_last(&graph.edges);
            }
        }
        from += 1;
        if (from as usize).is_multiple_of(POSITIONS_BETWEEN_PAUSES) {
            pause().await;
        }
    }
    graph
}

#[inline]
fn link_to_last<T>(list: &[T]) -> ListLink {
    NonZeroU32::new(list.len() as u32)
}
