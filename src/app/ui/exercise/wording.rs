//! What is said about an exercise.

use chrono::Local;

use crate::{
    app::{
        model::{Exercise, Phase, Purpose},
        ui::view::View,
    },
    coach::{
        drill::Goal,
        lessons::{Lesson, defence_name},
    },
    text::{Phrase, Words, phrase},
};

pub fn title_and_caption(view: &View, exercise: &Exercise) -> (Phrase, Phrase) {
    let progress = view.saves.progress();
    match exercise.purpose {
        Purpose::Lesson { lesson, index } => {
            let caption = phrase(Words::LessonStep)
                .count("lesson", lesson as usize + 1)
                .count("step", index + 1)
                .count("steps", lesson.steps().len());
            (lesson.title(), caption)
        }
        Purpose::Defence { index, is_guided } => {
            let name = view.library.defences.get(index).map_or(Lesson::Edge.title(), defence_name);
            let manner = if is_guided { Words::DefenceGuided } else { Words::DefenceUnaided };
            (Lesson::Edge.title(), phrase(manner).nest("name", name))
        }
        Purpose::Puzzle { daily: Some(date) } => {
            let caption = if progress.daily_solved == Some(Local::now().date_naive()) {
                phrase(Words::DailySolved).with("date", date)
            } else {
                Phrase::verbatim(date)
            };
            (phrase(Words::DailyPuzzle), caption)
        }
        Purpose::Puzzle { daily: None } => {
            let caption = phrase(Words::PuzzleStreak)
                .count("streak", progress.streak as usize)
                .count("best", progress.best_streak as usize);
            (phrase(Words::TabPuzzles), caption)
        }
        Purpose::Blunder { ply, .. } => {
            let side = exercise.step.drill.player();
            let caption = phrase(Words::BlunderAt).with("side", side).count("number", ply / 2 + 1);
            (phrase(Words::TryAgain), caption)
        }
    }
}

/// A headline, then the sentences under it.
pub fn words(exercise: &Exercise) -> Vec<Phrase> {
    match &exercise.phase {
        Phase::Trying | Phase::Judging => task(exercise).into(),
        Phase::Solved => vec![phrase(Words::DrillSolved), moral(exercise)],
        Phase::Wrong(why) => {
            let reasons = if why.value.is_win() {
                vec![phrase(Words::DrillTooSlow)]
            } else {
                why.sentences()
            };
            [vec![phrase(Words::DrillWrong), why.headline()], reasons].concat()
        }
    }
}

fn moral(exercise: &Exercise) -> Phrase {
    match exercise.purpose {
        Purpose::Defence { is_guided: false, .. } if exercise.has_slipped => {
            phrase(Words::DefenceSlipped)
        }
        Purpose::Puzzle { .. } if exercise.has_slipped => phrase(Words::PuzzleDoneWithHelp),
        _ => exercise.step.moral.clone(),
    }
}

fn task(exercise: &Exercise) -> [Phrase; 2] {
    let drill = &exercise.step.drill;
    // The words hold still while the computer replies.
    let plies = exercise.game.plies() - usize::from(exercise.phase == Phase::Judging);
    let you_are = phrase(Words::DrillYouAre).with("side", drill.player());
    let task = exercise.step.task.clone();
    let so_far =
        if plies == drill.start.plies() { task.clone() } else { phrase(Words::PuzzleGoOn) };
    match (&exercise.purpose, drill.goal) {
        (Purpose::Puzzle { .. }, Goal::WinBy(ply)) => {
            let moves = ply.saturating_sub(plies).div_ceil(2);
            [phrase(Words::PuzzleTask).with("side", drill.player()).count("moves", moves), so_far]
        }
        (Purpose::Lesson { .. }, Goal::WinBy(_)) => [you_are, so_far],
        _ => [you_are, task],
    }
}
