//! Finds out whether the board that is being set up has a fair opening, so that the dialog offers a
//! fair start only where there is one.

use bevy::prelude::*;

use super::job::{CurrentJob, Engine};
use crate::{
    ai::opening,
    app::{
        frame::FrameSet,
        model::{Dialog, FairStarts, Interface},
    },
    coach::engine_request::{EngineReply, EngineRequest},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, check_for_fair_opening.in_set(FrameSet::Reconcile));
}

fn check_for_fair_opening(
    interface: Res<Interface>,
    mut fair_starts: ResMut<FairStarts>,
    mut current: Local<CurrentJob>,
    mut engine: Engine,
) {
    let rules = interface.dialog.as_ref().and_then(Dialog::setup).map(|setup| setup.rules);
    let unchecked = rules.filter(|&rules| fair_starts.exists_for(rules).is_none());
    let request =
        unchecked.map(|rules| EngineRequest::Deal { rules, seed: opening::DECIDING_SEED });
    current.restart_if_changed(request, &mut engine);
    if let Some(EngineReply::Dealt(opening)) = current.take_reply(&mut engine)
        && let Some(rules) = unchecked
    {
        fair_starts.0.insert(rules, opening.is_some());
    }
}
