//! Dealing a level opening, so that neither side starts ahead.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Estimate, SeededRng, Table, Value, deep::Inquiry, pause};
use crate::rules::{Game, Rules, Symmetry};

/// On a larger board an opening is level if it is estimated this close to 50%.
const LEVEL_TILT: u16 = 10;
/// With a line of four, only about one opening in fifty is level.
const MOST_TRIES: usize = 400;
/// A glance throws out most openings, and only the rest get a proper look.
const GLANCE_NODES: u32 = 3_000;
const LOOK_NODES: u32 = 60_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    pub game: Game,
    /// Some custom boards have no level opening, and then this is only the nearest that was found.
    pub is_level: bool,
}

impl Opening {
    pub const PLIES: usize = 4;

    /// `last-chance` has no drawn position, and `classic` is level from the start.
    pub fn is_offered_for(rules: Rules) -> bool {
        rules == Rules::VANISHING || !Table::exists_for(rules)
    }

    /// The same seed always deals the same opening.
    pub async fn deal(rules: Rules, seed: u64) -> Self {
        let dice = &mut SeededRng::new(seed);
        let Some(table) = Table::shared(rules).await else { return rated_even(rules, dice).await };
        match dice.pick(drawn_openings(rules, table).await) {
            Some(game) => Self { game: Symmetry::ALL[dice.below(8)].game(&game), is_level: true },
            None => Self { game: at_random(rules, dice), is_level: false },
        }
    }
}

/// One of each family of mirror images.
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

/// From 6×6 up the marks keep off the rim, where nobody would open.
fn at_random(rules: Rules, dice: &mut SeededRng) -> Game {
    let rim = u8::from(rules.size() >= 6);
    let is_inside = |at: u8| (rim..rules.size() - rim).contains(&at);
    (0..Opening::PLIES).fold(Game::new(rules), |game, _| {
        let inside = game
            .legal_moves()
            .iter()
            .filter(|cell| is_inside(cell.column()) && is_inside(cell.row()));
        game.followed_by(dice.pick(inside))
    })
}

async fn rated_even(rules: Rules, dice: &mut SeededRng) -> Opening {
    let mut nearest = (u16::MAX, Game::new(rules));
    for _ in 0..MOST_TRIES {
        let game = at_random(rules, dice);
        let mut tilt = tilt_of(&game, GLANCE_NODES, dice).await;
        if tilt <= 2 * LEVEL_TILT {
            tilt = tilt_of(&game, LOOK_NODES, dice).await;
        }
        if tilt <= LEVEL_TILT {
            return Opening { game, is_level: true };
        }
        if tilt < nearest.0 {
            nearest = (tilt, game);
        }
    }
    Opening { game: nearest.1, is_level: false }
}

async fn tilt_of(game: &Game, nodes: u32, dice: &mut SeededRng) -> u16 {
    let found = Inquiry::new(game, nodes).run(dice).await;
    found.map_or(50, |found| Estimate::of_score(game, found.score).tilt())
}
