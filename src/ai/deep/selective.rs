//! Alpha-beta that looks deeper along forcing moves, and less far or not at all along unlikely ones.

use super::{
    History, Pressure, Weights,
    line_map::{LineMap, LineSet},
    memory::Memory,
    ordering::Merits,
    sight::Sight,
};

use crate::{
    ai::{
        SeededRng,
        effort::{Effort, Spent},
        moves::Moves,
        score::{DECIDED, Score, WIN},
    },
    rules::{Cell, CellSet, Game, Position},
};

/// Near the horizon, a guess this far above the window for each ply left is taken as it stands.
const FUTILITY_MARGIN: Score = 60;
const FUTILITY_DEPTH: i8 = 3;

/// A position as the search meets it.
#[derive(Clone, Copy)]
pub struct Node {
    pub position: Position,
    pub ply: u8,
    pub depth: i8,
    pub alpha: Score,
    pub beta: Score,
}

impl Node {
    #[inline]
    pub fn child(&self, cell: Cell, depth: i8, alpha: Score, beta: Score) -> Self {
        let position = self.position.after(cell);
        Self { position, ply: self.ply + 1, depth, alpha: -beta, beta: -alpha }
    }

    fn win_in(&self, plies: u8) -> Score {
        WIN - Score::from(self.ply + plies)
    }

    /// Whether it only asks "above or below?", as all do that are off the expected line of play.
    fn is_probe(&self) -> bool {
        self.alpha + 1 == self.beta
    }

    /// The moves that the ordering puts after this many are not looked at.
    fn moves_worth_trying(&self) -> usize {
        let at_the_horizon = if self.is_probe() { 4 } else { 8 };
        at_the_horizon + usize::from(self.depth.unsigned_abs() - 1).pow(2)
    }
}

/// What the rules alone say of a node.
pub enum Standing {
    Settled(Score),
    Forced(Cell),
    Free,
}

/// What a search learned about one position. Wins are counted from it, and not from the root.
#[derive(Clone, Copy, Default)]
struct Entry {
    depth: i8,
    /// The true score lies from `least` to `most`.
    least: Score,
    most: Score,
    best: Option<Cell>,
}

/// Moves a win's or a loss's distance by `plies`, and leaves any other score alone.
fn nearer_by(score: Score, plies: Score) -> Score {
    if score.abs() >= DECIDED { score + score.signum() * plies } else { score }
}

struct Plan {
    moves: Moves,
    /// The moves that make a threat, whose depth is never reduced.
    threatening: CellSet,
}

#[expect(
    clippy::large_enum_variant,
    reason = "it is never stored, and a box would cost every node"
)]
enum Look {
    Settled(Score),
    Open(Node, Plan),
}

pub struct Search<'a, Lines> {
    pub map: LineMap<Lines>,
    pub weights: &'a Weights,
    pub effort: Effort,
    history: History,
    memory: Memory<Entry>,
    merits: Merits,
}

impl<'a, Lines: LineSet> Search<'a, Lines> {
    pub fn new(game: &Game, weights: &'a Weights, nodes: u32, dice: &mut SeededRng) -> Self {
        Self {
            map: LineMap::new(game.rules()),
            weights,
            effort: Effort::unlimited(),
            history: History::of(game),
            memory: Memory::for_nodes(nodes),
            merits: Merits::new(dice),
        }
    }

    /// The node's score for its mover, exact if it lies inside the window and else a bound.
    pub async fn score(&mut self, node: Node) -> Result<Score, Spent> {
        if node.depth <= 0 {
            return Ok(self.follow_threats(&Node { depth: 0, ..node }));
        }
        match self.look(&node) {
            Look::Settled(score) => Ok(score),
            // Boxed because it recurses. Most nodes are settled above and allocate nothing.
            Look::Open(node, plan) => Box::pin(self.expand(node, plan)).await,
        }
    }

    #[inline]
    pub fn standing(&mut self, node: &Node) -> Standing {
        self.effort.nodes += 1;
        let position = &node.position;
        let room = self.history.plies_left - node.ply;
        if position.winner().is_some() {
            return Standing::Settled(-node.win_in(0));
        }
        if room == 0 || self.history.draws_at(position) {
            return Standing::Settled(0);
        }
        if !position.winning_moves().is_empty() {
            return Standing::Settled(node.win_in(1));
        }
        // With no win in one, the best to hope for is a win in three.
        if node.alpha >= node.win_in(3) {
            return Standing::Settled(node.win_in(3));
        }
        match Pressure::on(position) {
            _ if room == 1 => Standing::Settled(0),
            Pressure::None => Standing::Free,
            Pressure::MustBlock(cell) => Standing::Forced(cell),
            Pressure::Unstoppable if self.history.offers_draw(position) => Standing::Settled(0),
            Pressure::Unstoppable => Standing::Settled(-node.win_in(2)),
        }
    }

    fn look(&mut self, node: &Node) -> Look {
        let position = &node.position;
        match self.standing(node) {
            Standing::Settled(score) => return Look::Settled(score),
            Standing::Forced(cell) => {
                let moves = Moves::in_any_order(cell.into());
                // A forced move costs no depth.
                let node = Node { depth: node.depth + 1, ..*node };
                return Look::Open(node, Plan { moves, threatening: cell.into() });
            }
            Standing::Free => {}
        }
        let known = self.memory.get(position);
        if let Some(entry) = known.filter(|entry| entry.depth >= node.depth) {
            let [least, most] =
                [entry.least, entry.most].map(|end| nearer_by(end, -Score::from(node.ply)));
            if least >= node.beta || least == most {
                return Look::Settled(least);
            }
            if most <= node.alpha {
                return Look::Settled(most);
            }
        }
        let sights = Sight::of_both(position, &self.map);
        let guess = self.weights.guess(position, &sights, &self.map);
        let is_far_ahead = guess - FUTILITY_MARGIN * Score::from(node.depth) >= node.beta;
        if node.is_probe() && node.depth <= FUTILITY_DEPTH && is_far_ahead && node.beta > -DECIDED {
            return Look::Settled(guess);
        }
        let mut urgency = self.merits.urgency(position.to_move(), &sights, &self.map);
        urgency.put_first(known.and_then(|entry| entry.best));
        let threatening = self.map.cells_of(sights[0].lines(2, 2));
        Look::Open(*node, Plan { moves: urgency.order(position.moves()), threatening })
    }

    async fn expand(&mut self, node: Node, plan: Plan) -> Result<Score, Spent> {
        self.effort.check().await?;
        let (mut best_score, mut best) = (-WIN, None);
        let mut failed = CellSet::EMPTY;
        let depth = node.depth - 1;
        for (tried, cell) in plan.moves.enumerate() {
            let alpha = node.alpha.max(best_score);
            let mut reduction = 0;
            // While every move so far loses, none is too unlikely to look at properly.
            if best_score > -DECIDED {
                if tried >= node.moves_worth_trying() {
                    break;
                }
                if !plan.threatening.contains(cell) {
                    reduction = late_reduction(depth, tried);
                }
            }
            let mut score = alpha + 1;
            if reduction > 0 {
                score = -self.score(node.child(cell, depth - reduction, alpha, alpha + 1)).await?;
            }
            if score > alpha && tried > 0 && !node.is_probe() {
                score = -self.score(node.child(cell, depth, alpha, alpha + 1)).await?;
            }
            if score > alpha {
                score = -self.score(node.child(cell, depth, alpha, node.beta)).await?;
            }
            if score > best_score {
                (best_score, best) = (score, Some(cell));
            }
            if score >= node.beta {
                self.merits.reward(node.position.to_move(), cell, failed, node.depth);
                break;
            }
            failed = failed | cell.into();
        }
        let score = nearer_by(best_score, node.ply.into());
        let least = if best_score > node.alpha { score } else { -WIN };
        let most = if best_score < node.beta { score } else { WIN };
        self.memory.put(&node.position, Entry { depth: node.depth, least, most, best });
        Ok(best_score)
    }
}

/// Plies taken off a move that the ordering put late. It gets them back if it surprises.
fn late_reduction(depth: i8, tried: usize) -> i8 {
    let plies = (depth as u32 + 1).ilog2() * (tried as u32 + 1).ilog2() * 3 / 4;
    (plies as i8).min(depth)
}
