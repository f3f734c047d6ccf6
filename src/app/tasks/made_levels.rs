//! Solves the board in the level maker as it changes, and a level that is being opened from a link.

use bevy::prelude::*;

use super::job::{CurrentJob, Engine};
use crate::{
    app::{
        frame::FrameSet,
        model::{Activity, Coach, Request, Saves, Stage, StudyLocation, StudyRequest},
    },
    coach::engine_request::{EngineReply, EngineRequest},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (solve_draft, solve_level_to_open).in_set(FrameSet::Reconcile));
}

fn solve_draft(
    stage: Res<Stage>,
    saves: Res<Saves>,
    mut coach: ResMut<Coach>,
    mut current: Local<CurrentJob>,
    mut engine: Engine,
) {
    let start = match stage.activity() {
        Activity::Maker => saves.journey().draft.start().ok(),
        _ => None,
    };
    if current.restart_if_changed(start.map(EngineRequest::Values), &mut engine) {
        coach.draft_values = None;
    }
    if let Some(EngineReply::Values(values)) = current.take_reply(&mut engine) {
        coach.draft_values = Some(values);
    }
}

fn solve_level_to_open(
    stage: Res<Stage>,
    mut current: Local<CurrentJob>,
    mut engine: Engine,
    mut requests: MessageWriter<Request>,
) {
    let start = match stage.activity() {
        Activity::Loading(StudyLocation::Made { level, .. }) => Some(&level.start),
        _ => None,
    };
    current.restart_if_changed(start.cloned().map(EngineRequest::Values), &mut engine);
    if let Some(EngineReply::Values(values)) = current.take_reply(&mut engine)
        && let Some(start) = start
    {
        requests.write(StudyRequest::OpenSolved(start.clone(), values).into());
    }
}
