//! Requests that name a person while their dialog is open, and otherwise the level in the maker.

use super::{context::RequestContext, maker, settings::SettingChange};
use crate::{
    app::model::{
        interface::{Dialog, Notice},
        messages::PlatformCommand,
        stage::Activity,
    },
    journey::LevelName,
    play::{Person, PersonName},
    text::MessageId,
};

#[derive(Clone, Debug, PartialEq)]
pub enum NameRequest {
    Ask,
    Give(String),
}

/// The most characters in a name that is asked for from this dialog.
pub fn name_limit(parent: Option<&Dialog>) -> usize {
    if parent.is_some() { PersonName::MAX_CHARS } else { LevelName::MAX_CHARS }
}

impl NameRequest {
    pub(super) fn apply(self, context: &mut RequestContext) {
        if matches!(context.interface.dialog, Some(Dialog::Name(..))) {
            context.interface.close_dialog();
        }
        let subject = match context.interface.dialog {
            Some(Dialog::Person(who, _)) => Some((who, who.person(context.preferences.settings))),
            _ => None,
        };
        let given = match (self, subject) {
            (Self::Ask, Some((_, person))) => {
                return ask(context, MessageId::PersonName, person.name.to_string());
            }
            (Self::Ask, None) => {
                let name = context.saves.journey().draft.name.to_string();
                return ask(context, MessageId::MakerName, name);
            }
            (Self::Give(typed), Some((who, person))) => (typed.parse::<PersonName>())
                .map(|name| SettingChange::Person(who, Person { name, ..person }).apply(context))
                .map_err(|error| error.phrase()),
            // The page's text box has outlived the screen that opened it.
            (Self::Give(_), None) if !matches!(context.stage.activity(), Activity::Maker) => return,
            (Self::Give(typed), None) => (typed.parse::<LevelName>())
                .map(|name| maker::change(context, |draft| draft.name = name))
                .map_err(|error| error.phrase()),
        };
        context.interface.notice = given.err().map(Notice::Refusal);
    }
}

fn ask(context: &mut RequestContext, title: MessageId, name: String) {
    let parent = context.interface.dialog.clone();
    if context.preferences.system.is_browser {
        let max_chars = name_limit(parent.as_ref());
        context.platform.write(PlatformCommand::AskForName { title, name, max_chars });
    } else {
        context.interface.dialog = Some(Dialog::Name(name, parent.map(Box::new)));
    }
}
