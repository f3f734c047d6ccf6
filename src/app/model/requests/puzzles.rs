//! Opens puzzles as exercises, in a run or at a chosen level, and records the misses.

use super::context::RequestContext;
use crate::{
    app::model::{
        exercise::{Exercise, Phase, Purpose},
        stage::Activity,
    },
    coach::{
        lessons::LessonStep,
        puzzle_run::Miss,
        puzzles::{Collection, Puzzle},
    },
    store::PuzzleChoice,
    text::{MessageId, phrase},
};

/// Opens the puzzle that is waiting to be solved, or the result of a run that has ended.
pub(super) fn open_waiting(context: &mut RequestContext) {
    match context.saves.progress().puzzle_level() {
        Some(level) => open_at_level(context, level),
        None if context.saves.progress().run.is_none() => begin_run(context),
        None => open_run(context),
    }
}

fn open_at_level(context: &mut RequestContext, level: u8) {
    let seed_if_new = context.seeds.seed();
    context.saves.change_progress(move |progress| progress.set_puzzle(seed_if_new));
    let progress = context.saves.progress();
    let Some(waiting) = progress.waiting_puzzle else { return };
    let catalogue = context.library.catalogue(progress.puzzle_choice.collection);
    if let Some(puzzle) =
        catalogue.and_then(|catalogue| catalogue.deal(Some(level), waiting.seed.into()).next())
    {
        start_puzzle(context, &puzzle, Purpose::Puzzle { seed: waiting.seed }, waiting.has_slipped);
    }
}

pub(super) fn begin_run(context: &mut RequestContext) {
    let seed = context.seeds.seed();
    context.saves.change_progress(move |progress| progress.begin_run(seed));
    open_run(context);
}

pub(super) fn open_run(context: &mut RequestContext) {
    let Some(run) = context.saves.progress().run.clone() else { return };
    let catalogues = &context.library.catalogues;
    if let Some(id) = run.current()
        && let Some(puzzle) = id.puzzle(catalogues)
    {
        start_puzzle(context, &puzzle, Purpose::RunPuzzle(id), false);
    } else {
        let misses = run.missed_puzzles(catalogues);
        context.go_to(Activity::RunResult { run, misses });
    }
}

/// Opens one of the misses on the result screen again, for practice.
pub(super) fn retry_miss(context: &mut RequestContext, index: usize) {
    if let Activity::RunResult { misses, .. } = context.stage.activity()
        && let Some(miss) = misses.iter().find(|miss| miss.index == index).cloned()
    {
        start_puzzle(context, &miss.puzzle, Purpose::MissedPuzzle { index }, false);
    }
}

/// Records that the puzzle on the board was missed. It may be called again for the same puzzle.
pub(super) fn record_miss(context: &mut RequestContext) {
    let Some(exercise) = context.stage.exercise() else { return };
    match exercise.purpose {
        Purpose::Puzzle { seed } => {
            context.saves.change_progress(move |progress| progress.miss_puzzle(seed));
        }
        Purpose::RunPuzzle(id) => {
            let mut moves = exercise.game.moves()[exercise.step.drill.start.plies()..].to_vec();
            let last_move = moves.pop_if(|_| exercise.phase != Phase::Trying);
            // The player may give up while a move is still being judged.
            let wrong_move = last_move.filter(|_| matches!(exercise.phase, Phase::Wrong(_)));
            let miss = Miss { index: id.index, moves, wrong_move };
            context
                .saves
                .change_progress(move |progress| progress.miss_in_run(id.seed, miss.clone()));
        }
        _ => {}
    }
}

pub(super) fn skip(context: &mut RequestContext, seed: u32) {
    context.saves.change_progress(move |progress| progress.skip_puzzle(seed));
    open_waiting(context);
}

pub(super) fn choose(context: &mut RequestContext, choice: PuzzleChoice) {
    context.saves.change_progress(move |progress| progress.choose_puzzles(choice));
    open_waiting(context);
}

fn start_puzzle(
    context: &mut RequestContext,
    puzzle: &Puzzle,
    purpose: Purpose,
    has_slipped: bool,
) {
    // After its first move, a puzzle may have several ways to win.
    let task = if matches!(purpose, Purpose::MissedPuzzle { .. }) {
        MessageId::RunRetryTask
    } else if Some(puzzle.game.rules()) == Collection::Vanishing.rules() {
        MessageId::PuzzleOneMove
    } else {
        MessageId::PuzzleOneMoveInTime
    };
    let is_retry = task == MessageId::RunRetryTask;
    let step = LessonStep {
        drill: puzzle.drill(),
        is_guided: false,
        task: phrase(task),
        success_message: phrase(if is_retry {
            MessageId::RunRetryDone
        } else {
            MessageId::PuzzleDone
        }),
    };
    context.start_exercise(Exercise { has_slipped, ..Exercise::new(step, purpose) });
}
