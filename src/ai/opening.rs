//! Deals a level opening: four plies after which neither side is ahead.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Analysis, Estimate, SeededRng, Table, Value, deep::SearchRequest, params::PARAMS, pause,
};
use crate::rules::{Cell, Game, Rules, Symmetry};

/// The openings of the larger presets, as one record on each line. `workshop openings` chose them by
/// playing them out, because a search this early in a game misjudges too many.
const BOOK: &str = include_str!("../../assets/openings.txt");

/// An opening looks level if its estimate is within this many points of 50%.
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
}

impl Opening {
    pub const PLIES: usize = 4;
    /// The search with this seed decides whether a custom board has a level opening at all, so that the
    /// answer is the same every time.
    pub const DECIDING_SEED: u64 = 0;

    /// The other two 3×3 games have no dealt opening: `last-chance` has no drawn position, and
    /// `classic` is level from the start. Under any other rules it takes [`Self::deal`] to find out
    /// whether there is one.
    pub fn is_offered_for(rules: Rules) -> bool {
        ![Rules::LAST_CHANCE, Rules::CLASSIC].contains(&rules)
    }

    pub async fn exists_for(rules: Rules) -> bool {
        Self::is_offered_for(rules) && Self::deal(rules, Self::DECIDING_SEED).await.is_some()
    }

    /// Returns `None` if the board has no level opening, which does not depend on the seed. The same
    /// seed always deals the same opening.
    pub async fn deal(rules: Rules, seed: u64) -> Option<Self> {
        let rng = &mut SeededRng::new(seed);
        let known = match Table::shared(rules).await {
            Some(table) => drawn_openings(rules, &table).await,
            None => Self::book(rules),
        };
        if known.is_empty() && !Table::exists_for(rules) {
            return Self::search(rules, seed).await;
        }
        let game = rng.pick(known)?;
        let symmetry = rng.pick(Symmetry::of_board(rules))?;
        let moves = game.moves().iter().map(|&cell| symmetry.cell(cell, rules.bounds()));
        Some(Self { game: Game::new(rules).followed_by(moves) })
    }

    /// The book's openings for these rules. Only the larger presets have any.
    pub fn book(rules: Rules) -> Vec<Game> {
        let games = BOOK.lines().filter_map(|record| record.parse::<Game>().ok());
        games.filter(|game| game.rules() == rules).collect()
    }

    async fn search(rules: Rules, seed: u64) -> Option<Self> {
        let search_with =
            async |seed| first_that_looks_level(rules, &mut SeededRng::new(seed)).await;
        let fallback = search_with(Self::DECIDING_SEED).await?;
        let found = if seed == Self::DECIDING_SEED { None } else { search_with(seed).await };
        Some(Self { game: found.unwrap_or(fallback) })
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

/// Tries random openings until one has no threat in it, and both a quick search and the full analysis
/// estimate it to be level.
pub async fn first_that_looks_level(rules: Rules, rng: &mut SeededRng) -> Option<Game> {
    for _ in 0..MAX_TRIES {
        let game = random_opening(rules, rng);
        if !game.position().threats().is_empty() {
            continue;
        }
        let quick = SearchRequest::new(&game, PARAMS.opening_quick_search_nodes).run(rng).await?;
        if Estimate::of_score(&game, quick.score).imbalance() <= MAX_QUICK_IMBALANCE
            && Analysis::think(&game).await.estimate()?.imbalance() <= MAX_IMBALANCE
        {
            return Some(game);
        }
    }
    None
}
