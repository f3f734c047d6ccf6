//! Saves exports to the Downloads folder, as a browser would, and reads imports that are chosen in
//! the system's file dialog or dropped on the window.

use std::{io, path::PathBuf, sync::Arc};

use bevy::{prelude::*, tasks::IoTaskPool};
use rfd::AsyncFileDialog;

use super::{disk_work::DiskWork, inbox::Inbox};
use crate::{
    app::{
        frame::FrameSet,
        model::{InterfaceRequest, PlatformCommand, Request, SavesRequest},
    },
    store::{Export, write_atomically},
    text::{MessageId, phrase},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<FileDialog>().add_systems(
        Update,
        (
            import_dropped_files.in_set(FrameSet::RecordInput),
            run_file_commands.in_set(FrameSet::RunPlatformCommands),
        ),
    );
}

#[derive(Resource, Default)]
struct FileDialog {
    is_open: bool,
}

fn run_file_commands(
    mut commands: MessageReader<PlatformCommand>,
    inbox: Res<Inbox>,
    mut file_dialog: ResMut<FileDialog>,
    mut disk_work: ResMut<DiskWork>,
) {
    for command in commands.read() {
        match command {
            PlatformCommand::SaveExport { name, export, summary } => {
                let (name, export, summary) = (name.clone(), Arc::clone(export), summary.clone());
                disk_work.start_request(move || {
                    let saved = save_in_downloads_folder(&name, "json", &export.text());
                    InterfaceRequest::Alert(match saved {
                        Ok(path) => summary.phrase(path.display()),
                        Err(error) => phrase(MessageId::ExportFailed).with("cause", error.kind()),
                    })
                });
            }
            PlatformCommand::ChooseFile if !file_dialog.is_open => {
                file_dialog.is_open = true;
                let dialog = AsyncFileDialog::new().add_filter("JSON", &["json"]).pick_file();
                let inbox = inbox.clone();
                let wait = async move {
                    let chosen = dialog.await.map(PathBuf::from);
                    inbox.send(|world| import_chosen_file(world, chosen));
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

fn import_chosen_file(world: &mut World, chosen: Option<PathBuf>) {
    world.resource_mut::<FileDialog>().is_open = false;
    if let Some(path) = chosen {
        import(&mut world.resource_mut::<DiskWork>(), path);
    } else {
        // A cancelled dialog cannot be told apart from a desktop that has no file dialog.
        let alert = InterfaceRequest::Alert(phrase(MessageId::ImportNoFile));
        world.write_message(Request::from(alert));
    }
}

fn import_dropped_files(mut drops: MessageReader<FileDragAndDrop>, mut work: ResMut<DiskWork>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            import(&mut work, path_buf.clone());
        }
    }
}

fn import(disk_work: &mut DiskWork, path: PathBuf) {
    disk_work.start_request(move || SavesRequest::Import(Export::read_file(&path).map(Arc::new)));
}
