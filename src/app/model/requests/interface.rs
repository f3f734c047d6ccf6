//! Dialogs, alerts and the cell that the coach is asked about.

use super::writer::Writer;
use crate::{
    app::model::{
        interface::{Dialog, Pointing},
        messages::PlatformCommand,
    },
    text::Phrase,
};

#[derive(Clone, Debug, PartialEq)]
pub enum InterfaceRequest {
    Point(Pointing),
    ShowDialog(Dialog),
    CloseDialog,
    Alert(Phrase),
    DismissAlert,
    ToggleFullScreen,
    RestartEngine,
    /// Esc was pressed with nothing left to close.
    ReleaseKeyboard,
}

impl InterfaceRequest {
    pub(super) fn apply(self, writer: &mut Writer) {
        let interface = &mut writer.interface;
        match self {
            Self::Point(pointing) => interface.pointing = pointing,
            Self::ShowDialog(dialog) => interface.dialog = Some(dialog),
            Self::CloseDialog => interface.close_dialog(),
            Self::Alert(text) => interface.alert(text),
            Self::DismissAlert => {
                interface.alerts.pop();
            }
            Self::ToggleFullScreen => {
                writer.platform.write(PlatformCommand::ToggleFullScreen);
            }
            Self::RestartEngine => {
                writer.platform.write(PlatformCommand::RestartEngine);
            }
            Self::ReleaseKeyboard => {
                writer.platform.write(PlatformCommand::ReleaseKeyboard);
            }
        }
    }
}
