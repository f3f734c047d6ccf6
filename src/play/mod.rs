//! A game that is being played: its moves, who sits where, its result and what help it allows. This
//! module also turns a game into a link, and decides which game an opened link belongs to.
//!
//! Nothing here reads or writes storage. That is the job of `store`.

mod arrival;
mod beginning;
mod challenge;
mod id;
mod link;
mod match_score;
mod person;
mod policy;
mod query;
#[cfg(any(feature = "live", not(target_family = "wasm")))]
mod random;
mod seats;
mod session;

pub use arrival::Arrival;
pub use beginning::Beginning;
pub use challenge::Challenge;
pub use id::GameId;
pub use link::Link;
pub use match_score::MatchScore;
pub use person::{Face, Person, PersonName};
pub use policy::Policy;
pub use query::Query;
#[cfg(any(feature = "live", not(target_family = "wasm")))]
pub use random::random_bits;
pub use seats::{Lineup, Seat};
pub use session::{Counting, KnownSeats, Session};
