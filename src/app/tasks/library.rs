//! Generates the puzzles, and the defences against the edge opening, when they are first needed.

use bevy::prelude::*;

use super::job::Job;
use crate::{
    app::{
        frame::{FrameSet, RedrawScheduler},
        model::{Activity, Library, Request, Stage, StudyRequest, Tab},
    },
    coach::engine_request::{EngineReply, EngineRequest},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (fill_library, open_awaited).chain().in_set(FrameSet::RecordInput));
}

fn fill_library(
    stage: Res<Stage>,
    mut library: ResMut<Library>,
    mut job: Local<Job>,
    mut redraws: ResMut<RedrawScheduler>,
) {
    // The map and its levels need no library, and a level should have the engine to itself.
    let is_map_or_level = matches!(stage.activity(), Activity::Map) || stage.level().is_some();
    let is_wanted = matches!(stage.tab(), Tab::Journey | Tab::Puzzles) && !is_map_or_level;
    if !is_wanted {
        *job = Job::default();
    } else if !library.is_ready() && !job.is_running() {
        *job = Job::start(Some(EngineRequest::Library), &mut redraws);
    }
    if let Some(EngineReply::Library { defences, catalogues }) = job.take_reply(&mut redraws) {
        library.defences = defences;
        library.catalogues = catalogues;
    }
}

fn open_awaited(stage: Res<Stage>, library: Res<Library>, mut requests: MessageWriter<Request>) {
    if let Activity::LoadingLibrary(place) = *stage.activity()
        && library.is_ready()
    {
        requests.write(StudyRequest::Open(place).into());
    }
}
