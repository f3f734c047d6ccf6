//! Tests that the translations match each other, and that the system's language is detected.

use std::collections::{BTreeMap, BTreeSet};

use strum::IntoEnumIterator;

use super::*;

/// Each message's id, with the variables that it uses.
fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    let mut id = "";
    for line in language.source().lines().filter(|line| !line.starts_with('#') && !line.is_empty())
    {
        if line.starts_with(|c: char| c.is_ascii_lowercase()) {
            id = line.split(' ').next().unwrap();
            assert!(!messages.contains_key(id), "{id} is defined twice in {language:?}");
        }
        let variables = line.split('$').skip(1).filter_map(|rest| rest.split([' ', '}']).next());
        messages.entry(id).or_default().extend(variables);
    }
    messages
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    let english = messages(Language::English);
    for language in Language::iter() {
        assert!(FluentResource::try_new(language.source().into()).is_ok(), "{language:?}");
        let translated = messages(language);
        for id in english.keys().chain(translated.keys()) {
            assert_eq!(translated.get(id), english.get(id), "{id} in {language:?}");
        }
    }
}

#[test]
fn system_tags_choose_the_script() {
    for (tag, language) in [
        ("en-GB", Some(Language::English)),
        ("zh", Some(Language::Simplified)),
        ("zh_CN.UTF-8", Some(Language::Simplified)),
        ("zh-Hans-HK", Some(Language::Simplified)),
        ("zh-TW", Some(Language::Traditional)),
        ("zh_HK.UTF-8", Some(Language::Traditional)),
        ("xx-XX", None),
        ("", None),
    ] {
        assert_eq!(Language::from_tag(tag), language, "{tag}");
    }
}

#[test]
fn an_argument_is_never_read_as_a_message() {
    assert_eq!(Language::English.translate(Phrase::verbatim("{ $text }")), "{ $text }");
}

#[test]
fn the_first_locale_variable_that_is_set_decides() {
    for (environment, language) in [
        ("LANG=zh_CN.UTF-8", Language::Simplified),
        ("LC_ALL=C LANG=zh_CN.UTF-8", Language::English),
        ("LC_ALL=C.UTF-8 LANGUAGE=zh_CN LANG=zh_CN.UTF-8", Language::English),
        ("LC_MESSAGES=POSIX LANGUAGE=zh_CN", Language::English),
        ("LC_ALL=fr_FR LANG=zh_CN", Language::English),
        ("LC_ALL=zh_TW LANG=en_GB", Language::Traditional),
        ("LANGUAGE=fr:zh_TW LANG=en_GB", Language::Traditional),
        ("", Language::English),
    ] {
        let variable = |name: &str| {
            environment
                .split(' ')
                .find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.into()))
        };
        assert_eq!(Language::of_environment(variable), language, "{environment}");
    }
}
