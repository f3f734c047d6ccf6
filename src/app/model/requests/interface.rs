//! Requests about dialogs, alerts, full screen and the cell that the player points at.

use super::context::RequestContext;
use crate::{
    app::model::{
        interface::{Dialog, Pointing},
        messages::PlatformCommand,
        preferences::Installing,
    },
    text::{MessageId, Phrase},
};

#[derive(Clone, Debug, PartialEq)]
pub enum InterfaceRequest {
    PointAt(Pointing),
    ShowDialog(Box<Dialog>),
    CloseDialog,
    Alert(Phrase),
    /// Shows a message for a few seconds.
    Notice(MessageId),
    DismissAlert,
    DismissTip,
    /// The player keeps their own game, and does not open the link that looked like it.
    KeepOwnGame,
    Install,
    DeclineInstall,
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
            Self::ShowDialog(dialog) => interface.dialog = Some(*dialog),
            Self::CloseDialog => interface.close_dialog(),
            Self::Alert(text) => interface.alert(text),
            Self::Notice(message_id) => context.show_notice(message_id),
            Self::DismissAlert => {
                interface.alerts.pop();
            }
            Self::KeepOwnGame => interface.link_that_seems_own = None,
            Self::Install => {
                interface.offers_install = false;
                if context.preferences.system.installing == Installing::ByPrompt {
                    context.platform.write(PlatformCommand::Install);
                } else {
                    interface.dialog = Some(Dialog::Install);
                }
            }
            Self::DeclineInstall => interface.offers_install = false,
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
