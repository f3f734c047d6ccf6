//! What has happened in a room between two of its states.
//!
//! A client does not receive every state: a slow reader, a hidden tab and a dropped connection all
//! skip some. Several things may therefore have happened at once, and nothing here may assume that
//! the two states were next to each other.

use super::RoomState;
use crate::rules::Side;

/// The changes that a player should be told about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RoomChanges {
    /// Both seats have now been taken.
    pub room_filled: bool,
    /// The last move on the board is new, and somebody else made it.
    pub other_side_moved: bool,
    /// A move was taken back, or a rematch began.
    pub board_was_reset: bool,
    /// A takeback was granted in the game on the board, and this side had asked for it. If there
    /// were several, this is the latest.
    pub taken_back_by: Option<Side>,
    /// The game on the board has just got a result, or has just been called off.
    pub game_ended: bool,
    /// A new offer is waiting for this player's answer.
    pub offer_arrived: bool,
    /// The friend declined this player's offer.
    pub own_offer_declined: bool,
}

impl RoomChanges {
    pub fn between(before: &RoomState, now: &RoomState) -> Self {
        let is_same_game = now.game == before.game;
        let has_new_move = now.record.plies() > now.terms.dealt_plies()
            && !(is_same_game && before.record.continues(&now.record));
        let last_mover = !now.record.position().to_move();
        let declined = now.own_declined_offer();
        let board_was_reset = now.epoch != before.epoch;
        Self {
            room_filled: now.is_full() && !before.is_full(),
            other_side_moved: has_new_move && now.you != Some(last_mover),
            board_was_reset,
            taken_back_by: now.taken_back_by.filter(|_| board_was_reset),
            game_ended: now.is_over() && !(is_same_game && before.is_over()),
            offer_arrived: now.offer_to_answer().is_some_and(|offer| Some(offer) != before.offer),
            own_offer_declined: declined.is_some() && declined != before.own_declined_offer(),
        }
    }

    /// Whether a player who is looking elsewhere should be called back with a sound.
    pub fn needs_attention(self) -> bool {
        self.room_filled
            || self.other_side_moved
            || self.board_was_reset
            || self.game_ended
            || self.offer_arrived
    }
}
