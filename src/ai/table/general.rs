//! The general solver, which knows nothing of the rules. It walks forward through the positions that
//! they allow, and then backward from the wins to find the value of each: retrograde analysis.

use std::{
    collections::{HashMap, HashSet},
    hash::{BuildHasherDefault, Hasher},
};

use super::{
    census::{Census, DRAW},
    packer::Packer,
};
use crate::{
    ai::{params, pause},
    rules::{Position, Rules},
};

/// The 3×3 games have fewer positions than this, so nothing has to grow while they are solved.
const INITIAL_CAPACITY: usize = 10_000;
/// Ends a linked list of edges.
const NO_EDGE: u32 = u32::MAX;

/// A position in the graph, which stands for all those that share its key.
struct Vertex {
    /// How many of its moves are not yet known to lose.
    moves_not_lost: u8,
    /// The head of the linked list, in `Graph::edges`, of the moves that lead to this position.
    first_incoming: u32,
}

/// One move into a position.
struct Edge {
    from: u32,
    /// The next move into the same position.
    next: u32,
}

#[derive(Default)]
struct Graph {
    vertex_by_key: HashMap<u64, u32, BuildHasherDefault<KeyHasher>>,
    vertices: Vec<Vertex>,
    edges: Vec<Edge>,
    /// The vertices whose mover can win at once.
    wins_in_one: Vec<u32>,
}

pub struct GeneralTable {
    rules: Rules,
    packer: Packer,
    vertex_by_key: HashMap<u64, u32, BuildHasherDefault<KeyHasher>>,
    /// The distance of each vertex.
    distances: Vec<u8>,
}

impl GeneralTable {
    pub async fn solve(rules: Rules) -> Self {
        let packer = Packer::new(&rules.board());
        let mut graph = Graph::explore(Position::new(rules), &packer).await;
        let distances = graph.distances().await;
        Self { rules, packer, vertex_by_key: graph.vertex_by_key, distances }
    }

    /// The distance of a position that nobody has won.
    pub fn distance(&self, position: &Position) -> u8 {
        self.distances[self.vertex_by_key[&self.packer.key(position)] as usize]
    }

    pub fn bytes(&self) -> usize {
        self.vertex_by_key.capacity() * size_of::<(u64, u32)>() + self.distances.len()
    }

    pub fn census(&self) -> Census {
        let (mut census, mut seen) = (Census::default(), HashSet::new());
        let mut unvisited = vec![Position::new(self.rules)];
        while let Some(position) = unvisited.pop() {
            let moves = position.moves();
            if !moves.is_empty() && seen.insert((self.packer.key(&position), position.to_move())) {
                census.count(self.distance(&position), self.packer.count_images(&position));
                unvisited.extend(moves.iter().map(|cell| position.after(cell)));
            }
        }
        census
    }
}

impl Graph {
    /// Lists every position that nobody has won, with the moves that lead to it.
    async fn explore(start: Position, packer: &Packer) -> Self {
        let (mut graph, mut unvisited) = (Self::default(), Vec::with_capacity(INITIAL_CAPACITY));
        graph.vertex_by_key.reserve(INITIAL_CAPACITY);
        graph.find_or_add(packer.key(&start), &start, &mut unvisited);
        let mut children = Vec::new();
        let mut done: usize = 0;
        while let Some((from, position)) = unvisited.pop() {
            let wins = position.winning_moves();
            if !wins.is_empty() {
                graph.wins_in_one.push(from);
            }
            // Making all the keys before looking any up lets the processor work on several at once.
            children.clear();
            for cell in (position.moves() - wins).iter() {
                let child = position.after(cell);
                children.push((packer.key(&child), child));
            }
            for (key, child) in &children {
                let to = graph.find_or_add(*key, child, &mut unvisited);
                if wins.is_empty() {
                    let target = &mut graph.vertices[to as usize];
                    graph.edges.push(Edge { from, next: target.first_incoming });
                    target.first_incoming = graph.edges.len() as u32 - 1;
                }
            }
            done += 1;
            if done.is_multiple_of(params::POSITIONS_BETWEEN_PAUSES) {
                pause().await;
            }
        }
        graph
    }

    #[inline]
    fn find_or_add(
        &mut self,
        key: u64,
        position: &Position,
        unvisited: &mut Vec<(u32, Position)>,
    ) -> u32 {
        *self.vertex_by_key.entry(key).or_insert_with(|| {
            let moves_not_lost = position.moves().len() as u8;
            let vertex = self.vertices.len() as u32;
            self.vertices.push(Vertex { moves_not_lost, first_incoming: NO_EDGE });
            unvisited.push((vertex, *position));
            vertex
        })
    }

    async fn distances(&mut self) -> Vec<u8> {
        let mut distances = vec![DRAW; self.vertices.len()];
        // This queue is in order of distance. A win therefore gets its distance from its quickest
        // winning move, and a loss gets its distance from its slowest losing move.
        let mut decided = std::mem::take(&mut self.wins_in_one);
        for &vertex in &decided {
            distances[vertex as usize] = 1;
        }
        let mut done = 0;
        while let Some(&vertex) = decided.get(done) {
            let distance = distances[vertex as usize];
            let mover_wins = distance % 2 == 1;
            let mut incoming = self.vertices[vertex as usize].first_incoming;
            while let Some(&Edge { from, next }) = self.edges.get(incoming as usize) {
                incoming = next;
                let parent = &mut self.vertices[from as usize];
                if mover_wins {
                    parent.moves_not_lost -= 1;
                }
                // The parent is won if this move wins, and lost once all of its moves lose.
                let is_decided = !mover_wins || parent.moves_not_lost == 0;
                if is_decided && distances[from as usize] == DRAW && distance < u8::MAX {
                    distances[from as usize] = distance + 1;
                    decided.push(from);
                }
            }
            done += 1;
            if done.is_multiple_of(params::POSITIONS_BETWEEN_PAUSES) {
                pause().await;
            }
        }
        distances
    }
}

/// Fibonacci hashing of one word. The standard hasher would take longer than the rest of the solver.
#[derive(Default)]
struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0 ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    /// The high bits are the best mixed, but a `HashMap` finds the slot from the low ones.
    #[inline]
    fn finish(&self) -> u64 {
        self.0.swap_bytes()
    }
}
