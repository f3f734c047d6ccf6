//! Tests that the translations match each other, and that the system's language is detected.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::{
    ast::{Entry, Message, Resource},
    parser, serializer,
};
use strum::IntoEnumIterator;

use super::*;

/// Each message's id, with the variables that it uses.
fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for entry in parser::parse(language.source()).unwrap().body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        let body = vec![Entry::Message(Message { comment: None, ..message })];
        let text = serializer::serialize(&Resource { body });
        let variables = text.split('$').skip(1).filter_map(|rest| rest.split([' ', '}']).next());
        let earlier = messages.insert(id, variables.map(String::from).collect());
        assert_eq!(earlier, None, "{id} is defined twice in {language:?}");
    }
    messages
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    let english = messages(Language::English);
    for language in Language::iter() {
        let translated = messages(language);
        for id in english.keys().chain(translated.keys()) {
            assert_eq!(translated.get(id), english.get(id), "{id} in {language:?}");
        }
    }
}

#[test]
fn system_tags_choose_the_script() {
    for (tags, language) in [
        ("en-GB zh-CN", Language::English),
        ("zh", Language::Simplified),
        ("zh_CN.UTF-8 en", Language::Simplified),
        ("zh-SG", Language::Simplified),
        ("zh-Hans-HK", Language::Simplified),
        ("zh-Hant-CN", Language::Traditional),
        ("zh-TW", Language::Traditional),
        ("zh_HK.UTF-8", Language::Traditional),
        ("fr-FR C zh_MO@radical en", Language::Traditional),
        ("xx-XX", Language::English),
        ("", Language::English),
    ] {
        assert_eq!(Language::negotiate(tags.split(' ')), language, "{tags}");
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
