//! One game as it is saved: its moves, its players and its result.

use std::ops::Not;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::{GameId, Lineup, Policy, Seat, is_default};
use crate::{
    ai::Opening,
    rules::{Cell, Game, GameResult, MoveError, Rules, Side, Timeline},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Session {
    pub id: GameId,
    /// Counts the saved changes. It settles which of two copies is the later where the moves cannot.
    pub revision: u32,
    /// The time of the last move.
    pub saved_at: DateTime<Utc>,
    #[serde(flatten)]
    pub timeline: Timeline,
    #[serde(flatten)]
    pub lineup: Lineup,
    /// How the whole timeline ended. Once there is a result, the moves never change.
    pub result: Option<GameResult>,
    pub counting: Counting,
    /// Decides between the computer's equal moves.
    pub seed: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub beginning: Beginning,
    /// Undo, "Play for me" or hints were used.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub helped: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub paused: bool,
    /// The friend has had a link to the game as it now stands.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub sent: bool,
    /// The lines that Undo has dropped. A copy that still holds one is out of date, and no rival.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub taken_back: Vec<Game>,
}

/// How a game was begun, which decides what its rematch is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Beginning {
    #[default]
    EmptyBoard,
    /// From a level opening, which the game's seed deals.
    Dealt,
    /// From the last game's dealt opening, with the sides swapped.
    Replayed,
    /// As the game against Perfect that ends the lessons.
    FinalTest,
}

impl Beginning {
    pub fn is_fair(self) -> bool {
        matches!(self, Self::Dealt | Self::Replayed)
    }

    /// The same kind of start, for a game that is no rematch.
    pub fn afresh(self) -> Self {
        if self.is_fair() { Self::Dealt } else { Self::EmptyBoard }
    }
}

/// Whether a game's result goes into the score, or why not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Counting {
    #[default]
    Scores,
    /// It is already in a running score that was carried over from format 1.
    Carried,
    /// It came from a record or a link, and nothing is known of who played it.
    Imported,
    /// It goes on from an earlier position of a game that had ended.
    Replay,
    /// Two copies of one game went different ways, and this is the second.
    Branch,
}

impl Session {
    pub fn new(id: GameId, rules: Rules, lineup: Lineup, seed: u32) -> Self {
        Self { seed, ..Self::holding(id, Game::new(rules), lineup) }
    }

    /// A game that has come this far somewhere else.
    pub fn holding(id: GameId, game: Game, lineup: Lineup) -> Self {
        Self {
            id,
            lineup: lineup.fit_for(game.rules()),
            result: GameResult::on_board(&game),
            timeline: game.into(),
            ..Self::default()
        }
    }

    pub fn imported(id: GameId, game: Game) -> Self {
        Self { counting: Counting::Imported, ..Self::holding(id, game, Lineup::TWO_PEOPLE) }
    }

    /// What was read from storage, unless its result contradicts its moves. An opponent that cannot
    /// play its rules is replaced.
    pub fn checked(self) -> Option<Self> {
        let is_sound = match GameResult::on_board(self.timeline.whole()) {
            Some(result) => self.result == Some(result),
            None => self.result.is_none_or(GameResult::is_early),
        };
        is_sound.then(|| Self { lineup: self.lineup.fit_for(self.rules()), ..self })
    }

    pub fn rules(&self) -> Rules {
        self.timeline.whole().rules()
    }

    /// How many of the first moves were dealt, and are nobody's own.
    pub fn dealt_plies(&self) -> usize {
        if self.beginning.is_fair() { Opening::PLIES } else { 0 }
    }

    pub fn awaits_deal(&self) -> bool {
        self.timeline.whole().plies() < self.dealt_plies() && !self.is_over()
    }

    /// The moves that the players have made themselves.
    pub fn own_plies(&self) -> usize {
        self.timeline.whole().plies().saturating_sub(self.dealt_plies())
    }

    /// Whether it has passed the final test, if it is that and has ended.
    pub fn passes_final_test(&self) -> Option<bool> {
        let is_won = self.result?.winner() == Some(self.lineup.first_plays);
        let is_clean = !self.helped && self.counting == Counting::Scores;
        (self.beginning == Beginning::FinalTest).then_some(is_won && is_clean)
    }

    pub fn policy(&self) -> Policy {
        Policy::of(self)
    }

    pub fn is_over(&self) -> bool {
        self.result.is_some()
    }

    /// The result, unless the player is looking at an earlier position.
    pub fn shown_result(&self) -> Option<GameResult> {
        if self.timeline.is_at_end() { self.result } else { None }
    }

    /// Whether nothing has happened in it yet, so that there is nothing to save.
    pub fn is_blank(&self) -> bool {
        self.timeline.whole().plies() == 0
            && self.beginning == Beginning::EmptyBoard
            && self.taken_back.is_empty()
            && !self.is_over()
            && !self.sent
            && !self.paused
    }

    /// Whether it is worth a row in Games. The computer's opening, left unanswered, is not.
    pub fn is_listed(&self) -> bool {
        let computer_opens =
            self.lineup.has_person() && self.lineup.seat(Side::X).opponent().is_some();
        self.is_over() || self.sent || self.own_plies() > usize::from(computer_opens)
    }

    /// Whether the next step is to give the friend a link: after a move, or as an invitation.
    pub fn needs_sending(&self) -> bool {
        let is_friends_turn =
            self.lineup.seat(self.timeline.whole().position().to_move()) == Seat::Friend;
        self.lineup.has_friend()
            && !self.sent
            && !self.awaits_deal()
            && (is_friends_turn || self.is_over())
    }

    /// Plays at the cursor. `spare_id` is used if that makes a new game, as in [`Self::play_on`].
    pub fn play(&mut self, cell: Cell, spare_id: GameId) -> Result<(), MoveError> {
        if self.shown_result().is_some() {
            return Err(MoveError::GameOver);
        }
        let mut next = self.timeline.shown().clone();
        next.play(cell)?;
        if self.is_over() && next == *self.timeline.whole() {
            self.timeline = next.into();
            return Ok(());
        }
        self.play_on(spare_id);
        self.result = GameResult::on_board(&next);
        self.timeline = next.into();
        self.sent = false;
        Ok(())
    }

    /// Drops the moves after the cursor. A game that has ended stays as it is, and this becomes a
    /// new one under `spare_id`.
    pub fn play_on(&mut self, spare_id: GameId) {
        if self.timeline.is_at_end() {
            return;
        }
        if self.is_over() {
            self.id = spare_id;
            self.result = None;
            self.taken_back.clear();
            if self.counting != Counting::Imported {
                self.counting = Counting::Replay;
            }
        } else {
            self.note_taken_back(self.timeline.whole().clone());
        }
        self.note_help();
        self.timeline = self.timeline.shown().clone().into();
    }

    pub(super) fn note_taken_back(&mut self, line: Game) {
        if !self.taken_back.iter().any(|known| known.continues(&line)) {
            self.taken_back.retain(|known| !line.continues(known));
            self.taken_back.push(line);
        }
    }

    pub fn note_help(&mut self) {
        self.helped |= self.policy().notes_help;
    }

    /// Ends a game that the rules would have let go on.
    pub fn end_early(&mut self, result: GameResult) {
        if !self.is_over() {
            self.timeline.jump(usize::MAX);
            self.result = Some(result);
            self.sent = false;
        }
    }

    /// Whether this game has been through `game`, even if those moves were then taken back.
    pub fn has_passed(&self, game: &Game) -> bool {
        [self.timeline.whole()].into_iter().chain(&self.taken_back).any(|line| line.continues(game))
    }
}
