//! Requests that open levels, lessons, puzzles and blunders to retry, and move from one to the next.

use std::time::Duration;

use super::{attempt, context::RequestContext, levels, puzzles};
use crate::{
    ai::Value,
    app::model::{
        exercise::{Exercise, Phase, Purpose},
        level::LevelSource,
        review_state::ReviewState,
        stage::Activity,
        study_location::StudyLocation,
    },
    coach::{
        drill::{Drill, Goal},
        lessons::{Lesson, LessonStep, defence_step},
    },
    journey::MAP_LEVELS,
    store::PuzzleChoice,
    text::{MessageId, phrase},
};

/// Skip appears in the same spot as Next and "Try again". A press on Skip this soon after either is
/// treated as the second half of a double tap, and ignored.
const DOUBLE_TAP_TIME: Duration = Duration::from_millis(900);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StudyRequest {
    Open(StudyLocation),
    ChoosePuzzles(PuzzleChoice),
    /// Begins another puzzle run, once one has ended.
    NewRun,
    /// Retries the puzzle with this index in the run that has ended.
    RetryMiss(usize),
    /// Retries the player's costly moves in the game under review.
    Blunders,
    /// Takes back a wrong move.
    Retry,
    Reveal,
    /// Moves to the next exercise. If this one is unsolved it is skipped, but a level starts again.
    Next,
}

impl StudyRequest {
    pub(super) fn apply(self, context: &mut RequestContext) {
        match self {
            Self::Open(location) => open(context, location),
            Self::ChoosePuzzles(choice) => puzzles::choose(context, choice),
            Self::NewRun => {
                context.interface.last_advanced_at = Some(context.time.elapsed());
                puzzles::begin_run(context);
            }
            Self::RetryMiss(index) => puzzles::retry_miss(context, index),
            Self::Blunders => blunders(context),
            Self::Retry => attempt::retry(context),
            Self::Reveal => attempt::reveal(context),
            Self::Next => next(context),
        }
    }
}

pub(super) fn open(context: &mut RequestContext, location: StudyLocation) {
    // This suspends a puzzle that is in progress, and drops whatever the other tab had suspended.
    if context.stage.tab() != location.tab() {
        context.change_stage().switch_tab(location.tab(), Activity::LoadingLibrary(location));
    }
    match location {
        StudyLocation::Map => context.go_to(Activity::Map),
        StudyLocation::Step { lesson, index } => lesson_step(context, lesson, index),
        StudyLocation::Level(index) => match MAP_LEVELS.get(index) {
            Some(map_level) => levels::open(context, LevelSource::Map(map_level)),
            None => context.go_to(Activity::Map),
        },
        StudyLocation::TodaysBoard => levels::open_day(context, context.today.date),
        StudyLocation::BoardOfDay(date) => levels::open_day(context, date),
        StudyLocation::ExtraBoard { difficulty, seed } => {
            levels::open(context, LevelSource::Extra { difficulty, seed })
        }
        _ if !context.library.is_ready() => context.go_to(Activity::LoadingLibrary(location)),
        StudyLocation::Defences => context.go_to(Activity::Defences),
        StudyLocation::Defence { index, is_guided } => defence(context, index, is_guided),
        StudyLocation::Puzzle => puzzles::open_waiting(context),
    }
}

fn lesson_step(context: &mut RequestContext, lesson: Lesson, index: usize) {
    match (lesson.steps().into_iter().nth(index), lesson.next()) {
        (Some(step), _) => {
            context.start_exercise(Exercise::new(step, Purpose::Lesson { lesson, index }))
        }
        (None, _) if lesson == Lesson::Edge => open(context, StudyLocation::Defences),
        (None, Some(next)) => lesson_step(context, next, 0),
        (None, None) => open(context, StudyLocation::Map),
    }
}

fn defence(context: &mut RequestContext, index: usize, is_guided: bool) {
    let Some(defence) = context.library.defences.get(index) else {
        return open(context, StudyLocation::Defences);
    };
    let step = defence_step(defence, is_guided, context.seeds.symmetry());
    context.start_exercise(Exercise::new(step, Purpose::Defence { index, is_guided }));
}

/// Starts with the blunder that is on the board, or else with the one that decided the game. The
/// others follow in order, wrapping round to the start of the game.
fn blunders(context: &mut RequestContext) {
    let Some(review) = context.stage.review() else { return };
    let Some(report) = &context.coach.report else { return };
    let mut plies = review.blunders(&report.review);
    let preferred = [review.timeline.cursor().checked_sub(1), report.review.turning_ply()];
    let first = preferred
        .into_iter()
        .flatten()
        .find_map(|wanted| plies.iter().position(|&ply| ply == wanted));
    plies.rotate_left(first.unwrap_or(0));
    let review = review.clone();
    next_blunder(context, review, &plies);
}

fn next_blunder(context: &mut RequestContext, review: ReviewState, plies: &[usize]) {
    let (Some(&ply), Some(report)) = (plies.first(), &context.coach.report) else {
        return context.go_to(Activity::Review(review));
    };
    let Some(played) = report.review.get(ply) else {
        return context.go_to(Activity::Review(review));
    };
    let (task, conclusion) = match played.analysis.value() {
        Some(Value::Win(_)) => (MessageId::BlunderFindWin, MessageId::BlunderKeptWin),
        Some(Value::Draw) => (MessageId::BlunderFindDraw, MessageId::BlunderKeptDraw),
        _ if played.is_proved => (MessageId::BlunderFindBetter, MessageId::BlunderKeptOpen),
        _ => (MessageId::BlunderFindStronger, MessageId::BlunderKeptChances),
    };
    let step = LessonStep {
        drill: Drill::new(review.timeline.whole().truncated(ply), Goal::improving_on(played)),
        is_guided: false,
        task: phrase(task).with("cell", played.cell),
        success_message: phrase(conclusion),
    };
    let purpose = Purpose::Blunder { review, ply, later: plies[1..].into() };
    context.start_exercise(Exercise::new(step, purpose));
}

fn next(context: &mut RequestContext) {
    let Some(exercise) = context.stage.exercise() else { return };
    let is_solved = exercise.phase == Phase::Solved;
    let now = context.time.elapsed();
    if !is_solved
        && context.interface.last_advanced_at.is_some_and(|then| now < then + DOUBLE_TAP_TIME)
    {
        return;
    }
    let was_solved_with_help = is_solved && exercise.has_slipped;
    match exercise.purpose.clone() {
        Purpose::Lesson { lesson, index } => lesson_step(context, lesson, index + 1),
        Purpose::Defence { index, is_guided } if is_guided || was_solved_with_help => {
            defence(context, index, false);
        }
        Purpose::Defence { .. } => open(context, StudyLocation::Defences),
        Purpose::Puzzle { seed } if !is_solved => puzzles::skip(context, seed),
        Purpose::RunPuzzle(_) if !is_solved => {
            puzzles::record_miss(context);
            puzzles::open_waiting(context);
        }
        Purpose::Puzzle { .. } | Purpose::RunPuzzle(_) | Purpose::MissedPuzzle { .. } => {
            puzzles::open_waiting(context)
        }
        Purpose::Level(_) if is_solved => levels::next(context),
        Purpose::Level(_) => levels::restart(context),
        Purpose::Blunder { review, later, .. } => next_blunder(context, review, &later),
    }
    context.interface.last_advanced_at = Some(now);
}
