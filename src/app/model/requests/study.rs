//! Choosing lessons, puzzles and second tries, and going on from one to the next.

use std::time::Duration;

use super::{attempt, puzzles, writer::Writer};
use crate::{
    ai::Value,
    app::model::{
        exercise::{Exercise, Phase, Purpose},
        place::Place,
        reviewing::Reviewing,
        stage::Activity,
    },
    coach::{
        drill::{Drill, Goal},
        lessons::{Lesson, LessonStep, defence_step},
    },
    store::PuzzleChoice,
    text::{MessageId, phrase},
};

/// Skip stands where Next and "Try again" stood, so this soon after either it is only a second tap.
const SECOND_TAP: Duration = Duration::from_millis(900);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StudyRequest {
    Open(Place),
    ChoosePuzzles(PuzzleChoice),
    /// The player's costly moves in the game under review.
    Blunders,
    /// Takes back a wrong move.
    Retry,
    Reveal,
    /// Goes on, whether the exercise was solved or is skipped.
    Next,
}

impl StudyRequest {
    pub(super) fn apply(self, writer: &mut Writer) {
        match self {
            Self::Open(place) => open(writer, place),
            Self::ChoosePuzzles(choice) => puzzles::choose(writer, choice),
            Self::Blunders => blunders(writer),
            Self::Retry => attempt::retry(writer),
            Self::Reveal => attempt::reveal(writer),
            Self::Next => next(writer),
        }
    }
}

pub(super) fn open(writer: &mut Writer, place: Place) {
    match place {
        Place::Lessons => writer.go_to(Activity::Lessons),
        Place::Defences => writer.go_to(Activity::Defences),
        Place::Step { lesson, index } => lesson_step(writer, lesson, index),
        _ if !writer.library.is_ready() => writer.go_to(Activity::Awaiting(place)),
        Place::Defence { index, is_guided } => defence(writer, index, is_guided),
        Place::Puzzle => puzzles::open_waiting(writer),
        Place::Daily(date) => puzzles::open_daily(writer, date),
    }
}

fn lesson_step(writer: &mut Writer, lesson: Lesson, index: usize) {
    match (lesson.steps().into_iter().nth(index), lesson.next()) {
        (Some(step), _) => {
            writer.start_exercise(Exercise::new(step, Purpose::Lesson { lesson, index }))
        }
        (None, _) if lesson == Lesson::Edge => open(writer, Place::Defences),
        (None, Some(next)) => lesson_step(writer, next, 0),
        (None, None) => open(writer, Place::Lessons),
    }
}

fn defence(writer: &mut Writer, index: usize, is_guided: bool) {
    let Some(defence) = writer.library.defences.get(index) else {
        return open(writer, Place::Defences);
    };
    let step = defence_step(defence, is_guided, writer.seeds.symmetry());
    writer.start_exercise(Exercise::new(step, Purpose::Defence { index, is_guided }));
}

/// Begins with the blunder on the board or else the one that turned the game, and goes round the rest.
fn blunders(writer: &mut Writer) {
    let Some(review) = writer.stage.review() else { return };
    let Some(report) = &writer.coach.report else { return };
    let mut plies = review.blunders(&report.review);
    let preferred = [review.timeline.cursor().checked_sub(1), report.review.turning_ply()];
    let first = preferred
        .into_iter()
        .flatten()
        .find_map(|wanted| plies.iter().position(|&ply| ply == wanted));
    plies.rotate_left(first.unwrap_or(0));
    let review = review.clone();
    next_blunder(writer, review, &plies);
}

fn next_blunder(writer: &mut Writer, review: Reviewing, plies: &[usize]) {
    let reviewed = |ply| writer.coach.report.as_ref()?.review.get(ply);
    let Some((ply, played)) = plies.first().and_then(|&ply| Some((ply, reviewed(ply)?))) else {
        writer.go_to(Activity::Review(review));
        return;
    };
    let keepers = Goal::MoveAmong(played.moves_keeping_outcome());
    let (goal, task, success_message) = match played.analysis.value() {
        _ if !played.is_proved => {
            (Goal::PlayWell, MessageId::BlunderFindStronger, MessageId::BlunderKeptChances)
        }
        Some(Value::Win(_)) => (keepers, MessageId::BlunderFindWin, MessageId::BlunderKeptWin),
        Some(Value::Draw) => (keepers, MessageId::BlunderFindDraw, MessageId::BlunderKeptDraw),
        _ => (keepers, MessageId::BlunderFindBetter, MessageId::BlunderKeptOpen),
    };
    let step = LessonStep {
        drill: Drill::new(review.timeline.whole().truncated(ply), goal),
        is_guided: false,
        task: phrase(task).with("cell", played.cell),
        success_message: phrase(success_message),
    };
    let purpose = Purpose::Blunder { review, ply, later: plies[1..].into() };
    writer.start_exercise(Exercise::new(step, purpose));
}

fn next(writer: &mut Writer) {
    let Some(exercise) = writer.stage.exercise() else { return };
    let is_solved = exercise.phase == Phase::Solved;
    let now = writer.time.elapsed();
    if !is_solved && writer.interface.went_on_at.is_some_and(|then| now < then + SECOND_TAP) {
        return;
    }
    let was_solved_with_help = is_solved && exercise.has_slipped;
    match exercise.purpose.clone() {
        Purpose::Lesson { lesson, index } => lesson_step(writer, lesson, index + 1),
        Purpose::Defence { index, is_guided } if is_guided || was_solved_with_help => {
            defence(writer, index, false);
        }
        Purpose::Defence { .. } => open(writer, Place::Defences),
        Purpose::Puzzle { seed } if !is_solved => puzzles::skip(writer, seed),
        Purpose::Puzzle { .. } | Purpose::Daily(_) => puzzles::open_waiting(writer),
        Purpose::Blunder { review, later, .. } => next_blunder(writer, review, &later),
    }
    writer.interface.went_on_at = Some(now);
}
