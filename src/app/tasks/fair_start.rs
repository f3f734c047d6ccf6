//! Finds out whether the board that is being set up has a level opening, so that the dialog offers a
//! fair start only where there is one.

use bevy::prelude::*;

use super::job::CurrentJob;
use crate::{
    ai::Opening,
    app::{
        frame::{FrameSet, RedrawScheduler},
        model::{Dialog, Interface, Library},
    },
    coach::engine_request::{EngineReply, EngineRequest},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, check_for_level_opening.in_set(FrameSet::Reconcile));
}

fn check_for_level_opening(
    interface: Res<Interface>,
    mut library: ResMut<Library>,
    mut current: Local<CurrentJob>,
    mut redraws: ResMut<RedrawScheduler>,
) {
    let rules = interface.dialog.as_ref().and_then(Dialog::setup).map(|setup| setup.rules);
    let unchecked = rules.filter(|&rules| library.has_level_opening(rules).is_none());
    let request =
        unchecked.map(|rules| EngineRequest::Deal { rules, seed: Opening::DECIDING_SEED });
    current.restart_if_changed(request, &mut redraws);
    if let Some(EngineReply::Dealt(opening)) = current.take_reply(&mut redraws)
        && let Some(rules) = unchecked
    {
        library.level_openings.insert(rules, opening.is_some());
    }
}
