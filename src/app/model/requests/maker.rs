//! Requests in the level maker.

use super::context::RequestContext;
use crate::{
    app::model::{
        interface::{Dialog, Notice},
        messages::PlatformCommand,
    },
    journey::{Brush, Draft, LevelName},
    rules::Cell,
};

#[derive(Clone, Debug, PartialEq)]
pub enum MakerRequest {
    Choose(Brush),
    Paint(Cell),
    AskForName,
    Name(String),
    Clear,
}

impl MakerRequest {
    pub(super) fn apply(self, context: &mut RequestContext) {
        let brush = context.interface.brush;
        (context.interface.dialog, context.interface.notice) = (None, None);
        match self {
            Self::Choose(brush) => context.interface.brush = brush,
            Self::Paint(cell) => change(context, |draft| draft.paint(cell, brush)),
            Self::AskForName => {
                let name = context.saves.journey().draft.name.to_string();
                if context.preferences.system.is_browser {
                    context.platform.write(PlatformCommand::AskForLevelName(name));
                } else {
                    context.interface.dialog = Some(Dialog::LevelName(name));
                }
            }
            Self::Name(typed) => match typed.parse::<LevelName>() {
                Ok(name) => change(context, |draft| draft.name = name),
                Err(error) => context.interface.notice = Some(Notice::Refusal(error.phrase())),
            },
            Self::Clear => change(context, |draft| *draft = Draft::default()),
        }
    }
}

/// The whole draft is saved, because a press would do something else to a draft that another tab had changed.
fn change(context: &mut RequestContext, change: impl FnOnce(&mut Draft)) {
    let mut draft = context.saves.journey().draft.clone();
    change(&mut draft);
    context.saves.change_journey(move |journey| journey.draft = draft.clone());
}
