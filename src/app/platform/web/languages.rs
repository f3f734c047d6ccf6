//! Downloads languages on demand, through `web/languages.js`. Only English is built into the web
//! version.

use bevy::prelude::*;

use super::host;
use crate::{
    app::{
        frame::FrameSet,
        model::{Dialog, Interface, LanguageDownload, Preferences, Request, SettingChange},
        theme::{self, Typeface},
    },
    text::{Language, MessageId},
};

pub fn plugin(app: &mut App) {
    // The language is chosen in `First` because the fonts are updated from it in `PreUpdate`.
    app.add_systems(First, follow_wanted_language)
        .add_systems(Update, download_again_when_chosen.in_set(FrameSet::RunPlatformCommands));
}

/// The game stays in its present language until the files of the wanted one have arrived.
fn follow_wanted_language(
    mut preferences: ResMut<Preferences>,
    mut interface: ResMut<Interface>,
    mut requests: MessageWriter<Request>,
) {
    let wanted = preferences.wanted_language();
    let download = if wanted.is_available() { LanguageDownload::Done } else { download(wanted) };
    let has_changed = preferences.system.language_download != download;
    preferences.system.language_download = download;
    if download == LanguageDownload::Done {
        preferences.system.last_available_language = wanted;
        // The choice can be saved, now that the next visit will have the language even offline.
        if let Some(language) = preferences.awaited_language {
            requests.write(SettingChange::Language(language).into());
        }
    }
    if has_changed {
        interface.remove_alert(MessageId::LanguageDownloadFailed);
        // No alert is needed while Settings is open, because it shows the failure beside the
        // languages.
        if download == LanguageDownload::Failed
            && interface.dialog != Some(Dialog::Settings)
            && let Some(notice) = preferences.language_notice()
        {
            interface.alert(notice);
        }
    }
}

/// Starts the download if it has not begun, and installs the files once they are all there.
fn download(language: Language) -> LanguageDownload {
    let file = |name| host::language_file(language.tag(), name);
    match host::language_status(language.tag()).as_str() {
        "done" => {
            let messages = file("messages").expect("a finished download has its messages");
            language.install_messages(String::from_utf8_lossy(&messages).into_owned());
            if let (Some(regular), Some(bold)) = (file("regular"), file("bold")) {
                theme::install_typeface(
                    language,
                    Typeface { regular: regular.leak(), bold: bold.leak() },
                );
            }
            LanguageDownload::Done
        }
        "failed" => LanguageDownload::Failed,
        _ => LanguageDownload::Running,
    }
}

fn download_again_when_chosen(mut requests: MessageReader<Request>) {
    for request in requests.read() {
        if let Request::Setting(SettingChange::Language(language)) = request {
            host::forget_language_failure(language.tag());
        }
    }
}
