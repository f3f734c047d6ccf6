//! The state of the review screen, where the player steps through a finished game and tries other moves.

use super::tab::Tab;
use crate::{
    coach::{review::Review, reviewed_move::ReviewedMove},
    play::{Lineup, Seat, Session},
    rules::{Cell, GameResult, Timeline},
};

#[derive(Clone)]
pub struct ReviewState {
    /// The game under review. During a variation, its cursor stays where the variation began.
    pub timeline: Timeline,
    pub variation: Option<Variation>,
    pub lineup: Lineup,
    pub result: Option<GameResult>,
    pub dealt_plies: usize,
    /// Whether the review was opened from the Games tab. If so, closing it returns there.
    pub is_from_games_tab: bool,
    /// The review's own Hints switch. It starts from the saved setting, but changing it does not
    /// change the setting.
    pub shows_hints: bool,
}

/// Moves that the player is trying out in place of the game's own. They are never saved.
#[derive(Clone)]
pub struct Variation {
    /// The game's first `first_ply` plies, followed by the player's moves.
    pub timeline: Timeline,
    pub first_ply: usize,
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
            variation: None,
            lineup: session.lineup,
            result: session.result,
            dealt_plies: session.dealt_plies().min(session.timeline.whole().plies()),
            is_from_games_tab,
            shows_hints,
        }
    }

    pub fn tab(&self) -> Tab {
        if self.is_from_games_tab { Tab::Games } else { Tab::Play }
    }

    /// The variation if there is one, and otherwise the game.
    pub fn shown_timeline(&self) -> &Timeline {
        self.variation.as_ref().map_or(&self.timeline, |variation| &variation.timeline)
    }

    /// How the moves of [`Self::shown_timeline`] end.
    pub fn final_result(&self) -> Option<GameResult> {
        match &self.variation {
            Some(variation) => GameResult::on_board(variation.timeline.whole()),
            None => self.result,
        }
    }

    /// Whether the move that was made after `ply` plies belongs to the variation.
    pub fn is_in_variation(&self, ply: usize) -> bool {
        self.variation.as_ref().is_some_and(|variation| ply >= variation.first_ply)
    }

    /// Plays a legal move for the side to move. The move that comes next anyway is just a step forward.
    pub(super) fn play(&mut self, cell: Cell) {
        let shown = self.shown_timeline();
        let ply = shown.cursor();
        if shown.whole().moves().get(ply) == Some(&cell) {
            return self.jump(ply + 1);
        }
        let timeline = shown.displayed_game().followed_by([cell]).into();
        self.variation = Some(Variation { timeline, first_ply: self.timeline.cursor() });
    }

    /// Going back to before the start of the variation ends it.
    pub(super) fn jump(&mut self, ply: usize) {
        match &mut self.variation {
            Some(variation) if ply >= variation.first_ply => variation.timeline.jump(ply),
            _ => self.return_to_game(ply),
        }
    }

    pub(super) fn return_to_game(&mut self, ply: usize) {
        self.variation = None;
        self.timeline.jump(ply);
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
