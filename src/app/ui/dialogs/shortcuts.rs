//! The dialog that lists the keyboard shortcuts.

use super::dialog_box::DialogBox;
use crate::app::ui::prelude::*;

/// The keys, and what they do.
fn shortcuts() -> [(Phrase, &'static [MessageId]); 20] {
    let keys = Phrase::verbatim;
    [
        (MessageId::KeysDigits.into(), &[MessageId::DoesDigits]),
        (MessageId::KeysName.into(), &[MessageId::DoesName]),
        (MessageId::KeysArrows.into(), &[MessageId::DoesArrows]),
        (keys("L"), &[MessageId::DoesLines]),
        (MessageId::KeysTab.into(), &[MessageId::DoesTab]),
        (MessageId::KeysUndo.into(), &[MessageId::Undo]),
        (MessageId::KeysRedo.into(), &[MessageId::Redo]),
        (MessageId::KeysEnds.into(), &[MessageId::DoesEnds]),
        (keys("N"), &[MessageId::DoesNew]),
        (keys("H, W"), &[MessageId::Hints, MessageId::ShowMe]),
        (keys("P, K"), &[MessageId::PlayForMe, MessageId::Pause]),
        (keys("V"), &[MessageId::Review]),
        (keys("O"), &[MessageId::SetupTitle]),
        (keys("S, M"), &[MessageId::Settings, MessageId::SettingsSound]),
        (MessageId::KeysClipboard.into(), &[MessageId::Share, MessageId::Paste]),
        (MessageId::KeysTextSize.into(), &[MessageId::SettingsTextSize]),
        (keys("F11"), &[MessageId::FullScreen]),
        (MessageId::KeysScroll.into(), &[MessageId::DoesScroll]),
        (keys("?"), &[MessageId::Shortcuts]),
        (keys("Esc"), &[MessageId::DoesEscape]),
    ]
}

pub fn show(context: &Context, view: &View) {
    DialogBox::default().show(context, view, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let height = if ui.available_width() < 400.0 { 36.0 } else { 30.0 };
        let height = theme::scaled(ui, height);
        for (keys, effects) in shortcuts() {
            let effect = Phrase::list_of(effects.iter().copied().map(phrase));
            let [keys, effect] = [keys, effect].map(|text| view.translate(text));
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), height));
            widgets::name_for_screen_readers(ui, row, &format!("{keys}: {effect}"));
            let (left, right) = row.split_left_right_at_fraction(0.4);
            FittedText::bold(keys, 14.0, view.palette.selected)
                .left(ui, left.with_max_x(left.right() - 2.0 * GAP));
            FittedText::regular(effect, 14.0, view.palette.text).left(ui, right);
        }
    });
}
