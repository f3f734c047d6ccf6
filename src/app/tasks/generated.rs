//! Generates the puzzles, and the defences against the edge opening, when they are first needed.

use bevy::prelude::*;

use super::job::{Engine, Job};
use crate::{
    app::{
        frame::FrameSet,
        model::{Activity, Generated, Request, Screen, Stage, StudyLocation, StudyRequest, Tab},
    },
    coach::engine_request::{EngineReply, EngineRequest},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (generate, open_awaited.run_if(in_state(Screen::Loading)))
            .chain()
            .in_set(FrameSet::RecordInput),
    );
}

fn generate(
    stage: Res<Stage>,
    mut generated: ResMut<Generated>,
    mut job: Local<Job>,
    mut engine: Engine,
) {
    // The map and its levels need none of this, and a level should have the engine to itself.
    let is_map_or_level = matches!(
        stage.activity(),
        Activity::Map | Activity::Maker | Activity::Loading(StudyLocation::Made { .. })
    ) || stage.level().is_some();
    let is_wanted = matches!(stage.tab(), Tab::Journey | Tab::Puzzles) && !is_map_or_level;
    if !is_wanted {
        *job = Job::default();
    } else if !generated.is_ready() && !job.is_running() {
        *job = Job::start(Some(EngineRequest::Generate), &mut engine);
    }
    if let Some(EngineReply::Generated { defences, catalogues }) = job.take_reply(&mut engine) {
        *generated = Generated { defences, catalogues };
    }
}

fn open_awaited(
    stage: Res<Stage>,
    generated: Res<Generated>,
    mut requests: MessageWriter<Request>,
) {
    if let Activity::Loading(location) = stage.activity()
        && !matches!(location, StudyLocation::Made { .. })
        && generated.is_ready()
    {
        requests.write(StudyRequest::Open(location.clone()).into());
    }
}
