//! The text that only a level has: its par, its stars, its hints and a daily board's result.

use crate::{
    app::ui::prelude::*,
    coach::explanation::line_name,
    journey::{Land, LevelGoal, Stars},
    store::BoardDay,
    text::dates::{date_seen_from, day_and_month},
};

/// Whether this board was opened as today's, and is today's no longer.
pub fn has_midnight_passed(view: &View, level_try: &LevelTry) -> bool {
    matches!(level_try.source, LevelSource::Daily { date, was_today: true } if date != view.today.date)
}

/// The result of this daily board, if it has ever been won.
pub fn won_day(view: &View, level_try: &LevelTry) -> Option<BoardDay> {
    Some(view.saves.journey().day(level_try.date()?)).filter(|day| day.is_won())
}

pub fn title_and_caption(
    view: &View,
    exercise: &Exercise,
    level_try: &LevelTry,
) -> (Phrase, Phrase) {
    let (title, place) = match level_try.source {
        LevelSource::Map(map_level) => (map_level.name(), map_level.land.title()),
        LevelSource::Daily { date, .. } if date == view.today.date => {
            (phrase(MessageId::TodaysBoard), day_and_month(date))
        }
        LevelSource::Daily { date, .. } => {
            (date_seen_from(date, view.today.date), phrase(MessageId::DailyBoard))
        }
        LevelSource::Extra { difficulty, .. } => {
            (phrase(MessageId::ExtraBoard), difficulty.phrase())
        }
    };
    let moves = level_try.level.moves_made(&exercise.game);
    let is_over_par = moves > level_try.level.par.into();
    let caption =
        phrase(if is_over_par { MessageId::LevelCaptionOverPar } else { MessageId::LevelCaption })
            .nest("place", place)
            .count("moves", moves)
            .count("par", level_try.level.par);
    (title, caption)
}

pub fn task(view: &View, exercise: &Exercise, level_try: &LevelTry) -> Vec<Phrase> {
    [vec![level_try.level.task()], advice(view, exercise, level_try)].concat()
}

fn advice(view: &View, exercise: &Exercise, level_try: &LevelTry) -> Vec<Phrase> {
    let level = &level_try.level;
    let moves_judged = (exercise.plies_judged() - level.start.plies()) / 2;
    match (exercise.hint, &view.coach.level_hint, level.goal) {
        (HintStep::Line, Some(hint), goal) => {
            let message_id = if goal == LevelGoal::Win {
                MessageId::HintLine
            } else {
                MessageId::HintLineToHold
            };
            vec![phrase(message_id).with("line", line_name(hint.line))]
        }
        (HintStep::Cell, Some(hint), _) => {
            vec![phrase(MessageId::HintCell).with("cell", hint.cell)]
        }
        (HintStep::Line | HintStep::Cell, None, _) => vec![phrase(MessageId::CoachWorking)],
        _ if moves_judged == 0 => introduction(view, exercise, level_try),
        (_, _, LevelGoal::Win) => vec![phrase(MessageId::LevelStillWinning)],
        (_, _, LevelGoal::Hold) => {
            vec![
                phrase(MessageId::LevelStillSafe)
                    .count("moves", usize::from(level.par) - moves_judged),
            ]
        }
    }
}

fn introduction(view: &View, exercise: &Exercise, level_try: &LevelTry) -> Vec<Phrase> {
    let for_three_stars = match level_try.level.goal {
        _ if !level_try.has_stars() => {
            phrase(MessageId::LevelPar).count("par", level_try.level.par)
        }
        _ if exercise.had_help => phrase(MessageId::LevelHintUsed),
        LevelGoal::Win => phrase(MessageId::LevelStarsForWin).count("par", level_try.level.par),
        LevelGoal::Hold => phrase(MessageId::LevelStarsForHold),
    };
    let rule = view.rule_to_state(level_try.level.start.rules());
    let sentence = won_day(view, level_try).map_or(exercise.task.clone(), first_result);
    rule.into_iter().chain([sentence, for_three_stars]).collect()
}

fn first_result(day: BoardDay) -> Phrase {
    phrase(MessageId::DailyFirstResult).nest("result", daily_result(day))
}

pub fn success(view: &View, exercise: &Exercise, level_try: &LevelTry) -> Vec<Phrase> {
    let stars = level_try.level.stars(&exercise.game, exercise.had_help);
    if !level_try.has_stars() {
        let is_at_par = level_try.level.moves_made(&exercise.game) <= level_try.level.par.into();
        let remark = if is_at_par { MessageId::LevelWonAtPar } else { MessageId::LevelPar };
        return vec![
            phrase(MessageId::ResultYouWin),
            phrase(remark).count("par", level_try.level.par),
        ];
    }
    let earned = phrase(MessageId::LevelEarned).count("stars", stars.count());
    let mut text = match level_try.milestone {
        Some(Milestone::Completes(land)) => {
            let next =
                (Land::along_path().last() == Some(land)).then(|| phrase(MessageId::JourneyEnd));
            let headline = phrase(MessageId::LandCompleted).nest("land", land.title());
            [headline].into_iter().chain(next).collect()
        }
        Some(Milestone::Opens(land)) => {
            vec![earned, phrase(MessageId::LandOpened).nest("land", land.title())]
        }
        None => vec![earned],
    };
    if let Some(date) = level_try.date() {
        let day = view.saves.journey().day(date);
        text.push(if day.had_help == exercise.had_help {
            daily_result(day)
        } else {
            first_result(day)
        });
        text.extend(if view.saves.is_in_current_streak(date, view.today.day) {
            let streak = daily_streak(&view.saves, view.today.day);
            Some(phrase(MessageId::DailyYourStreak).nest("streak", streak))
        } else if date > view.today.date {
            Some(phrase(MessageId::DailyCountsTomorrow))
        } else {
            (!view.saves.counts_for_streak(date)).then(|| phrase(MessageId::DailyNotToday))
        });
    }
    text.push(match stars {
        Stars::ONE => phrase(MessageId::LevelMoreWithoutHint),
        Stars::TWO => phrase(MessageId::LevelMoreWithinPar).count("par", level_try.level.par),
        _ => exercise.success_message.clone(),
    });
    text
}
