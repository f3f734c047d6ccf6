//! Deals a fair opening: four plies after which neither side is ahead.

use std::collections::BTreeMap;

use super::{Analysis, Estimate, SeededRng, Table, Value, deep::SearchRequest, params, pause};
use crate::rules::{Cell, Game, Rules, Symmetry};

/// The openings of the larger presets, as one record on each line. `workshop openings` chose them by
/// playing them out, because a search this early in a game misjudges too many.
const BOOK: &str = include_str!("../../assets/openings.txt");

/// An opening looks fair if its estimate is within this many points of 50%.
const MAX_IMBALANCE: u16 = 10;
/// The quick search is less accurate, so it rejects only the openings that are further out than this.
const MAX_QUICK_IMBALANCE: u16 = 2 * MAX_IMBALANCE;
/// With a line of four, only about one opening in fifty is fair.
const MAX_TRIES: usize = 400;
/// On boards of this size and larger, nobody would open on the edge, so dealt marks avoid it too.
const MIN_SIZE_TO_AVOID_EDGE: u8 = 6;

/// The length of a dealt opening.
pub const PLIES: usize = 4;
/// The search with this seed decides whether a custom board has a fair opening at all, so that the
/// answer is the same every time.
pub const DECIDING_SEED: u64 = 0;

/// The other 3×3 games have no dealt opening: `last-chance` and a head start have no drawn position,
/// and `classic` is fair from the start. Under any other rules it takes [`deal`] to find out
/// whether there is one.
pub fn is_offered_for(rules: Rules) -> bool {
    rules == Rules::VANISHING || !Rules::SMALL.contains(&rules)
}

pub async fn exists_for(rules: Rules) -> bool {
    is_offered_for(rules) && deal(rules, DECIDING_SEED).await.is_some()
}

/// Returns `None` if the board has no fair opening, which does not depend on the seed. The same
/// seed always deals the same opening.
pub async fn deal(rules: Rules, seed: u64) -> Option<Game> {
    let rng = &mut SeededRng::new(seed);
    let known = match Table::shared(rules).await {
        Some(table) => drawn_openings(rules, &table).await,
        None => match book(rules) {
            book if book.is_empty() => return search(rules, seed).await,
            book => book,
        },
    };
    let game = rng.pick(known)?;
    let board = rules.board();
    let &symmetry = rng.pick(board.symmetries())?;
    let moves = game.moves().iter().map(|&cell| board.image(symmetry, cell));
    Some(Game::new(rules).followed_by(moves))
}

/// The book's openings for these rules. Only the larger presets have any.
pub fn book(rules: Rules) -> Vec<Game> {
    let games = BOOK.lines().filter_map(Game::from_exact_record);
    games.filter(|game| game.rules() == rules).collect()
}

/// Searches with `seed`, if the deciding seed shows that there is an opening to find. Should the
/// search fail, the deciding seed's opening is dealt.
async fn search(rules: Rules, seed: u64) -> Option<Game> {
    let search_with = async |seed| first_that_looks_fair(rules, &mut SeededRng::new(seed)).await;
    let fallback = search_with(DECIDING_SEED).await?;
    let found = if seed == DECIDING_SEED { None } else { search_with(seed).await };
    Some(found.unwrap_or(fallback))
}

/// The openings that are drawn with best play, with one from each set of symmetric openings.
pub(super) async fn drawn_openings(rules: Rules, table: &Table) -> Vec<Game> {
    let mut games = vec![Game::new(rules)];
    for _ in 0..PLIES {
        let mut classes = BTreeMap::new();
        for game in &games {
            for next in game.legal_moves().iter().map(|cell| game.followed_by([cell])) {
                classes.entry(Symmetry::canonical_key(next.position())).or_insert(next);
            }
            pause().await;
        }
        games = classes.into_values().collect();
    }
    // Homes can leave a side with no move even this early.
    games.retain(|game| !game.is_over() && table.value(game.position()) == Value::Draw);
    games
}

fn random_opening(rules: Rules, rng: &mut SeededRng) -> Game {
    // A shaped board may have no cells away from the edge.
    let margin = u8::from(rules.size() >= MIN_SIZE_TO_AVOID_EDGE && !rules.is_shaped());
    let allowed = margin..rules.size() - margin;
    let is_allowed =
        |cell: &Cell| allowed.contains(&cell.column()) && allowed.contains(&cell.row());
    let mut game = Game::new(rules);
    for _ in 0..PLIES {
        game = game.followed_by(rng.pick(game.legal_moves().iter().filter(is_allowed)));
    }
    game
}

/// Tries random openings until one has no threat in it, and both a quick search and the full analysis
/// estimate it to be fair.
pub async fn first_that_looks_fair(rules: Rules, rng: &mut SeededRng) -> Option<Game> {
    for _ in 0..MAX_TRIES {
        let game = random_opening(rules, rng);
        if !game.position().threats().is_empty() {
            continue;
        }
        let quick = SearchRequest::new(&game, params::OPENING_QUICK_SEARCH_NODES).run(rng).await?;
        if Estimate::of_score(&game, quick.score).imbalance() <= MAX_QUICK_IMBALANCE
            && Analysis::think(&game).await.estimate()?.imbalance() <= MAX_IMBALANCE
        {
            return Some(game);
        }
    }
    None
}
