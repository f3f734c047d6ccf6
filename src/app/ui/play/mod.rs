//! The panels of the local game.

mod actions;
mod friend;
mod header;
mod ladder;
mod result;
mod shared;
mod status;

pub use header::header;
pub use result::{result_text, spoken_result};
pub use shared::headline as shared_headline;
pub use status::{about_broken_line, about_opening, what_vanishes};

use super::{
    panels::{CoachCard, Panels},
    view::View,
};
use crate::{play::Session, rules::GameResult};

pub fn panels(view: &View, session: &Session) -> Panels {
    match session.shown_result() {
        Some(_) if session.is_shared_result() => shared::panels(view, session),
        Some(result) => after_game(view, session, result),
        None => during_game(view, session),
    }
}

/// Whether the game is waiting for the player's very first move.
fn is_first_screen(session: &Session) -> bool {
    let is_at_this_screen = session.lineup.has_person() && !session.lineup.has_friend();
    is_at_this_screen && !session.is_listed() && session.timeline.is_at_end()
}

fn during_game(view: &View, session: &Session) -> Panels {
    let (card, needed_action) = status::of(view, session);
    let coach = if !view.coach.gives_hints() {
        CoachCard::Hidden
    } else if needed_action.is_none() && view.coach.insight().is_some() {
        CoachCard::Preferred
    } else {
        CoachCard::IfRoom
    };

    let mut actions = actions::during_game(view, session);
    if let Some(needed) = needed_action {
        for action in actions.iter_mut().filter(|action| action.icon.is_none()) {
            *action = action.clone().giving_way();
        }
        actions.push(needed);
    }
    Panels { card, coach, actions }
}

fn after_game(view: &View, session: &Session, result: GameResult) -> Panels {
    let card = if session.is_side_unconfirmed {
        friend::which_side_card(view)
    } else {
        result::card(view, session, result)
    };
    Panels { card, coach: CoachCard::Hidden, actions: actions::after_game(view, session, result) }
}
