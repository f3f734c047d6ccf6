//! Everything a player reads, from the Fluent files in `assets/locales`.
//!
//! Logic builds a [`Phrase`]; it becomes words only when shown, so a change of language
//! reaches text that is already on the screen.

mod sources;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use serde::{Deserialize, Serialize};
use strum::{EnumCount, EnumIter};

// `build.rs` writes the enum `MessageId`.
include!(concat!(env!("OUT_DIR"), "/words.rs"));

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumCount, EnumIter,
)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh-Hans")]
    Simplified,
    #[serde(rename = "zh-Hant")]
    Traditional,
}

impl Language {
    pub fn of_system() -> Self {
        let variable = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
        // sys-locale lists every variable as if each were a second choice after the one before.
        if cfg!(target_os = "linux") || variable("LC_ALL").is_some() {
            return Self::of_environment(variable);
        }
        sys_locale::get_locales().find_map(|tag| Self::from_tag(&tag)).unwrap_or_default()
    }

    /// The first variable that is set decides the locale. As in gettext, `LANGUAGE` comes before
    /// it, unless that locale asks for no translation.
    fn of_environment(variable: impl Fn(&str) -> Option<String>) -> Self {
        let locale =
            ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(&variable).unwrap_or_default();
        let is_plain = matches!(locale.as_str(), "C" | "POSIX")
            || variable("LC_ALL").is_some_and(|all| all.starts_with("C."));
        let preferred = if is_plain { None } else { variable("LANGUAGE") }.unwrap_or_default();
        preferred.split(':').chain([locale.as_str()]).find_map(Self::from_tag).unwrap_or_default()
    }

    fn from_tag(tag: &str) -> Option<Self> {
        let tag = tag.to_ascii_lowercase();
        let parts: Vec<&str> = tag.split(['-', '_', '.']).collect();
        let has = |names: &[&str]| parts.iter().any(|part| names.contains(part));
        match parts[0] {
            "en" => Some(Self::English),
            "zh" if has(&["hans"]) => Some(Self::Simplified),
            "zh" if has(&["hant", "tw", "hk", "mo"]) => Some(Self::Traditional),
            "zh" => Some(Self::Simplified),
            _ => None,
        }
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Simplified => "zh-Hans",
            Self::Traditional => "zh-Hant",
        }
    }

    /// What the language calls itself, so that its speakers can find it under any other. The names are
    /// here and not in the Fluent files, because a page shows them before it has downloaded those.
    /// `scripts/fonts` takes their characters from this file.
    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Simplified => "简体中文",
            Self::Traditional => "繁體中文",
        }
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::COUNT] =
            [const { OnceLock::new() }; _];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.tag().parse().into_iter().collect());
            // Direction marks would be drawn as boxes, and no language here needs them.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(self.source().into());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
            bundle
        })
    }

    pub fn translate(self, phrase: impl Into<Phrase>) -> String {
        let Phrase { words, arguments } = phrase.into();
        let id = words.id();
        let bundle = self.bundle();
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            debug_assert!(false, "no message {id} in {self:?}");
            return id.into();
        };
        let arguments: FluentArgs =
            arguments.into_iter().map(|(name, argument)| (name, self.value(argument))).collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{id} in {self:?}: {errors:?}");
        text.into_owned()
    }

    /// Sentences run together as this language does it.
    pub fn translate_all(self, sentences: impl IntoIterator<Item = Phrase>) -> String {
        let is_chinese = matches!(self, Self::Simplified | Self::Traditional);
        self.join(sentences, if is_chinese { "" } else { " " })
    }

    fn join(self, phrases: impl IntoIterator<Item = Phrase>, separator: &str) -> String {
        phrases.into_iter().map(|phrase| self.translate(phrase)).collect::<Vec<_>>().join(separator)
    }

    fn value(self, argument: Argument) -> FluentValue<'static> {
        match argument {
            Argument::Text(text) => text.into(),
            Argument::Number(number) => number.into(),
            Argument::Phrases(phrases) => {
                self.join(phrases, &self.translate(MessageId::ListSeparator)).into()
            }
        }
    }
}

/// A message and its arguments, in no language yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    words: MessageId,
    arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Argument {
    Text(String),
    Number(usize),
    Phrases(Vec<Phrase>),
}

pub fn phrase(words: MessageId) -> Phrase {
    Phrase { words, arguments: Vec::new() }
}

impl From<MessageId> for Phrase {
    fn from(words: MessageId) -> Self {
        phrase(words)
    }
}

impl Phrase {
    /// Text that reads the same in every language, such as a cell's name.
    pub fn verbatim(text: impl ToString) -> Self {
        phrase(MessageId::Verbatim).with("text", text)
    }

    pub fn words(&self) -> MessageId {
        self.words
    }

    pub fn with(self, name: &'static str, text: impl ToString) -> Self {
        self.argument(name, Argument::Text(text.to_string()))
    }

    pub fn count(self, name: &'static str, number: impl Into<usize>) -> Self {
        self.argument(name, Argument::Number(number.into()))
    }

    pub fn nest(self, name: &'static str, inner: impl Into<Phrase>) -> Self {
        self.list(name, [inner.into()])
    }

    pub fn list(self, name: &'static str, items: impl IntoIterator<Item = Phrase>) -> Self {
        self.argument(name, Argument::Phrases(items.into_iter().collect()))
    }

    fn argument(mut self, name: &'static str, argument: Argument) -> Self {
        self.arguments.push((name, argument));
        self
    }
}
