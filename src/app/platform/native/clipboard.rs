//! The desktop's clipboard.

use bevy::prelude::*;

use super::files::save_download;
#[cfg(target_os = "linux")]
use super::wayland_clipboard::WaylandClipboard;
use crate::{
    app::{
        frame::{Clock, FrameSet},
        model::{Dialog, InterfaceRequest, PlatformCommand, Request, ShareRequest},
    },
    text::{MessageId, phrase},
};

/// Where the web version is published. With none, a link still pastes into the window or the page.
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
    /// Opened when it is first wanted and then kept: under X11, copied text lives only as long as its owner.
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
    mut clock: ResMut<Clock>,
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
            // Text in the window could be copied only through the clipboard that has just refused.
            PlatformCommand::OfferText(text) => {
                let file = save_download("fleeting-game", "txt", &format!("{text}\n")).ok();
                InterfaceRequest::ShowDialog(Dialog::Copy { text: text.clone(), file }).into()
            }
            PlatformCommand::AskForText => {
                InterfaceRequest::Alert(phrase(MessageId::AlertNothingToPaste)).into()
            }
            _ => continue,
        });
        clock.keep_awake();
    }
}
