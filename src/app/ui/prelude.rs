//! What nearly every panel needs. A panel begins with `use crate::app::ui::prelude::*`.

pub use bevy_egui::egui::{
    Align, Color32, Context, Id, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2,
};

pub(super) use super::{
    names::{self, ColouredPhrase},
    view::View,
    widgets::{self, Action, FittedText, Icon, square},
};
pub(super) use crate::{
    app::{
        model::*,
        theme::{self, CORNER_RADIUS, GAP, HasPalette, MIN_TOUCH_SIZE},
    },
    text::{MessageId, Phrase, phrase},
};
