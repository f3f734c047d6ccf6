//! Saves exports to the Downloads folder, as a browser would, and reads imports that are chosen in
//! the system's file dialog or dropped on the window.

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use bevy::{
    prelude::*,
    tasks::IoTaskPool,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use rfd::AsyncFileDialog;

use crate::{
    app::{
        frame::{FrameSet, RedrawScheduler},
        model::{InterfaceRequest, PlatformCommand, Request, SavesRequest},
    },
    store::{Export, write_atomically},
    text::{MessageId, phrase},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<OpenFileDialog>().add_systems(
        Update,
        (
            import_files.in_set(FrameSet::RecordInput),
            run_file_commands.in_set(FrameSet::RunPlatformCommands),
        ),
    );
}

/// While the file dialog is open, holds the slot that will receive the chosen path. The task's
/// return value is not used for this, because it might not be ready until just after the frame that
/// the task wakes.
#[derive(Resource, Default)]
struct OpenFileDialog(Option<Arc<OnceLock<Option<PathBuf>>>>);

fn run_file_commands(
    mut commands: MessageReader<PlatformCommand>,
    event_loop: Res<EventLoopProxyWrapper>,
    mut open_dialog: ResMut<OpenFileDialog>,
    mut requests: MessageWriter<Request>,
    mut redraws: ResMut<RedrawScheduler>,
) {
    for command in commands.read() {
        match command {
            PlatformCommand::SaveFile { name, text, summary } => {
                let message = match save_in_downloads_folder(name, "json", text) {
                    Ok(path) => summary.phrase(path.display()),
                    Err(error) => phrase(MessageId::ExportFailed).with("cause", error.kind()),
                };
                requests.write(InterfaceRequest::Alert(message).into());
                redraws.request_redraw();
            }
            PlatformCommand::ChooseFile if open_dialog.0.is_none() => {
                let dialog = AsyncFileDialog::new().add_filter("JSON", &["json"]).pick_file();
                let event_loop = (**event_loop).clone();
                let answer = open_dialog.0.insert(Arc::default()).clone();
                let wait = async move {
                    let _ = answer.set(dialog.await.map(PathBuf::from));
                    let _ = event_loop.send_event(WinitUserEvent::WakeUp);
                };
                IoTaskPool::get().spawn(wait).detach();
            }
            _ => {}
        }
    }
}

/// Writes a new file in the Downloads folder, or else the home folder. A number is added to the
/// name if it is taken.
pub fn save_in_downloads_folder(name: &str, extension: &str, text: &str) -> io::Result<PathBuf> {
    let folder = dirs::download_dir().filter(|folder| folder.is_dir()).or_else(dirs::home_dir);
    let folder = folder.ok_or(io::ErrorKind::NotFound)?;
    let numbered = (2..1000).map(|number| format!("{name}-{number}"));
    let mut paths = [name.to_owned()]
        .into_iter()
        .chain(numbered)
        .map(|stem| folder.join(format!("{stem}.{extension}")));
    let path = paths.find(|path| !path.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
    write_atomically(&path, text)?;
    Ok(path)
}

fn import_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut open_dialog: ResMut<OpenFileDialog>,
    mut requests: MessageWriter<Request>,
) {
    let import =
        |path: &Path| Request::from(SavesRequest::Import(Export::bytes_from(File::open(path))));
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            requests.write(import(path_buf));
        }
    }
    if let Some(chosen) = open_dialog.0.as_ref().and_then(|answer| answer.get().cloned()) {
        open_dialog.0 = None;
        requests.write(match chosen {
            Some(path) => import(&path),
            // This may be a cancelled dialog or a desktop that has no file dialog. The two cannot
            // be told apart.
            None => InterfaceRequest::Alert(phrase(MessageId::ImportNoFile)).into(),
        });
    }
}
