//! The state of the review screen, where the player steps through a finished game.

use crate::{
    coach::{review::Review, reviewed_move::ReviewedMove},
    play::{Lineup, Seat, Session},
    rules::{GameResult, Timeline},
};

#[derive(Clone)]
pub struct ReviewState {
    pub timeline: Timeline,
    pub lineup: Lineup,
    pub result: Option<GameResult>,
    pub dealt_plies: usize,
    /// Whether the review was opened from the Games tab. If so, closing it returns there.
    pub is_from_games_tab: bool,
    /// The review's own Hints switch. It starts from the saved setting, but changing it does not
    /// change the setting.
    pub shows_hints: bool,
}

impl ReviewState {
    pub fn of(session: &Session, is_from_games_tab: bool, shows_hints: bool) -> Self {
        let timeline = if is_from_games_tab {
            session.timeline.whole().clone().into()
        } else {
            session.timeline.clone()
        };
        Self {
            timeline,
            lineup: session.lineup,
            result: session.result,
            dealt_plies: session.dealt_plies().min(session.timeline.whole().plies()),
            is_from_games_tab,
            shows_hints,
        }
    }

    /// The plies at which a person at this screen made a costly move.
    pub fn blunders(&self, review: &Review) -> Vec<usize> {
        let is_blunder_by_person = |played: &ReviewedMove| {
            played.is_costly() && self.lineup.seat(played.side) == Seat::Person
        };
        review
            .moves()
            .filter(|&(_, played)| is_blunder_by_person(played))
            .map(|(ply, _)| ply)
            .collect()
    }
}
