//! Choosing lessons, puzzles and second tries, and going on from one to the next.

use chrono::{Local, NaiveDate};

use super::{attempt, game::GameRequest, navigation::NavigationRequest, writer::Writer};
use crate::{
    ai::{Opponent, Value},
    app::model::{
        exercise::{Exercise, Phase, Purpose},
        reviewing::Reviewing,
        stage::Activity,
    },
    coach::{
        drill::{Drill, Goal},
        lessons::{Lesson, LessonStep, defence_step},
    },
    rules::Rules,
    store::Lineup,
    text::{Words, phrase},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StudyRequest {
    Lesson(Lesson),
    Defence {
        index: usize,
        is_guided: bool,
    },
    Puzzle,
    DailyPuzzle,
    /// The real game against Perfect that ends the lessons.
    FinalTest,
    /// The player's blunders in the game under review.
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
            Self::Lesson(lesson) => lesson_step(writer, lesson, 0),
            Self::Defence { index, is_guided } => defence(writer, index, is_guided),
            Self::Puzzle => puzzle(writer, None),
            Self::DailyPuzzle => puzzle(writer, Some(Local::now().date_naive())),
            Self::FinalTest => {
                let lineup = Lineup::against(Opponent::Perfect);
                GameRequest::StartUnaided(Rules::VANISHING, lineup).apply(writer);
                writer.tell(Words::FinalTestRule);
            }
            Self::Blunders => blunders(writer),
            Self::Retry => attempt::retry(writer),
            Self::Reveal => attempt::reveal(writer),
            Self::Next => next(writer),
        }
    }
}

fn set_exercise(writer: &mut Writer, step: LessonStep, purpose: Purpose) {
    writer.revise().activity = Activity::Exercise(Box::new(Exercise::new(step, purpose)));
}

fn lesson_step(writer: &mut Writer, lesson: Lesson, index: usize) {
    if let Some(step) = lesson.steps().into_iter().nth(index) {
        set_exercise(writer, step, Purpose::Lesson { lesson, index });
    } else if let Some(next) = lesson.next() {
        lesson_step(writer, next, 0);
    } else {
        writer.revise().activity = Activity::Defences;
    }
}

fn defence(writer: &mut Writer, index: usize, is_guided: bool) {
    let Some(defence) = writer.library.defences.get(index) else { return };
    let step = defence_step(defence, is_guided, writer.seeds.symmetry());
    set_exercise(writer, step, Purpose::Defence { index, is_guided });
}

fn puzzle(writer: &mut Writer, daily: Option<NaiveDate>) {
    let Some(catalogue) = &writer.library.catalogue else { return };
    let length = writer.saves.progress().puzzle_length();
    let puzzle = match daily {
        Some(today) => catalogue.of_day(today, None).next(),
        None => catalogue.deal(Some(length), writer.seeds.seed().into()).next(),
    };
    let Some(puzzle) = puzzle else { return };
    let step = LessonStep {
        drill: puzzle.drill(),
        is_guided: false,
        task: phrase(Words::PuzzleOneMove),
        moral: phrase(Words::PuzzleDone),
    };
    set_exercise(writer, step, Purpose::Puzzle { daily });
}

/// Begins with the blunder on the board or else the one that decided, and goes round the rest.
fn blunders(writer: &mut Writer) {
    let Activity::Review(review) = &writer.stage.activity else { return };
    let Some(report) = &writer.coach.report else { return };
    let mut plies = review.blunders(&report.review);
    let preferred = [review.timeline.cursor().checked_sub(1), report.review.deciding_ply()];
    let first = preferred
        .into_iter()
        .flatten()
        .find_map(|wanted| plies.iter().position(|&ply| ply == wanted));
    plies.rotate_left(first.unwrap_or(0));
    let review = review.clone();
    next_blunder(writer, review, &plies);
}

fn next_blunder(writer: &mut Writer, review: Reviewing, plies: &[usize]) {
    let (Some((&ply, later)), Some(report)) = (plies.split_first(), &writer.coach.report) else {
        writer.revise().activity = Activity::Review(review);
        return;
    };
    let played = &report.review.moves[ply];
    let (task, moral) = match played.analysis.value() {
        Some(Value::Win(_)) => (Words::BlunderFindWin, Words::BlunderKeptWin),
        Some(Value::Draw) => (Words::BlunderFindDraw, Words::BlunderKeptDraw),
        _ => (Words::BlunderFindBetter, Words::BlunderKeptOpen),
    };
    let start = review.timeline.whole().truncated(ply);
    let step = LessonStep {
        drill: Drill::new(start, Goal::MoveAmong(played.keepers())),
        is_guided: false,
        task: phrase(task).with("cell", played.cell),
        moral: phrase(moral),
    };
    set_exercise(writer, step, Purpose::Blunder { review, ply, later: later.into() });
}

fn next(writer: &mut Writer) {
    let Some(exercise) = writer.stage.exercise() else { return };
    let was_solved_with_help = exercise.phase == Phase::Solved && exercise.has_slipped;
    match exercise.purpose.clone() {
        Purpose::Lesson { lesson, index } => lesson_step(writer, lesson, index + 1),
        Purpose::Defence { index, is_guided } if is_guided || was_solved_with_help => {
            defence(writer, index, false);
        }
        Purpose::Defence { .. } => NavigationRequest::Leave.apply(writer),
        Purpose::Puzzle { .. } => puzzle(writer, None),
        Purpose::Blunder { review, later, .. } => next_blunder(writer, review, &later),
    }
}
