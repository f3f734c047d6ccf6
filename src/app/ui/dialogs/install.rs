//! Shows how to install the page, in a browser that has no prompt for that.

use super::dialog_box::DialogBox;
use crate::app::ui::prelude::*;

const PHONE: Vec2 = vec2(96.0, 128.0);

pub fn show(context: &Context, view: &View) {
    DialogBox::default().show(context, view, |ui| {
        if view.preferences.system.installing != Installing::ByShareSheet {
            return widgets::paragraph(
                ui,
                view.translate(MessageId::InstallByMenu),
                view.palette.text,
            );
        }
        let text_height = theme::scaled(ui, 40.0);
        let places = widgets::grid(ui, 2, 2, PHONE.y + text_height);
        let steps: [(MessageId, fn(&Ui, Rect)); 2] = [
            (MessageId::InstallTapShare, paint_toolbar),
            (MessageId::InstallTapAdd, paint_share_sheet),
        ];
        for (index, ((text, paint), (_, place))) in steps.into_iter().zip(places).enumerate() {
            let phone =
                Rect::from_center_size(place.center_top() + vec2(0.0, PHONE.y / 2.0), PHONE);
            let outline = Stroke::new(2.0, view.palette.muted);
            ui.painter().rect(phone, 14.0, view.palette.background, outline, StrokeKind::Inside);
            paint(ui, phone.shrink(7.0));
            widgets::badge(
                ui,
                square(phone.left_top() + vec2(-3.0, 13.0), 26.0),
                index + 1,
                false,
                true,
            );
            let (text, beneath) = (view.translate(text), place.with_min_y(phone.bottom() + 2.0));
            widgets::name_for_screen_readers(ui, place, &text);
            FittedText::bold(text, 14.0, view.palette.text).centre(ui, beneath);
        }
        widgets::centred_paragraph(
            ui,
            view.translate(MessageId::InstallKeepsProgress),
            view.palette.muted,
        );
    });
}

/// A board, and beneath it Safari's toolbar with its Share button ringed.
fn paint_toolbar(ui: &Ui, screen: Rect) {
    let palette = ui.palette();
    let board = square(screen.center_top() + vec2(0.0, 36.0), 56.0);
    widgets::silhouette(ui, board, Default::default(), palette.button_highlight);
    let share = screen.center_bottom() - vec2(0.0, 19.0);
    for (icon, right) in [(Icon::Previous, -31.0), (Icon::More, 31.0)] {
        icon.paint_at_scale(ui, share + vec2(right, 0.0), palette.muted, 0.7);
    }
    ui.painter().circle(
        share,
        17.0,
        palette.tint(palette.selected),
        Stroke::new(2.0, palette.selected),
    );
    Icon::Share.paint_at_scale(ui, share, palette.selected, 1.1);
}

/// The rows of the share sheet, with the one to tap ringed.
fn paint_share_sheet(ui: &Ui, screen: Rect) {
    let palette = ui.palette();
    for (top, height, is_wanted) in
        [(8.0, 17.0, false), (29.0, 17.0, false), (51.0, 36.0, true), (92.0, 17.0, false)]
    {
        let row = screen.with_min_y(screen.top() + top).with_max_y(screen.top() + top + height);
        let (fill, colour) = if is_wanted {
            (palette.tint(palette.selected), palette.selected)
        } else {
            (palette.button, palette.muted.gamma_multiply(0.5))
        };
        let outline = if is_wanted { Stroke::new(2.0, colour) } else { Stroke::NONE };
        ui.painter().rect(row, 6.0, fill, outline, StrokeKind::Inside);
        ui.painter().hline(
            row.left() + 8.0..=row.left() + 44.0,
            row.center().y,
            Stroke::new(4.0, colour),
        );
        if is_wanted {
            Icon::AddToHomeScreen.paint_at_scale(
                ui,
                row.right_center() - vec2(18.0, 0.0),
                colour,
                1.1,
            );
        }
    }
}
