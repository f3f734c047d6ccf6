//! The list of keys.

use bevy_egui::egui::{Context, Sense, WidgetInfo, WidgetType, vec2};

use super::sheet::Sheet;
use crate::{
    app::{
        theme::GAP,
        ui::{view::View, widgets::Line},
    },
    text::Words,
};

const SHORTCUTS: &[(Words, Words)] = &[
    (Words::KeysDigits, Words::DoesDigits),
    (Words::KeysName, Words::DoesName),
    (Words::KeysArrows, Words::DoesArrows),
    (Words::KeysTab, Words::DoesTab),
    (Words::KeysUndo, Words::Undo),
    (Words::KeysRedo, Words::Redo),
    (Words::KeysEnds, Words::DoesEnds),
    (Words::KeysNew, Words::DoesNew),
    (Words::KeysHints, Words::DoesHints),
    (Words::KeysStandIn, Words::DoesStandIn),
    (Words::KeysReview, Words::Review),
    (Words::KeysSetup, Words::SetupTitle),
    (Words::KeysSettings, Words::DoesSettings),
    (Words::KeysClipboard, Words::DoesClipboard),
    (Words::KeysTextSize, Words::SettingsTextSize),
    (Words::KeysFullScreen, Words::FullScreen),
    (Words::KeysScroll, Words::DoesScroll),
    (Words::KeysHelp, Words::Shortcuts),
    (Words::KeysEscape, Words::DoesEscape),
];

pub fn show(context: &Context, view: &View) {
    Sheet::new(Words::Shortcuts).show(context, view, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let height = if ui.available_width() < 400.0 { 36.0 } else { 30.0 };
        for &(keys, does) in SHORTCUTS {
            let [keys, does] = [keys, does].map(|words| view.say(words));
            let (id, row) = ui.allocate_space(vec2(ui.available_width(), height));
            ui.interact(row, id, Sense::hover()).widget_info(|| {
                WidgetInfo::labeled(WidgetType::Label, true, format!("{keys}: {does}"))
            });
            let (left, right) = row.split_left_right_at_fraction(0.4);
            Line::bold(keys, 14.0, view.palette.accent)
                .left(ui, left.with_max_x(left.right() - GAP));
            Line::regular(does, 14.0, view.palette.text).left(ui, right);
        }
    });
}
