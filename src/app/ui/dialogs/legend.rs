//! The dialog that explains the symbols that the coach draws on the board.

use bevy_egui::egui::Shape;

use super::dialog_box::DialogBox;
use crate::app::ui::prelude::*;

pub fn show(context: &Context, view: &View) {
    let palette = &view.palette;
    let pill = |label: Phrase, colour| {
        move |ui: &Ui, rect: Rect| {
            ui.painter().rect_filled(rect, rect.height() / 2.0, palette.tint(colour));
            FittedText::bold(view.translate(label.clone()), 12.0, colour).centre(ui, rect);
        }
    };
    let in_two_moves = |message_id| phrase(message_id).count("moves", 2_u8);
    let x_colours = palette.side(crate::rules::Side::X);
    DialogBox::default().show(context, view, |ui| {
        for kind in view.stage.displayed_game().rules().kinds() {
            row(ui, view, kind.rule(), |ui, rect| {
                widgets::cell_kind(
                    ui,
                    Rect::from_center_size(rect.center(), Vec2::splat(rect.height())),
                    kind,
                );
            });
        }
        widgets::paragraph(ui, view.translate(MessageId::LegendAsk), palette.text);
        row(
            ui,
            view,
            MessageId::LegendWin,
            pill(in_two_moves(MessageId::ValueWinShort), palette.win),
        );
        row(
            ui,
            view,
            MessageId::LegendLoss,
            pill(in_two_moves(MessageId::ValueLossShort), palette.loss),
        );
        row(ui, view, MessageId::LegendHolds, pill(phrase(MessageId::ValueHolds), palette.text));
        let chances = phrase(MessageId::Percent).count("percent", 60_u8);
        row(ui, view, MessageId::LegendChances, pill(chances, palette.text));
        row(ui, view, MessageId::LegendDot, |ui, rect| {
            ui.painter().circle_filled(rect.center(), 6.0, palette.text);
        });
        row(ui, view, MessageId::LegendDisc, |ui, rect| {
            ui.painter().circle_filled(rect.center(), 10.0, x_colours.text);
            FittedText::bold("1".into(), 13.0, palette.background).centre(ui, rect);
        });
        row(ui, view, MessageId::LegendBand, |ui, rect| {
            ui.painter().rect_filled(
                rect.shrink2(vec2(0.0, 6.0)),
                6.0,
                x_colours.mark.gamma_multiply(0.35),
            );
        });
        row(ui, view, MessageId::LegendDashes, |ui, rect| {
            let ends = [rect.left_center(), rect.right_center()];
            ui.painter().extend(Shape::dashed_line(
                &ends,
                Stroke::new(2.5, palette.muted),
                6.0,
                5.0,
            ));
        });
    });
}

fn row(ui: &mut Ui, view: &View, meaning: impl Into<Phrase>, draw: impl FnOnce(&Ui, Rect)) {
    ui.horizontal_top(|ui| {
        let (_, rect) = ui.allocate_space(vec2(46.0, 22.0));
        draw(ui, rect);
        ui.vertical(|ui| widgets::paragraph(ui, view.translate(meaning), view.palette.text));
    });
}
