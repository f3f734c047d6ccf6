//! The dialog that lists the keyboard shortcuts.

use bevy_egui::egui::{Sense, WidgetInfo, WidgetType};

use super::dialog_box::DialogBox;
use crate::app::ui::prelude::*;

const SHORTCUTS: &[(MessageId, MessageId)] = &[
    (MessageId::KeysDigits, MessageId::DoesDigits),
    (MessageId::KeysName, MessageId::DoesName),
    (MessageId::KeysArrows, MessageId::DoesArrows),
    (MessageId::KeysTab, MessageId::DoesTab),
    (MessageId::KeysUndo, MessageId::Undo),
    (MessageId::KeysRedo, MessageId::Redo),
    (MessageId::KeysEnds, MessageId::DoesEnds),
    (MessageId::KeysNew, MessageId::DoesNew),
    (MessageId::KeysHints, MessageId::DoesHints),
    (MessageId::KeysStandIn, MessageId::DoesStandIn),
    (MessageId::KeysReview, MessageId::Review),
    (MessageId::KeysSetup, MessageId::SetupTitle),
    (MessageId::KeysSettings, MessageId::DoesSettings),
    (MessageId::KeysClipboard, MessageId::DoesClipboard),
    (MessageId::KeysTextSize, MessageId::SettingsTextSize),
    (MessageId::KeysFullScreen, MessageId::FullScreen),
    (MessageId::KeysScroll, MessageId::DoesScroll),
    (MessageId::KeysHelp, MessageId::Shortcuts),
    (MessageId::KeysEscape, MessageId::DoesEscape),
];

pub fn show(context: &Context, view: &View) {
    DialogBox::default().show(context, view, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let height = if ui.available_width() < 400.0 { 36.0 } else { 30.0 };
        let height = theme::scaled(ui, height);
        for &(keys, effect) in SHORTCUTS {
            let [keys, effect] = [keys, effect].map(|message_id| view.translate(message_id));
            let (id, row) = ui.allocate_space(vec2(ui.available_width(), height));
            ui.interact(row, id, Sense::hover()).widget_info(|| {
                WidgetInfo::labeled(WidgetType::Label, true, format!("{keys}: {effect}"))
            });
            let (left, right) = row.split_left_right_at_fraction(0.4);
            FittedText::bold(keys, 14.0, view.palette.selected)
                .left(ui, left.with_max_x(left.right() - 2.0 * GAP));
            FittedText::regular(effect, 14.0, view.palette.text).left(ui, right);
        }
    });
}
