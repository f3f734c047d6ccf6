//! The players' reactions. They are kept in memory only, and only while they are shown.

use std::time::Instant;

use super::Room;
use crate::{
    protocol::{Reaction, ShownReaction},
    rules::Side,
};

impl Room {
    /// A reaction that comes too soon is ignored. A refusal could be taken for the answer to a move.
    pub(super) fn react(&mut self, side: Side, reaction: Reaction, now: Instant) {
        if self.is_full() && self.shown_reaction(side, now).is_none() {
            self.reactions[side] = Some((reaction, now + Reaction::DURATION));
        }
    }

    pub(super) fn shown_reaction(&self, side: Side, now: Instant) -> Option<ShownReaction> {
        let (kind, ends_at) = self.reactions[side].filter(|&(_, ends_at)| now < ends_at)?;
        // This is rounded up, so that a reaction sent after exactly this wait is not too early.
        Some(ShownReaction { kind, ends_in_ms: (ends_at - now).as_micros().div_ceil(1000) as u64 })
    }

    pub fn has_reacted_since(&self, earlier: &Self) -> bool {
        self.reactions != earlier.reactions
    }
}
