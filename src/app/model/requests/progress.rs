//! Requests that take the player's progress to another device, or to the installed app, in a link.

use std::sync::Arc;

use super::{context::RequestContext, saving::SavesRequest};
use crate::{
    app::model::{
        interface::{Dialog, Shared},
        messages::PlatformCommand,
    },
    protocol::QrPicture,
    store::{ProgressLink, ProgressLinkError},
    text::MessageId,
};

#[derive(Clone, Debug, PartialEq)]
pub enum ProgressRequest {
    /// Opens the dialog with the link to this device's progress.
    Show,
    Send(String),
    Merge(ProgressLink),
    /// An iPhone's installed app has been launched at the address that it was installed from. That happens every
    /// time, so a link that brings nothing is passed over. Only an app that is still empty takes one without a question.
    #[allow(dead_code, reason = "only a page is installed")]
    OpenInstalledApp(String),
}

impl ProgressRequest {
    pub(super) fn apply(self, context: &mut RequestContext) {
        match self {
            Self::Show => {
                let link = context.preferences.system.public_address.clone()
                    + &context.saves.progress_fragment();
                let code = QrPicture::of(&link).map(Arc::new);
                context.interface.dialog = Some(Dialog::MoveProgress { link, code });
            }
            Self::Send(link) => {
                context.interface.shared = Shared::Progress;
                context.platform.write(PlatformCommand::SendProgress(link));
            }
            Self::Merge(link) => {
                context.interface.dialog = None;
                SavesRequest::Import(Ok(link.into_export())).apply(context);
            }
            Self::OpenInstalledApp(address) => match ProgressLink::found_in(&address) {
                Some(Ok(link)) if !context.saves.would_gain_from(&link) => {}
                Some(Ok(link)) if context.saves.has_been_played() => open(context, Ok(link)),
                Some(Ok(link)) => Self::Merge(link).apply(context),
                Some(Err(error)) if !context.saves.has_been_played() => {
                    context.interface.alert(error.phrase())
                }
                _ => {}
            },
        }
    }
}

/// Anyone can send a link, and a merge cannot be undone, so the player is asked first.
pub(super) fn open(context: &mut RequestContext, link: Result<ProgressLink, ProgressLinkError>) {
    context.interface.remove_alert(MessageId::ProgressLinkDamaged);
    match link {
        Ok(link) => context.interface.dialog = Some(Dialog::AddProgress(link)),
        Err(error) => context.interface.alert(error.phrase()),
    }
}
