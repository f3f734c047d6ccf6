//! An exercise: a start, a goal, an opponent and some hints. Levels, lesson steps, puzzles and second tries
//! at a blunder are all exercises. They differ in what is recorded and in what comes next.

use strum::FromRepr;

use super::{
    level::{LevelSource, LevelTry},
    outcome::Feat,
    review_state::ReviewState,
    study_location::StudyLocation,
};
use crate::{
    coach::{
        drill::{Drill, ExerciseSpec},
        lessons::Lesson,
        mistake::Mistake,
        puzzle_run::RunPuzzleId,
    },
    journey::{DAILY_TRIES, Stars, TryRow},
    rules::Game,
    store::{BoardDay, Store},
    text::Phrase,
};

pub struct Exercise {
    pub source: Source,
    /// The start, the goal and the opponent.
    pub drill: Drill,
    pub task: Phrase,
    pub success_message: Phrase,
    /// The start, followed by the moves of both sides.
    pub game: Game,
    pub phase: Phase,
    pub hint: HintStep,
    /// The player has asked for a hint.
    pub had_help: bool,
    /// How many plies were left when the player last took back a wrong move, if they have.
    pub undone_to: Option<usize>,
}

/// Where an exercise comes from. Each source has a file in `requests/exercises`.
#[derive(Clone)]
pub enum Source {
    Lesson {
        lesson: Lesson,
        index: usize,
    },
    /// The game against the defence with this index, in the lesson on the edge opening.
    Defence {
        index: usize,
        is_guided: bool,
    },
    RunPuzzle(RunPuzzleId),
    /// A second try at the puzzle with this index in a run that has ended.
    MissedPuzzle {
        index: usize,
    },
    Level(LevelTry),
    /// `later` holds the plies of the blunders that the player will retry after this one.
    Blunder {
        review: Box<ReviewState>,
        later: Vec<usize>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    Trying,
    /// The player has moved, and the computer is judging the move.
    Judging,
    Solved,
    /// A move was wrong, and the player has been told.
    Wrong(Mistake),
}

/// How much the coach shows of the right move. A saved attempt holds its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr)]
#[repr(u8)]
pub enum HintStep {
    Hidden,
    Line,
    /// The next step plays the whole answer as a demo, and then comes back to this one.
    Cell,
    /// The coach points out and explains every move, to the end of the exercise.
    EveryMove,
}

/// The screen that Back leads to from an exercise.
pub enum Parent<'a> {
    Study(StudyLocation),
    Review(&'a ReviewState),
}

impl Exercise {
    pub fn new(spec: ExerciseSpec, source: Source) -> Self {
        let ExerciseSpec { drill, is_guided, task, success_message } = spec;
        Self {
            source,
            game: drill.start.clone(),
            drill,
            task,
            success_message,
            phase: Phase::Trying,
            hint: if is_guided { HintStep::EveryMove } else { HintStep::Hidden },
            had_help: false,
            undone_to: None,
        }
    }

    /// Whether the player has made a move, and has yet to reach the goal.
    pub fn is_under_way(&self) -> bool {
        self.game != self.drill.start && self.phase != Phase::Solved
    }

    /// Whether the player has asked for a hint, or has taken back a wrong move.
    pub fn was_helped(&self) -> bool {
        self.had_help || self.undone_to.is_some()
    }

    /// Whether it can no longer be solved at the first try without help.
    pub fn has_slipped(&self) -> bool {
        self.was_helped() || matches!(self.phase, Phase::Wrong(_))
    }

    /// The plies of the game, without a move that is still being judged. The text on the screen counts
    /// these, so that it does not flicker.
    pub fn plies_judged(&self) -> usize {
        self.game.plies() - usize::from(self.phase == Phase::Judging)
    }

    /// A level is an exercise with a par. It gives its hints in steps, and goes on after a wrong move.
    pub fn level(&self) -> Option<&LevelTry> {
        if let Source::Level(level_try) = &self.source { Some(level_try) } else { None }
    }

    /// How much of the hint is drawn on the board.
    pub fn hint_on_board(&self) -> HintStep {
        match self.level() {
            Some(LevelTry { source: LevelSource::Map(map_level), .. }) if map_level.is_guided => {
                HintStep::Cell
            }
            _ => self.hint,
        }
    }

    /// The stars for reaching the goal with the moves so far, if this exercise has a par.
    pub fn stars(&self) -> Option<Stars> {
        Some(self.level()?.level.stars(&self.game, self.had_help, self.undone_to.is_some()))
    }

    /// How many plies the player has added since the start or since Undo. On a daily board, a try counts
    /// from the first of them.
    pub fn plies_in_try(&self) -> usize {
        self.game.plies().saturating_sub(self.undone_to.unwrap_or(self.drill.start.plies()))
    }

    /// The moves of a level so far, as a row of squares.
    pub fn row(&self) -> Option<TryRow> {
        let moves_before =
            |ply| self.level().map(|it| it.level.moves_made(&self.game.truncated(ply)) as u8);
        let wrong_ply = match &self.phase {
            Phase::Wrong(mistake) => Some(mistake.ply),
            Phase::Solved => None,
            Phase::Trying | Phase::Judging => self.drill.wrong_ply(),
        };
        let plies = self.game.plies();
        Some(TryRow {
            moves: moves_before(plies)?,
            kept: moves_before(wrong_ply.unwrap_or(plies))?,
        })
    }

    /// On a daily board, the day's result without the try that is under way, which would give away whether
    /// its moves were right.
    pub fn day_so_far(&self, saves: &Store) -> Option<BoardDay> {
        let mut day = saves.journey().day(self.level()?.date()?);
        if !day.is_won()
            && matches!(self.phase, Phase::Trying | Phase::Judging)
            && self.plies_in_try() > 0
        {
            day.tries = day.tries.saturating_sub(1);
            day.rows.truncate(day.tries.into());
        }
        Some(day)
    }

    /// Whether this is a daily board that has been won, or whose tries have all been used.
    pub fn has_daily_result(&self, saves: &Store) -> bool {
        self.day_so_far(saves)
            .is_some_and(|day| day.is_won() || usize::from(day.tries) >= DAILY_TRIES)
    }

    /// How much to celebrate reaching the goal.
    pub fn feat(&self) -> Feat {
        match self.level() {
            None => Feat::Practice,
            Some(level_try) if level_try.completes_land() => Feat::Greatest,
            Some(_) if self.stars() == Some(Stars::THREE) => Feat::Great,
            Some(_) => Feat::Win,
        }
    }

    /// A puzzle of the run has no parent, because it is the first screen of its tab.
    pub fn parent(&self) -> Option<Parent<'_>> {
        Some(match &self.source {
            Source::Level(LevelTry { source: LevelSource::Made { is_own: true, .. }, .. }) => {
                Parent::Study(StudyLocation::Maker)
            }
            Source::Lesson { .. } | Source::Level(_) => Parent::Study(StudyLocation::Map),
            Source::Defence { .. } => Parent::Study(StudyLocation::Defences),
            Source::MissedPuzzle { .. } => Parent::Study(StudyLocation::Puzzle),
            Source::Blunder { review, .. } => Parent::Review(review),
            Source::RunPuzzle(_) => return None,
        })
    }

    /// The location that brings this exercise back after a reload.
    pub fn location(&self) -> Option<StudyLocation> {
        Some(match self.source {
            Source::Lesson { lesson, index } => StudyLocation::Step { lesson, index },
            Source::Defence { index, is_guided } => StudyLocation::Defence { index, is_guided },
            Source::RunPuzzle(_) | Source::MissedPuzzle { .. } => StudyLocation::Puzzle,
            Source::Level(LevelTry { ref source, .. }) => match source {
                // After midnight a reload brings the new board, unless that would interrupt a try.
                LevelSource::Daily { was_today: true, .. } if !self.is_under_way() => {
                    StudyLocation::TodaysBoard
                }
                _ => source.location(),
            },
            Source::Blunder { .. } => return None,
        })
    }
}
