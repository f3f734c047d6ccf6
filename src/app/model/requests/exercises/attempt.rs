//! Plays the exercise on the board, whatever its source: moves, the coach's judgements, retries and hints.

use super::{lessons, levels, puzzles};
use crate::{
    app::model::{
        demo::{Demo, DemoKind},
        exercise::{Exercise, HintStep, Phase, Source},
        messages::GameEvent,
        requests::{context::RequestContext, demo::DemoRequest},
    },
    coach::{drill::Judgement, mistake::Mistake},
    rules::Cell,
};

/// Changes the exercise on the board, and lets its source record whatever it keeps.
fn change(context: &mut RequestContext, change: impl FnOnce(&mut Exercise)) {
    context.change_stage();
    let Some(exercise) = context.stage.exercise_mut() else { return };
    change(exercise);
    let saves = &mut context.saves;
    match exercise.source {
        Source::Lesson { lesson, index } => lessons::record_step(saves, exercise, lesson, index),
        Source::Defence { index, is_guided } => {
            let defences = &context.generated.defences;
            lessons::record_defence(saves, exercise, defences, index, is_guided)
        }
        Source::RunPuzzle(id) => puzzles::record(saves, exercise, id),
        Source::Level(ref level_try) => {
            levels::record(saves, exercise, level_try, context.today.day)
        }
        Source::MissedPuzzle { .. } | Source::Blunder { .. } => {}
    }
}

fn play(context: &mut RequestContext, cell: Cell, next_phase: Phase) {
    change(context, |exercise| {
        exercise.game = exercise.game.followed_by([cell]);
        exercise.phase = next_phase;
        if exercise.hint != HintStep::EveryMove {
            exercise.hint = HintStep::Hidden;
        }
    });
    context.report_move();
}

pub fn play_for_judging(context: &mut RequestContext, cell: Cell) {
    play(context, cell, Phase::Judging);
}

pub fn apply_judgement(context: &mut RequestContext, judgement: Judgement) {
    match judgement {
        Judgement::Reply(cell) => play(context, cell, Phase::Trying),
        Judgement::PlayOn { reply, wrong_ply } => {
            if let Some(exercise) = context.stage.exercise_mut() {
                set_wrong_ply(exercise, Some(wrong_ply));
            }
            play(context, reply, Phase::Trying);
        }
        Judgement::Solved => {
            change(context, |exercise| exercise.phase = Phase::Solved);
            puzzles::notice_miss_elsewhere(context);
            context.events.write(GameEvent::ExerciseSolved);
        }
        Judgement::Wrong(mistake) => {
            show_refutation(context, mistake);
            context.events.write(GameEvent::ExerciseFailed);
        }
    }
}

fn set_wrong_ply(exercise: &mut Exercise, ply: Option<usize>) {
    if let Some(contest) = &mut exercise.drill.contest {
        contest.wrong_ply = ply;
    }
}

fn show_refutation(context: &mut RequestContext, mistake: Mistake) {
    let remaining_moves = mistake.refutation.clone().into();
    change(context, |exercise| exercise.phase = Phase::Wrong(mistake));
    let game = context.stage.displayed_game().clone();
    *context.stage.demo_mut() =
        Some(Demo { kind: DemoKind::Refutation, game, remaining_moves, has_begun: true });
}

pub fn take_back(context: &mut RequestContext) {
    if context.stage.exercise().is_some_and(|exercise| matches!(exercise.phase, Phase::Wrong(_))) {
        change(context, take_back_wrong_move);
    }
}

fn take_back_wrong_move(exercise: &mut Exercise) {
    if let Phase::Wrong(Mistake { ply, .. }) = exercise.phase {
        exercise.game = exercise.game.truncated(ply);
        (exercise.phase, exercise.undone_to) = (Phase::Trying, Some(ply));
        set_wrong_ply(exercise, None);
    }
}

pub fn show_hint(context: &mut RequestContext) {
    let Some(exercise) = context.stage.exercise() else { return };
    let next_step = match exercise.hint {
        _ if exercise.level().is_none() => HintStep::EveryMove,
        _ if exercise.phase != Phase::Trying => return,
        // The only help that is left is to be told of the wrong move.
        _ if exercise.drill.wrong_ply().is_some() => {
            return change(context, |exercise| {
                (exercise.phase, exercise.had_help) = (Phase::Judging, true)
            });
        }
        HintStep::Hidden => HintStep::Line,
        HintStep::Line => HintStep::Cell,
        HintStep::Cell | HintStep::EveryMove => {
            let Some(hint) = &context.coach.level_hint else { return };
            let (from, variation) = (exercise.game.clone(), hint.answer.clone());
            return DemoRequest::ShowMe { from, variation }.apply(context);
        }
    };
    change(context, |exercise| {
        take_back_wrong_move(exercise);
        (exercise.hint, exercise.had_help) = (next_step, true);
    });
}
