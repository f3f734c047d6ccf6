//! The choices in the dialog that sets up the next game.

use crate::{
    ai::opening,
    journey::{balanced_shape, is_balanced_shape},
    play::{Beginning, Lineup, Session},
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
    /// It becomes the setting only when the game starts.
    pub memory_mode: bool,
}

impl Setup {
    pub fn of(session: &Session, settings: Settings) -> Self {
        let rules = session.rules();
        let mut setup = Self {
            rules,
            lineup: session.lineup,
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

    pub fn terms(self) -> Terms {
        Terms {
            rules: self.rules,
            fair: self.beginning().is_fair(),
            clock: self.clock,
            side: self.lineup.first_plays,
        }
    }

    pub fn beginning(self) -> Beginning {
        if self.is_fair() && opening::is_offered_for(self.rules) {
            Beginning::Dealt
        } else {
            Beginning::EmptyBoard
        }
    }
}
