//! Requests in the level maker.

use super::context::RequestContext;
use crate::{
    journey::{Brush, Draft},
    rules::Cell,
};

#[derive(Clone, Debug, PartialEq)]
pub enum MakerRequest {
    Choose(Brush),
    Paint(Cell),
    Clear,
}

impl MakerRequest {
    pub(super) fn apply(self, context: &mut RequestContext) {
        let brush = context.interface.brush;
        (context.interface.dialog, context.interface.notice) = (None, None);
        match self {
            Self::Choose(brush) => context.interface.brush = brush,
            Self::Paint(cell) => change(context, |draft| draft.paint(cell, brush)),
            Self::Clear => change(context, |draft| *draft = Draft::default()),
        }
    }
}

/// The whole draft is saved, because a press would do something else to a draft that another tab had changed.
pub(super) fn change(context: &mut RequestContext, change: impl FnOnce(&mut Draft)) {
    let mut draft = context.saves.journey().draft.clone();
    change(&mut draft);
    context.saves.change_journey(move |journey| journey.draft = draft.clone());
}
