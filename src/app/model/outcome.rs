//! A game's result from the point of view of the person at this screen.

use crate::{
    ai::Opponent,
    play::{Seat, Session},
    rules::{GameResult, Side},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Victory { winner: Side },
    Defeat { winner: Side },
    Draw,
}

impl Outcome {
    /// `viewer` is the side of the only person playing at this screen. If it is `None`, a win by
    /// either side counts as a victory.
    pub fn of(result: GameResult, viewer: Option<Side>) -> Self {
        match result.winner() {
            Some(winner) if viewer == Some(!winner) => Self::Defeat { winner },
            Some(winner) => Self::Victory { winner },
            None => Self::Draw,
        }
    }
}

/// How much a victory deserves to be celebrated, from least to most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feat {
    /// An exercise, a win with help, or a game that the player is only looking at.
    #[default]
    Practice,
    Win,
    /// A win over Expert without help, or three stars in a level.
    Great,
    /// A win over the strongest opponent on this board without help, a completed land, or a match.
    Greatest,
}

impl Feat {
    /// What winning this game amounts to. A shared game is celebrated as it was for its sender.
    pub fn of(session: &Session) -> Self {
        let (rival, is_helped) = match session.challenge {
            Some(challenge) => (Some(Seat::Computer(challenge.opponent)), challenge.helped),
            None => (session.lineup.rival(), session.helped),
        };
        match rival {
            _ if session.ends_match() => Self::Greatest,
            Some(Seat::Computer(_)) if is_helped => Self::Practice,
            Some(Seat::Computer(Opponent::Master | Opponent::Perfect)) => Self::Greatest,
            Some(Seat::Computer(Opponent::Expert)) => Self::Great,
            _ if session.lineup.has_person() => Self::Win,
            _ => Self::Practice,
        }
    }
}
