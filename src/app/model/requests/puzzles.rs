//! Setting the puzzle that is waiting, and the puzzle of a day.

use chrono::NaiveDate;

use super::writer::Writer;
use crate::{
    app::model::exercise::{Exercise, Purpose},
    coach::{
        lessons::LessonStep,
        puzzles::{Collection, Puzzle},
    },
    store::PuzzleChoice,
    text::{MessageId, phrase},
};

pub(super) fn open_waiting(writer: &mut Writer) {
    let spare_seed = writer.seeds.seed();
    writer.saves.change_progress(move |progress| progress.set_puzzle(spare_seed));
    let progress = writer.saves.progress();
    let Some(waiting) = progress.waiting_puzzle else { return };
    let catalogue = writer.library.catalogue(progress.puzzle_choice.collection);
    let length = Some(progress.puzzle_length());
    if let Some(puzzle) = catalogue.and_then(|all| all.deal(length, waiting.seed.into()).next()) {
        set_puzzle(writer, &puzzle, Purpose::Puzzle { seed: waiting.seed }, waiting.has_slipped);
    }
}

pub(super) fn open_daily(writer: &mut Writer, date: NaiveDate) {
    let has_slipped = writer.saves.progress().days.get(date).has_slipped();
    let catalogue = writer.library.catalogue(Collection::Vanishing);
    if let Some(puzzle) = catalogue.and_then(|all| all.of_day(date, None).next()) {
        set_puzzle(writer, &puzzle, Purpose::Daily(date), has_slipped);
    }
}

pub(super) fn skip(writer: &mut Writer, seed: u32) {
    writer.saves.change_progress(move |progress| progress.skip_puzzle(seed));
    open_waiting(writer);
}

pub(super) fn choose(writer: &mut Writer, choice: PuzzleChoice) {
    writer.saves.change_progress(move |progress| progress.choose_puzzles(choice));
    open_waiting(writer);
}

fn set_puzzle(writer: &mut Writer, puzzle: &Puzzle, purpose: Purpose, has_slipped: bool) {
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
    writer.start_exercise(Exercise { has_slipped, ..Exercise::new(step, purpose) });
}
