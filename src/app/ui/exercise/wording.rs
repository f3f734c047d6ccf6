//! The text of an exercise's header and card.

use super::level_wording;
use crate::{
    ai::Value,
    app::ui::prelude::*,
    coach::{
        drill::Goal,
        explanation::{MoveExplanation, line_broken_by, line_name},
        lessons::{Lesson, defence_name},
    },
};

pub fn title_and_caption(view: &View, exercise: &Exercise) -> (Phrase, Phrase) {
    let progress = view.saves.progress();
    match exercise.source {
        Source::Lesson { lesson, index } => {
            let caption = phrase(MessageId::LessonStep)
                .count("lesson", lesson.number())
                .count("step", index + 1)
                .count("steps", lesson.steps().len());
            (lesson.title(), caption)
        }
        Source::Defence { index, is_guided } => {
            let name =
                view.generated.defences.get(index).map_or(Lesson::Edge.title(), defence_name);
            let message_id =
                if is_guided { MessageId::DefenceGuided } else { MessageId::DefenceUnaided };
            (Lesson::Edge.title(), phrase(message_id).nest("name", name))
        }
        Source::Level(ref level_try) => level_wording::title_and_caption(view, exercise, level_try),
        Source::RunPuzzle(id) => {
            let solved = progress.run.as_ref().map_or(0, |run| run.solved);
            let caption = phrase(MessageId::RunScore)
                .count("solved", solved)
                .count("best", progress.best_run);
            (phrase(MessageId::RunPuzzleNumber).count("number", id.index + 1), caption)
        }
        Source::MissedPuzzle { index } => (
            phrase(MessageId::TryAgain),
            phrase(MessageId::RunPuzzleNumber).count("number", index + 1),
        ),
        Source::Blunder { .. } => {
            let (side, ply) = (exercise.drill.player(), exercise.drill.start.plies());
            let caption =
                phrase(MessageId::BlunderAt).with("side", side).count("number", ply / 2 + 1);
            (phrase(MessageId::TryAgain), caption)
        }
    }
}

/// A headline, then the sentences under it. A small card leaves out the last ones.
pub fn card_text(view: &View, exercise: &Exercise) -> Vec<Phrase> {
    let level = exercise.level();
    let mut text = match (&exercise.phase, level) {
        (Phase::Trying | Phase::Judging, Some(level)) => level_wording::task(view, exercise, level),
        (Phase::Trying | Phase::Judging, None) => task(view, exercise),
        (Phase::Wrong(mistake), Some(level)) => {
            level_wording::failure(view, exercise, level, mistake)
        }
        (Phase::Wrong(mistake), None) => failure(exercise, &mistake.why),
        (Phase::Solved, Some(level)) => level_wording::success(view, exercise, level),
        (Phase::Solved, None) => vec![phrase(MessageId::DrillSolved), conclusion(exercise)],
    };
    if level.is_some_and(|level| level_wording::has_midnight_passed(view, level)) {
        let place = if exercise.phase == Phase::Solved { text.len() } else { 1 };
        text.insert(place, phrase(MessageId::NewBoardIsReady));
    }
    text
}

fn task(view: &View, exercise: &Exercise) -> Vec<Phrase> {
    let (drill, plies) = (&exercise.drill, exercise.plies_judged());
    let rule = view.rule_to_state(exercise.game.rules());
    let you_are = Some(phrase(MessageId::DrillYouAre).with("side", drill.player()));
    let can_win = phrase(MessageId::PuzzleTask).with("side", drill.player());
    let can_win = Some(can_win.count("moves", drill.moves_to_win(plies)));
    let task = Some(exercise.task.clone());
    let is_finishing = plies > drill.start.plies() && matches!(drill.goal, Goal::WinBy(_));
    let next_step = if is_finishing { Some(phrase(MessageId::PuzzleGoOn)) } else { task.clone() };
    let sentences = match exercise.source {
        // A lesson's own words matter more than the rule.
        Source::Lesson { .. } => [you_are, next_step, rule, None],
        Source::RunPuzzle(id) => {
            let remark = match id.index {
                _ if exercise.was_helped() => Some(MessageId::RunAlreadyMissed),
                0 => Some(MessageId::RunRule),
                _ => None,
            };
            [can_win, rule, next_step, remark.map(phrase)]
        }
        Source::MissedPuzzle { .. } => [can_win, rule, next_step, None],
        _ => [you_are, rule, task, None],
    };
    sentences.into_iter().flatten().collect()
}

/// A headline, and what is wrong with the last move.
fn failure(exercise: &Exercise, why: &MoveExplanation) -> Vec<Phrase> {
    let (drill, rival) = (&exercise.drill, !exercise.drill.player());
    let with_cell = |message_id| phrase(message_id).with("cell", why.cell);
    let mut text = vec![phrase(MessageId::DrillWrong)];
    let broken_line = line_broken_by(&exercise.game);
    text.extend(broken_line.map(|(line, vanished)| {
        phrase(MessageId::DrillVanished).with("vanished", vanished).with("line", line_name(line))
    }));
    match (why.value, why.variation.get(1)) {
        (Value::Win(_) | Value::Unknown, _) if broken_line.is_some() => {}
        (Value::Win(_), _) => text.extend([why.headline(), phrase(MessageId::DrillTooSlow)]),
        (Value::Unknown, _) if matches!(drill.goal, Goal::WinBy(_)) => {
            let moves = drill.moves_to_win(exercise.game.plies() - 1);
            text.push(with_cell(MessageId::DrillNoWin).count("moves", moves));
        }
        (Value::Unknown, _) => text.push(with_cell(match exercise.task.message_id() {
            MessageId::BlunderFindWin => MessageId::DrillNoWinFound,
            MessageId::BlunderFindStronger => MessageId::DrillWeaker,
            _ => MessageId::DrillLostBefore,
        })),
        (Value::Draw, Some(reply)) => {
            text.push(with_cell(MessageId::LevelDrawnBy).with("side", rival).with("reply", reply))
        }
        (Value::Draw | Value::Loss(_), _) => {
            text.extend([why.headline()].into_iter().chain(why.sentences()))
        }
    }
    text
}

fn conclusion(exercise: &Exercise) -> Phrase {
    match (&exercise.source, exercise.was_helped()) {
        (Source::Defence { is_guided: false, .. }, true) => phrase(MessageId::DefenceSlipped),
        (Source::RunPuzzle(_), true) => phrase(MessageId::RunAlreadyMissed),
        _ => exercise.success_message.clone(),
    }
}
