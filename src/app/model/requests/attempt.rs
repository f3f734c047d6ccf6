//! Handles the player's moves in an exercise, and records their progress.

use super::{context::RequestContext, levels, puzzles};
use crate::{
    app::model::{
        demo::{Demo, DemoKind},
        exercise::{Exercise, Phase, Purpose},
        messages::GameEvent,
    },
    coach::{drill::Judgement, explanation::MoveExplanation, lessons::Lesson},
    rules::Cell,
    store::Mastery,
};

/// How many plies to show when a wrong move leads to a draw, since a drawn line of play has no
/// natural end.
const DRAWN_REFUTATION_PLIES: usize = 3;

fn change_exercise(context: &mut RequestContext, change: impl FnOnce(&mut Exercise)) {
    if let Some(exercise) = context.change_stage().exercise_mut() {
        change(exercise);
    }
}

fn play(context: &mut RequestContext, cell: Cell, next_phase: Phase) {
    change_exercise(context, |exercise| {
        exercise.game = exercise.game.followed_by([cell]);
        exercise.phase = next_phase;
    });
    context.report_move();
}

pub(super) fn play_for_judging(context: &mut RequestContext, cell: Cell) {
    levels::before_move(context);
    play(context, cell, Phase::Judging);
}

pub(super) fn apply_judgement(context: &mut RequestContext, judgement: Judgement) {
    match judgement {
        Judgement::Reply(cell) => play(context, cell, Phase::Trying),
        Judgement::Solved => {
            change_exercise(context, |exercise| exercise.phase = Phase::Solved);
            record_solved(context);
            context.events.write(GameEvent::ExerciseSolved);
        }
        Judgement::Wrong(why) => {
            show_refutation(context, why);
            context.events.write(GameEvent::ExerciseFailed);
        }
    }
}

fn show_refutation(context: &mut RequestContext, why: MoveExplanation) {
    // A move that wins too slowly has no refutation, so only the reply to it is shown.
    let length = match why.value.plies() {
        Some(_) if why.value.is_win() => 1,
        Some(plies) => plies.into(),
        None => DRAWN_REFUTATION_PLIES,
    };
    let remaining_moves = why.variation.iter().copied().skip(1).take(length).collect();
    change_exercise(context, |exercise| exercise.phase = Phase::Wrong(why));
    record_slip(context);
    let game = context.stage.displayed_game().clone();
    *context.stage.demo_mut() =
        Some(Demo { kind: DemoKind::Refutation, game, remaining_moves, has_begun: true });
}

/// Takes back a wrong move. A level starts again from its beginning instead.
pub(super) fn retry(context: &mut RequestContext) {
    if context.stage.level().is_some() {
        return levels::restart(context);
    }
    context.interface.last_advanced_at = Some(context.time.elapsed());
    change_exercise(context, |exercise| {
        if let Phase::Wrong(_) = exercise.phase {
            exercise.game = exercise.game.truncated(exercise.game.plies() - 1);
            exercise.phase = Phase::Trying;
        }
    });
}

pub(super) fn reveal(context: &mut RequestContext) {
    retry(context);
    record_slip(context);
    change_exercise(context, |exercise| exercise.step.is_guided = true);
}

/// Records that this exercise can no longer count as solved at the first try.
fn record_slip(context: &mut RequestContext) {
    puzzles::record_miss(context);
    change_exercise(context, |exercise| exercise.has_slipped = true);
}

fn record_solved(context: &mut RequestContext) {
    let Some(exercise) = context.stage.exercise() else { return };
    if exercise.level().is_some() {
        return levels::record_goal(context);
    }
    // The store may run this closure later, so the closure must own its data.
    let defences = context.library.defences.clone();
    let purpose = exercise.purpose.clone();
    let has_slipped = exercise.has_slipped;
    context.saves.change_progress(move |progress| match purpose {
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
        Purpose::RunPuzzle(id) => progress.solve_in_run(id),
        Purpose::MissedPuzzle { .. } | Purpose::Level(_) | Purpose::Blunder { .. } => {}
    });
}
