//! What is going on: the game in progress, and whatever has the board in its place.

mod drilling;

use std::collections::VecDeque;

use bevy::prelude::*;
pub use drilling::{Drilling, Phase, Purpose};

use super::{interface::Preferences, request::Tab};
use crate::{
    ai::Opponent,
    coach::review::{Review, Reviewed},
    rules::{Cell, Game, Side, Timeline},
    store::{Lineup, Player, Session},
};

/// The only truth. Entities, hints and saves are derived from it, and only `apply` changes it.
#[derive(Resource, Default)]
pub struct Stage {
    /// It waits, untouched, during any other activity.
    pub session: Session,
    pub activity: Activity,
    /// A line being played out over the activity's own board.
    pub demo: Option<Demo>,
    /// The lesson and the puzzle that were left for another tab.
    pub parked: Vec<(Tab, Activity)>,
    pub is_paused: bool,
    /// "Play for me" is waiting for its move.
    pub is_standing_in: bool,
    /// Counts changes, so that an answer to an earlier stage can be told from a current one.
    pub revision: u64,
}

#[derive(Default)]
pub enum Activity {
    #[default]
    Play,
    Lessons,
    Defences,
    /// The puzzles are being generated.
    AwaitingPuzzle,
    Games,
    Review(Reviewing),
    Drill(Box<Drilling>),
}

#[derive(Clone)]
pub struct Reviewing {
    pub timeline: Timeline,
    pub lineup: Lineup,
    /// The tab that "Back" returns to.
    pub origin: Tab,
}

impl Reviewing {
    /// The plies of the blunders that people made.
    pub fn blunders(&self, review: &Review) -> Vec<usize> {
        let is_theirs = |played: &Reviewed| {
            played.can_be_bettered() && self.lineup.player(played.side) == Player::Person
        };
        (0..review.moves.len()).filter(|&ply| is_theirs(&review.moves[ply])).collect()
    }
}

pub struct Demo {
    pub game: Game,
    pub coming: VecDeque<Cell>,
    pub has_begun: bool,
    /// A refutation stays on the board; "Show me" comes back.
    pub returns: bool,
}

impl Stage {
    /// The game on the board.
    pub fn shown(&self) -> &Game {
        self.demo.as_ref().map_or(self.own_game(), |demo| &demo.game)
    }

    /// The activity's game, whatever line is being played out over it.
    pub fn own_game(&self) -> &Game {
        match &self.activity {
            Activity::Drill(drilling) => &drilling.game,
            Activity::Review(reviewing) => reviewing.timeline.shown(),
            _ => self.session.timeline.shown(),
        }
    }

    pub fn has_board(&self) -> bool {
        matches!(self.activity, Activity::Play | Activity::Review(_) | Activity::Drill(_))
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.activity, Activity::Play)
    }

    /// Memory mode is for playing: the coach's lessons and reviews need the ages.
    pub fn hides_age(&self, preferences: &Preferences) -> bool {
        preferences.settings.memory_mode && self.is_playing()
    }

    /// The moves that the player can step through.
    pub fn timeline(&self) -> Option<&Timeline> {
        match &self.activity {
            Activity::Play => Some(&self.session.timeline),
            Activity::Review(reviewing) => Some(&reviewing.timeline),
            _ => None,
        }
    }

    pub fn drilling(&self) -> Option<&Drilling> {
        if let Activity::Drill(drilling) = &self.activity { Some(drilling) } else { None }
    }

    pub fn tab(&self) -> Tab {
        match &self.activity {
            Activity::Play => Tab::Play,
            Activity::Lessons | Activity::Defences => Tab::Learn,
            Activity::AwaitingPuzzle => Tab::Puzzles,
            Activity::Games => Tab::Games,
            Activity::Review(reviewing) => reviewing.origin,
            Activity::Drill(drilling) => match &drilling.purpose {
                Purpose::Lesson { .. } | Purpose::Defence { .. } => Tab::Learn,
                Purpose::Puzzle { .. } => Tab::Puzzles,
                Purpose::Blunder { review, .. } => review.origin,
            },
        }
    }

    fn player_to_move(&self) -> Option<Player> {
        Some(self.session.lineup.player(self.session.timeline.shown().to_move()?))
    }

    /// Whether a person may place a mark now.
    pub fn awaits_person(&self) -> bool {
        self.demo.is_none()
            && match &self.activity {
                Activity::Play => {
                    self.player_to_move() == Some(Player::Person) && !self.is_standing_in
                }
                Activity::Drill(drilling) => drilling.phase == Phase::Trying,
                _ => false,
            }
    }

    /// The opponent that should be thinking about the game in progress.
    pub fn thinker(&self) -> Option<Opponent> {
        let seated =
            self.player_to_move().filter(|_| self.is_playing() && self.demo.is_none())?.opponent();
        if self.is_standing_in {
            return seated.or(Some(Opponent::strongest(self.session.rules())));
        }
        // Short of the last move the player is only looking.
        seated.filter(|_| self.session.timeline.is_at_end() && !self.is_paused)
    }

    /// Whether undo and redo stop at this ply: against the computer, only the person's turns do.
    fn is_stop(&self, ply: usize) -> bool {
        let lineup = self.session.lineup;
        !self.is_playing()
            || lineup.rival().is_none()
            || lineup.player(Side::after(ply)) == Player::Person
    }

    pub fn undo_target(&self) -> Option<usize> {
        (0..self.timeline()?.cursor()).rev().find(|&ply| self.is_stop(ply))
    }

    pub fn redo_target(&self) -> Option<usize> {
        let timeline = self.timeline()?;
        let end = timeline.whole().plies();
        (timeline.cursor() + 1..=end).find(|&ply| ply == end || self.is_stop(ply))
    }
}
