//! Exports, which go to the Downloads folder as a browser's do, and imports, which are chosen in the
//! system's dialog or dropped on the window.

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
        frame::{Clock, FrameSet},
        model::{InterfaceRequest, PlatformCommand, Request, SavesRequest},
    },
    store::{Export, write_atomically},
    text::{MessageId, phrase},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Choosing>().add_systems(
        Update,
        (
            take_files.in_set(FrameSet::RecordInput),
            run_file_commands.in_set(FrameSet::TellPlatform),
        ),
    );
}

/// While the dialog is open, where its answer will be. A task's own result could come just after the frame
/// that it wakes.
#[derive(Resource, Default)]
struct Choosing(Option<Arc<OnceLock<Option<PathBuf>>>>);

fn run_file_commands(
    mut commands: MessageReader<PlatformCommand>,
    event_loop: Res<EventLoopProxyWrapper>,
    mut choosing: ResMut<Choosing>,
    mut requests: MessageWriter<Request>,
    mut clock: ResMut<Clock>,
) {
    for command in commands.read() {
        match command {
            PlatformCommand::SaveFile { name, text, summary } => {
                let news = match save_download(name, "json", text) {
                    Ok(path) => summary.phrase(path.display()),
                    Err(error) => phrase(MessageId::ExportFailed).with("cause", error.kind()),
                };
                requests.write(InterfaceRequest::Alert(news).into());
                clock.keep_awake();
            }
            PlatformCommand::ChooseFile if choosing.0.is_none() => {
                let dialog = AsyncFileDialog::new().add_filter("JSON", &["json"]).pick_file();
                let event_loop = (**event_loop).clone();
                let answer = choosing.0.insert(Arc::default()).clone();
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

/// Writes a new file, with a number after its name if that is taken.
pub fn save_download(name: &str, extension: &str, text: &str) -> io::Result<PathBuf> {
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

fn take_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut choosing: ResMut<Choosing>,
    mut requests: MessageWriter<Request>,
) {
    let import =
        |path: &Path| Request::from(SavesRequest::Import(Export::bytes_from(File::open(path))));
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            requests.write(import(path_buf));
        }
    }
    if let Some(chosen) = choosing.0.as_ref().and_then(|answer| answer.get().cloned()) {
        choosing.0 = None;
        requests.write(match chosen {
            Some(path) => import(&path),
            // A desktop with no file dialog gives the same answer as a player who cancels.
            None => InterfaceRequest::Alert(phrase(MessageId::ImportNoFile)).into(),
        });
    }
}
