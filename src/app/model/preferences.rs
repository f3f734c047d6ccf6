//! The player's settings, with what the system prefers where they leave it open.

use bevy::prelude::*;

use crate::{
    protocol::ServerAddress,
    store::{Settings, Store, Theme},
    text::{Language, MessageId, Phrase, phrase},
};

#[derive(Resource, Default)]
pub struct Preferences {
    pub settings: Settings,
    /// The platform keeps this up to date.
    pub system: SystemPreferences,
}

#[derive(Default)]
pub struct SystemPreferences {
    pub language: Language,
    /// What the game is shown in while the wanted language has yet to be downloaded.
    pub last_available_language: Language,
    pub language_download: LanguageDownload,
    pub theme: Theme,
    pub reduces_motion: bool,
    pub full_screen: FullScreen,
    pub storage_risk: Option<StorageRisk>,
    /// The page's own server, or this window once it hosts.
    pub server: Option<ServerAddress>,
    /// The page has found that there is no server at that address.
    pub lacks_server: bool,
    /// Where the web version is, for links to lead to.
    pub site: Option<ServerAddress>,
    pub can_host: bool,
    /// This window hosts, but has no web version to give to a friend's browser.
    pub hosts_no_site: bool,
}

/// How far a page has got in downloading the wanted language. The window has them all built in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
pub enum LanguageDownload {
    #[default]
    Done,
    Running,
    Failed,
}

/// When a browser will delete the saves of its own accord. No write fails to give it away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageRisk {
    /// Safari, after a week without a visit.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    AfterAWeek,
    /// Safari, in a frame of another site.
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
    /// An iPhone has none, and a frame in another site may be denied it.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    Unavailable,
    #[default]
    Off,
    On,
}

impl Preferences {
    pub fn wanted_language(&self) -> Language {
        self.settings.language.unwrap_or(self.system.language)
    }

    /// The language that the game is shown in.
    pub fn language(&self) -> Language {
        let wanted = self.wanted_language();
        if wanted.is_available() { wanted } else { self.system.last_available_language }
    }

    /// What to tell the player about why the game is not in the wanted language, if it is not.
    pub fn language_notice(&self) -> Option<Phrase> {
        let words = match self.system.language_download {
            LanguageDownload::Done => return None,
            LanguageDownload::Running => MessageId::LanguageDownloading,
            LanguageDownload::Failed => MessageId::LanguageDownloadFailed,
        };
        Some(phrase(words).with("language", self.wanted_language().own_name()))
    }

    /// Where new rooms are opened, and codes looked up.
    pub fn live_server(&self, store: &Store) -> Option<ServerAddress> {
        store.rooms().server.clone().or(self.system.server.clone())
    }

    pub fn theme(&self) -> Theme {
        self.settings.theme.unwrap_or(self.system.theme)
    }

    pub fn reduces_motion(&self) -> bool {
        self.settings.reduced_motion.unwrap_or(self.system.reduces_motion)
    }
}
