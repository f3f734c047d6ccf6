//! The engine: exact values for 3×3, small shapes and boards with special cells, search for the larger
//! boards, and the computer opponents that are built on both.
//!
//! ```
//! use fleeting::ai::{Analysis, Opponent, Value};
//! use fleeting::rules::Game;
//!
//! let game: Game = "b3 a1 b2 b1 c1 a3".parse()?;
//! assert_eq!(Analysis::of(&game).value(), Some(Value::Win(7)));
//! assert_eq!(Opponent::Perfect.choose(&game, 1)?.to_string(), "c3");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod comparison;
pub(crate) mod deep;
mod draw_conditions;
mod estimate;
mod exact;
mod gentle;
mod history_heuristic;
mod move_picker;
mod node;
mod node_budget;
mod novice;
pub(crate) mod opening;
mod opponent;
mod params;
mod perfect;
mod ranking;
mod repetitions;
pub(crate) mod score;
mod search;
mod seeded_rng;
mod table;
#[cfg(test)]
mod tests;
mod toughest;
mod transposition_table;
mod value;

pub use analysis::Analysis;
pub(crate) use analysis::analysis_serde;
pub(crate) use comparison::{Comparison, plies_to_lose};
pub(crate) use estimate::Estimate;
pub(crate) use exact::ExactValues;
pub use opponent::{ChoiceError, Opponent};
// Each search is a future that pauses often. Its caller can go on at once, do other work first, or drop
// the future to cancel it. The answer is the same however the work is divided.
pub(crate) use futures_lite::future::{block_on, yield_now as pause};
pub(crate) use ranking::{RankedMove, rank_moves};
pub(crate) use seeded_rng::SeededRng;
pub use table::{Census, Table};
pub(crate) use toughest::toughest_moves;
pub use value::Value;
