//! What is going on: the game in progress, and whatever has the board in its place.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    exercise::{Exercise, Purpose},
    live::{Live, live_title},
    outcome::Outcome,
    place::Place,
    preferences::Preferences,
    reviewing::Reviewing,
};
use crate::{
    ai::Opponent,
    rules::{Cell, Game, GameResult, Side, Timeline},
    store::Session,
    text::{Phrase, Words, phrase},
};

/// The only truth. Entities, hints and saves are derived from it, and only requests change it.
#[derive(Resource, Default)]
pub struct Stage {
    /// The game in progress. It waits, untouched, during any other activity.
    pub session: Session,
    /// A live room, which has the Play tab in its place. It stays connected during any activity.
    pub live: Option<Live>,
    pub activity: Activity,
    /// A line being played out over the activity's own board.
    pub demo: Option<Demo>,
    /// The lesson and the puzzle that were left for another tab.
    pub parked: Vec<(Tab, Activity)>,
    /// "Play for me" was pressed, and its move has yet to come.
    pub awaits_play_for_me: bool,
    /// Counts changes, so that an answer to an earlier stage can be told from a current one.
    pub revision: u64,
}

#[derive(Default)]
pub enum Activity {
    #[default]
    Play,
    Live,
    Lessons,
    Defences,
    /// The library is being generated, and then this place opens.
    Awaiting(Place),
    Games,
    Review(Reviewing),
    Exercise(Box<Exercise>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tab {
    Play,
    Learn,
    Puzzles,
    Games,
}

pub struct Demo {
    pub kind: DemoKind,
    pub game: Game,
    pub coming: VecDeque<Cell>,
    pub has_begun: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DemoKind {
    /// The game comes back when the line ends.
    ShowMe,
    /// The answer to a wrong move, which stays on the board.
    Refutation,
}

impl Stage {
    /// The game on the board.
    pub fn shown(&self) -> &Game {
        self.demo.as_ref().map_or(self.own_game(), |demo| &demo.game)
    }

    /// The activity's game, whatever line is being played out over it.
    pub fn own_game(&self) -> &Game {
        match &self.activity {
            Activity::Exercise(exercise) => &exercise.game,
            _ => self.timeline().unwrap_or(&self.session.timeline).shown(),
        }
    }

    pub fn has_board(&self) -> bool {
        matches!(
            self.activity,
            Activity::Play | Activity::Live | Activity::Review(_) | Activity::Exercise(_)
        )
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.activity, Activity::Play)
    }

    pub fn live_on_board(&self) -> Option<&Live> {
        self.live.as_ref().filter(|_| matches!(self.activity, Activity::Live))
    }

    /// Whether the board holds a game that is being played, here or live.
    pub fn is_in_game(&self) -> bool {
        matches!(self.activity, Activity::Play | Activity::Live)
    }

    /// What the window or the tab is called.
    pub fn title(&self) -> Phrase {
        let state = self.live.as_ref().and_then(|live| live.client.state());
        state.map_or(phrase(Words::Title), live_title)
    }

    /// The line that "Show me" is playing out.
    pub fn show_me(&self) -> Option<&Demo> {
        self.demo.as_ref().filter(|demo| demo.kind == DemoKind::ShowMe)
    }

    /// Memory mode is for playing: the coach's lessons and reviews need the ages.
    pub fn hides_age(&self, preferences: &Preferences) -> bool {
        preferences.settings.memory_mode && self.is_in_game()
    }

    /// The moves that the player can step through.
    pub fn timeline(&self) -> Option<&Timeline> {
        match &self.activity {
            Activity::Play => Some(&self.session.timeline),
            Activity::Live => Some(&self.live.as_ref()?.timeline),
            Activity::Review(reviewing) => Some(&reviewing.timeline),
            _ => None,
        }
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        match &self.activity {
            Activity::Exercise(exercise) => Some(exercise),
            _ => None,
        }
    }

    pub fn tab(&self) -> Tab {
        let origin =
            |review: &Reviewing| if review.is_from_archive { Tab::Games } else { Tab::Play };
        match &self.activity {
            Activity::Play | Activity::Live => Tab::Play,
            Activity::Lessons | Activity::Defences => Tab::Learn,
            Activity::Awaiting(place) => place.tab(),
            Activity::Games => Tab::Games,
            Activity::Review(reviewing) => origin(reviewing),
            Activity::Exercise(exercise) => match &exercise.purpose {
                Purpose::Lesson { .. } | Purpose::Defence { .. } => Tab::Learn,
                Purpose::Puzzle { .. } | Purpose::Daily(_) => Tab::Puzzles,
                Purpose::Blunder { review, .. } => origin(review),
            },
        }
    }

    /// Where the player is in the lessons or the puzzles.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn place(&self) -> Option<Place> {
        Some(match &self.activity {
            Activity::Play | Activity::Live | Activity::Games | Activity::Review(_) => return None,
            Activity::Lessons => Place::Lessons,
            Activity::Defences => Place::Defences,
            Activity::Awaiting(place) => *place,
            Activity::Exercise(exercise) => match exercise.purpose {
                Purpose::Lesson { lesson, index } => Place::Step { lesson, index },
                Purpose::Defence { index, is_guided } => Place::Defence { index, is_guided },
                Purpose::Puzzle { .. } => Place::Puzzle,
                Purpose::Daily(date) => Place::Daily(date),
                Purpose::Blunder { .. } => return None,
            },
        })
    }

    /// How the game on the board has ended, for the person who is looking at it.
    pub fn outcome(&self) -> Option<Outcome> {
        let viewer = match &self.activity {
            Activity::Exercise(exercise) => Some(exercise.step.drill.player()),
            Activity::Review(reviewing) => reviewing.lineup.own_side(),
            Activity::Live => self.live.as_ref()?.own_side(),
            _ => self.session.lineup.own_side(),
        };
        Some(Outcome::of(self.result()?, viewer))
    }

    /// How the game on the board has ended, whether by its last move or by its players.
    pub fn result(&self) -> Option<GameResult> {
        match &self.activity {
            Activity::Play if self.demo.is_none() => self.session.shown_result(),
            Activity::Live => self.live.as_ref().filter(|live| live.timeline.is_at_end())?.result(),
            Activity::Review(reviewing)
                if self.demo.is_none() && reviewing.timeline.is_at_end() =>
            {
                reviewing.result
            }
            _ => GameResult::on_board(self.shown()),
        }
    }

    /// Whether the player wants hints on the game in progress, and may have them.
    pub fn wants_hints(&self, preferences: &Preferences) -> bool {
        preferences.settings.hints && self.session.policy().allows_hints
    }

    /// The opponent that should be thinking about the game in progress.
    pub fn computer_to_move(&self) -> Option<Opponent> {
        if !self.is_playing() || self.demo.is_some() || self.session.shown_result().is_some() {
            return None;
        }
        let Session { timeline, lineup, paused, .. } = &self.session;
        let seated = lineup.seat(timeline.shown().to_move()?).opponent();
        if self.awaits_play_for_me {
            return Some(seated.unwrap_or(Opponent::strongest(self.session.rules())));
        }
        // Short of the last move the player is only looking.
        if timeline.is_at_end() && !paused { seated } else { None }
    }

    /// Whether undo and redo stop at this ply. In a review they stop at every one.
    fn is_stop(&self, ply: usize) -> bool {
        !self.is_playing()
            || self.session.policy().stops_only_for.is_none_or(|side| side == Side::after(ply))
    }

    pub fn undo_target(&self) -> Option<usize> {
        let earliest = if self.is_playing() { self.session.policy().fixed_plies } else { 0 };
        (earliest..self.timeline()?.cursor()).rev().find(|&ply| self.is_stop(ply))
    }

    pub fn redo_target(&self) -> Option<usize> {
        let timeline = self.timeline()?;
        let end = timeline.whole().plies();
        (timeline.cursor() + 1..=end).find(|&ply| ply == end || self.is_stop(ply))
    }
}
