//! Requests about dialogs, alerts, full screen and the cell that the player points at.

use super::context::RequestContext;
use crate::{
    app::model::{
        interface::{Dialog, Pointing},
        messages::PlatformCommand,
    },
    text::{MessageId, Phrase},
};

#[derive(Clone, Debug, PartialEq)]
pub enum InterfaceRequest {
    PointAt(Pointing),
    ShowDialog(Dialog),
    CloseDialog,
    Alert(Phrase),
    /// Shows a message for a few seconds.
    Notice(MessageId),
    DismissAlert,
    DismissTip,
    ToggleFullScreen,
    RestartEngine,
    /// Esc was pressed with nothing left to close.
    ReleaseKeyboard,
}

impl InterfaceRequest {
    pub(super) fn apply(self, context: &mut RequestContext) {
        let interface = &mut context.interface;
        match self {
            Self::PointAt(pointing) => interface.pointing = pointing,
            Self::ShowDialog(dialog) => interface.dialog = Some(dialog),
            Self::CloseDialog => interface.close_dialog(),
            Self::Alert(text) => interface.alert(text),
            Self::Notice(message_id) => context.show_notice(message_id),
            Self::DismissAlert => {
                interface.alerts.pop();
            }
            Self::DismissTip => context.dismiss_tip(),
            Self::ToggleFullScreen => {
                context.platform.write(PlatformCommand::ToggleFullScreen);
            }
            Self::RestartEngine => {
                context.platform.write(PlatformCommand::RestartEngine);
            }
            Self::ReleaseKeyboard => {
                context.platform.write(PlatformCommand::ReleaseKeyboard);
            }
        }
    }
}
