//! The Journey: its lands and levels, and the boards that come by date or on request. The engine has proved
//! every one of them.

mod boards;
#[cfg(any(test, feature = "workshop"))]
pub mod criteria;
mod land;
mod level;
mod levels;
#[cfg(any(test, feature = "workshop"))]
pub mod model_player;
mod stars;
#[cfg(test)]
mod tests;

pub use boards::{
    DAILY_TRIES, Difficulty, FIRST_DAY, FIRST_DAY_IN_LANDS, balanced_shape, daily_board, extra_board, is_balanced_shape,
};
pub use land::Land;
pub use level::{Level, LevelGoal, Stars};
pub use levels::{MAP_LEVELS, MapLevel};
pub use stars::EarnedStars;
