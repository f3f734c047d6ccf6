//! The thread that deals fair openings. Dealing on a larger board needs a search, which must not
//! delay the games on the hub's thread.

use std::{sync::mpsc, thread};

use super::Command;
use crate::{
    ai::{block_on, opening},
    play::random_bits,
    protocol::RoomCode,
    rules::Rules,
};

/// Returns the channel on which to ask for an opening. Each answer goes to the hub as a command.
pub fn start_dealer(hub: tokio::sync::mpsc::Sender<Command>) -> mpsc::Sender<(RoomCode, Rules)> {
    let (dealer, requests) = mpsc::channel();
    thread::spawn(move || {
        for (code, rules) in requests {
            let opening = block_on(opening::deal(rules, random_bits() as u64));
            if hub.blocking_send(Command::Dealt { code, opening }).is_err() {
                return;
            }
        }
    });
    dealer
}
