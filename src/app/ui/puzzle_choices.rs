//! The buttons that choose the puzzles' board and level. They are shown in a dialog, and on a card
//! if there is space.

use bevy_egui::egui::Ui;
use strum::IntoEnumIterator;

use crate::{
    app::{
        model::StudyRequest,
        ui::{
            view::View,
            widgets::{self, Action},
        },
    },
    coach::puzzles::Collection,
    store::PuzzleChoice,
    text::{MessageId, Phrase},
};

pub fn show(ui: &mut Ui, view: &View) {
    let chosen = view.saves.progress().puzzle_choice;
    let option = |label: Phrase, choice: PuzzleChoice, is_chosen: bool| {
        Action::new(label, StudyRequest::ChoosePuzzles(choice)).chosen(is_chosen)
    };
    let boards = Collection::iter().map(|collection| {
        let choice = PuzzleChoice { collection, ..chosen };
        option(collection.rules().phrase(), choice, collection == chosen.collection)
    });
    widgets::options(ui, view, MessageId::SetupRules, boards, 2);

    widgets::section(ui, view.translate(MessageId::PuzzleLevels));
    let fixed_length =
        if chosen.length.is_some() { Some(view.saves.progress().puzzle_length()) } else { None };
    let level =
        |label, length| option(label, PuzzleChoice { length, ..chosen }, length == fixed_length);
    // Both boards show a button for every length, so that the layout does not shift when the board
    // changes.
    let lengths = Collection::Vanishing.lengths();
    let is_available = |moves| chosen.collection.lengths().contains(&moves);
    let levels = lengths
        .map(|moves| level(Phrase::verbatim(moves), Some(moves)).enabled(is_available(moves)));
    widgets::options(ui, view, MessageId::PuzzleLevels, levels, 4);
    let automatic = level(MessageId::FollowSystem.into(), None);
    widgets::options(ui, view, MessageId::PuzzleLevels, [automatic], 1);
    let explanation = if chosen.length.is_some() {
        MessageId::PuzzleLevelFixed
    } else {
        MessageId::PuzzleLevelDetail
    };
    widgets::paragraph(ui, view.translate(explanation), view.palette.muted);
}
