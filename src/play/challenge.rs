//! Who played in a finished game against the computer that somebody has shared.

use serde::{Deserialize, Serialize};

use super::{Lineup, Query};
use crate::{ai::Opponent, rules::Side};

/// A shared link says this much, so that whoever opens it can take on the same opponent. Anyone can
/// edit a link, so it is only ever shown, and never scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    pub opponent: Opponent,
    /// The side of the person who shared the game.
    pub sender: Side,
    pub helped: bool,
}

impl Challenge {
    pub(super) fn from_query(query: &Query) -> Option<Self> {
        let name = query.get("against")?;
        Some(Self {
            opponent: Opponent::ALL.into_iter().find(|opponent| opponent.name() == name)?,
            sender: query.side("sender")?,
            helped: query.get("helped").is_some(),
        })
    }

    /// The players of the shared game, with its sender in the first seat.
    pub fn lineup(self) -> Lineup {
        Lineup { first_plays: self.sender, ..Lineup::against(self.opponent) }
    }
}
