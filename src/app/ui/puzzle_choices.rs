//! The buttons that choose the puzzle run, or a board and a level to practise. They are shown in a
//! dialog, and on a card if there is space.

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
    text::{MessageId, Phrase, phrase},
};

pub fn show(ui: &mut Ui, view: &View) {
    let progress = view.saves.progress();
    let (chosen, level) = (progress.puzzle_choice, progress.puzzle_level());
    let option = |label: Phrase, choice: PuzzleChoice, is_chosen: bool| {
        Action::new(label, StudyRequest::ChoosePuzzles(choice)).chosen(is_chosen)
    };
    let run = PuzzleChoice { length: None, ..chosen };
    widgets::actions(ui, view, &[option(phrase(MessageId::RunTitle), run, level.is_none())], 1);
    widgets::paragraph(ui, view.translate(MessageId::RunAbout), view.palette.muted);

    widgets::section(ui, view.translate(MessageId::PuzzlePractise));
    let boards = Collection::iter().map(|collection| {
        let length = chosen.length.or(Some(*collection.levels().start()));
        let name = collection.rules().map_or(phrase(MessageId::PuzzleShapes), |it| it.phrase());
        let is_chosen = level.is_some() && collection == chosen.collection;
        option(name, PuzzleChoice { collection, length }, is_chosen)
    });
    widgets::options(ui, view, MessageId::SetupRules, boards, 3);

    widgets::section(ui, view.translate(MessageId::PuzzleLevels));
    // Every board shows a button for every level, so that the layout does not shift when the board
    // changes.
    let levels = Collection::Vanishing.levels().map(|moves| {
        let choice = PuzzleChoice { length: Some(moves), ..chosen };
        option(Phrase::verbatim(moves), choice, level == Some(moves))
            .enabled(chosen.collection.levels().contains(&moves))
    });
    widgets::options(ui, view, MessageId::PuzzleLevels, levels, 4);
}
