//! The protocol of live games: the messages that the game and the server exchange, and the client
//! that sends and receives them. `docs/protocol.md` describes the messages for other programs.

mod action;
mod changes;
mod client;
pub mod connection;
mod fault;
mod invitation;
mod messages;
mod public_address;
#[cfg(feature = "live")]
mod qr;
mod reaction;
mod refusal;
mod situation;
#[cfg(test)]
pub mod tests;

pub use action::{ActionOutcome, PlayerAction};
pub use changes::RoomChanges;
pub use client::{Client, Event};
#[cfg(all(feature = "live", not(target_family = "wasm")))]
pub use connection::native::Connection;
pub use fault::Fault;
pub use invitation::{Invitation, RoomCode, Secret, ServerAddress};
pub use messages::*;
#[cfg(not(target_family = "wasm"))]
pub use public_address::public_address;
#[cfg(feature = "live")]
pub use qr::QrPicture;
pub use reaction::{Reaction, ShownReaction};
pub use refusal::Refusal;
pub use situation::Situation;
