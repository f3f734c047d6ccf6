//! The Journey tab: its map, today's board, and the list of defences to the
//! edge opening.

pub mod chapters;
mod defences;
mod panel;
mod scenery;
mod stop;
pub mod today;

pub use defences::defences;
use strum::IntoEnumIterator;

use super::prelude::*;
use crate::journey::Chapter;

/// Today's board stays at the top, and the chapters scroll beneath it.
pub fn map(ui: &mut Ui, view: &View) {
    today::row(ui, view);
    widgets::scrolling(ui, Tab::Journey, |ui| {
        // Until a level has been played the map opens at its top, where the lessons are.
        let stars = &view.saves.journey().stars;
        let has_begun = Chapter::iter().any(|chapter| stars.in_chapter(chapter) > 0);
        let in_view = view.interface.last_level.or(stars.next_level(None).filter(|_| has_begun));

        chapters::first_steps(view).show(ui, view);
        for chapter in Chapter::iter() {
            let rect = chapters::of_levels(view, chapter).show(ui, view);
            if in_view.is_some_and(|level| level.chapter == chapter) {
                widgets::scroll_into_view(ui, ui.id().with("map"), chapter, rect);
            }
        }
        chapters::larger_boards(view).show(ui, view);
    });
}
