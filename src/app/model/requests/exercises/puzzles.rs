//! The puzzle run as a source of exercises: its puzzles, and second tries at its misses once it has ended.

use crate::{
    app::model::{
        exercise::{Exercise, Phase, Source},
        requests::context::RequestContext,
        stage::Activity,
    },
    coach::{
        drill::ExerciseSpec,
        puzzle_run::{Miss, RunPuzzleId},
        puzzles::Puzzle,
    },
    store::Store,
    text::{MessageId, phrase},
};

pub fn begin_run(context: &mut RequestContext) {
    let seed = context.seeds.seed();
    context.saves.change_progress(move |progress| progress.begin_run(seed));
    open_run(context);
}

/// Opens the puzzle that is waiting to be solved, or the result of a run that has ended.
pub fn open_run(context: &mut RequestContext) {
    let Some(run) = context.saves.progress().run.clone() else { return begin_run(context) };
    let catalogues = &context.generated.catalogues;
    let Some((id, puzzle)) = run.current().and_then(|id| Some((id, id.puzzle(catalogues)?))) else {
        let misses = run.missed_puzzles(catalogues);
        return context.go_to(Activity::RunResult { run, misses });
    };
    let spec = spec(&puzzle, MessageId::PuzzleOneMove);
    context.start_exercise(Exercise::new(spec, Source::RunPuzzle(id)));
}

pub fn retry_miss(context: &mut RequestContext, index: usize) {
    if let Activity::RunResult { misses, .. } = context.stage.activity()
        && let Some(miss) = misses.iter().find(|miss| miss.index == index)
    {
        let spec = spec(&miss.puzzle, MessageId::RunRetryTask);
        context.start_exercise(Exercise::new(spec, Source::MissedPuzzle { index }));
    }
}

fn spec(puzzle: &Puzzle, task: MessageId) -> ExerciseSpec {
    let (task, success_message) = (phrase(task), phrase(MessageId::PuzzleDone));
    ExerciseSpec { drill: puzzle.drill(), is_guided: false, task, success_message }
}

/// The run counts only the first thing that is recorded of each puzzle.
pub fn record(saves: &mut Store, exercise: &Exercise, id: RunPuzzleId) {
    if exercise.has_slipped() {
        record_miss(saves, exercise, id);
    } else if exercise.phase == Phase::Solved {
        saves.change_progress(move |progress| progress.solve_in_run(id));
    }
}

pub fn skip(context: &mut RequestContext, id: RunPuzzleId) {
    if let Some(exercise) = context.stage.exercise() {
        record_miss(&mut context.saves, exercise, id);
    }
    open_run(context);
}

fn record_miss(saves: &mut Store, exercise: &Exercise, id: RunPuzzleId) {
    let mut moves = exercise.game.moves()[exercise.drill.start.plies()..].to_vec();
    let last_move = moves.pop_if(|_| exercise.phase != Phase::Trying);
    // The player may give up while a move is still being judged.
    let wrong_move = last_move.filter(|_| matches!(exercise.phase, Phase::Wrong(_)));
    let miss = Miss { index: id.index, moves, wrong_move };
    saves.change_progress(move |progress| progress.miss_in_run(id.seed, miss.clone()));
}

/// Another tab may have missed the puzzle that is on the board, which then has no first try left.
pub fn notice_miss_elsewhere(context: &mut RequestContext) {
    if let Some(exercise) = context.stage.exercise_mut()
        && let (Source::RunPuzzle(id), Some(run)) =
            (&exercise.source, &context.saves.progress().run)
    {
        exercise.had_help |=
            run.seed == id.seed && run.misses.iter().any(|miss| miss.index == id.index);
    }
}
