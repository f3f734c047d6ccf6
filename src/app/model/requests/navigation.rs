//! Requests that switch tabs, open reviews and saved games, and go back.

use chrono::NaiveDate;

use super::{context::RequestContext, exercises, game, history};
use crate::{
    app::model::{
        exercise::{Exercise, Parent},
        interface::{Dialog, Interface},
        review_state::ReviewState,
        stage::{Activity, OnBoard, Stage},
        study_location::StudyLocation,
        tab::Tab,
    },
    play::GameId,
};

#[derive(Clone, Debug, PartialEq)]
pub enum NavigationRequest {
    Open(Tab),
    /// Reviews the game in progress, once it has ended.
    Review,
    /// Reviews a saved game, or resumes it if there is more to do in it.
    OpenSaved(GameId),
    /// Opens the player's record, with the calendar at the month that holds this date.
    Record(NaiveDate),
    /// Leaves a review, the record or an exercise for the screen that led to it.
    Leave,
    /// Closes the topmost of the [`open_layers`].
    Back,
}

impl NavigationRequest {
    pub(super) fn apply(self, context: &mut RequestContext) {
        match self {
            Self::Open(tab) => open(context, tab),
            Self::Review => review(context),
            Self::OpenSaved(id) => open_saved(context, id),
            Self::Record(month_of) => context.go_to(Activity::Record { month_of }),
            Self::Leave => leave(context),
            Self::Back => back(context),
        }
    }
}

/// The number of dialogs, demos and nested screens that `Back` can close, one at a time. The web
/// version keeps that many entries in the browser's history.
pub fn open_layers(stage: &Stage, interface: &Interface) -> usize {
    let dialogs = std::iter::successors(interface.dialog.clone(), Dialog::parent).count();
    let screens = match stage.activity() {
        Activity::LocalGame
        | Activity::LiveGame
        | Activity::Map
        | Activity::Loading(_)
        | Activity::RunResult { .. }
        | Activity::Games => 0,
        Activity::Review(review_state) if review_state.variation.is_some() => 2,
        Activity::Review(_) | Activity::Defences | Activity::Maker | Activity::Record { .. } => 1,
        Activity::Exercise(exercise) => match exercise.parent() {
            None => 0,
            Some(
                Parent::Study(StudyLocation::Defences | StudyLocation::Maker) | Parent::Review(_),
            ) => 2,
            Some(Parent::Study(_)) => 1,
        },
    };
    let demos = if stage.show_me().is_some() { 1 } else { 0 };
    dialogs + demos + screens
}

fn back(context: &mut RequestContext) {
    if context.interface.dialog.is_some() {
        context.interface.close_dialog();
    } else if context.stage.has_stoppable_demo() {
        context.change_stage();
    } else if let Some(variation) = context.stage.variation() {
        history::return_to_game(context, variation.first_ply);
    } else if open_layers(&context.stage, &context.interface) > 0 {
        leave(context);
    }
}

fn leave(context: &mut RequestContext) {
    match context.stage.exercise().and_then(Exercise::parent) {
        Some(Parent::Study(location)) => exercises::open(context, location),
        Some(Parent::Review(review)) => context.go_to(Activity::Review(Box::new(review.clone()))),
        None => open(context, context.stage.tab()),
    }
}

fn open(context: &mut RequestContext, tab: Tab) {
    let previous_tab = context.stage.tab();
    let first_screen = match tab {
        Tab::Play if context.stage.live_room().is_some() => Activity::LiveGame,
        Tab::Play => Activity::LocalGame,
        Tab::Journey => Activity::Map,
        Tab::Puzzles if previous_tab == Tab::Puzzles => return,
        Tab::Puzzles => Activity::Loading(StudyLocation::Puzzle),
        Tab::Games => {
            if previous_tab != Tab::Games {
                context.interface.deleted.clear();
                context.saves.refresh_everything();
            }
            Activity::Games
        }
    };
    context.change_stage().switch_tab(tab, first_screen);
}

fn review(context: &mut RequestContext) {
    if let Some(session) = context.stage.on_board().and_then(OnBoard::finished_game) {
        let review_state = ReviewState::of(&session, false, context.preferences.settings.hints);
        context.go_to(Activity::Review(Box::new(review_state)));
    }
}

fn open_saved(context: &mut RequestContext, id: GameId) {
    let Some(session) = context.saves.game(id).cloned() else { return };
    let has_more_to_do =
        session.needs_sending() || session.is_side_unconfirmed || session.challenge.is_some();
    if session.is_over() && !has_more_to_do {
        let review_state = ReviewState::of(&session, true, context.preferences.settings.hints);
        context.go_to(Activity::Review(Box::new(review_state)));
    } else {
        game::put_on_board(context, session);
    }
}
