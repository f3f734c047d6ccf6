//! The buttons of an exercise: the way back, the hint, and the way on.

use super::level_wording::{has_midnight_passed, won_day};
use crate::{
    app::ui::{coach_card, journey::today, prelude::*},
    coach::drill::Goal,
    journey::Stars,
};

pub fn of(view: &View, exercise: &Exercise) -> Vec<Action> {
    let is_run_puzzle = exercise.parent().is_none();
    let mut actions = vec![match exercise.level() {
        _ if is_run_puzzle => today::open(),
        Some(_) => Action::new(MessageId::Map, NavigationRequest::Leave),
        None => Action::new(MessageId::Back, NavigationRequest::Leave),
    }];
    let (hint, next) = (hint(view, exercise), |label| Action::new(label, StudyRequest::Next));
    let retry = Action::new(MessageId::TryAgain, StudyRequest::Retry);
    match (&exercise.phase, exercise.level()) {
        (Phase::Solved, Some(level_try)) => {
            let can_do_better = level_try.land().is_some() && exercise.stars() < Some(Stars::THREE);
            actions.push(if can_do_better { retry } else { retry.icon(Icon::Restart) });
            actions.push(match level_try.source {
                LevelSource::Map(_) => next(MessageId::LevelGoOn).primary(),
                LevelSource::Daily { .. } => today::more_boards(view),
                LevelSource::Extra { .. } => next(MessageId::AnotherBoard).primary(),
            });
        }
        (Phase::Trying | Phase::Judging, Some(_)) => {
            let has_begun = exercise.is_under_way() || exercise.hint != HintStep::Hidden;
            let restart = Action::new(MessageId::StartAgain, StudyRequest::Retry);
            actions
                .extend([restart.icon(Icon::Restart).enabled(has_begun)].into_iter().chain(hint));
        }
        (phase, _) => {
            // A missed puzzle has had its one chance in a run, so the run goes on.
            let is_over = *phase == Phase::Solved || (is_run_puzzle && exercise.has_slipped());
            actions.extend(hint);
            actions.push(match phase {
                _ if is_over => next(MessageId::Next).primary(),
                Phase::Wrong(_) => retry.primary(),
                _ => next(MessageId::Skip),
            });
        }
    }
    match exercise.level() {
        Some(level_try) => with_daily_actions(view, exercise, level_try, actions),
        None => actions,
    }
}

/// The button for the next step of the hint, if there is one.
fn hint(view: &View, exercise: &Exercise) -> Option<Action> {
    if view.coach.gives_hints() {
        return Some(coach_card::show_me_button(view));
    }
    let label = match (exercise.hint, &exercise.phase, exercise.level()) {
        _ if exercise.drill.goal == Goal::Move => return None,
        (HintStep::EveryMove, ..) | (_, Phase::Solved, _) | (_, Phase::Wrong(_), Some(_)) => {
            return None;
        }
        (HintStep::Hidden, _, Some(_)) => MessageId::Hint,
        (HintStep::Line, ..) => MessageId::HintShowCell,
        (HintStep::Hidden | HintStep::Cell, ..) => MessageId::ShowAnswer,
    };
    Some(Action::new(label, StudyRequest::Hint))
}

/// A daily board offers the new day's board after midnight, and Share once it has been won.
fn with_daily_actions(
    view: &View,
    exercise: &Exercise,
    level_try: &LevelTry,
    mut actions: Vec<Action>,
) -> Vec<Action> {
    let is_solved = exercise.phase == Phase::Solved;
    if has_midnight_passed(view, level_try) {
        actions = actions.into_iter().map(Action::giving_way).collect();
        actions.push(if is_solved { today::open() } else { today::open().primary() });
    }
    if won_day(view, level_try).is_some() {
        let share = Action::new(MessageId::Share, ShareRequest::Share);
        actions.push(if is_solved { share.primary() } else { share.icon(Icon::Share) });
    }
    actions
}
