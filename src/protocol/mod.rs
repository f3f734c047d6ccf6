//! Live play: the messages that the game and the server share, and a player's end of them.
//! `docs/protocol.md` describes them for other programs.

mod client;
#[cfg(all(feature = "live", not(target_family = "wasm")))]
mod connection;
mod invitation;
mod messages;
mod news;
#[cfg(feature = "live")]
mod qr;
mod refusal;
#[cfg(test)]
mod tests;

pub use client::{Client, Event};
#[cfg(all(test, feature = "server"))]
pub use connection::Patience;
#[cfg(all(feature = "live", not(target_family = "wasm")))]
pub use connection::{Connection, random_bits};
pub use invitation::{Invitation, RoomCode, Secret, ServerAddress};
pub use messages::*;
pub use news::News;
#[cfg(feature = "live")]
pub use qr::QrPicture;
pub use refusal::Refusal;
