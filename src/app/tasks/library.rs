//! Generates the puzzles and the edge win's defences when they are first wanted.

use bevy::prelude::*;

use super::job::Job;
use crate::{
    ai::Exact,
    app::{
        frame::{Clock, FrameSet},
        model::{Activity, Library, Request, Stage, StudyRequest, Tab},
    },
    coach::{puzzles::Catalogue, strategy},
    rules::Game,
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (fill_library, deal_first_puzzle).chain().in_set(FrameSet::RecordInput),
    );
}

fn fill_library(
    stage: Res<Stage>,
    mut library: ResMut<Library>,
    mut job: Local<Job<Option<Library>>>,
    mut clock: ResMut<Clock>,
) {
    let is_wanted = matches!(stage.tab(), Tab::Learn | Tab::Puzzles);
    if is_wanted && library.catalogue.is_none() && !job.is_running() {
        *job = Job::start(generate());
    }
    if let Some(generated) = job.finished(&mut clock).flatten() {
        *library = generated;
    }
}

async fn generate() -> Option<Library> {
    let exact = Exact::of(&Game::default()).await?;
    let defences = strategy::defences(&exact);
    Some(Library { defences, catalogue: Some(Catalogue::build(exact).await) })
}

fn deal_first_puzzle(
    stage: Res<Stage>,
    library: Res<Library>,
    mut requests: MessageWriter<Request>,
) {
    if library.catalogue.is_some() && matches!(stage.activity, Activity::AwaitingPuzzle) {
        requests.write(StudyRequest::Puzzle.into());
    }
}
