//! Finds out whether the board that is being set up has a level opening, so that the dialog offers a
//! fair start only where there is one.

use bevy::prelude::*;

use super::job::Job;
use crate::{
    app::{
        frame::{FrameSet, RedrawScheduler},
        model::{Dialog, Interface, Library},
    },
    coach::engine_request::{EngineReply, EngineRequest},
    rules::Rules,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, check_for_level_opening.in_set(FrameSet::Reconcile));
}

/// The rules that are being checked and their job, which is cancelled as soon as the rules change.
#[derive(Default)]
struct Check {
    rules: Option<Rules>,
    job: Job,
}

fn check_for_level_opening(
    interface: Res<Interface>,
    mut library: ResMut<Library>,
    mut current: Local<Check>,
    mut redraws: ResMut<RedrawScheduler>,
) {
    let rules = interface.dialog.as_ref().and_then(Dialog::setup).map(|setup| setup.rules);
    let unchecked = rules.filter(|&rules| library.has_level_opening(rules).is_none());
    if current.rules != unchecked {
        let request = unchecked.map(|rules| EngineRequest::Deal { rules, seed: 0 });
        *current = Check { rules: unchecked, job: Job::start(request, &mut redraws) };
    }
    if let Some(EngineReply::Dealt(opening)) = current.job.take_reply(&mut redraws)
        && let Some(rules) = current.rules
    {
        library.level_openings.insert(rules, opening.is_some());
    }
}
