//! The buttons of an exercise: the way back, the hint, and the way on.

use super::level_wording::has_midnight_passed;
use crate::{
    app::ui::{coach_card, journey::today, prelude::*},
    coach::drill::Goal,
    journey::{LevelName, MadeLevel, Stars},
};

pub fn of(view: &View, exercise: &Exercise) -> Vec<Action> {
    match exercise.level() {
        Some(level_try) => of_level(view, exercise, level_try),
        None => of_practice(view, exercise),
    }
}

fn next(label: MessageId) -> Action {
    Action::new(label, StudyRequest::Next)
}

/// A lesson, a puzzle, or a second try at a blunder.
fn of_practice(view: &View, exercise: &Exercise) -> Vec<Action> {
    let is_run_puzzle = exercise.parent().is_none();
    let is_solved = exercise.phase == Phase::Solved;
    let back = Action::new(MessageId::Back, NavigationRequest::Leave);
    let mut actions = vec![if is_run_puzzle { today::open() } else { back }];
    if view.coach.gives_hints() {
        actions.push(coach_card::show_me_button(view));
    } else if exercise.drill.goal != Goal::Move && exercise.hint == HintStep::Hidden && !is_solved {
        actions.push(Action::new(MessageId::ShowAnswer, StudyRequest::Hint));
    }
    actions.push(match exercise.phase {
        // A missed puzzle has had its one chance in a run, so the run goes on.
        _ if is_solved || (is_run_puzzle && exercise.has_slipped()) => {
            next(MessageId::Next).primary()
        }
        Phase::Wrong(_) => Action::new(MessageId::TryAgain, StudyRequest::TakeBack).primary(),
        _ => next(MessageId::Skip),
    });
    if matches!(exercise.source, Source::RunPuzzle(_) | Source::MissedPuzzle { .. }) {
        let level = MadeLevel { start: exercise.drill.start.clone(), name: LevelName::default() };
        actions.push(Action::new(MessageId::SendAsLevel, ShareRequest::SendLevel(level)).in_more());
    }
    actions
}

fn of_level(view: &View, exercise: &Exercise, level_try: &LevelTry) -> Vec<Action> {
    let is_own = matches!(level_try.source, LevelSource::Made { is_own: true, .. });
    let back = if is_own { MessageId::MakerEdit } else { MessageId::Map };
    let restart = |label| Action::new(label, StudyRequest::Restart);
    let mut actions = vec![Action::new(back, NavigationRequest::Leave)];
    match exercise.phase {
        Phase::Trying | Phase::Judging => {
            let has_begun = exercise.is_under_way() || exercise.was_helped();
            actions.push(restart(MessageId::StartAgain).icon(Icon::Restart).enabled(has_begun));
            let hint = match exercise.hint {
                HintStep::Hidden => MessageId::Hint,
                HintStep::Line => MessageId::HintShowCell,
                HintStep::Cell | HintStep::EveryMove => MessageId::ShowAnswer,
            };
            actions.push(Action::new(hint, StudyRequest::Hint));
        }
        Phase::Wrong(_) => actions.extend([
            restart(MessageId::StartAgain).icon(Icon::Restart),
            Action::new(MessageId::Undo, StudyRequest::TakeBack).primary(),
        ]),
        Phase::Solved => {
            let again = restart(MessageId::TryAgain);
            let can_do_better = level_try.land().is_some() && exercise.stars() < Some(Stars::THREE);
            actions.push(if can_do_better { again } else { again.icon(Icon::Restart) });
            actions.push(match level_try.source {
                LevelSource::Map(_) => next(MessageId::Next).primary(),
                LevelSource::Daily { .. } => today::more_boards(view).optional(),
                LevelSource::Extra { .. } => next(MessageId::AnotherBoard).primary(),
                LevelSource::Made { .. } if is_own => share().primary(),
                LevelSource::Made { .. } => {
                    Action::new(MessageId::MakerTitle, StudyLocation::Maker)
                }
            });
        }
    }
    let is_solved = exercise.phase == Phase::Solved;
    if has_midnight_passed(view, level_try) {
        actions = actions.into_iter().map(Action::giving_way).collect();
        actions.push(if is_solved { today::open() } else { today::open().primary() });
    }
    if exercise.has_daily_result(&view.saves) {
        actions.push(if is_solved {
            share().primary()
        } else {
            share().icon(Icon::Share).optional()
        });
    } else if !(is_own && is_solved) {
        actions.push(share().in_more());
    }
    let for_two = GameRequest::SetUpForTwo(level_try.level.start.rules());
    actions.push(Action::new(MessageId::BoardForTwo, for_two).in_more());
    actions
}

fn share() -> Action {
    Action::new(MessageId::Share, ShareRequest::Share)
}
