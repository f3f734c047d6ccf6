//! The dialogs. The small ones are here, and the larger have a file each.

mod legend;
mod live;
mod settings;
mod setup;
mod sheet;
mod shortcuts;

use std::path::Path;

use bevy_egui::egui::Context;
use sheet::Sheet;

use super::{
    move_list, names, puzzle_choices,
    view::View,
    widgets::{self, Action},
};
use crate::{
    app::{
        model::{Dialog, GameRequest, InterfaceRequest, LiveRequest, Setup, ShareRequest},
        theme,
    },
    protocol::ToServer,
    store::Pairing,
    text::{Words, phrase},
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
            Sheet::new(Words::TabPuzzles).show(context, view, |ui| puzzle_choices::show(ui, view))
        }
        Some(Dialog::Invitation) => live::invitation(context, view),
        Some(Dialog::Code(digits)) => live::code(context, view, digits),
        // A page never asks these, and leaving them out keeps egui's text editing out of its download.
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
        Some(file) => phrase(Words::CopyToFile).with("path", file.display()),
        None => phrase(Words::CopyByTyping),
    };
    Sheet::new(Words::Share).show(context, view, |ui| {
        widgets::paragraph(ui, theme::legible(ui, &view.say(advice)), view.palette.muted);
        widgets::paragraph(ui, text.into(), view.palette.text);
    });
}

fn resign(context: &Context, view: &View) {
    let confirm = match view.stage.live_on_board().and_then(|live| live.client.state()) {
        Some(state) => {
            Action::new(Words::Resign, LiveRequest::Say(ToServer::Resign { game: state.game }))
        }
        None => Action::new(Words::Resign, GameRequest::Resign),
    };
    let footer = vec![Action::new(Words::PlayOn, InterfaceRequest::CloseDialog).primary(), confirm];
    Sheet { footer, ..Sheet::new(Words::ResignTitle) }.show(context, view, |ui| {
        widgets::paragraph(ui, view.say(Words::ResignQuestion), view.palette.text);
    });
}

fn reset_score(context: &Context, view: &View) {
    let session = &view.stage.session;
    let lineup = session.lineup;
    let tally = view.saves.score(Pairing::of(session));
    let question = phrase(Words::ResetQuestion)
        .nest("first", names::player(lineup, lineup.first_plays))
        .nest("second", names::player(lineup, !lineup.first_plays))
        .nest("rules", session.rules().phrase())
        .count("wins", tally.wins as usize)
        .count("losses", tally.losses as usize)
        .count("draws", tally.draws as usize);
    let footer = vec![
        Action::new(Words::ResetKeep, InterfaceRequest::CloseDialog).primary(),
        Action::new(Words::ResetConfirm, GameRequest::ResetScore),
    ];
    Sheet { footer, ..Sheet::new(Words::ResetTitle) }.show(context, view, |ui| {
        widgets::paragraph(ui, view.say(question), view.palette.text);
    });
}

fn more(context: &Context, view: &View, overflow: &[Action]) {
    let choose = InterfaceRequest::ShowDialog(Dialog::Setup(Setup::of(&view.stage.session)));
    let mut always = vec![
        Action::new(Words::Paste, ShareRequest::Paste),
        Action::new(Words::SetupTitle, choose),
    ];
    always.retain(|action| overflow.iter().all(|other| other.request != action.request));
    let sheet = Sheet { pinned: [overflow, &always].concat(), ..Sheet::new(Words::More) };
    // Whatever is chosen happens on the board, which the sheet covers.
    view.asking_first(InterfaceRequest::CloseDialog, || {
        sheet.show(context, view, |ui| move_list::show(ui, view));
    });
}
