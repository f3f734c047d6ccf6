//! What a game allows the player to do. Buttons, keys, requests and the coach all go by this.

use super::{Seat, Session};
use crate::rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Policy {
    /// The moves before this ply can be looked at, but never played again.
    pub fixed_plies: usize,
    /// Undo and Redo stop only at this side's turns, since the other's are not the player's to make.
    pub stops_only_for: Option<Side>,
    pub allows_hints: bool,
    pub allows_play_for_me: bool,
    pub allows_pause: bool,
    pub allows_resigning: bool,
    /// Using Undo, hints or "Play for me" marks the game as helped.
    pub marks_help: bool,
}

impl Policy {
    /// The player can look through the moves, and has no help.
    pub const NO_HELP: Self = Self {
        fixed_plies: 0,
        stops_only_for: None,
        allows_hints: false,
        allows_play_for_me: false,
        allows_pause: false,
        allows_resigning: false,
        marks_help: false,
    };

    /// Whether Undo and Redo stop at the position after this many plies.
    pub fn stops_at(self, ply: usize) -> bool {
        self.stops_only_for.is_none_or(|side| side == Side::after(ply))
    }
}

impl Session {
    pub fn policy(&self) -> Policy {
        let with_all_help = Policy {
            fixed_plies: self.dealt_plies(),
            stops_only_for: self.lineup.own_side(),
            allows_hints: true,
            allows_play_for_me: true,
            allows_pause: false,
            allows_resigning: false,
            marks_help: true,
        };
        if !self.lineup.has_person() {
            return Policy { allows_pause: true, marks_help: false, ..with_all_help };
        }
        if self.lineup.rival() != Some(Seat::Friend) {
            return with_all_help;
        }
        let plies = self.timeline.whole().plies();
        // The last move can be taken back until it has been sent to the friend.
        let can_take_back = self.needs_sending() && !self.is_over() && self.own_plies() > 0;
        Policy {
            fixed_plies: if can_take_back { plies.saturating_sub(1) } else { plies },
            allows_hints: self.is_over(),
            allows_play_for_me: false,
            allows_resigning: !self.is_over() && self.own_plies() > 0,
            marks_help: false,
            ..with_all_help
        }
    }
}
