//! Levels as a source of exercises: those on the map, each day's board, the extra boards, and those that
//! people make.

use chrono::{Datelike, NaiveDate};

use crate::{
    app::model::{
        exercise::{Exercise, HintStep, Phase, Source},
        level::{LevelSource, LevelTry, Milestone},
        requests::context::RequestContext,
        stage::Activity,
    },
    coach::drill::{Contest, ExerciseSpec},
    journey::{
        Difficulty, EarnedStars, Land, Level, LevelGoal, MapLevel, Stars, daily_board, extra_board,
    },
    store::{Attempt, LocalDay, Store},
    text::{MessageId, dates::full_date, phrase},
};

pub fn open_on_map(context: &mut RequestContext, map_level: &'static MapLevel) {
    open(context, LevelSource::Map(map_level), map_level.level());
}

pub fn open_extra(context: &mut RequestContext, difficulty: Difficulty, seed: u32) {
    open(context, LevelSource::Extra { difficulty, seed }, extra_board(difficulty, seed));
}

/// Opens a level where the player left it. A daily board that has been won opens on its result.
pub fn open(context: &mut RequestContext, source: LevelSource, level: Level) {
    let is_daily = matches!(source, LevelSource::Daily { .. });
    start(context, source, level);
    resume_attempt(context, |attempt| !attempt.is_won || is_daily);
}

fn start(context: &mut RequestContext, source: LevelSource, level: Level) {
    let (mut milestone, mut seed) = (None, context.seeds.seed());
    let mut task = phrase(match level.goal {
        LevelGoal::Win => MessageId::LevelFindTheWin,
        LevelGoal::Hold => MessageId::LevelFindTheDefence,
    });
    match source {
        LevelSource::Map(map_level) => {
            milestone = milestone_of(&context.saves.journey().stars, map_level);
            task = map_level.sentence();
            context.interface.last_level = Some(map_level);
        }
        // Everyone meets the same replies, and what one try has shown still holds in the next.
        LevelSource::Daily { date, .. } => seed = date.num_days_from_ce().unsigned_abs(),
        LevelSource::Extra { .. } | LevelSource::Made { .. } => {}
    }
    let success_message = phrase(match level.goal {
        LevelGoal::Win => MessageId::LevelWonAtPar,
        LevelGoal::Hold => MessageId::LevelHeld,
    });
    let drill = level.drill(seed);
    let spec = ExerciseSpec { drill, is_guided: false, task, success_message };
    let level_try = LevelTry { source, level, milestone };
    // A daily result covers every try up to the first win, and so does a hint in any of them.
    let day = level_try.date().map(|date| context.saves.journey().day(date));
    let had_help = day.is_some_and(|day| day.had_help && !day.is_won());
    context.interface.dialog = None;
    context.interface.offers_todays_board = false;
    context.start_exercise(Exercise { had_help, ..Exercise::new(spec, Source::Level(level_try)) });
}

/// Brings back the saved attempt at the level on the board, if there is one that `is_wanted`.
pub fn resume_attempt(context: &mut RequestContext, is_wanted: impl Fn(&Attempt) -> bool) {
    let Some(LevelTry { source, level, .. }) = context.stage.level() else { return };
    let saved = context.saves.journey().attempts.at(&source.id());
    let Some(attempt) = saved
        .filter(|&attempt| attempt.record.continues(&level.start) && is_wanted(attempt))
        .cloned()
    else {
        return;
    };
    let phase = if attempt.is_won {
        Phase::Solved
    } else if attempt.record.position().to_move() == level.player() {
        Phase::Trying
    } else {
        Phase::Judging
    };
    if let Some(exercise) = context.change_stage().exercise_mut() {
        exercise.hint = HintStep::from_repr(attempt.hint_steps).unwrap_or(HintStep::Cell);
        exercise.had_help |= attempt.had_help;
        let is_played =
            |&ply: &usize| (exercise.drill.start.plies()..attempt.record.plies()).contains(&ply);
        let wrong_ply = attempt.wrong_ply.filter(is_played);
        exercise.drill.contest = Some(Contest { seed: attempt.seed, wrong_ply });
        exercise.undone_to = attempt.undone_to;
        (exercise.game, exercise.phase) = (attempt.record, phase);
    }
}

/// Saves the attempt, with its stars and what it means for a daily board's result.
pub fn record(saves: &mut Store, exercise: &Exercise, level_try: &LevelTry, today: LocalDay) {
    let source = level_try.source.clone();
    let Contest { seed, wrong_ply } = exercise.drill.contest.expect("a level is a contest");
    let attempt = Attempt {
        level: source.id(),
        record: exercise.game.clone(),
        seed,
        wrong_ply,
        undone_to: exercise.undone_to,
        had_help: exercise.had_help,
        hint_steps: exercise.hint as u8,
        is_won: exercise.phase == Phase::Solved,
    };
    let has_failed = matches!(exercise.phase, Phase::Wrong(_));
    let is_first_move = exercise.phase == Phase::Judging && exercise.plies_in_try() == 1;
    let row =
        exercise.row().filter(|_| exercise.phase != Phase::Judging && exercise.plies_in_try() > 0);
    let stars = exercise.stars().filter(|_| attempt.is_won);
    saves.change_journey(move |journey| {
        if has_failed {
            journey.attempts.forget(&attempt.level);
        } else {
            journey.attempts.keep(attempt.clone());
        }
        if let LevelSource::Daily { date, was_today } = source {
            if is_first_move {
                journey.count_try(date);
            }
            if let Some(row) = row {
                journey.record_row(date, row);
            }
            if attempt.had_help {
                journey.record_help(date);
            }
            if was_today || date >= today.date {
                journey.record_beginning_on_time(date);
            }
        }
        match (&source, stars) {
            (LevelSource::Map(map_level), Some(stars)) => journey.stars.raise(map_level.id, stars),
            (&LevelSource::Daily { date, .. }, Some(stars)) => {
                journey.record_win(date, stars, today)
            }
            (LevelSource::Made { .. }, Some(stars)) => {
                journey.made_stars.raise(&attempt.level, stars)
            }
            (LevelSource::Extra { .. }, _) | (_, None) => {}
        }
    });
}

/// A friend further east may already have tomorrow's board. Any later one has to wait for its date.
pub fn open_day(context: &mut RequestContext, date: NaiveDate) {
    let (today, day) = (context.today.date, context.saves.journey().day(date));
    let days_ago = (today - date).num_days();
    if days_ago < -1 {
        open_day(context, today);
        return context
            .interface
            .alert(phrase(MessageId::DailyNotYet).nest("date", full_date(date)));
    }
    let was_today = days_ago == 0 || (days_ago == 1 && day.is_begun_on_time && !day.is_won());
    open(context, LevelSource::Daily { date, was_today }, daily_board(date));
}

/// What finishing `map_level` would do on the map.
fn milestone_of(before: &EarnedStars, map_level: &MapLevel) -> Option<Milestone> {
    let mut after = before.clone();
    after.raise(map_level.id, Stars::ONE);
    let land = map_level.land;
    if after.has_completed(land) && !before.has_completed(land) {
        return Some(Milestone::Completes(land));
    }
    let is_opened = |&next: &Land| after.is_land_open(next) && !before.is_land_open(next);
    Land::along_path()
        .filter(is_opened)
        .min_by_key(|it| it.place().is_side_path)
        .map(Milestone::Opens)
}

pub fn restart(context: &mut RequestContext) {
    let Some(LevelTry { source, level, .. }) = context.stage.level().cloned() else { return };
    let id = source.id();
    context.saves.change_journey(move |journey| journey.attempts.forget(&id));
    start(context, source, level);
}

/// Goes on from a level whose goal has been reached. A completed land is shown on the map first.
pub fn open_next(context: &mut RequestContext, finished: &LevelTry) {
    match (&finished.source, finished.milestone) {
        (LevelSource::Made { is_own: true, .. }, _) => context.go_to(Activity::Maker),
        (&LevelSource::Extra { difficulty, .. }, _) => another_board(context, difficulty),
        (LevelSource::Daily { .. } | LevelSource::Made { .. }, _) => context.go_to(Activity::Map),
        (&LevelSource::Map(map_level), Some(Milestone::Completes(_))) => {
            let next = context.saves.journey().stars.next_level(Some(map_level));
            context.interface.last_level = next.or(Some(map_level));
            context.go_to(Activity::Map);
        }
        (LevelSource::Map(map_level), _) => {
            match context.saves.journey().stars.next_level(Some(map_level)) {
                Some(next) => open_on_map(context, next),
                None => context.go_to(Activity::Map),
            }
        }
    }
}

/// Each board follows the last one in its list, so that none comes twice in a sitting.
pub fn another_board(context: &mut RequestContext, difficulty: Difficulty) {
    let first_seed = context.seeds.seed();
    let seed = context.interface.last_extra_seed.map_or(first_seed, |last| last.wrapping_add(1));
    context.interface.last_extra_seed = Some(seed);
    open_extra(context, difficulty, seed);
}
