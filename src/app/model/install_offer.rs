//! Offers to install the page: once, after the player's first success, and never during a game.

use bevy::prelude::*;

use super::{
    exercise::Phase,
    interface::Interface,
    outcome::Outcome,
    preferences::{Installing, Preferences},
    saves::Saves,
    stage::{OnBoard, Stage},
};
use crate::app::frame::{FrameSet, RedrawScheduler};

pub fn plugin(app: &mut App) {
    let may_offer = |preferences: Res<Preferences>, saves: Res<Saves>| {
        matches!(preferences.system.installing, Installing::ByPrompt | Installing::ByShareSheet)
            && !saves.progress().has_seen_install_offer
    };
    app.add_systems(Update, offer_after_success.run_if(may_offer).in_set(FrameSet::Reconcile));
}

fn offer_after_success(
    stage: Res<Stage>,
    mut saves: ResMut<Saves>,
    mut interface: ResMut<Interface>,
    mut redraws: ResMut<RedrawScheduler>,
) {
    let is_own_game = match stage.on_board() {
        Some(OnBoard::Local(session)) => session.lineup.has_person() && !session.is_shared_result(),
        Some(OnBoard::Live(live)) => live.own_side().is_some(),
        Some(OnBoard::Exercise(exercise)) => exercise.level().is_some(),
        Some(OnBoard::Review(_)) | None => false,
    };
    if is_own_game
        && is_between_games(&stage)
        && matches!(stage.outcome(), Some(Outcome::Victory { .. }))
    {
        saves.change_progress(|progress| progress.has_seen_install_offer = true);
        interface.offers_install = true;
        redraws.request_redraw();
    }
}

/// An offer that has not been answered steps aside for the next game, and comes back after it.
pub fn shows_install_offer(
    stage: &Stage,
    interface: &Interface,
    preferences: &Preferences,
) -> bool {
    interface.offers_install
        && preferences.system.installing != Installing::Impossible
        && is_between_games(stage)
}

fn is_between_games(stage: &Stage) -> bool {
    match stage.on_board() {
        Some(OnBoard::Local(_) | OnBoard::Live(_)) => {
            stage.result().is_some() && stage.demo().is_none()
        }
        Some(OnBoard::Exercise(exercise)) => {
            exercise.level().is_some() && exercise.phase == Phase::Solved
        }
        Some(OnBoard::Review(_)) => false,
        None => true,
    }
}
