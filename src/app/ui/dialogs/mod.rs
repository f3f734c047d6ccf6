//! The dialogs. The small ones are here, and the larger have a file each.

mod dialog_box;
mod install;
mod legend;
mod live;
mod more;
mod more_boards;
mod person;
mod progress;
mod settings;
mod setup;
mod shortcuts;
mod typing;

use std::path::Path;

use dialog_box::{DialogBox, DialogShape};

use super::{layout::Layout, panels::Overflow, prelude::*};
use crate::store::Pairing;

pub fn show(context: &Context, view: &View, layout: &Layout, overflow: &Overflow) {
    widgets::return_focus_after_dialog(context, view.interface.dialog.is_some());
    match &view.interface.dialog {
        None => {}
        Some(Dialog::Setup(choices)) => setup::show(context, view, *choices),
        Some(Dialog::Variants(choices)) => setup::show_variants(context, view, *choices),
        Some(Dialog::Friend(choices)) => setup::show_friend(context, view, *choices),
        Some(Dialog::Shape(choices, refusal)) => {
            setup::show_shape(context, view, *choices, refusal.as_ref())
        }
        Some(Dialog::MoreBoards { month_of }) => more_boards::show(context, view, *month_of),
        Some(Dialog::ResetScore) => reset_score(context, view),
        Some(Dialog::Settings) => settings::show(context, view),
        Some(Dialog::Shortcuts { .. }) => shortcuts::show(context, view),
        Some(Dialog::Legend) => legend::show(context, view),
        Some(Dialog::Invitation { address_index }) => {
            live::invitation(context, view, *address_index)
        }
        Some(Dialog::LeaveLiveGame) => live::leave(context, view),
        Some(Dialog::Code(digits)) => live::code(context, view, digits),
        // `show_desktop_only` has these.
        Some(Dialog::Host(_) | Dialog::Server(_) | Dialog::Name(..)) => {}
        Some(Dialog::Person(who, _)) => person::show(context, view, *who),
        Some(Dialog::Reactions) => live::reactions(context, view),
        Some(Dialog::MoveProgress { link, code }) => {
            progress::send(context, view, link, code.as_deref())
        }
        Some(Dialog::AddProgress(link)) => progress::add(context, view, link),
        Some(Dialog::Install) => install::show(context, view),
        Some(Dialog::ClearDraft) => clear_draft(context, view),
        Some(Dialog::More) => more::show(context, view, layout, &overflow.actions),
        Some(Dialog::ReadMore) => read_more(context, view, overflow),
        Some(Dialog::Resign) => resign(context, view),
        Some(Dialog::Copy { text, file }) => refused_copy(context, view, text, file.as_deref()),
    }
}

/// The dialogs that the web version never opens. They are apart so that egui's text editing stays out of its
/// download.
pub fn show_desktop_only(context: &Context, view: &View) {
    match &view.interface.dialog {
        Some(Dialog::Host(terms)) => live::host(context, view, *terms),
        Some(Dialog::Server(typed)) => typing::server(context, view, typed),
        Some(Dialog::Name(typed, parent)) => typing::name(context, view, typed, parent.as_deref()),
        _ => {}
    }
}

fn refused_copy(context: &Context, view: &View, text: &str, file: Option<&Path>) {
    let advice = match file {
        Some(file) => phrase(MessageId::CopyToFile).with("path", file.display()),
        None => phrase(MessageId::CopyByTyping),
    };
    DialogBox::default().show(context, view, |ui| {
        widgets::paragraph(
            ui,
            theme::escape_missing_glyphs(ui, &view.translate(advice)),
            view.palette.muted,
        );
        widgets::paragraph(ui, text.into(), view.palette.text);
    });
}

fn resign(context: &Context, view: &View) {
    let confirm = Action::new(MessageId::Resign, GameRequest::Resign);
    let footer =
        vec![Action::new(MessageId::PlayOn, InterfaceRequest::CloseDialog).primary(), confirm];
    DialogBox { footer, ..DialogBox::default() }.show(context, view, |ui| {
        widgets::paragraph(ui, view.translate(MessageId::ResignQuestion), view.palette.text);
    });
}

fn clear_draft(context: &Context, view: &View) {
    let footer = vec![
        Action::new(MessageId::Cancel, InterfaceRequest::CloseDialog).primary(),
        Action::new(MessageId::MakerClear, MakerRequest::Clear),
    ];
    DialogBox { footer, ..DialogBox::default() }.show(context, view, |ui| {
        widgets::paragraph(ui, view.translate(MessageId::MakerClearQuestion), view.palette.text);
    });
}

fn reset_score(context: &Context, view: &View) {
    let Some(session) = view.stage.local_game() else { return };
    let tally = view.saves.score(Pairing::of(session));
    let question = phrase(MessageId::ResetQuestion)
        .nest("rules", session.rules().phrase())
        .count("wins", tally.wins as usize)
        .count("losses", tally.losses as usize)
        .count("draws", tally.draws as usize);
    let footer = vec![
        Action::new(MessageId::Cancel, InterfaceRequest::CloseDialog).primary(),
        Action::new(MessageId::ResetScore, GameRequest::ResetScore),
    ];
    DialogBox { footer, ..DialogBox::default() }.show(context, view, |ui| {
        widgets::paragraph(ui, view.translate(question), view.palette.text);
    });
}

fn read_more(context: &Context, view: &View, overflow: &Overflow) {
    DialogBox { shape: DialogShape::Sheet, ..DialogBox::default() }.show(context, view, |ui| {
        for card in &overflow.cards {
            card.show_in_full(ui, view);
        }
    });
}
