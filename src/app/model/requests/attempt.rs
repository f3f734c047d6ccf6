//! The player's tries at an exercise, and the progress that comes of them.

use super::writer::Writer;
use crate::{
    app::model::{
        demo::{Demo, DemoKind},
        exercise::{Exercise, Phase, Purpose},
        messages::GameEvent,
    },
    coach::{drill::Judgement, explanation::MoveExplanation, lessons::Lesson},
    rules::Cell,
    store::{Day, Mastery},
};

/// How much of a draw is played out to refute a move. It has no end to reach.
const DRAWN_REFUTATION: usize = 3;

fn revise_exercise(writer: &mut Writer, change: impl FnOnce(&mut Exercise)) {
    if let Some(exercise) = writer.revise().exercise_mut() {
        change(exercise);
    }
}

fn play(writer: &mut Writer, cell: Cell, next_phase: Phase) {
    revise_exercise(writer, |exercise| {
        exercise.game = exercise.game.followed_by([cell]);
        exercise.phase = next_phase;
    });
    writer.report_move();
}

pub(super) fn make(writer: &mut Writer, cell: Cell) {
    play(writer, cell, Phase::Judging);
}

pub(super) fn conclude(writer: &mut Writer, judgement: Judgement) {
    match judgement {
        Judgement::Reply(cell) => play(writer, cell, Phase::Trying),
        Judgement::Solved => {
            revise_exercise(writer, |exercise| exercise.phase = Phase::Solved);
            reward(writer);
            writer.events.write(GameEvent::ExerciseSolved);
        }
        Judgement::Wrong(why) => {
            refute(writer, why);
            writer.events.write(GameEvent::ExerciseFailed);
        }
    }
}

fn refute(writer: &mut Writer, why: MoveExplanation) {
    // A move that wins too slowly has no refutation, so only the reply to it is shown.
    let length = match why.value.plies() {
        Some(_) if why.value.is_win() => 1,
        Some(plies) => plies.into(),
        None => DRAWN_REFUTATION,
    };
    let coming = why.variation.iter().copied().skip(1).take(length).collect();
    slip(writer, |day| day.misses = day.misses.saturating_add(1));
    revise_exercise(writer, |exercise| exercise.phase = Phase::Wrong(why));
    let game = writer.stage.shown().clone();
    *writer.stage.demo_mut() =
        Some(Demo { kind: DemoKind::Refutation, game, coming, has_begun: true });
}

pub(super) fn retry(writer: &mut Writer) {
    writer.interface.went_on_at = Some(writer.time.elapsed());
    revise_exercise(writer, |exercise| {
        if let Phase::Wrong(_) = exercise.phase {
            exercise.game = exercise.game.truncated(exercise.game.plies() - 1);
            exercise.phase = Phase::Trying;
        }
    });
}

pub(super) fn reveal(writer: &mut Writer) {
    retry(writer);
    slip(writer, |day| day.saw_answer = true);
    revise_exercise(writer, |exercise| exercise.step.is_guided = true);
}

/// Notes that this exercise can no longer be solved at the first try. A daily puzzle notes how.
fn slip(writer: &mut Writer, note_on_day: fn(&mut Day)) {
    match writer.stage.exercise().map(|exercise| &exercise.purpose) {
        Some(&Purpose::Puzzle { seed }) => {
            writer.saves.change_progress(move |progress| progress.miss_puzzle(seed))
        }
        Some(&Purpose::Daily(date)) => {
            writer.saves.change_progress(move |progress| progress.change_day(date, note_on_day))
        }
        _ => {}
    }
    revise_exercise(writer, |exercise| exercise.has_slipped = true);
}

fn reward(writer: &mut Writer) {
    let Some(exercise) = writer.stage.exercise() else { return };
    // The change may have to wait, so it takes what it needs with it.
    let defences = writer.library.defences.clone();
    let purpose = exercise.purpose.clone();
    let has_slipped = exercise.has_slipped;
    writer.saves.change_progress(move |progress| match purpose {
        Purpose::Lesson { lesson, index } => progress.solve_step(lesson, index),
        Purpose::Defence { index, is_guided } => {
            let had_help = is_guided || has_slipped;
            let mastery = if had_help { Mastery::Guided } else { Mastery::Mastered };
            progress.raise_mastery(&defences[index], mastery);
            if defences.iter().all(|defence| progress.mastery(defence) == Mastery::Mastered) {
                progress.lessons.insert(Lesson::Edge);
            }
        }
        Purpose::Puzzle { seed } => progress.solve_puzzle(seed),
        Purpose::Daily(date) => progress.change_day(date, |day| day.is_solved = true),
        Purpose::Blunder { .. } => {}
    });
}
