//! The choice of the puzzles' board and level, in a dialog or, where there is room, on a card.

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
    widgets::actions(ui, view, &boards, 2);

    widgets::section(ui, view.translate(MessageId::PuzzleLevels));
    let fixed_length = chosen.length.map(|_| view.saves.progress().puzzle_length());
    let level =
        |label, length| option(label, PuzzleChoice { length, ..chosen }, length == fixed_length);
    // Every length keeps its place on either board, so that the dialog holds still.
    let lengths = Collection::Vanishing.lengths();
    let has = |moves| chosen.collection.lengths().contains(&moves);
    let levels: Vec<_> = lengths
        .map(|moves| level(Phrase::verbatim(moves), Some(moves)).enabled(has(moves)))
        .collect();
    widgets::actions(ui, view, &levels, 4);
    widgets::actions(ui, view, &[level(MessageId::FollowSystem.into(), None)], 1);
    let about = if chosen.length.is_some() {
        MessageId::PuzzleLevelFixed
    } else {
        MessageId::PuzzleLevelDetail
    };
    widgets::paragraph(ui, view.translate(about), view.palette.muted);
}
