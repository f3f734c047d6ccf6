//! The Journey tab: its map, today's board, and the list of defences to the
//! edge opening.

mod defences;
pub mod lands;
mod panel;
mod scenery;
mod stop;
pub mod today;

pub use defences::defences;
use strum::IntoEnumIterator;

use super::prelude::*;
use crate::journey::Land;

/// Today's board stays at the top, and the lands scroll beneath it.
pub fn map(ui: &mut Ui, view: &View) {
    today::row(ui, view);
    widgets::scrolling(ui, Tab::Journey, |ui| {
        // Until a level has been played the map opens at its top, where the lessons are.
        let stars = &view.saves.journey().stars;
        let has_begun = Land::iter().any(|land| stars.in_land(land) > 0);
        let in_view = view.interface.last_level.or(stars.next_level(None).filter(|_| has_begun));

        lands::first_steps(view).show(ui, view);
        for land in Land::along_path() {
            let rect = lands::of_levels(view, land).show(ui, view);
            if in_view.is_some_and(|level| level.land == land) {
                widgets::scroll_into_view(ui, ui.id().with("map"), land, rect);
            }
        }
        lands::larger_boards(view).show(ui, view);
    });
}
