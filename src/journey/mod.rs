//! The Journey: its lands and levels, and the boards that come by date or on request. The engine has proved
//! every one of them.

mod boards;
#[cfg(any(test, feature = "workshop"))]
pub mod criteria;
mod draft;
mod land;
mod level;
mod levels;
mod made;
#[cfg(any(test, feature = "workshop"))]
pub mod model_player;
mod stars;
#[cfg(test)]
mod tests;
mod try_row;

#[cfg(any(test, feature = "workshop"))]
pub use boards::FIRST_DAY_IN_LANDS;
pub use boards::{
    DAILY_TRIES, Difficulty, FIRST_DAY, balanced_shape, daily_board, extra_board, is_balanced_shape,
};
pub use draft::{Brush, Draft};
pub use land::Land;
pub use level::{Level, LevelGoal, Stars};
pub use levels::{MAP_LEVELS, MapLevel};
pub use made::{LevelName, MadeLevel, MadeLevelError};
pub use stars::EarnedStars;
pub use try_row::{Square, TryRow};
