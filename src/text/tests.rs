//! Tests that the translations match each other, and that the system's language is detected.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::{
    ast::{Entry, Message, Resource},
    parser, serializer,
};
use strum::IntoEnumIterator;

use super::*;

const PLURAL_CATEGORIES: [&str; 4] = ["one", "few", "many", "other"];

/// Each message's id and text.
fn messages(source: &'static str) -> BTreeMap<&'static str, String> {
    let mut messages = BTreeMap::new();
    for entry in parser::parse(source).unwrap().body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        let body = vec![Entry::Message(Message { comment: None, ..message })];
        let earlier = messages.insert(id, serializer::serialize(&Resource { body }));
        assert_eq!(earlier, None, "{id} is defined twice");
    }
    messages
}

/// The variables of a message, and the names that it selects by, such as the ids of levels.
fn variables_and_names(text: &str) -> [BTreeSet<&str>; 2] {
    let after =
        |start| text.split(start).skip(1).filter_map(|rest| rest.split([' ', '}', ']']).next());
    let is_name = |key: &&str| !PLURAL_CATEGORIES.contains(key) && key.parse::<u8>().is_err();
    [after('$').collect(), after('[').filter(is_name).collect()]
}

#[test]
fn every_language_has_every_message_with_the_same_variables_and_variants() {
    for source in [Language::source, Language::command_line_source] {
        let english = messages(source(Language::English));
        for language in Language::iter() {
            let translated = messages(source(language));
            for id in english.keys().chain(translated.keys()) {
                let [found, wanted] = [&translated, &english]
                    .map(|all| all.get(id).map(|text| variables_and_names(text)));
                assert_eq!(found, wanted, "{id} in {language:?}");
            }
        }
    }
}

#[test]
fn russian_counts_by_its_own_rules() {
    for (id, text) in messages(Language::Russian.source()) {
        assert_eq!(text.matches("[one]").count(), text.matches("[few]").count(), "{id}");
    }
    let streak = |days: usize| {
        Language::Russian.translate(phrase(MessageId::DailyStreak).count("days", days))
    };
    for (days, words) in
        [(1, "1 день"), (3, "3 дня"), (5, "5 дней"), (11, "11 дней"), (21, "21 день")]
    {
        assert!(streak(days).contains(words), "{}", streak(days));
    }
}

#[test]
fn each_language_writes_a_date_in_its_own_way() {
    let date = "2027-03-01".parse().unwrap();
    for (language, expected) in [
        (Language::Spanish, "1 de marzo de 2027"),
        (Language::Portuguese, "1º de março de 2027"),
        (Language::German, "1. März 2027"),
        (Language::French, "1er mars 2027"),
        (Language::Russian, "1 марта 2027"),
    ] {
        let written = language.translate(dates::full_date(date));
        assert!(written.starts_with(expected), "{written}");
    }
}

#[test]
fn commands_speak_english_unless_they_have_the_language() {
    let spoken: Vec<_> = Language::iter().map(|language| language.for_commands().tag()).collect();
    assert_eq!(spoken, ["en", "zh-Hans", "zh-Hant", "en", "en", "en", "en", "en"]);
}

#[test]
fn system_tags_choose_the_language_and_the_script() {
    for (tags, language) in [
        ("en-GB zh-CN", Language::English),
        ("zh", Language::Simplified),
        ("zh_CN.UTF-8 en", Language::Simplified),
        ("zh-SG", Language::Simplified),
        ("zh-Hans-HK", Language::Simplified),
        ("zh-Hant-CN", Language::Traditional),
        ("zh-TW", Language::Traditional),
        ("zh_HK.UTF-8", Language::Traditional),
        ("it-IT C zh_MO@radical en", Language::Traditional),
        ("es-419", Language::Spanish),
        ("pt_BR.UTF-8", Language::Portuguese),
        ("pt-PT en", Language::Portuguese),
        ("de-AT fr", Language::German),
        ("nl fr-CA en", Language::French),
        ("ru_RU.KOI8-R", Language::Russian),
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
        ("LC_ALL=it_IT LANG=zh_CN", Language::English),
        ("LC_ALL=zh_TW LANG=en_GB", Language::Traditional),
        ("LANGUAGE=it:zh_TW LANG=en_GB", Language::Traditional),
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
