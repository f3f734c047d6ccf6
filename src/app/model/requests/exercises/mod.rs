//! Requests that open an exercise, and that act in the one on the board.
//!
//! `attempt` plays any exercise. Each of the other files is a source of exercises, and says only how its
//! exercises open, what is recorded of them, and what comes next.

pub mod attempt;
mod blunders;
mod lessons;
pub mod levels;
pub mod made;
pub mod puzzles;

use std::time::Duration;

use super::context::RequestContext;
use crate::{
    ai::Value,
    app::model::{
        daily::Today,
        exercise::{Phase, Source},
        stage::Activity,
        study_location::StudyLocation,
    },
    journey::Difficulty,
    rules::{Cell, Game},
    store::LocalDay,
};

/// Skip appears in the same spot as Next and "Try again". A press on Skip this soon after either is
/// treated as the second half of a double tap, and ignored.
const DOUBLE_TAP_TIME: Duration = Duration::from_millis(900);

#[derive(Clone, Debug, PartialEq)]
pub enum StudyRequest {
    Open(StudyLocation),
    AnotherBoard(Difficulty),
    /// Begins another puzzle run, once one has ended.
    NewRun,
    /// Retries the puzzle with this index in the run that has ended.
    RetryMiss(usize),
    /// Retries the player's costly moves in the game under review.
    Blunders,
    /// Takes back a wrong move, with all that was played after it.
    TakeBack,
    /// Starts a level again.
    Restart,
    /// The engine has found the value of each move in the level that is being opened from a link.
    OpenSolved(Game, Vec<(Cell, Value)>),
    /// Shows the next step of the hint.
    Hint,
    /// Moves to the next exercise. If this one is unsolved it is skipped, but a level starts again.
    Next,
    /// The local date or the time zone has changed.
    NewDay(LocalDay),
    /// Closes the card that offers today's board on the opening screen.
    DismissTodaysBoard,
}

impl StudyRequest {
    pub(super) fn apply(self, context: &mut RequestContext) {
        if matches!(self, Self::NewRun | Self::TakeBack | Self::Restart) {
            context.interface.last_advanced_at = Some(context.time.elapsed());
        }
        match self {
            Self::Open(location) => open(context, location),
            Self::AnotherBoard(difficulty) => levels::another_board(context, difficulty),
            Self::NewRun => puzzles::begin_run(context),
            Self::RetryMiss(index) => puzzles::retry_miss(context, index),
            Self::Blunders => blunders::open_first(context),
            Self::TakeBack => attempt::take_back(context),
            Self::Restart => levels::restart(context),
            Self::OpenSolved(start, values) => made::open_solved(context, start, &values),
            Self::Hint => attempt::show_hint(context),
            Self::Next => next(context),
            Self::NewDay(day) => new_day(context, day),
            Self::DismissTodaysBoard => context.interface.offers_todays_board = false,
        }
    }
}

pub fn open(context: &mut RequestContext, location: StudyLocation) {
    // This suspends a puzzle that is in progress, and drops whatever the other tab had suspended.
    if context.stage.tab() != location.tab() {
        context.change_stage().switch_tab(location.tab(), Activity::Loading(location.clone()));
    }
    match location {
        StudyLocation::Map => context.go_to(Activity::Map),
        StudyLocation::Step { lesson, index } => lessons::open_step(context, lesson, index),
        StudyLocation::Level(map_level) => levels::open_on_map(context, map_level),
        StudyLocation::TodaysBoard => levels::open_day(context, context.today.date),
        StudyLocation::BoardOfDay(date) => levels::open_day(context, date),
        StudyLocation::ExtraBoard { difficulty, seed } => {
            levels::open_extra(context, difficulty, seed)
        }
        StudyLocation::Maker => {
            context.interface.dialog = None;
            context.go_to(Activity::Maker)
        }
        StudyLocation::Made { .. } => context.go_to(Activity::Loading(location)),
        _ if !context.generated.is_ready() => context.go_to(Activity::Loading(location)),
        StudyLocation::Defences => context.go_to(Activity::Defences),
        StudyLocation::Defence { index, is_guided } => {
            lessons::open_defence(context, index, is_guided)
        }
        StudyLocation::Puzzle => puzzles::open_run(context),
    }
}

fn next(context: &mut RequestContext) {
    let Some(exercise) = context.stage.exercise() else { return };
    let (is_solved, had_help) = (exercise.phase == Phase::Solved, exercise.was_helped());
    let now = context.time.elapsed();
    if !is_solved
        && context.interface.last_advanced_at.is_some_and(|then| now < then + DOUBLE_TAP_TIME)
    {
        return;
    }
    match exercise.source.clone() {
        Source::Lesson { lesson, index } => lessons::open_step(context, lesson, index + 1),
        Source::Defence { index, is_guided } if is_guided || (is_solved && had_help) => {
            lessons::open_defence(context, index, false)
        }
        Source::Defence { .. } => context.go_to(Activity::Defences),
        Source::RunPuzzle(id) if !is_solved => puzzles::skip(context, id),
        Source::RunPuzzle(_) | Source::MissedPuzzle { .. } => puzzles::open_run(context),
        Source::Level(level_try) if is_solved => levels::open_next(context, &level_try),
        Source::Level(_) => levels::restart(context),
        Source::Blunder { review, later } => blunders::open(context, review, &later),
    }
    context.interface.last_advanced_at = Some(now);
}

/// A board that is being played stays where it is. Its panels offer the new one.
fn new_day(context: &mut RequestContext, day: LocalDay) {
    if day.date != context.today.date {
        context.interface.offers_todays_board = context.saves.has_been_played();
    }
    *context.today = Today::of(day);
}
