//! The puzzles and the edge win's defences, generated when they are first wanted.

use bevy::prelude::*;

use super::{
    frame::{Clock, Step},
    job::Job,
    request::{Request, Study, Tab},
    stage::{Activity, Stage},
};
use crate::{
    ai::Exact,
    coach::{puzzles::Catalogue, strategy},
    rules::Game,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Library>().add_systems(Update, stock.in_set(Step::Gather));
}

#[derive(Resource, Default)]
pub struct Library {
    job: Job<Option<(Vec<Game>, Catalogue)>>,
    /// Empty until it is ready.
    pub defences: Vec<Game>,
    pub catalogue: Option<Catalogue>,
}

fn stock(
    stage: Res<Stage>,
    mut library: ResMut<Library>,
    mut clock: ResMut<Clock>,
    mut requests: MessageWriter<Request>,
) {
    let is_wanted = matches!(stage.tab(), Tab::Learn | Tab::Puzzles);
    if is_wanted && library.catalogue.is_none() && !library.job.is_running() {
        library.job = Job::start(async {
            let exact = Exact::of(&Game::default()).await?;
            Some((strategy::defences(&exact), Catalogue::build(exact).await))
        });
    }
    if let Some(Some((defences, catalogue))) = library.job.finished(&mut clock) {
        (library.defences, library.catalogue) = (defences, Some(catalogue));
    }
    if library.catalogue.is_some() && matches!(stage.activity, Activity::AwaitingPuzzle) {
        requests.write(Request::Study(Study::Puzzle));
    }
}
