//! Opens the current puzzle as an exercise.

use super::context::RequestContext;
use crate::{
    app::model::exercise::{Exercise, Purpose},
    coach::{
        lessons::LessonStep,
        puzzles::{Collection, Puzzle},
    },
    store::PuzzleChoice,
    text::{MessageId, phrase},
};

pub(super) fn open_waiting(context: &mut RequestContext) {
    let seed_if_new = context.seeds.seed();
    context.saves.change_progress(move |progress| progress.set_puzzle(seed_if_new));
    let progress = context.saves.progress();
    let Some(waiting) = progress.waiting_puzzle else { return };
    let catalogue = context.library.catalogue(progress.puzzle_choice.collection);
    let length = Some(progress.puzzle_length());
    if let Some(puzzle) =
        catalogue.and_then(|catalogue| catalogue.deal(length, waiting.seed.into()).next())
    {
        start_puzzle(context, &puzzle, Purpose::Puzzle { seed: waiting.seed }, waiting.has_slipped);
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
    let is_solved_board = puzzle.game.rules() == Collection::Vanishing.rules();
    let step = LessonStep {
        drill: puzzle.drill(),
        is_guided: false,
        task: phrase(if is_solved_board {
            MessageId::PuzzleOneMove
        } else {
            MessageId::PuzzleOneMoveInTime
        }),
        success_message: phrase(MessageId::PuzzleDone),
    };
    context.start_exercise(Exercise { has_slipped, ..Exercise::new(step, purpose) });
}
