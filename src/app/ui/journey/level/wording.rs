//! The text of a level's header and card.

use crate::{
    ai::Value,
    app::{
        model::{
            Exercise, HintStep, LevelSource, LevelTry, Milestone, Phase, daily_result, daily_streak,
        },
        ui::view::View,
    },
    coach::explanation::{MoveExplanation, line_broken_by, line_name},
    journey::{LevelGoal, Stars},
    text::{MessageId, Phrase, dates::day_and_month, phrase},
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
        LevelSource::Map(map_level) => (map_level.name.into(), map_level.chapter.title()),
        LevelSource::Daily { date, .. } if date == view.today.date => {
            (phrase(MessageId::TodaysBoard), day_and_month(date))
        }
        LevelSource::Daily { date, .. } => (day_and_month(date), phrase(MessageId::DailyBoard)),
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

/// A headline, then the sentences under it. A small screen leaves out the last ones.
pub fn card_text(view: &View, exercise: &Exercise, level_try: &LevelTry) -> Vec<Phrase> {
    let mut text = match &exercise.phase {
        Phase::Trying | Phase::Judging => {
            [vec![level_try.level.task()], advice(view, exercise, level_try)].concat()
        }
        Phase::Wrong(why) => failure(exercise, level_try, why),
        Phase::Solved => success(view, exercise, level_try),
    };
    if has_midnight_passed(view, level_try) {
        text.insert(1, phrase(MessageId::NewBoardIsReady));
    }
    text
}

fn advice(view: &View, exercise: &Exercise, level_try: &LevelTry) -> Vec<Phrase> {
    let level = &level_try.level;
    // While a move is being judged, the text still describes the position before it, so that it does
    // not flicker.
    let moves_judged =
        level.moves_made(&exercise.game) - usize::from(exercise.phase == Phase::Judging);
    match (level_try.hint_step, &view.coach.level_hint, level.goal) {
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
        _ if moves_judged == 0 => introduction(level_try),
        (_, _, LevelGoal::Win) => vec![phrase(MessageId::LevelStillWinning)],
        (_, _, LevelGoal::Hold) => {
            vec![
                phrase(MessageId::LevelStillSafe)
                    .count("moves", usize::from(level.par) - moves_judged),
            ]
        }
    }
}

fn introduction(level_try: &LevelTry) -> Vec<Phrase> {
    let sentence = match level_try.source {
        LevelSource::Map(map_level) => map_level.sentence,
        LevelSource::Daily { .. } | LevelSource::Extra { .. } => MessageId::LevelFindTheWin,
    };
    let for_three_stars = match level_try.level.goal {
        LevelGoal::Win => phrase(MessageId::LevelStarsForWin).count("par", level_try.level.par),
        LevelGoal::Hold => phrase(MessageId::LevelStarsForHold),
    };
    vec![phrase(sentence), for_three_stars]
}

fn failure(exercise: &Exercise, level_try: &LevelTry, why: &MoveExplanation) -> Vec<Phrase> {
    let rival = !level_try.level.player();
    let headline =
        if why.value.is_loss() { MessageId::LevelLost } else { MessageId::LevelWinSlipped };
    let mut text = vec![phrase(headline).with("side", rival)];
    if let Some((line, vanished)) = line_broken_by(&exercise.game) {
        text.push(
            phrase(MessageId::DrillVanished)
                .with("vanished", vanished)
                .with("line", line_name(line)),
        );
    }
    match (why.value, why.variation.get(1)) {
        (Value::Draw, Some(reply)) => text.push(
            phrase(MessageId::LevelDrawnBy)
                .with("cell", why.cell)
                .with("side", rival)
                .with("reply", reply),
        ),
        _ => text.extend([vec![why.headline()], why.sentences()].concat()),
    }
    text
}

fn success(view: &View, exercise: &Exercise, level_try: &LevelTry) -> Vec<Phrase> {
    let stars = level_try.stars(&exercise.game);
    let earned = phrase(MessageId::LevelEarned).count("stars", stars.count());
    let mut text = match level_try.milestone {
        Some(Milestone::Completes(chapter)) => {
            let next =
                if chapter.next().is_some() { None } else { Some(phrase(MessageId::JourneyEnd)) };
            let headline = phrase(MessageId::ChapterCompleted).nest("chapter", chapter.title());
            [headline].into_iter().chain(next).collect()
        }
        Some(Milestone::Opens(chapter)) => {
            vec![earned, phrase(MessageId::ChapterOpened).nest("chapter", chapter.title())]
        }
        None => vec![earned],
    };
    if let Some(date) = level_try.date() {
        let day = view.saves.journey().day(date);
        text.push(daily_result(day));
        if date == view.today.date {
            text.push(
                phrase(MessageId::DailyYourStreak).nest("streak", daily_streak(&view.saves, date)),
            );
        } else if !view.saves.counts_for_streak(date) {
            text.push(phrase(MessageId::DailyNotToday));
        }
    }
    text.push(match (stars, level_try.level.goal) {
        (Stars::ONE, _) => phrase(MessageId::LevelMoreWithoutHint),
        (Stars::TWO, _) => phrase(MessageId::LevelMoreWithinPar).count("par", level_try.level.par),
        (_, LevelGoal::Win) => phrase(MessageId::LevelWonAtPar),
        (_, LevelGoal::Hold) => phrase(MessageId::LevelHeld),
    });
    text
}
