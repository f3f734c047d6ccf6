//! The Journey: its lands and levels, and the boards that come by date or on request. All of them
//! are shaped boards that the engine solves exactly.

mod boards;
mod land;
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
pub use land::Land;
pub use level::{Level, LevelGoal, Stars};
pub use levels::{MAP_LEVELS, MapLevel};
pub use stars::EarnedStars;
