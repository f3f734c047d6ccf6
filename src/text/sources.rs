//! Supplies each language's Fluent file. A native program has them all built in. The web version
//! has only English built in, and downloads another language when a player chooses it.

#[cfg(target_family = "wasm")]
use strum::EnumCount;

use super::Language;

const ENGLISH: &str = include_str!("../../assets/locales/en.ftl");

impl Language {
    /// The messages of the command line and the server, which are in English for most languages.
    pub fn command_line_source(self) -> &'static str {
        match self {
            #[cfg(not(target_family = "wasm"))]
            Self::Simplified => include_str!("../../assets/locales/command-line/zh-Hans.ftl"),
            #[cfg(not(target_family = "wasm"))]
            Self::Traditional => include_str!("../../assets/locales/command-line/zh-Hant.ftl"),
            _ => include_str!("../../assets/locales/command-line/en.ftl"),
        }
    }
}

#[cfg(not(target_family = "wasm"))]
impl Language {
    pub fn source(self) -> &'static str {
        match self {
            Self::English => ENGLISH,
            Self::Simplified => include_str!("../../assets/locales/zh-Hans.ftl"),
            Self::Traditional => include_str!("../../assets/locales/zh-Hant.ftl"),
            Self::Spanish => include_str!("../../assets/locales/es.ftl"),
            Self::Portuguese => include_str!("../../assets/locales/pt-BR.ftl"),
            Self::German => include_str!("../../assets/locales/de.ftl"),
            Self::French => include_str!("../../assets/locales/fr.ftl"),
            Self::Russian => include_str!("../../assets/locales/ru.ftl"),
        }
    }

    pub fn is_available(self) -> bool {
        true
    }
}

#[cfg(target_family = "wasm")]
static DOWNLOADED: [std::sync::OnceLock<String>; Language::COUNT] =
    [const { std::sync::OnceLock::new() }; _];

#[cfg(target_family = "wasm")]
impl Language {
    pub fn source(self) -> &'static str {
        DOWNLOADED[self as usize].get().map_or(ENGLISH, String::as_str)
    }

    pub fn is_available(self) -> bool {
        self == Self::English || DOWNLOADED[self as usize].get().is_some()
    }

    pub fn install_messages(self, source: String) {
        DOWNLOADED[self as usize].get_or_init(|| source);
    }
}
