//! Runs imports one at a time, a step in each frame.

use bevy::prelude::*;

use crate::{
    app::{
        frame::{FrameSet, RedrawScheduler},
        model::{Interface, Request, Saves, SavesRequest},
    },
    store::Importer,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, run_imports.in_set(FrameSet::RecordInput));
}

fn run_imports(
    mut saves: ResMut<Saves>,
    mut running: Local<Option<Importer>>,
    mut interface: ResMut<Interface>,
    mut redraws: ResMut<RedrawScheduler>,
    mut requests: MessageWriter<Request>,
) {
    if running.is_none()
        && let Some(export) = interface.files_to_import.pop_front()
    {
        *running = Some(Importer::new(&mut saves, export));
    }
    let Some(importer) = running.as_mut() else { return };
    let outcome = importer.step(&mut saves);
    interface.import_progress = outcome.is_none().then(|| importer.fraction_done());
    if let Some(outcome) = outcome {
        *running = None;
        requests.write(SavesRequest::FinishImport(outcome).into());
    }
    // A busy store wakes the app when it has a reply.
    if !saves.is_busy() {
        redraws.request_redraw();
    }
}
