//! Copies and pastes through the desktop's clipboard.

use bevy::prelude::*;

use super::files::save_download;
#[cfg(target_os = "linux")]
use super::wayland_clipboard::WaylandClipboard;
use crate::{
    app::{
        frame::{FrameClock, FrameSet},
        model::{Dialog, InterfaceRequest, PlatformCommand, Request, ShareRequest},
    },
    text::{MessageId, phrase},
};

/// The address of the web version. If none was set at build time, links can still be pasted into
/// the game.
const PUBLIC_ADDRESS: &str = match option_env!("FLEETING_PUBLIC_ADDRESS") {
    Some(address) => address,
    None => "fleeting/",
};

pub fn plugin(app: &mut App) {
    let clipboard = Clipboard::Unopened;
    #[cfg(target_os = "linux")]
    let clipboard = WaylandClipboard::open(app.world()).map_or(clipboard, Clipboard::Wayland);
    app.insert_non_send(clipboard)
        .add_systems(Update, copy_and_paste.in_set(FrameSet::TellPlatform));
}

enum Clipboard {
    Unopened,
    /// Opened on first use and then kept open, because under X11 copied text is lost when its owner
    /// closes.
    System(arboard::Clipboard),
    #[cfg(target_os = "linux")]
    Wayland(WaylandClipboard),
}

impl Clipboard {
    fn opened(&mut self) -> &mut Self {
        if let Self::Unopened = self
            && let Ok(clipboard) = arboard::Clipboard::new()
        {
            *self = Self::System(clipboard);
        }
        self
    }

    fn copy(&mut self, text: String) -> ShareRequest {
        let is_copied = match self.opened() {
            Self::Unopened => false,
            Self::System(clipboard) => clipboard.set_text(&text).is_ok(),
            #[cfg(target_os = "linux")]
            Self::Wayland(clipboard) => {
                clipboard.copy(&text);
                true
            }
        };
        if is_copied { ShareRequest::Copied } else { ShareRequest::CopyRefused(text) }
    }

    fn paste(&mut self) -> ShareRequest {
        let text = match self.opened() {
            Self::Unopened => None,
            Self::System(clipboard) => clipboard.get_text().ok(),
            #[cfg(target_os = "linux")]
            Self::Wayland(clipboard) => clipboard.paste(),
        };
        match text {
            Some(text) if !text.trim().is_empty() => ShareRequest::Pasted(text),
            _ => ShareRequest::PasteRefused,
        }
    }
}

fn copy_and_paste(
    mut commands: MessageReader<PlatformCommand>,
    mut clipboard: NonSendMut<Clipboard>,
    mut requests: MessageWriter<Request>,
    mut clock: ResMut<FrameClock>,
) {
    for command in commands.read() {
        requests.write(match command {
            PlatformCommand::Copy(link) => clipboard.copy(link.game.to_string()).into(),
            PlatformCommand::Send(link) => {
                clipboard.copy(format!("{PUBLIC_ADDRESS}{}", link.tail())).into()
            }
            PlatformCommand::SendText(text) | PlatformCommand::Invite(text) => {
                clipboard.copy(text.clone()).into()
            }
            PlatformCommand::Paste => clipboard.paste().into(),
            // The clipboard has just failed, so the player could not copy text from a dialog. It is
            // saved to a file too.
            PlatformCommand::OfferText(text) => {
                let file = save_download("fleeting-game", "txt", &format!("{text}\n")).ok();
                InterfaceRequest::ShowDialog(Dialog::Copy { text: text.clone(), file }).into()
            }
            PlatformCommand::AskForText => {
                InterfaceRequest::Alert(phrase(MessageId::AlertNothingToPaste)).into()
            }
            _ => continue,
        });
        clock.request_redraw();
    }
}
