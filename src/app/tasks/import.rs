//! Runs imports one at a time, without blocking frames. On the desktop an import has its own
//! thread. In a browser only the main thread can reach the storage, so the import does a little
//! work in each frame.

use bevy::prelude::*;

use crate::{
    app::{
        frame::{FrameSet, RedrawScheduler},
        model::{Interface, Request, Saves, SavesRequest},
    },
    store::{Export, ImportError, ImportSummary, Importer, Store},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, run_imports.in_set(FrameSet::RecordInput));
}

enum ImportStatus {
    /// The fraction that is done, from 0 to 1.
    Running(f32),
    Finished(Result<ImportSummary, ImportError>),
}

fn run_imports(
    saves: Res<Saves>,
    mut running: Local<Option<ImportTask>>,
    mut interface: ResMut<Interface>,
    mut redraws: ResMut<RedrawScheduler>,
    mut requests: MessageWriter<Request>,
) {
    if running.is_none()
        && let Some(file) = interface.files_to_import.pop_front()
    {
        *running = Some(ImportTask::start(saves.open_again(), file, &redraws));
    }
    let Some(task) = running.as_mut() else { return };
    match task.poll(&mut redraws) {
        ImportStatus::Running(fraction) => interface.import_progress = Some(fraction),
        ImportStatus::Finished(outcome) => {
            *running = None;
            interface.import_progress = None;
            requests.write(SavesRequest::FinishImport(outcome).into());
        }
    }
}

#[cfg(not(target_family = "wasm"))]
struct ImportTask {
    reports: std::sync::mpsc::Receiver<ImportStatus>,
    fraction_done: f32,
}

#[cfg(not(target_family = "wasm"))]
impl ImportTask {
    fn start(store: Store, file: Vec<u8>, redraws: &RedrawScheduler) -> Self {
        let (sender, reports) = std::sync::mpsc::channel();
        let waker = redraws.waker.clone();
        let report = move |status| {
            // The receiver is gone only if the window is closing.
            let _ = sender.send(status);
            waker.wake();
        };
        std::thread::spawn(move || {
            let outcome = Export::parse(&file).and_then(|export| {
                Importer::new(store, export).run(|fraction| report(ImportStatus::Running(fraction)))
            });
            report(ImportStatus::Finished(outcome));
        });
        Self { reports, fraction_done: 0.0 }
    }

    fn poll(&mut self, redraws: &mut RedrawScheduler) -> ImportStatus {
        for status in self.reports.try_iter() {
            match status {
                ImportStatus::Running(fraction) => self.fraction_done = fraction,
                ImportStatus::Finished(_) => return status,
            }
        }
        redraws.mark_wake_pending();
        ImportStatus::Running(self.fraction_done)
    }
}

#[cfg(target_family = "wasm")]
struct ImportTask(Result<Importer, ImportError>);

#[cfg(target_family = "wasm")]
impl ImportTask {
    const WORK_PER_FRAME: std::time::Duration = std::time::Duration::from_millis(20);

    fn start(store: Store, file: Vec<u8>, _: &RedrawScheduler) -> Self {
        Self(Export::parse(&file).map(|export| Importer::new(store, export)))
    }

    fn poll(&mut self, redraws: &mut RedrawScheduler) -> ImportStatus {
        let importer = match &mut self.0 {
            Ok(importer) => importer,
            Err(error) => return ImportStatus::Finished(Err(error.clone())),
        };
        let started = bevy::platform::time::Instant::now();
        while started.elapsed() < Self::WORK_PER_FRAME {
            if let Some(outcome) = importer.step() {
                return ImportStatus::Finished(outcome);
            }
        }
        redraws.request_redraw();
        ImportStatus::Running(importer.fraction_done())
    }
}
