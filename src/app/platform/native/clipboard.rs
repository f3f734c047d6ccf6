//! The desktop's clipboard.

use arboard::Clipboard;
use bevy::prelude::*;

use crate::{
    app::{
        frame::{Clock, FrameSet},
        model::{Dialog, InterfaceRequest, PlatformCommand, Request, ShareRequest},
    },
    text::{Words, phrase},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, copy_and_paste.in_set(FrameSet::Save));
}

/// Opened when it is first wanted and then kept: under X11, copied text lives only as long as its owner.
#[derive(Default)]
struct LazyClipboard(Option<Clipboard>);

impl LazyClipboard {
    fn get(&mut self) -> Option<&mut Clipboard> {
        if self.0.is_none() {
            self.0 = Clipboard::new().ok();
        }
        self.0.as_mut()
    }

    fn copy(&mut self, text: String) -> ShareRequest {
        let is_copied = self.get().is_some_and(|clipboard| clipboard.set_text(&text).is_ok());
        if is_copied { ShareRequest::Copied } else { ShareRequest::CopyRefused(text) }
    }

    fn paste(&mut self) -> ShareRequest {
        match self.get().and_then(|clipboard| clipboard.get_text().ok()) {
            Some(text) if !text.trim().is_empty() => ShareRequest::Load(text.parse()),
            _ => ShareRequest::PasteRefused,
        }
    }
}

fn copy_and_paste(
    mut commands: MessageReader<PlatformCommand>,
    mut clipboard: Local<LazyClipboard>,
    mut requests: MessageWriter<Request>,
    mut clock: ResMut<Clock>,
) {
    for command in commands.read() {
        requests.write(match command {
            PlatformCommand::Copy(game) => clipboard.copy(game.to_string()).into(),
            PlatformCommand::Paste => clipboard.paste().into(),
            PlatformCommand::OfferText(text) => {
                InterfaceRequest::ShowDialog(Dialog::Copy(text.clone())).into()
            }
            PlatformCommand::AskForText => {
                InterfaceRequest::Alert(phrase(Words::AlertNothingToPaste)).into()
            }
            PlatformCommand::ToggleFullScreen | PlatformCommand::ReleaseKeyboard => continue,
        });
        clock.keep_awake();
    }
}
