//! The Journey tab: its map, today's board, and the list of defences to the edge opening.

mod defences;
mod map;
mod plan;
mod regions;
mod road;
mod sign;
mod stop;
pub mod today;
mod trailhead;

pub use defences::defences;
pub use map::map;
pub use regions::anticipate;
