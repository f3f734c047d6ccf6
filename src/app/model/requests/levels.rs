//! Requests that open, restart and give hints in a level, and the saving of what a try achieves.

use chrono::NaiveDate;

use super::{context::RequestContext, demo::DemoRequest};
use crate::{
    app::model::{
        daily::Today,
        exercise::{Exercise, Phase, Purpose},
        level::{HintStep, LevelSource, LevelTry, Milestone},
        stage::Activity,
    },
    coach::lessons::LessonStep,
    journey::{Difficulty, EarnedStars, MapLevel, Stars, daily_board, extra_board},
    text::{MessageId, phrase},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LevelRequest {
    Restart,
    /// Shows the next step of the hint.
    Hint,
    AnotherBoard(Difficulty),
    /// The local date has changed to this one.
    NewDay(NaiveDate),
    /// Closes the card that offers today's board on the opening screen.
    DismissTodaysBoard,
}

impl LevelRequest {
    pub(super) fn apply(self, context: &mut RequestContext) {
        match self {
            Self::Restart => restart(context),
            Self::Hint => hint(context),
            Self::AnotherBoard(difficulty) => another_board(context, difficulty),
            Self::NewDay(date) => new_day(context, date),
            Self::DismissTodaysBoard => context.interface.offers_todays_board = false,
        }
    }
}

pub(super) fn open(context: &mut RequestContext, source: LevelSource) {
    let (level, milestone) = match source {
        LevelSource::Map(map_level) => {
            (map_level.level(), milestone(&context.saves.journey().stars, map_level))
        }
        LevelSource::Daily { date, .. } => (daily_board(date), None),
        LevelSource::Extra { difficulty, seed } => (extra_board(difficulty, seed), None),
    };
    let step = LessonStep {
        drill: level.drill(context.seeds.seed()),
        is_guided: false,
        task: level.task(),
        success_message: phrase(MessageId::DrillSolved),
    };
    let level_try =
        LevelTry { source, level, hint_step: HintStep::Hidden, had_help: false, milestone };
    context.interface.dialog = None;
    context.interface.offers_todays_board = false;
    if let LevelSource::Map(map_level) = source {
        context.interface.last_level = Some(map_level);
    }
    context.start_exercise(Exercise::new(step, Purpose::Level(level_try)));
}

pub(super) fn open_day(context: &mut RequestContext, date: NaiveDate) {
    open(context, LevelSource::Daily { date, was_today: date == context.today.date });
}

/// What finishing `map_level` would do on the map.
fn milestone(before: &EarnedStars, map_level: &MapLevel) -> Option<Milestone> {
    let mut after = before.clone();
    after.raise(map_level.id, Stars::ONE);
    let chapter = map_level.chapter;
    if after.has_completed(chapter) && !before.has_completed(chapter) {
        return Some(Milestone::Completes(chapter));
    }
    let next = chapter.next()?;
    let is_opened = after.levels_to_open(next) == 0 && before.levels_to_open(next) > 0;
    is_opened.then_some(Milestone::Opens(next))
}

pub(super) fn restart(context: &mut RequestContext) {
    if let Some(level_try) = context.stage.level() {
        open(context, level_try.source);
    }
}

/// Goes on from a level whose goal has been reached. A completed chapter is shown on the map first.
pub(super) fn next(context: &mut RequestContext) {
    let Some(&LevelTry { source, milestone, .. }) = context.stage.level() else { return };
    match (source, milestone) {
        (LevelSource::Extra { difficulty, .. }, _) => another_board(context, difficulty),
        (LevelSource::Daily { .. }, _) | (_, Some(Milestone::Completes(_))) => {
            context.go_to(Activity::Map);
        }
        (LevelSource::Map(map_level), _) => {
            match context.saves.journey().stars.next_level(Some(map_level)) {
                Some(next) => open(context, LevelSource::Map(next)),
                None => context.go_to(Activity::Map),
            }
        }
    }
}

/// Each board follows the last one in its list, so that none comes twice in a sitting.
fn another_board(context: &mut RequestContext, difficulty: Difficulty) {
    let first_seed = context.seeds.seed();
    let seed = context.interface.last_extra_seed.map_or(first_seed, |last| last.wrapping_add(1));
    context.interface.last_extra_seed = Some(seed);
    open(context, LevelSource::Extra { difficulty, seed });
}

fn hint(context: &mut RequestContext) {
    let Some(exercise) =
        context.stage.exercise().filter(|exercise| exercise.phase == Phase::Trying)
    else {
        return;
    };
    let Some(level_try) = exercise.level() else { return };
    let (from, date) = (exercise.game.clone(), level_try.date());
    let next_step = match level_try.hint_step {
        HintStep::Hidden => HintStep::Line,
        HintStep::Line => HintStep::Cell,
        HintStep::Cell => {
            if let Some(variation) =
                context.coach.level_hint.as_ref().map(|hint| hint.answer.clone())
            {
                DemoRequest::ShowMe { from, variation }.apply(context);
            }
            return;
        }
    };
    change_try(context, |level_try| (level_try.hint_step, level_try.had_help) = (next_step, true));
    if let Some(date) = date {
        context.saves.change_journey(move |journey| journey.record_help(date));
    }
}

fn change_try(context: &mut RequestContext, change: impl FnOnce(&mut LevelTry)) {
    if let Some(Exercise { purpose: Purpose::Level(level_try), .. }) =
        context.change_stage().exercise_mut()
    {
        change(level_try);
    }
}

/// Call this just before the player's move is played.
pub(super) fn before_move(context: &mut RequestContext) {
    let Some(level_try) = context.stage.level() else { return };
    if let Some(date) = level_try.date()
        && *context.stage.game_under_demo() == level_try.level.start
    {
        context.saves.change_journey(move |journey| journey.count_try(date));
    }
    change_try(context, |level_try| level_try.hint_step = HintStep::Hidden);
}

pub(super) fn record_goal(context: &mut RequestContext) {
    let Some(level_try) = context.stage.level() else { return };
    let (stars, today) = (level_try.stars(context.stage.game_under_demo()), context.today.date);
    match level_try.source {
        LevelSource::Map(map_level) => {
            context.saves.change_journey(move |journey| journey.stars.raise(map_level.id, stars));
        }
        LevelSource::Daily { date, .. } => {
            context.saves.change_journey(move |journey| journey.record_win(date, stars, today));
        }
        LevelSource::Extra { .. } => {}
    }
}

/// A board that is being played stays where it is. Its panels offer the new one.
fn new_day(context: &mut RequestContext, date: NaiveDate) {
    *context.today = Today::of(date);
    context.interface.offers_todays_board = context.saves.has_been_played();
}
