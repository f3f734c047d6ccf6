//! The two players of a game, and which of them is X.

use serde::{Deserialize, Serialize};

use super::{GameId, MatchScore, Person};
use crate::{
    ai::Opponent,
    rules::{Rules, Side},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    /// Someone at this screen.
    Person,
    /// Someone at another screen.
    Friend,
    #[serde(untagged)]
    Computer(Opponent),
}

impl Seat {
    pub fn opponent(self) -> Option<Opponent> {
        match self {
            Self::Person | Self::Friend => None,
            Self::Computer(opponent) => Some(opponent),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Person => "person",
            Self::Friend => "friend",
            Self::Computer(opponent) => opponent.name(),
        }
    }
}

/// The two players. They keep their seats from game to game, while X and O swap at each rematch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lineup {
    /// A person who plays the computer or a friend has the first seat.
    pub seats: [Seat; 2],
    /// The side of the player in the first seat.
    pub first_plays: Side,
    /// The face and the name of whoever is in each seat, in a game at one screen or a live one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub people: Option<[Person; 2]>,
    /// The score before this game, if it is part of a match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub match_score: Option<MatchScore>,
    /// The first game of the match, unless that is this one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub match_began_with: Option<GameId>,
}

impl Default for Lineup {
    fn default() -> Self {
        Self::against(Opponent::Gentle)
    }
}

impl Lineup {
    pub const TWO_PEOPLE: Self = Self::new([Seat::Person; 2], Side::X);

    pub const fn new(seats: [Seat; 2], first_plays: Side) -> Self {
        Self { seats, first_plays, people: None, match_score: None, match_began_with: None }
    }

    pub fn against(opponent: Opponent) -> Self {
        Self::new([Seat::Person, Seat::Computer(opponent)], Side::X)
    }

    pub fn with_friend(own_side: Side) -> Self {
        Self::new([Seat::Person, Seat::Friend], own_side)
    }

    pub fn person(self, side: Side) -> Option<Person> {
        Some(self.people?[self.seat_index(side)])
    }

    pub fn seat_index(self, side: Side) -> usize {
        if side == self.first_plays { 0 } else { 1 }
    }

    pub fn seat(self, side: Side) -> Seat {
        self.seats[self.seat_index(side)]
    }

    pub fn swapped(self) -> Self {
        Self { first_plays: !self.first_plays, ..self }
    }

    /// Whom the person at this screen is playing, if that is the computer or a friend.
    pub fn rival(self) -> Option<Seat> {
        match self.seats {
            [Seat::Person, rival @ (Seat::Friend | Seat::Computer(_))] => Some(rival),
            _ => None,
        }
    }

    /// The side of a person who is alone at this screen.
    pub fn own_side(self) -> Option<Side> {
        self.rival().map(|_| self.first_plays)
    }

    pub fn has_person(self) -> bool {
        self.seats.contains(&Seat::Person)
    }

    pub fn has_friend(self) -> bool {
        self.seats.contains(&Seat::Friend)
    }

    /// Between people, each keeps a colour whichever mark they play. Against the computer, colours go with marks.
    pub fn side_in_first_colour(self) -> Side {
        if self.has_computer() { Side::X } else { self.first_plays }
    }

    pub fn has_computer(self) -> bool {
        self.seats.iter().any(|seat| seat.opponent().is_some())
    }

    /// The same players, with any that cannot play `rules` replaced by the strongest that can.
    pub fn fit_for(self, rules: Rules) -> Self {
        let fit = |seat: Seat| match seat {
            Seat::Computer(opponent) if opponent.check(rules).is_err() => {
                Seat::Computer(Opponent::strongest(rules))
            }
            _ => seat,
        };
        Self { seats: self.seats.map(fit), ..self }
    }
}
