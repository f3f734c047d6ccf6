//! The Journey: its chapters and levels, and the boards that come by date or on request. All of them
//! are shaped boards that the engine solves exactly.

mod boards;
mod chapter;
mod level;
mod levels;
#[cfg(any(test, feature = "workshop"))]
pub mod model_player;
mod stars;
#[cfg(test)]
mod tests;

pub use boards::{
    Difficulty, FIRST_DAY, balanced_shape, daily_board, extra_board, is_balanced_shape,
};
pub use chapter::Chapter;
pub use level::{Level, LevelGoal, Stars};
pub use levels::{MAP_LEVELS, MapLevel};
pub use stars::EarnedStars;
