//! The text of an exercise's header and card.

use crate::{
    ai::Value,
    app::{
        model::{Exercise, Phase, Purpose},
        ui::{journey::level, view::View},
    },
    coach::{
        drill::Goal,
        explanation::{MoveExplanation, line_broken_by, line_name},
        lessons::{Lesson, defence_name},
    },
    text::{MessageId, Phrase, phrase},
};

pub fn title_and_caption(view: &View, exercise: &Exercise) -> (Phrase, Phrase) {
    let progress = view.saves.progress();
    match exercise.purpose {
        Purpose::Lesson { lesson, index } => {
            let caption = phrase(MessageId::LessonStep)
                .count("lesson", lesson.number())
                .count("step", index + 1)
                .count("steps", lesson.steps().len());
            (lesson.title(), caption)
        }
        Purpose::Defence { index, is_guided } => {
            let name = view.library.defences.get(index).map_or(Lesson::Edge.title(), defence_name);
            let message_id =
                if is_guided { MessageId::DefenceGuided } else { MessageId::DefenceUnaided };
            (Lesson::Edge.title(), phrase(message_id).nest("name", name))
        }
        Purpose::Level(ref level_try) => level::title_and_caption(view, exercise, level_try),
        Purpose::Puzzle { .. } => {
            let caption = phrase(MessageId::PuzzleStreak)
                .count("streak", progress.streak as usize)
                .count("best", progress.best_streak as usize);
            let moves = exercise.step.drill.moves_to_win(exercise.step.drill.start.plies());
            (phrase(MessageId::PuzzleLevel).count("moves", moves), caption)
        }
        Purpose::RunPuzzle(id) => {
            let solved = progress.run.as_ref().map_or(0, |run| run.solved);
            let caption = phrase(MessageId::RunScore)
                .count("solved", solved)
                .count("best", progress.best_run);
            (phrase(MessageId::RunPuzzleNumber).count("number", id.index + 1), caption)
        }
        Purpose::MissedPuzzle { index } => (
            phrase(MessageId::TryAgain),
            phrase(MessageId::RunPuzzleNumber).count("number", index + 1),
        ),
        Purpose::Blunder { ply, .. } => {
            let side = exercise.step.drill.player();
            let caption =
                phrase(MessageId::BlunderAt).with("side", side).count("number", ply / 2 + 1);
            (phrase(MessageId::TryAgain), caption)
        }
    }
}

/// A headline, then the sentences under it.
pub fn card_text(view: &View, exercise: &Exercise) -> Vec<Phrase> {
    if let Some(level_try) = exercise.level() {
        return level::card_text(view, exercise, level_try);
    }
    match &exercise.phase {
        Phase::Trying | Phase::Judging => {
            task(exercise).into_iter().chain(about_run(exercise)).collect()
        }
        Phase::Solved => vec![phrase(MessageId::DrillSolved), conclusion(exercise)],
        Phase::Wrong(why) => {
            [vec![phrase(MessageId::DrillWrong)], explain_wrong_move(exercise, why)].concat()
        }
    }
}

/// The first puzzle of a run says how the run ends, and a missed one says that it no longer counts.
fn about_run(exercise: &Exercise) -> Option<Phrase> {
    match exercise.purpose {
        Purpose::RunPuzzle(_) if exercise.has_slipped => Some(phrase(MessageId::RunAlreadyMissed)),
        Purpose::RunPuzzle(id) if id.index == 0 => Some(phrase(MessageId::RunRule)),
        _ => None,
    }
}

/// What is wrong with the last move.
fn explain_wrong_move(exercise: &Exercise, why: &MoveExplanation) -> Vec<Phrase> {
    let drill = &exercise.step.drill;
    let with_cell = |message_id| phrase(message_id).with("cell", why.cell);
    match (why.value, line_broken_by(&exercise.game)) {
        (Value::Win(_) | Value::Unknown, Some((line, vanished))) => {
            vec![
                with_cell(MessageId::DrillVanished)
                    .with("vanished", vanished)
                    .with("line", line_name(line)),
            ]
        }
        (Value::Win(_), None) => vec![why.headline(), phrase(MessageId::DrillTooSlow)],
        (Value::Unknown, None) if matches!(drill.goal, Goal::WinBy(_)) => {
            vec![
                with_cell(MessageId::DrillNoWin)
                    .count("moves", drill.moves_to_win(exercise.game.plies() - 1)),
            ]
        }
        (Value::Unknown, None) => vec![with_cell(match exercise.step.task.message_id() {
            MessageId::BlunderFindWin => MessageId::DrillNoWinFound,
            MessageId::BlunderFindStronger => MessageId::DrillWeaker,
            _ => MessageId::DrillLostBefore,
        })],
        _ => [vec![why.headline()], why.sentences()].concat(),
    }
}

/// The sentence that is shown once the exercise is solved.
fn conclusion(exercise: &Exercise) -> Phrase {
    match exercise.purpose {
        Purpose::Defence { is_guided: false, .. } if exercise.has_slipped => {
            phrase(MessageId::DefenceSlipped)
        }
        Purpose::Puzzle { .. } if exercise.has_slipped => phrase(MessageId::PuzzleDoneWithHelp),
        Purpose::RunPuzzle(_) if exercise.has_slipped => phrase(MessageId::RunDoneWithHelp),
        _ => exercise.step.success_message.clone(),
    }
}

fn task(exercise: &Exercise) -> [Phrase; 2] {
    let drill = &exercise.step.drill;
    // While a move is being judged, the text still describes the position before it, so that it
    // does not flicker.
    let mut plies = exercise.game.plies();
    if exercise.phase == Phase::Judging {
        plies -= 1;
    }
    let you_are = phrase(MessageId::DrillYouAre).with("side", drill.player());
    let task = exercise.step.task.clone();
    let instruction =
        if plies == drill.start.plies() { task.clone() } else { phrase(MessageId::PuzzleGoOn) };
    match (&exercise.purpose, drill.goal) {
        (Purpose::Puzzle { .. } | Purpose::RunPuzzle(_) | Purpose::MissedPuzzle { .. }, _) => {
            let moves = drill.moves_to_win(plies);
            [
                phrase(MessageId::PuzzleTask).with("side", drill.player()).count("moves", moves),
                instruction,
            ]
        }
        (Purpose::Lesson { .. }, Goal::WinBy(_)) => [you_are, instruction],
        _ => [you_are, task],
    }
}
