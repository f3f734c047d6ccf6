//! The protocol of live games: the messages that the game and the server exchange, and the client
//! that sends and receives them. `docs/protocol.md` describes the messages for other programs.

mod changes;
mod client;
#[cfg(all(feature = "live", not(target_family = "wasm")))]
mod connection;
mod invitation;
mod messages;
#[cfg(feature = "live")]
mod qr;
mod refusal;
#[cfg(test)]
mod tests;

pub use changes::RoomChanges;
pub use client::{Client, Event};
#[cfg(all(test, feature = "server"))]
pub use connection::Timeouts;
#[cfg(all(feature = "live", not(target_family = "wasm")))]
pub use connection::{Connection, random_bits};
pub use invitation::{Invitation, RoomCode, Secret, ServerAddress};
pub use messages::*;
#[cfg(feature = "live")]
pub use qr::QrPicture;
pub use refusal::Refusal;
