//! Copies and pastes through the desktop's clipboard.

use bevy::prelude::*;

#[cfg(target_os = "linux")]
use super::wayland_clipboard::WaylandClipboard;
use super::{disk_work::DiskWork, files::save_in_downloads_folder};
use crate::{
    app::{
        frame::{FrameSet, RedrawScheduler},
        model::{Dialog, InterfaceRequest, PlatformCommand, Preferences, Request, ShareRequest},
    },
    protocol::public_address,
    text::{MessageId, phrase},
};

const PUBLIC_ADDRESS: &str = public_address(option_env!("FLEETING_PUBLIC_ADDRESS"));

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Preferences>().system.public_address = PUBLIC_ADDRESS.into();
    let clipboard = Clipboard::Unopened;
    #[cfg(target_os = "linux")]
    let clipboard = WaylandClipboard::open(app.world()).map_or(clipboard, Clipboard::Wayland);
    app.insert_non_send(clipboard)
        .add_systems(Update, copy_and_paste.in_set(FrameSet::RunPlatformCommands));
}

enum Clipboard {
    Unopened,
    /// Opened on first use and then kept open, because under X11 copied text is lost when its owner
    /// closes.
    Arboard(arboard::Clipboard),
    #[cfg(target_os = "linux")]
    Wayland(WaylandClipboard),
}

impl Clipboard {
    fn open_if_needed(&mut self) -> &mut Self {
        if let Self::Unopened = self
            && let Ok(clipboard) = arboard::Clipboard::new()
        {
            *self = Self::Arboard(clipboard);
        }
        self
    }

    fn copy(&mut self, text: String) -> ShareRequest {
        let is_copied = match self.open_if_needed() {
            Self::Unopened => false,
            Self::Arboard(clipboard) => clipboard.set_text(&text).is_ok(),
            #[cfg(target_os = "linux")]
            Self::Wayland(wayland) => {
                wayland.clipboard.store(&text);
                true
            }
        };
        if is_copied { ShareRequest::Copied } else { ShareRequest::CopyFailed(text) }
    }

    fn paste(&mut self) -> ShareRequest {
        let text = match self.open_if_needed() {
            Self::Unopened => None,
            Self::Arboard(clipboard) => clipboard.get_text().ok(),
            #[cfg(target_os = "linux")]
            Self::Wayland(wayland) => wayland.clipboard.load().ok(),
        };
        match text {
            Some(text) if !text.trim().is_empty() => ShareRequest::Pasted(text),
            _ => ShareRequest::PasteFailed,
        }
    }
}

fn copy_and_paste(
    mut commands: MessageReader<PlatformCommand>,
    mut clipboard: NonSendMut<Clipboard>,
    mut disk_work: ResMut<DiskWork>,
    mut requests: MessageWriter<Request>,
    mut redraws: ResMut<RedrawScheduler>,
) {
    for command in commands.read() {
        requests.write(match command {
            PlatformCommand::Copy(link) => clipboard.copy(link.game.to_string()).into(),
            PlatformCommand::Send(link) => {
                clipboard.copy(format!("{PUBLIC_ADDRESS}{}", link.query_and_fragment())).into()
            }
            PlatformCommand::SendResult(text, link) => clipboard
                .copy(format!("{text}\n{PUBLIC_ADDRESS}{}", link.query_and_fragment()))
                .into(),
            PlatformCommand::Invite(link) | PlatformCommand::SendProgress(link) => {
                clipboard.copy(link.clone()).into()
            }
            PlatformCommand::Paste => clipboard.paste().into(),
            // The clipboard has just failed, so the player could not copy text from a dialog. It is
            // saved to a file too.
            PlatformCommand::ShowTextToCopy(text) => {
                let text = text.clone();
                disk_work.start_request(|| {
                    let file =
                        save_in_downloads_folder("fleeting-game", "txt", &format!("{text}\n")).ok();
                    InterfaceRequest::ShowDialog(Box::new(Dialog::Copy { text, file }))
                });
                continue;
            }
            PlatformCommand::AskForPastedText => {
                InterfaceRequest::Alert(phrase(MessageId::AlertNothingToPaste)).into()
            }
            _ => continue,
        });
        redraws.request_redraw();
    }
}
