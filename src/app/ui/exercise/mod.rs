//! The panels of an exercise, whatever its source.

mod actions;
mod goal;
mod header;
mod keeper;
mod level_wording;
mod overview;
mod surroundings;
mod wording;

pub use header::header;
pub use overview::overview;
pub use surroundings::surroundings;
use wording::card_text;

use super::{
    cards::Card,
    panels::{CoachCard, Panels},
    prelude::*,
};

pub fn panels(view: &View, exercise: &Exercise) -> Panels {
    let palette = &view.palette;
    let heading_colour = match exercise.phase {
        Phase::Solved => palette.win,
        Phase::Wrong(_) => palette.loss,
        Phase::Trying | Phase::Judging => palette.side(exercise.drill.player()).text,
    };
    let mut sentences = card_text(view, exercise);
    let card = Card::panel((sentences.remove(0), heading_colour)).with(sentences, palette.text);
    let card = card.with_tries(exercise.day_so_far(&view.saves));

    // If only one card fits, the task is shown first. The coach's card replaces it once the player
    // has begun.
    let has_begun = exercise.game != exercise.drill.start || exercise.was_helped();
    let coach = match (view.coach.gives_hints(), has_begun) {
        (false, _) => CoachCard::Hidden,
        (true, false) => CoachCard::IfRoom,
        (true, true) => CoachCard::Preferred,
    };
    Panels { card, coach, actions: actions::of(view, exercise) }
}

/// The card's text, after a level's goal, which is otherwise only in the header.
pub fn spoken_text(view: &View, exercise: &Exercise) -> Vec<Phrase> {
    let is_trying = matches!(exercise.phase, Phase::Trying | Phase::Judging);
    let goal = exercise.level().filter(|_| is_trying).map(|level_try| level_try.level.task());
    goal.into_iter().chain(card_text(view, exercise)).collect()
}
