//! The player's settings, and the system's preferences that apply where a setting is automatic.

use bevy::prelude::*;

use crate::{
    protocol::{Invitation, ServerAddress},
    store::{Settings, Store, Theme},
    text::{Language, MessageId, Phrase, phrase},
};

#[derive(Resource, Default)]
pub struct Preferences {
    pub settings: Settings,
    /// The language that the player has chosen, while it has yet to be downloaded. It is not saved until
    /// then, because the next visit might be offline and unable to show it.
    pub awaited_language: Option<Language>,
    /// The platform keeps this up to date.
    pub system: SystemPreferences,
}

#[derive(Default)]
pub struct SystemPreferences {
    /// The game runs on a web page, and not in a window of its own.
    pub is_browser: bool,
    pub language: Language,
    /// The language to show until the wanted language has been downloaded.
    pub last_available_language: Language,
    pub language_download: LanguageDownload,
    pub theme: Theme,
    pub reduces_motion: bool,
    pub full_screen: FullScreen,
    pub can_vibrate: bool,
    pub installing: Installing,
    /// What a shared link begins with.
    pub public_address: String,
    pub storage_risk: Option<StorageRisk>,
    /// The server that the page came from, or this window's own server once it is hosting.
    pub server: Option<ServerAddress>,
    /// The other addresses of this window's own server, for a friend who cannot reach the first.
    pub other_addresses: Vec<ServerAddress>,
    /// The page has found that there is no server at that address.
    pub lacks_server: bool,
    /// The address of the web version, which shared links point to.
    pub site: Option<ServerAddress>,
    pub can_host: bool,
    /// This window hosts, but has no web version to give to a friend's browser.
    pub hosts_no_site: bool,
}

/// The state of the download of the wanted language. The desktop version has every language built
/// in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(dead_code, reason = "only a browser has this state")]
pub enum LanguageDownload {
    #[default]
    Done,
    Running,
    Failed,
}

/// The ways in which a browser may delete the saves by itself. No write fails beforehand, so the
/// game cannot detect this from errors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageRisk {
    /// Safari deletes them after a week without a visit.
    #[allow(dead_code, reason = "only a browser has this state")]
    AfterAWeek,
    /// Safari deletes them on quitting, if the game runs in a frame of another site.
    OnQuitting,
}

impl StorageRisk {
    pub fn phrase(self) -> Phrase {
        phrase(match self {
            Self::AfterAWeek => MessageId::RiskAfterAWeek,
            Self::OnQuitting => MessageId::RiskOnQuitting,
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FullScreen {
    /// An iPhone has no full screen mode, and a frame in another site may not be allowed to use it.
    #[allow(dead_code, reason = "only a browser has this state")]
    Unavailable,
    #[default]
    Off,
    On,
}

/// How the page can be installed as an app.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(dead_code, reason = "only a browser has this state")]
pub enum Installing {
    /// The game is in a window of its own, is installed already, or is embedded in another site.
    #[default]
    Impossible,
    ByPrompt,
    /// On an iPhone or an iPad.
    ByShareSheet,
    /// The browser may have an item for it in its menu.
    ByMenu,
}

impl Preferences {
    pub fn wanted_language(&self) -> Language {
        self.awaited_language.or(self.settings.language).unwrap_or(self.system.language)
    }

    /// The language that the game is shown in.
    pub fn language(&self) -> Language {
        let wanted = self.wanted_language();
        if wanted.is_available() { wanted } else { self.system.last_available_language }
    }

    /// What to tell the player about why the game is not in the wanted language, if it is not.
    pub fn language_notice(&self) -> Option<Phrase> {
        let message_id = match self.system.language_download {
            LanguageDownload::Done => return None,
            LanguageDownload::Running => MessageId::LanguageDownloading,
            LanguageDownload::Failed => MessageId::LanguageDownloadFailed,
        };
        Some(phrase(message_id).with("language", self.wanted_language().own_name()))
    }

    /// The server on which to open new rooms and look up codes.
    pub fn live_server(&self, store: &Store) -> Option<ServerAddress> {
        store.rooms().server.clone().or(self.system.server.clone())
    }

    /// Every link to the room, the likeliest to work first.
    pub fn links_to(&self, invitation: &Invitation) -> Vec<String> {
        let SystemPreferences { server, other_addresses, site, .. } = &self.system;
        let is_own_server = server.as_ref() == Some(&invitation.server);
        let others = other_addresses.iter().filter(|_| is_own_server);
        let link_at = |server: &ServerAddress| {
            Invitation { server: server.clone(), room: invitation.room }.link(site.as_ref())
        };
        [&invitation.server].into_iter().chain(others).map(link_at).collect()
    }

    pub fn theme(&self) -> Theme {
        self.settings.theme.unwrap_or(self.system.theme)
    }

    pub fn reduces_motion(&self) -> bool {
        self.settings.reduced_motion.unwrap_or(self.system.reduces_motion)
    }
}
