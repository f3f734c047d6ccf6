//! The dialogs that send the player's progress in a link, and that take it from one.

use super::dialog_box::DialogBox;
use crate::{
    app::ui::{banner, prelude::*, record::Totals},
    protocol::QrPicture,
    store::ProgressLink,
};

pub fn send(context: &Context, view: &View, link: &str, code: Option<&QrPicture>) {
    let footer = vec![
        Action::new(MessageId::Done, InterfaceRequest::CloseDialog),
        Action::new(MessageId::LiveSendLink, ProgressRequest::Send(link.into())).primary(),
    ];
    DialogBox { footer, ..DialogBox::default() }.show_with_height(context, view, |ui, height| {
        // A full code is dense, so it has all the room that there is, and the words come after it.
        if let Some(code) = code {
            let largest = (4.0 * code.width() as f32).max(240.0);
            widgets::qr_code(ui, code, ui.available_width().min(height).min(largest));
        }
        let advice = match code {
            Some(_) if link.starts_with("http") => MessageId::MoveProgressScan,
            _ => MessageId::MoveProgressPaste,
        };
        let (advice, colour) = banner::notice(view).unwrap_or((advice.into(), view.palette.text));
        widgets::centred_paragraph(ui, view.translate(advice), colour);
        widgets::centred_paragraph(
            ui,
            view.translate(MessageId::MoveProgressHolds),
            view.palette.muted,
        );
    });
}

pub fn add(context: &Context, view: &View, link: &ProgressLink) {
    let is_new = view.saves.would_gain_from(link);
    let mut dialog_box = DialogBox::default();
    if is_new {
        dialog_box.footer = vec![
            Action::new(MessageId::Cancel, InterfaceRequest::CloseDialog),
            Action::new(MessageId::AddProgress, ProgressRequest::Merge(link.clone())).primary(),
        ];
    }
    dialog_box.show(context, view, |ui| {
        Totals { journey: link.journey(), progress: link.progress(), streaks: link.streaks() }
            .show(ui, view);
        let rest = phrase(MessageId::AddProgressAlso)
            .count("days", link.journey().days_won())
            .count("lessons", link.progress().lessons.len())
            .count("games", link.ladder().games() as usize);
        widgets::centred_paragraph(ui, view.translate(rest), view.palette.muted);
        let outcome = if is_new { MessageId::AddProgressKeeps } else { MessageId::ImportedNothing };
        widgets::centred_paragraph(ui, view.translate(outcome), view.palette.text);
    });
}
