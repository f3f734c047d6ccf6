//! [`Session`]: one game with its moves, its players and its result. It is also what a saved game holds.

use std::ops::Not;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::{Beginning, Challenge, GameId, Lineup, MatchScore, Seat};
use crate::rules::{Cell, Game, GameResult, MoveError, Rules, Side, Timeline};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Session {
    pub id: GameId,
    /// It rises with each saved change. If two copies have the same moves, it tells which is the newer.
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
    /// The seed from which the computer picks among equally good moves.
    pub seed: u32,
    #[serde(default, skip_serializing_if = "Beginning::is_empty_board")]
    pub beginning: Beginning,
    /// Undo, "Play for me" or hints were used.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub helped: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub paused: bool,
    /// The friend has been sent a link to the latest position.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub sent: bool,
    /// The lines of play that Undo has dropped. In a merge, a copy that still has one of them is simply out of
    /// date, and does not become a branch.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub taken_back: Vec<Game>,
    /// The player's side comes only from a link. They have not moved here, or said that it is right.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_side_unconfirmed: bool,
    /// The id that the game has in links and on other devices, if it had to be saved here under another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub version_of: Option<GameId>,
    /// Who played, if the game came from a link to somebody else's game against the computer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub challenge: Option<Challenge>,
    /// The game came from a link or a record, and a move has since been made in it on this device.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_continued_here: bool,
}

/// How much a copy of a game knows about who played it. In a merge, the copy that knows more decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum KnownSeats {
    /// The copy came from a record, or from a link that does not say who plays.
    None,
    /// See [`Session::is_side_unconfirmed`].
    Guessed,
    Certain,
}

/// Whether a game's result goes into the score, or why not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Counting {
    #[default]
    Scores,
    /// It is already in one of the totals that `scores.json` carries, so it is not counted again.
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
        Self { seed, ..Self::from_game(id, Game::new(rules), lineup) }
    }

    /// A session for a game that may already have moves.
    pub fn from_game(id: GameId, game: Game, lineup: Lineup) -> Self {
        Self {
            id,
            lineup: lineup.fit_for(game.rules()),
            result: GameResult::on_board(&game),
            timeline: game.into(),
            ..Self::default()
        }
    }

    pub fn imported(id: GameId, game: Game) -> Self {
        Self { counting: Counting::Imported, ..Self::from_game(id, game, Lineup::TWO_PEOPLE) }
    }

    /// The same players on the same sides, with this game counted in their match.
    pub fn lineup_for_next_game(&self) -> Lineup {
        let score = self.match_score();
        let goes_on = score.is_some_and(|score| score.winner().is_none());
        Lineup {
            match_score: score.map(MatchScore::for_next_game),
            match_began_with: goes_on.then(|| self.match_id()),
            ..self.lineup
        }
    }

    /// The game that follows this one with the same players. After a finished game it is a rematch, in
    /// which they swap sides.
    pub fn next_game(&self, id: GameId, seed: u32) -> Self {
        let lineup = self.lineup_for_next_game();
        let (beginning, lineup, rules) = if self.is_over() {
            (self.beginning.of_rematch(), lineup.swapped(), self.rules().for_swapped_sides())
        } else {
            (self.beginning.of_new_game(), lineup, self.rules())
        };
        let opening = beginning.start_after(self.timeline.whole(), rules);
        Self { beginning, seed, ..Self::from_game(id, opening, lineup) }
    }

    /// A match is known by its first game.
    pub fn match_id(&self) -> GameId {
        self.lineup.match_began_with.unwrap_or(self.id)
    }

    /// The score of the match, with this game's result if it has one that counts.
    pub fn match_score(&self) -> Option<MatchScore> {
        let before = self.lineup.match_score?;
        let winner = self.result.and_then(GameResult::winner);
        let counted = winner.filter(|_| self.counting == Counting::Scores);
        Some(counted.map_or(before, |side| before.with_win_for(self.lineup.seat_index(side))))
    }

    /// Whether this is the game that has decided a match.
    pub fn ends_match(&self) -> bool {
        let is_decided = |score: Option<MatchScore>| score.and_then(MatchScore::winner).is_some();
        is_decided(self.match_score()) && !is_decided(self.lineup.match_score)
    }

    /// Checks a session that was read from storage, and returns `None` if its result contradicts its moves.
    /// An opponent that cannot play the game's rules is replaced by one that can.
    pub fn checked(self) -> Option<Self> {
        let is_sound = match GameResult::on_board(self.timeline.whole()) {
            Some(result) => self.result == Some(result),
            None => self.result.is_none_or(GameResult::is_early),
        };
        is_sound.then(|| Self { lineup: self.lineup.fit_for(self.rules()), ..self })
    }

    /// The id by which links and other devices know this game.
    pub fn original_id(&self) -> GameId {
        self.version_of.unwrap_or(self.id)
    }

    /// Whether this is somebody else's finished game, which came from a link or a record.
    pub fn is_shared_result(&self) -> bool {
        let is_untouched_import = self.counting == Counting::Imported && !self.is_continued_here;
        is_untouched_import && self.is_over() && self.lineup.rival().is_none()
    }

    /// What a link to the end of this game says about who played it.
    pub(super) fn challenge_to_share(&self) -> Option<Challenge> {
        match self.lineup.rival() {
            Some(Seat::Computer(opponent)) => {
                Some(Challenge { opponent, sender: self.lineup.first_plays, helped: self.helped })
            }
            _ => self.challenge,
        }
    }

    pub fn known_seats(&self) -> KnownSeats {
        if self.counting == Counting::Imported {
            KnownSeats::None
        } else if self.is_side_unconfirmed {
            KnownSeats::Guessed
        } else {
            KnownSeats::Certain
        }
    }

    /// Seats the player on `side` in a game that came from a link. Once confirmed, a side never changes.
    pub fn confirm_side(&mut self, side: Side) {
        if self.is_side_unconfirmed {
            self.is_side_unconfirmed = false;
            self.lineup.first_plays = side;
        }
    }

    /// The same game as a second line of play, which does not score.
    pub fn into_branch(self) -> Self {
        let counting = match self.counting {
            Counting::Scores | Counting::Carried => Counting::Branch,
            unscored => unscored,
        };
        Self { counting, ..self }
    }

    pub fn rules(&self) -> Rules {
        self.timeline.whole().rules()
    }

    /// As [`Beginning::dealt_plies`].
    pub fn dealt_plies(&self) -> usize {
        self.beginning.dealt_plies()
    }

    pub fn awaits_deal(&self) -> bool {
        self.timeline.whole().plies() < self.dealt_plies() && !self.is_over()
    }

    /// How many moves the players have made themselves, after any dealt opening.
    pub fn own_plies(&self) -> usize {
        self.timeline.whole().plies().saturating_sub(self.dealt_plies())
    }

    /// Whether the player passed. It is `None` unless this game is the final test and has ended.
    pub fn passes_final_test(&self) -> Option<bool> {
        let is_won = self.result?.winner() == Some(self.lineup.first_plays);
        let is_clean = !self.helped && self.counting == Counting::Scores;
        (self.beginning == Beginning::FinalTest).then_some(is_won && is_clean)
    }

    pub fn is_over(&self) -> bool {
        self.result.is_some()
    }

    /// The result, unless the player is looking at an earlier position.
    pub fn shown_result(&self) -> Option<GameResult> {
        if self.timeline.is_at_end() { self.result } else { None }
    }

    /// Whether nothing has happened in it yet, so that there is nothing to save.
    pub fn is_untouched(&self) -> bool {
        self.timeline.whole().plies() == 0
            && self.beginning == Beginning::EmptyBoard
            && self.taken_back.is_empty()
            && !self.is_over()
            && !self.sent
            && !self.paused
    }

    /// Whether the player would mind losing it: it has a result, or a friend is waiting for it.
    pub fn is_worth_keeping(&self) -> bool {
        self.is_over() || self.lineup.has_friend()
    }

    /// Whether Games lists it. A game in which only the computer has moved is not listed.
    pub fn is_listed(&self) -> bool {
        let computer_opens =
            self.lineup.has_person() && self.lineup.seat(Side::X).opponent().is_some();
        let least_plies = if computer_opens { 2 } else { 1 };
        self.is_over() || self.sent || self.own_plies() >= least_plies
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

    /// Plays at the cursor. `id_if_new` is used if that makes a new game, as in [`Self::play_on`].
    pub fn play(&mut self, cell: Cell, id_if_new: GameId) -> Result<(), MoveError> {
        if self.shown_result().is_some() {
            return Err(MoveError::GameOver);
        }
        let mut next = self.timeline.displayed_game().clone();
        next.play(cell)?;
        if self.is_over() && next == *self.timeline.whole() {
            self.timeline = next.into();
            return Ok(());
        }
        self.play_on(id_if_new);
        self.result = GameResult::on_board(&next);
        self.timeline = next.into();
        self.is_continued_here = self.counting == Counting::Imported;
        self.sent = false;
        self.is_side_unconfirmed = false;
        Ok(())
    }

    /// Drops the moves after the cursor. If the game had ended, its saved copy keeps that ending, and this
    /// session becomes a new game with the id `id_if_new`.
    pub fn play_on(&mut self, id_if_new: GameId) {
        if self.timeline.is_at_end() {
            return;
        }
        // The computer repeats its move from the same seed, so taking back only that gains nothing.
        let is_help = self.is_over() || self.has_own_move_after_cursor();
        if self.is_over() {
            self.lineup.match_score = self.match_score();
            self.lineup.match_began_with = self.lineup.match_score.map(|_| self.match_id());
            self.id = id_if_new;
            self.version_of = None;
            self.challenge = None;
            self.result = None;
            self.taken_back.clear();
            if self.counting != Counting::Imported {
                self.counting = Counting::Replay;
            }
        } else {
            self.remember_taken_back(self.timeline.whole().clone());
        }
        if is_help {
            self.mark_as_helped();
        }
        self.timeline = self.timeline.displayed_game().clone().into();
    }

    fn has_own_move_after_cursor(&self) -> bool {
        let first_mover = self.timeline.displayed_game().position().to_move();
        let later_plies = self.timeline.whole().plies() - self.timeline.cursor();
        let mut movers = [first_mover, !first_mover].into_iter().take(later_plies);
        movers.any(|side| self.lineup.seat(side) == Seat::Person)
    }

    pub fn remember_taken_back(&mut self, line: Game) {
        if !self.taken_back.iter().any(|known| known.continues(&line)) {
            self.taken_back.retain(|known| !line.continues(known));
            self.taken_back.push(line);
        }
    }

    /// Marks the game as helped. A game that has ended keeps the result that it first had.
    pub fn mark_as_helped(&mut self) {
        self.helped |= self.policy().marks_help && !self.is_over();
    }

    /// Ends the game before the board has decided it, as by resignation.
    pub fn end_early(&mut self, result: GameResult) {
        if !self.is_over() {
            self.timeline.jump_to_end();
            self.result = Some(result);
            self.sent = false;
            self.is_side_unconfirmed = false;
        }
    }

    /// Whether this game has been through `game`, even if those moves were then taken back.
    pub fn has_been_through(&self, game: &Game) -> bool {
        [self.timeline.whole()].into_iter().chain(&self.taken_back).any(|line| line.continues(game))
    }
}
