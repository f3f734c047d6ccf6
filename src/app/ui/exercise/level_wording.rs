//! The text that only a level has: its par, its stars, its hints, its failure and a daily board's result.

use crate::{
    app::ui::{faces, prelude::*},
    coach::{explanation::line_name, hint::Hint, mistake::Mistake},
    journey::{DAILY_TRIES, Land, LevelGoal, Stars},
    store::BoardDay,
    text::dates::{date_seen_from, day_and_month},
};

/// Whether this board was opened as today's, and is today's no longer.
pub fn has_midnight_passed(view: &View, level_try: &LevelTry) -> bool {
    matches!(level_try.source, LevelSource::Daily { date, was_today: true } if date != view.today.date)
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
        LevelSource::Made { ref level, is_own } => (
            level.name.phrase(),
            phrase(if is_own { MessageId::MadeOwn } else { MessageId::MadeShared }),
        ),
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

/// The header has the goal, so the card is headed by the keeper who speaks, or by the number of the try.
pub fn task(view: &View, exercise: &Exercise, level_try: &LevelTry) -> Vec<Phrase> {
    let advice = match (exercise.hint, &view.coach.level_hint) {
        (HintStep::Line, Some(Hint { line: Some(line), .. })) => {
            vec![phrase(MessageId::HintLine).with("line", line_name(*line))]
        }
        (HintStep::Line | HintStep::Cell, Some(hint)) => {
            vec![phrase(MessageId::HintCell).with("cell", hint.cell)]
        }
        (HintStep::Line | HintStep::Cell, None) => vec![phrase(MessageId::CoachWorking)],
        _ if exercise.undone_to == Some(exercise.plies_judged()) => {
            vec![phrase(MessageId::LevelUndone)]
        }
        // These words stay as they are during a try, so they never give away whether a move was right.
        _ => introduction(view, exercise, level_try),
    };
    let day = exercise.day_so_far(&view.saves).filter(|day| !day.is_won());
    let headline = match day.map(|day| usize::from(day.tries) + 1) {
        Some(number @ ..=DAILY_TRIES) => {
            phrase(MessageId::DailyTry).count("number", number).count("most", DAILY_TRIES)
        }
        _ => faces::keeper_name(theme::setting_of(level_try)),
    };
    [vec![headline], advice].concat()
}

fn introduction(view: &View, exercise: &Exercise, level_try: &LevelTry) -> Vec<Phrase> {
    let rules = level_try.level.start.rules();
    // On the map, only a newcomer needs more than the level's own sentence.
    let needs_rule = level_try.land().is_none() || view.saves.journey().stars.total() == 0;
    let rule = view.rule_to_state(rules).filter(|_| needs_rule);
    let sentence = match exercise.day_so_far(&view.saves) {
        Some(day) if day.is_won() => first_result(&day),
        Some(day) if usize::from(day.tries) >= DAILY_TRIES => out_of_tries(view, level_try),
        _ => exercise.task.clone(),
    };
    let cost =
        (exercise.had_help && level_try.has_stars()).then(|| phrase(MessageId::LevelHintUsed));
    rule.into_iter().chain([sentence]).chain(cost).collect()
}

/// A headline that says what is on the board, then which move was wrong and why, and what Undo costs.
pub fn failure(
    view: &View,
    exercise: &Exercise,
    level_try: &LevelTry,
    mistake: &Mistake,
) -> Vec<Phrase> {
    let (level, why) = (&level_try.level, &mistake.why);
    let has_lost =
        exercise.game.followed_by(mistake.refutation.clone()).position().winner().is_some();
    let headline = match (has_lost, why.value.is_loss()) {
        (true, _) => MessageId::SideWins,
        (false, true) => MessageId::LevelLost,
        (false, false) => MessageId::LevelWinSlipped,
    };
    let blame = match level.goal {
        LevelGoal::Win if level.is_timed() && !why.value.is_loss() => MessageId::LevelMoveTooSlow,
        LevelGoal::Win => MessageId::LevelMoveLostWin,
        LevelGoal::Hold => MessageId::LevelMoveFellIn,
    };
    let number = level.moves_made(&exercise.game.truncated(mistake.ply + 1));
    let mut text = vec![
        phrase(headline).with("side", !level.player()),
        phrase(blame).count("number", number).with("cell", why.cell),
    ];
    text.extend(why.sentences());
    let day = exercise.day_so_far(&view.saves).filter(|day| !day.is_won());
    text.extend(match day {
        Some(day) if usize::from(day.tries) >= DAILY_TRIES => Some(out_of_tries(view, level_try)),
        _ => (level_try.has_stars() && !exercise.was_helped())
            .then(|| phrase(MessageId::LevelUndoCosts)),
    });
    text
}

fn out_of_tries(view: &View, level_try: &LevelTry) -> Phrase {
    let is_today = level_try.date() == Some(view.today.date);
    phrase(if is_today { MessageId::DailyOutOfTries } else { MessageId::DailyNotWon })
        .count("most", DAILY_TRIES)
}

fn first_result(day: &BoardDay) -> Phrase {
    phrase(MessageId::DailyFirstResult).nest("result", daily_result(day))
}

pub fn success(view: &View, exercise: &Exercise, level_try: &LevelTry) -> Vec<Phrase> {
    let stars =
        level_try.level.stars(&exercise.game, exercise.had_help, exercise.undone_to.is_some());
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
            daily_result(&day)
        } else {
            first_result(&day)
        });
        text.extend(if view.saves.streaks().is_in_current(date, view.today.day) {
            let streak = daily_streak(&view.saves, view.today.day);
            Some(phrase(MessageId::DailyYourStreak).nest("streak", streak))
        } else if date > view.today.date {
            Some(phrase(MessageId::DailyCountsTomorrow))
        } else {
            (!view.saves.streaks().counts(date)).then(|| phrase(MessageId::DailyNotToday))
        });
    }
    text.push(match stars {
        Stars::ONE => phrase(MessageId::LevelMoreWithoutHint),
        Stars::TWO if exercise.undone_to.is_some() => phrase(MessageId::LevelMoreWithoutUndo),
        Stars::TWO => phrase(MessageId::LevelMoreWithinPar).count("par", level_try.level.par),
        _ => exercise.success_message.clone(),
    });
    text
}
