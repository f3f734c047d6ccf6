//! The computer: exact values where a game is solved, search where it is not, and the
//! opponents built on both.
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
pub(crate) mod deep;
mod effort;
mod estimate;
mod exact;
mod gentle;
mod moves;
mod novice;
mod opening;
mod opponent;
mod pause;
mod perfect;
pub(crate) mod score;
mod search;
mod seeded_rng;
mod table;
#[cfg(test)]
mod tests;
mod value;

pub use analysis::Analysis;
pub(crate) use analysis::{Hindsight, Played, analysis_in_transit};
pub(crate) use estimate::Estimate;
pub(crate) use exact::Exact;
pub(crate) use opening::Opening;
pub use opponent::{ChoiceError, Opponent};
pub(crate) use pause::{block_on, pause};
pub(crate) use seeded_rng::SeededRng;
pub use table::{Census, Table};
pub use value::Value;
