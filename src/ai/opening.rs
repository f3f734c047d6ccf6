//! Deals a level opening: four plies after which neither side is ahead.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Estimate, SeededRng, Table, Value, deep::SearchRequest, params::PARAMS, pause};
use crate::rules::{Cell, Game, Rules, Symmetry};

/// On a larger board, an opening is level if its estimate is within this many points of 50%.
const MAX_IMBALANCE: u16 = 10;
/// The quick search is less accurate, so it rejects only the openings that are further out than this.
const MAX_QUICK_IMBALANCE: u16 = 2 * MAX_IMBALANCE;
/// With a line of four, only about one opening in fifty is level.
const MAX_TRIES: usize = 400;
/// On boards of this size and larger, nobody would open on the edge, so dealt marks avoid it too.
const MIN_SIZE_TO_AVOID_EDGE: u8 = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    pub game: Game,
    /// Some custom boards have no level opening. This is then false, and `game` is the most nearly
    /// level opening that was found.
    pub is_level: bool,
}

impl Opening {
    pub const PLIES: usize = 4;

    /// The other two 3×3 games have no dealt opening: `last-chance` has no drawn position, and
    /// `classic` is level from the start.
    pub fn is_offered_for(rules: Rules) -> bool {
        ![Rules::LAST_CHANCE, Rules::CLASSIC].contains(&rules)
    }

    /// The same seed always deals the same opening.
    pub async fn deal(rules: Rules, seed: u64) -> Self {
        let rng = &mut SeededRng::new(seed);
        let Some(table) = Table::shared(rules).await else {
            return search_for_level_opening(rules, rng).await;
        };
        let Some(game) = rng.pick(drawn_openings(rules, &table).await) else {
            return Self { game: random_opening(rules, rng), is_level: false };
        };
        let symmetry = rng.pick(Symmetry::of_board(rules)).unwrap_or(Symmetry::ALL[0]);
        let moves = game.moves().iter().map(|&cell| symmetry.cell(cell, rules.bounds()));
        Self { game: Game::new(rules).followed_by(moves), is_level: true }
    }
}

/// The openings that are drawn with best play, with one from each set of symmetric openings.
pub(super) async fn drawn_openings(rules: Rules, table: &Table) -> Vec<Game> {
    let mut games = vec![Game::new(rules)];
    for _ in 0..Opening::PLIES {
        let mut classes = BTreeMap::new();
        for game in &games {
            for next in game.legal_moves().iter().map(|cell| game.followed_by([cell])) {
                classes.entry(Symmetry::canonical_key(next.position())).or_insert(next);
            }
            pause().await;
        }
        games = classes.into_values().collect();
    }
    games.retain(|game| table.value(game.position()) == Value::Draw);
    games
}

fn random_opening(rules: Rules, rng: &mut SeededRng) -> Game {
    // A shaped board may have no cells away from the edge.
    let margin = u8::from(rules.size() >= MIN_SIZE_TO_AVOID_EDGE && !rules.is_shaped());
    let allowed = margin..rules.size() - margin;
    let is_allowed =
        |cell: &Cell| allowed.contains(&cell.column()) && allowed.contains(&cell.row());
    let mut game = Game::new(rules);
    for _ in 0..Opening::PLIES {
        game = game.followed_by(rng.pick(game.legal_moves().iter().filter(is_allowed)));
    }
    game
}

/// Tries random openings until the search estimates one to be level.
async fn search_for_level_opening(rules: Rules, rng: &mut SeededRng) -> Opening {
    let (mut nearest, mut least_imbalance) = (Game::new(rules), u16::MAX);
    for _ in 0..MAX_TRIES {
        let game = random_opening(rules, rng);
        let mut imbalance = imbalance_of(&game, PARAMS.opening_quick_search_nodes, rng).await;
        if imbalance <= MAX_QUICK_IMBALANCE {
            imbalance = imbalance_of(&game, PARAMS.opening_full_search_nodes, rng).await;
        }
        if imbalance <= MAX_IMBALANCE {
            return Opening { game, is_level: true };
        }
        if imbalance < least_imbalance {
            (nearest, least_imbalance) = (game, imbalance);
        }
    }
    Opening { game: nearest, is_level: false }
}

async fn imbalance_of(game: &Game, nodes: u32, rng: &mut SeededRng) -> u16 {
    /// A game with no move to search is over, and counts as being as far from 50% as possible.
    const GAME_OVER_IMBALANCE: u16 = 50;
    match SearchRequest::new(game, nodes).run(rng).await {
        Some(result) => Estimate::of_score(game, result.score).imbalance(),
        None => GAME_OVER_IMBALANCE,
    }
}
