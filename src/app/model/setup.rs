//! The choices in the dialog that sets up the next game.

use crate::{
    ai::opening,
    journey::{balanced_shape, is_balanced_shape},
    play::{Beginning, Lineup, MatchScore, Seat, Session},
    protocol::{Terms, TimeControl},
    rules::Rules,
    store::Settings,
};

/// The choices made so far for the next game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    pub rules: Rules,
    pub lineup: Lineup,
    pub is_custom: bool,
    /// It picks the shape that "New board" gives next.
    pub new_board_seed: u32,
    /// Whether to start from a dealt opening, if the player has chosen. See [`Self::is_fair`].
    pub chosen_fair_start: Option<bool>,
    /// Whether the friend plays live through a server, instead of by link.
    pub is_live: bool,
    pub clock: Option<TimeControl>,
    pub first_to_three: bool,
    /// The seat whose marks last longer. See [`Self::seat_with_head_start`].
    pub head_start: Option<usize>,
    /// It becomes the setting only when the game starts.
    pub memory_mode: bool,
}

impl Setup {
    pub fn of(session: &Session, settings: Settings) -> Self {
        let (lineup, head_start) = (session.lineup, session.rules().head_start());
        let rules = if head_start.is_some() { Rules::VANISHING } else { session.rules() };
        let mut setup = Self {
            rules,
            lineup: Lineup::new(lineup.seats, lineup.first_plays),
            first_to_three: lineup.match_score.is_some(),
            head_start: head_start.map(|side| lineup.seat_index(side)),
            is_custom: !Rules::NAMED.contains(&rules)
                && !is_balanced_shape(rules)
                && !rules.has_special_cells(),
            new_board_seed: session.id.as_seed(),
            chosen_fair_start: None,
            is_live: false,
            clock: None,
            memory_mode: settings.memory_mode,
        };
        if setup.is_fair() != session.beginning.is_fair() {
            setup.chosen_fair_start = Some(session.beginning.is_fair());
        }
        setup
    }

    /// Whether to start from a dealt opening, if the rules offer one. Unless the player has chosen,
    /// that is so where X wins too easily from the empty board: on Terrace, on a board with special
    /// cells, and in a live game of `vanishing`.
    pub fn is_fair(self) -> bool {
        let is_terrace = self.rules == Rules::TERRACE && !self.is_custom;
        let is_live_vanishing = self.rules == Rules::VANISHING && self.is_live;
        self.chosen_fair_start
            .unwrap_or(is_terrace || self.rules.has_special_cells() || is_live_vanishing)
    }

    /// The seat that has a head start, if the players are two people and the board is the standard one.
    pub fn seat_with_head_start(self) -> Option<usize> {
        self.head_start.filter(|_| self.rules == Rules::VANISHING && !self.lineup.has_computer())
    }

    /// The rules of the game that will start, with any head start.
    pub fn game_rules(self) -> Rules {
        let first = self.lineup.first_plays;
        let side = self.seat_with_head_start().map(|seat| [first, !first][seat]);
        side.map_or(self.rules, Rules::head_start_for)
    }

    /// The players of a game that is not live.
    pub fn game_lineup(self, settings: Settings) -> Lineup {
        if self.lineup.seats != [Seat::Person; 2] {
            return self.lineup;
        }
        let match_score = self.first_to_three.then(MatchScore::default);
        Lineup { people: Some(settings.people()), match_score, ..self.lineup }
    }

    /// The same setup with other rules.
    pub fn with_rules(self, rules: Rules) -> Self {
        if rules == self.rules && !self.is_custom {
            return self;
        }
        Self { rules, is_custom: false, ..self }.without_choice_of_empty_board()
    }

    /// The same setup on a balanced shape that nobody has studied. Each call gives another.
    pub fn with_new_board(self) -> Self {
        let new_board_seed = self.new_board_seed.wrapping_add(1);
        Self { new_board_seed, ..self.with_rules(balanced_shape(new_board_seed)) }
    }

    /// The same setup as a live game.
    pub fn into_live(self) -> Self {
        if self.is_live {
            self
        } else {
            Self { is_live: true, ..self }.without_choice_of_empty_board()
        }
    }

    pub fn has_new_board(self) -> bool {
        self.rules.is_irregular() && !self.is_custom
    }

    /// Choosing the empty board holds only for the game that it was chosen for, because another game
    /// may need a fair start.
    fn without_choice_of_empty_board(self) -> Self {
        Self { chosen_fair_start: self.chosen_fair_start.filter(|&is_fair| is_fair), ..self }
    }

    pub fn terms(self, settings: Settings) -> Terms {
        Terms {
            rules: self.game_rules(),
            fair: self.beginning().is_fair(),
            clock: self.clock,
            side: self.lineup.first_plays,
            first_to_three: self.first_to_three,
            person: Some(settings.people()[0]),
        }
    }

    pub fn beginning(self) -> Beginning {
        if self.is_fair() && opening::is_offered_for(self.game_rules()) {
            Beginning::Dealt
        } else {
            Beginning::EmptyBoard
        }
    }
}
