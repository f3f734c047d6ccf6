//! What is said about an exercise.

use crate::{
    ai::Value,
    app::{
        model::{Exercise, Phase, Purpose, daily_result, daily_streak},
        ui::view::View,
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
            let manner =
                if is_guided { MessageId::DefenceGuided } else { MessageId::DefenceUnaided };
            (Lesson::Edge.title(), phrase(manner).nest("name", name))
        }
        Purpose::Daily(date) => {
            let words = if progress.has_solved_day(date) {
                MessageId::DailySolved
            } else {
                MessageId::DailyUnsolved
            };
            let caption =
                phrase(words).with("date", date).nest("streak", daily_streak(progress, date));
            (phrase(MessageId::DailyPuzzle), caption)
        }
        Purpose::Puzzle { .. } => {
            let caption = phrase(MessageId::PuzzleStreak)
                .count("streak", progress.streak as usize)
                .count("best", progress.best_streak as usize);
            let moves = exercise.step.drill.moves_to_win(exercise.step.drill.start.plies());
            (phrase(MessageId::PuzzleLevel).count("moves", moves), caption)
        }
        Purpose::Blunder { ply, .. } => {
            let side = exercise.step.drill.player();
            let caption =
                phrase(MessageId::BlunderAt).with("side", side).count("number", ply / 2 + 1);
            (phrase(MessageId::TryAgain), caption)
        }
    }
}

/// A headline, then the sentences under it.
pub fn words(view: &View, exercise: &Exercise) -> Vec<Phrase> {
    match &exercise.phase {
        Phase::Trying | Phase::Judging => task(exercise).into(),
        Phase::Solved => vec![phrase(MessageId::DrillSolved), success_message(view, exercise)],
        Phase::Wrong(why) => {
            [vec![phrase(MessageId::DrillWrong)], objection(exercise, why)].concat()
        }
    }
}

/// What is wrong with the last move.
fn objection(exercise: &Exercise, why: &MoveExplanation) -> Vec<Phrase> {
    let drill = &exercise.step.drill;
    let about = |words| phrase(words).with("cell", why.cell);
    match (why.value, line_broken_by(&exercise.game)) {
        (Value::Win(_) | Value::Unknown, Some((line, vanished))) => {
            vec![
                about(MessageId::DrillVanished)
                    .with("vanished", vanished)
                    .with("line", line_name(line)),
            ]
        }
        (Value::Win(_), None) => vec![why.headline(), phrase(MessageId::DrillTooSlow)],
        (Value::Unknown, None) if matches!(drill.goal, Goal::WinBy(_)) => {
            vec![
                about(MessageId::DrillNoWin)
                    .count("moves", drill.moves_to_win(exercise.game.plies() - 1)),
            ]
        }
        (Value::Unknown, None) => vec![about(match exercise.step.task.message_id() {
            MessageId::BlunderFindWin => MessageId::DrillNoWinFound,
            MessageId::BlunderFindStronger => MessageId::DrillWeaker,
            _ => MessageId::DrillLostBefore,
        })],
        _ => [vec![why.headline()], why.sentences()].concat(),
    }
}

fn success_message(view: &View, exercise: &Exercise) -> Phrase {
    match exercise.purpose {
        Purpose::Defence { is_guided: false, .. } if exercise.has_slipped => {
            phrase(MessageId::DefenceSlipped)
        }
        Purpose::Puzzle { .. } if exercise.has_slipped => phrase(MessageId::PuzzleDoneWithHelp),
        Purpose::Daily(date) => daily_result(view.saves.progress(), date),
        _ => exercise.step.success_message.clone(),
    }
}

fn task(exercise: &Exercise) -> [Phrase; 2] {
    let drill = &exercise.step.drill;
    // The words hold still while the computer replies.
    let plies = exercise.game.plies() - usize::from(exercise.phase == Phase::Judging);
    let you_are = phrase(MessageId::DrillYouAre).with("side", drill.player());
    let task = exercise.step.task.clone();
    let so_far =
        if plies == drill.start.plies() { task.clone() } else { phrase(MessageId::PuzzleGoOn) };
    match (&exercise.purpose, drill.goal) {
        (Purpose::Puzzle { .. } | Purpose::Daily(_), _) => {
            let moves = drill.moves_to_win(plies);
            [
                phrase(MessageId::PuzzleTask).with("side", drill.player()).count("moves", moves),
                so_far,
            ]
        }
        (Purpose::Lesson { .. }, Goal::WinBy(_)) => [you_are, so_far],
        _ => [you_are, task],
    }
}
