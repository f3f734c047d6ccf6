//! The dialogs. The small ones are here, and the larger have a file each.

mod dialog_box;
mod legend;
mod live;
mod settings;
mod setup;
mod shortcuts;

use std::path::Path;

use bevy_egui::egui::Context;
use dialog_box::DialogBox;

use super::{
    move_list, names, puzzle_choices,
    view::View,
    widgets::{self, Action},
};
use crate::{
    app::{
        model::{Dialog, GameRequest, InterfaceRequest, Setup, ShareRequest},
        theme,
    },
    store::Pairing,
    text::{MessageId, phrase},
};

/// `overflow` holds the actions that the screen had no room for.
pub fn show(context: &Context, view: &View, overflow: &[Action]) {
    match &view.interface.dialog {
        None => {}
        Some(Dialog::Setup(choices)) => setup::show(context, view, *choices),
        Some(Dialog::ResetScore(_)) => reset_score(context, view),
        Some(Dialog::Settings) => settings::show(context, view),
        Some(Dialog::Shortcuts) => shortcuts::show(context, view),
        Some(Dialog::Legend) => legend::show(context, view),
        Some(Dialog::Puzzles) => {
            DialogBox::default().show(context, view, |ui| puzzle_choices::show(ui, view))
        }
        Some(Dialog::Invitation) => live::invitation(context, view),
        Some(Dialog::Code(digits)) => live::code(context, view, digits),
        // The web version never opens these dialogs. Leaving them out keeps egui's text editing out
        // of its download.
        Some(Dialog::Host(_) | Dialog::Server(_)) if cfg!(target_family = "wasm") => {}
        Some(Dialog::Host(terms)) => live::host(context, view, *terms),
        Some(Dialog::Server(typed)) => live::server(context, view, typed),
        Some(Dialog::More) => more(context, view, overflow),
        Some(Dialog::Resign) => resign(context, view),
        Some(Dialog::Copy { text, file }) => refused_copy(context, view, text, file.as_deref()),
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

fn reset_score(context: &Context, view: &View) {
    let Some(session) = view.stage.local_game() else { return };
    let lineup = session.lineup;
    let tally = view.saves.score(Pairing::of(session));
    let question = phrase(MessageId::ResetQuestion)
        .nest("first", names::player(lineup, lineup.first_plays))
        .nest("second", names::player(lineup, !lineup.first_plays))
        .nest("rules", session.rules().phrase())
        .count("wins", tally.wins as usize)
        .count("losses", tally.losses as usize)
        .count("draws", tally.draws as usize);
    let footer = vec![
        Action::new(MessageId::ResetKeep, InterfaceRequest::CloseDialog).primary(),
        Action::new(MessageId::ResetConfirm, GameRequest::ResetScore),
    ];
    DialogBox { footer, ..DialogBox::default() }.show(context, view, |ui| {
        widgets::paragraph(ui, view.translate(question), view.palette.text);
    });
}

fn more(context: &Context, view: &View, overflow: &[Action]) {
    let mut standard_actions = vec![Action::new(MessageId::Paste, ShareRequest::Paste)];
    if let Some(session) = view.stage.local_game() {
        let choose = InterfaceRequest::ShowDialog(Dialog::Setup(Setup::of(session)));
        standard_actions.push(Action::new(MessageId::SetupTitle, choose));
    }
    standard_actions.retain(|action| overflow.iter().all(|other| other.request != action.request));
    let dialog_box =
        DialogBox { pinned: [overflow, &standard_actions].concat(), ..DialogBox::default() };
    // Every choice here acts on the board, which the dialog covers, so the dialog closes first.
    view.send_before_any_request(InterfaceRequest::CloseDialog, || {
        dialog_box.show(context, view, |ui| move_list::show(ui, view));
    });
}
