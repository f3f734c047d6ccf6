//! Translates the text that players read, using the Fluent files in `assets/locales`.
//!
//! Game logic builds a [`Phrase`], which is translated only when it is shown. A change of language
//! therefore also applies to text that is already on the screen.

pub mod dates;
#[cfg(not(target_family = "wasm"))]
mod decoding;
mod sources;
#[cfg(test)]
mod tests;
mod typed;

use std::sync::OnceLock;

#[cfg(not(target_family = "wasm"))]
pub use decoding::decoded;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use serde::{Deserialize, Serialize};
use strum::{EnumCount, EnumIter};
pub use typed::one_line;
use unic_langid::LanguageIdentifier;

// `build.rs` writes the enum `MessageId`.
include!(concat!(env!("OUT_DIR"), "/message_id.rs"));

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
    #[serde(rename = "es")]
    Spanish,
    #[serde(rename = "pt-BR")]
    Portuguese,
    #[serde(rename = "de")]
    German,
    #[serde(rename = "fr")]
    French,
    #[serde(rename = "ru")]
    Russian,
}

impl Language {
    pub fn of_system() -> Self {
        let variable = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
        // sys-locale treats the locale variables as a list of fallbacks, whereas the first one that
        // is set should override the rest. So they are read directly here.
        if cfg!(target_os = "linux") || variable("LC_ALL").is_some() {
            return Self::of_environment(variable);
        }
        Self::negotiate(sys_locale::get_locales())
    }

    /// Chooses the language from the locale variables, of which the first that is set decides. As
    /// in gettext, `LANGUAGE` takes priority over that locale, unless the locale is `C` or `POSIX`.
    fn of_environment(variable: impl Fn(&str) -> Option<String>) -> Self {
        let locale =
            ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(&variable).unwrap_or_default();
        let is_untranslated = matches!(locale.as_str(), "C" | "POSIX")
            || variable("LC_ALL").is_some_and(|all| all.starts_with("C."));
        let preferred =
            if is_untranslated { String::new() } else { variable("LANGUAGE").unwrap_or_default() };
        Self::negotiate(preferred.split(':').chain([locale.as_str()]))
    }

    /// The language that best fits the first of `tags` that any language fits. A tag may also be the name of
    /// a POSIX locale, such as `zh_TW.UTF-8`.
    fn negotiate(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        // The library does not know which script a region uses, so those regions are listed too.
        const OFFERED: [(&str, Language); 11] = [
            ("en", Language::English),
            ("zh-Hans", Language::Simplified),
            ("zh-Hant", Language::Traditional),
            ("zh-TW", Language::Traditional),
            ("zh-HK", Language::Traditional),
            ("zh-MO", Language::Traditional),
            ("es", Language::Spanish),
            ("pt", Language::Portuguese),
            ("de", Language::German),
            ("fr", Language::French),
            ("ru", Language::Russian),
        ];
        let parse = |tag: &str| tag.split(['.', '@']).next()?.parse::<LanguageIdentifier>().ok();
        let wanted: Vec<_> = tags.into_iter().filter_map(|tag| parse(tag.as_ref())).collect();
        let offered: Vec<_> = OFFERED.iter().filter_map(|(tag, _)| parse(tag)).collect();
        let best = negotiate_languages(&wanted, &offered, None, NegotiationStrategy::Lookup);
        let index = offered.iter().position(|tag| best.contains(&tag));
        index.map_or_else(Self::default, |index| OFFERED[index].1)
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Simplified => "zh-Hans",
            Self::Traditional => "zh-Hant",
            Self::Spanish => "es",
            Self::Portuguese => "pt-BR",
            Self::German => "de",
            Self::French => "fr",
            Self::Russian => "ru",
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
            Self::Spanish => "Español",
            Self::Portuguese => "Português",
            Self::German => "Deutsch",
            Self::French => "Français",
            Self::Russian => "Русский",
        }
    }

    /// The language in which commands speak: this one if it has their messages, and otherwise English.
    pub fn for_commands(self) -> Self {
        if matches!(self, Self::Simplified | Self::Traditional) { self } else { Self::English }
    }

    /// English stands in for a language that has not been downloaded yet.
    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::COUNT] =
            [const { OnceLock::new() }; _];
        if !self.is_available() {
            return Self::English.bundle();
        }
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.tag().parse().into_iter().collect());
            // Direction marks would be drawn as boxes, and no language here needs them.
            bundle.set_use_isolating(false);
            for source in [self.source(), self.command_line_source()] {
                let resource = FluentResource::try_new(source.into());
                bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
            }
            bundle
        })
    }

    pub fn translate(self, phrase: impl Into<Phrase>) -> String {
        let Phrase { id, arguments } = phrase.into();
        let id = id.fluent_id();
        let bundle = self.bundle();
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            debug_assert!(false, "no message {id} in {self:?}");
            return id.into();
        };
        let arguments: FluentArgs = arguments
            .into_iter()
            .map(|(name, argument)| (name, self.fluent_value(argument)))
            .collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{id} in {self:?}: {errors:?}");
        text.into_owned()
    }

    /// Translates sentences and joins them, with spaces if the language uses them.
    pub fn translate_all(self, sentences: impl IntoIterator<Item = Phrase>) -> String {
        let is_chinese = matches!(self, Self::Simplified | Self::Traditional);
        self.join(sentences, if is_chinese { "" } else { " " })
    }

    fn join(self, phrases: impl IntoIterator<Item = Phrase>, separator: &str) -> String {
        phrases.into_iter().map(|phrase| self.translate(phrase)).collect::<Vec<_>>().join(separator)
    }

    fn fluent_value(self, argument: Argument) -> FluentValue<'static> {
        match argument {
            Argument::Text(text) => text.into(),
            Argument::Number(number) => number.into(),
            Argument::Phrases(phrases) => {
                self.join(phrases, &self.translate(MessageId::ListSeparator)).into()
            }
        }
    }
}

/// A message and its arguments, not yet translated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    id: MessageId,
    arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Argument {
    Text(String),
    Number(usize),
    Phrases(Vec<Phrase>),
}

pub fn phrase(id: MessageId) -> Phrase {
    Phrase { id, arguments: Vec::new() }
}

impl From<MessageId> for Phrase {
    fn from(id: MessageId) -> Self {
        phrase(id)
    }
}

impl Phrase {
    /// Text that reads the same in every language, such as a cell's name.
    pub fn verbatim(text: impl ToString) -> Self {
        phrase(MessageId::Verbatim).with("text", text)
    }

    pub fn list_of(items: impl IntoIterator<Item = Phrase>) -> Self {
        phrase(MessageId::Verbatim).list("text", items)
    }

    /// A heading with a full stop after it.
    pub fn into_sentence(self) -> Self {
        phrase(MessageId::SaySentence).nest("text", self)
    }

    pub fn message_id(&self) -> MessageId {
        self.id
    }

    /// Adds an argument that is shown as it is.
    pub fn with(self, name: &'static str, text: impl ToString) -> Self {
        self.argument(name, Argument::Text(text.to_string()))
    }

    /// Adds a numeric argument, on which the message can choose a plural form.
    pub fn count(self, name: &'static str, number: impl Into<usize>) -> Self {
        self.argument(name, Argument::Number(number.into()))
    }

    /// Adds an argument that is itself translated.
    pub fn nest(self, name: &'static str, inner: impl Into<Phrase>) -> Self {
        self.list(name, [inner.into()])
    }

    /// Adds an argument whose items are translated and joined with the language's list separator.
    pub fn list(self, name: &'static str, items: impl IntoIterator<Item = Phrase>) -> Self {
        self.argument(name, Argument::Phrases(items.into_iter().collect()))
    }

    fn argument(mut self, name: &'static str, argument: Argument) -> Self {
        self.arguments.push((name, argument));
        self
    }
}
