//! Who plays, and the running score between them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Document;
use crate::{
    ai::Opponent,
    rules::{Rules, Side, Status},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    Person,
    #[serde(untagged)]
    Computer(Opponent),
}

impl Player {
    pub fn opponent(self) -> Option<Opponent> {
        match self {
            Self::Person => None,
            Self::Computer(opponent) => Some(opponent),
        }
    }
}

/// Two players who keep their seats while the symbols change hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lineup {
    /// A person who plays the computer has the first seat.
    pub players: [Player; 2],
    pub first_plays: Side,
}

impl Default for Lineup {
    fn default() -> Self {
        Self::against(Opponent::Casual)
    }
}

impl Lineup {
    pub const TWO_PEOPLE: Self = Self { players: [Player::Person; 2], first_plays: Side::X };

    pub fn against(opponent: Opponent) -> Self {
        Self { players: [Player::Person, Player::Computer(opponent)], first_plays: Side::X }
    }

    pub fn seat(self, side: Side) -> usize {
        usize::from(side != self.first_plays)
    }

    pub fn player(self, side: Side) -> Player {
        self.players[self.seat(side)]
    }

    pub fn swapped(self) -> Self {
        Self { first_plays: !self.first_plays, ..self }
    }

    /// The opponent, where one person plays the computer.
    pub fn rival(self) -> Option<Opponent> {
        self.players[1].opponent().filter(|_| self.players[0] == Player::Person)
    }

    pub fn has_person(self) -> bool {
        self.players.contains(&Player::Person)
    }

    /// The same players, with any that cannot play `rules` replaced by the strongest that can.
    pub fn fit_for(self, rules: Rules) -> Self {
        let fit = |player: Player| {
            player.opponent().map_or(player, |opponent| {
                Player::Computer(opponent.min(Opponent::strongest(rules)))
            })
        };
        Self { players: self.players.map(fit), ..self }
    }
}

/// Games as the first seat sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Tally {
    pub fn add(&mut self, lineup: Lineup, status: Status) {
        let count = match status {
            Status::Playing => return,
            Status::Won(side) if side == lineup.first_plays => &mut self.wins,
            Status::Won(_) => &mut self.losses,
            Status::Drawn(_) => &mut self.draws,
        };
        *count = count.saturating_add(1);
    }
}

/// One running score for each pair of players and rule set, so that trying another loses none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores {
    scores: BTreeMap<String, Tally>,
}

impl Scores {
    fn key(lineup: Lineup, rules: Rules) -> String {
        let [first, second] =
            lineup.players.map(|player| player.opponent().map_or("person", Opponent::name));
        format!("{first} {second} {rules}")
    }

    pub fn of(&self, lineup: Lineup, rules: Rules) -> Tally {
        self.scores.get(&Self::key(lineup, rules)).copied().unwrap_or_default()
    }

    pub fn add(&mut self, lineup: Lineup, rules: Rules, status: Status) {
        self.scores.entry(Self::key(lineup, rules)).or_default().add(lineup, status);
    }

    pub fn reset(&mut self, lineup: Lineup, rules: Rules) {
        self.scores.remove(&Self::key(lineup, rules));
    }
}

impl Document for Scores {
    const NAME: &'static str = "scores";
}
