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
    journey::{Goal, Stars},
    text::{MessageId, Phrase, dates::day_and_month, phrase},
};

/// Whether this board was opened as today's, and is today's no longer.
pub fn has_midnight_passed(view: &View, attempt: &LevelTry) -> bool {
    matches!(attempt.source, LevelSource::Daily { date, was_today: true } if date != view.today.date)
}

pub fn title_and_caption(view: &View, exercise: &Exercise, attempt: &LevelTry) -> (Phrase, Phrase) {
    let (title, place) = match attempt.source {
        LevelSource::Map(listed) => (listed.name.into(), listed.chapter.title()),
        LevelSource::Daily { date, .. } if date == view.today.date => {
            (phrase(MessageId::TodaysBoard), day_and_month(date))
        }
        LevelSource::Daily { date, .. } => (day_and_month(date), phrase(MessageId::DailyBoard)),
        LevelSource::Extra { difficulty, .. } => {
            (phrase(MessageId::ExtraBoard), difficulty.phrase())
        }
    };
    let moves = attempt.level.moves_made(&exercise.game);
    let is_over_par = moves > attempt.level.par.into();
    let caption =
        phrase(if is_over_par { MessageId::LevelCaptionOverPar } else { MessageId::LevelCaption })
            .nest("place", place)
            .count("moves", moves)
            .count("par", attempt.level.par);
    (title, caption)
}

/// A headline, then the sentences under it. A small screen leaves out the last ones.
pub fn card_text(view: &View, exercise: &Exercise, attempt: &LevelTry) -> Vec<Phrase> {
    let mut text = match &exercise.phase {
        Phase::Trying | Phase::Judging => {
            [vec![attempt.level.task()], advice(view, exercise, attempt)].concat()
        }
        Phase::Wrong(why) => failure(exercise, attempt, why),
        Phase::Solved => success(view, exercise, attempt),
    };
    if has_midnight_passed(view, attempt) {
        text.insert(1, phrase(MessageId::NewBoardIsReady));
    }
    text
}

fn advice(view: &View, exercise: &Exercise, attempt: &LevelTry) -> Vec<Phrase> {
    let level = &attempt.level;
    // While a move is being judged, the text still describes the position before it, so that it does
    // not flicker.
    let moves_judged =
        level.moves_made(&exercise.game) - usize::from(exercise.phase == Phase::Judging);
    match (attempt.hint_step, &view.coach.level_hint, level.goal) {
        (HintStep::Line, Some(hint), goal) => {
            let message_id =
                if goal == Goal::Win { MessageId::HintLine } else { MessageId::HintLineToHold };
            vec![phrase(message_id).with("line", line_name(hint.line))]
        }
        (HintStep::Cell, Some(hint), _) => {
            vec![phrase(MessageId::HintCell).with("cell", hint.cell)]
        }
        (HintStep::Line | HintStep::Cell, None, _) => vec![phrase(MessageId::CoachWorking)],
        _ if moves_judged == 0 => introduction(attempt),
        (_, _, Goal::Win) => vec![phrase(MessageId::LevelStillWinning)],
        (_, _, Goal::Hold) => {
            vec![
                phrase(MessageId::LevelStillSafe)
                    .count("moves", usize::from(level.par) - moves_judged),
            ]
        }
    }
}

fn introduction(attempt: &LevelTry) -> Vec<Phrase> {
    let sentence = match attempt.source {
        LevelSource::Map(listed) => listed.sentence,
        LevelSource::Daily { .. } | LevelSource::Extra { .. } => MessageId::LevelFindTheWin,
    };
    let for_three_stars = match attempt.level.goal {
        Goal::Win => phrase(MessageId::LevelStarsForWin).count("par", attempt.level.par),
        Goal::Hold => phrase(MessageId::LevelStarsForHold),
    };
    vec![phrase(sentence), for_three_stars]
}

fn failure(exercise: &Exercise, attempt: &LevelTry, why: &MoveExplanation) -> Vec<Phrase> {
    let rival = !attempt.level.player();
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

fn success(view: &View, exercise: &Exercise, attempt: &LevelTry) -> Vec<Phrase> {
    let stars = attempt.stars(&exercise.game);
    let earned = phrase(MessageId::LevelEarned).count("stars", stars.count());
    let mut text = match attempt.milestone {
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
    if let Some(date) = attempt.date() {
        let day = view.saves.journey().day(date);
        text.push(daily_result(day));
        text.push(if view.saves.counts_for_streak(date) {
            phrase(MessageId::DailyYourStreak)
                .nest("streak", daily_streak(&view.saves, view.today.date))
        } else {
            phrase(MessageId::DailyNotToday)
        });
    }
    text.push(match (stars, attempt.level.goal) {
        (Stars::ONE, _) => phrase(MessageId::LevelMoreWithoutHint),
        (Stars::TWO, _) => phrase(MessageId::LevelMoreWithinPar).count("par", attempt.level.par),
        (_, Goal::Win) => phrase(MessageId::LevelWonAtPar),
        (_, Goal::Hold) => phrase(MessageId::LevelHeld),
    });
    text
}
