//! The status card of a local game: whose move it is, and which mark is about to vanish.

use super::{friend, is_first_screen};
use crate::{
    app::ui::{cards::Card, prelude::*},
    play::{Beginning, Person, Session},
    rules::Side,
};

/// The card, and any button that the card asks the player to press.
pub fn of(view: &View, session: &Session) -> (Card, Option<Action>) {
    let plain =
        |title: Phrase, detail: Phrase| Card::status(view, (title, view.palette.text), detail);
    let pause = pause_button(session);
    let change_side = change_side_button(session);
    match *view.turn {
        TurnState::Person(_) if is_first_screen(session) => {
            (Card::sentence(advice(view, session), view.palette.text), None)
        }
        TurnState::Computer(opponent) => {
            let title = phrase(MessageId::StatusThinking).nest("name", opponent.phrase());
            (plain(title, advice(view, session)), pause)
        }
        TurnState::Dealing => {
            (plain(phrase(MessageId::StatusDealing), phrase(MessageId::AboutFairStart)), None)
        }
        TurnState::Friend => {
            let (title, detail) = friend::status(session);
            (plain(title, detail), change_side)
        }
        TurnState::Person(side) if session.lineup.has_friend() => {
            let title = phrase(MessageId::StatusYourMoveAs).with("side", side);
            (plain(title, advice(view, session)), change_side)
        }
        TurnState::Person(_) if session.lineup.rival().is_some() => {
            (plain(phrase(MessageId::StatusYourMove), advice(view, session)), None)
        }
        TurnState::Person(side) => {
            let name = session.lineup.person(side).map_or(Phrase::verbatim(side), Person::phrase);
            let title =
                (phrase(MessageId::SideToMove).nest("side", name), view.palette.side(side).text);
            (Card::status(view, title, advice(view, session)), None)
        }
        TurnState::Judging | TurnState::Waiting | TurnState::Over
            if session.timeline.is_at_end() =>
        {
            (plain(phrase(MessageId::StatusPaused), phrase(MessageId::StatusPausedDetail)), pause)
        }
        TurnState::Judging | TurnState::Waiting | TurnState::Over => {
            let (detail, action) = looking_back(session);
            (plain(phrase(MessageId::StatusLooking), phrase(detail)), Some(action.primary()))
        }
    }
}

fn pause_button(session: &Session) -> Option<Action> {
    if !session.policy().allows_pause {
        return None;
    }
    Some(if session.paused {
        Action::new(MessageId::Resume, GameRequest::TogglePause).primary()
    } else {
        Action::new(MessageId::Pause, GameRequest::TogglePause)
    })
}

/// The player may have opened a link that they sent themselves, which gives them their friend's
/// side. This button lets them correct that.
fn change_side_button(session: &Session) -> Option<Action> {
    if !session.is_side_unconfirmed {
        return None;
    }
    Some(friend::confirm_side(!session.lineup.first_plays))
}

/// The detail and the button to show while the player is looking at an earlier position.
fn looking_back(session: &Session) -> (MessageId, Action) {
    let cursor = session.timeline.cursor();
    if cursor >= session.policy().fixed_plies {
        let play_on = Action::new(MessageId::PlayOn, HistoryRequest::PlayOn);
        return (MessageId::StatusLookingDetail, play_on);
    }
    let to_end = Action::new(MessageId::BackToGame, HistoryRequest::JUMP_TO_END);
    (MessageId::StatusLookingFixed, to_end)
}

/// Says that a line has just broken, or which mark is about to vanish. Until either is so, it explains
/// the dealt opening or summarises the rules.
fn advice(view: &View, session: &Session) -> Phrase {
    let is_test_beginning = session.beginning == Beginning::FinalTest && session.own_plies() < 2;
    let test_rule = is_test_beginning.then(|| phrase(MessageId::FinalTestRule));
    what_vanishes(view, session.lineup.own_side())
        .or(test_rule)
        .or_else(|| about_opening(session.beginning, session.own_plies()))
        .unwrap_or_else(|| names::rules_summary(session.rules()))
}

/// Speaks of the line that the last move broke. The player's own line comes first, and lasts through
/// the reply, which may arrive before they have read about it.
fn latest_broken_line(view: &View) -> Option<Phrase> {
    let plies = view.stage.displayed_game().plies();
    let just_now = view.notes.broken_lines.iter().copied().find(|broken| broken.plies == plies);
    Some(about_broken_line(view, own_broken_line(view).or(just_now)?))
}

/// The line that the player broke on their last move. Two people at one screen have no own side.
fn own_broken_line(view: &View) -> Option<BrokenLine> {
    let own_side = view.stage.on_board()?.own_side().filter(|_| view.stage.demo().is_none())?;
    view.notes.broken_lines.iter().copied().find(|broken| broken.side == own_side)
}

/// Consoles a player whose line broke just before the other side won.
pub fn near_miss(view: &View) -> Option<Phrase> {
    let broken = own_broken_line(view)?;
    let has_lost = view.stage.displayed_game().position().winner() == Some(!broken.side);
    has_lost.then(|| phrase(MessageId::ResultSoClose).with("vanished", broken.vanished))
}

/// Says what happened and does not judge it, because a move that breaks a line can be the best move.
pub fn about_broken_line(view: &View, broken: BrokenLine) -> Phrase {
    let is_own = own_broken_line(view) == Some(broken);
    let message_id =
        if is_own { MessageId::StatusYourLineBroke } else { MessageId::StatusTheirLineBroke };
    phrase(message_id).with("side", broken.side).with("vanished", broken.vanished)
}

/// Explains the marks of a dealt opening, until each player has made a move of their own.
pub fn about_opening(beginning: Beginning, own_plies: usize) -> Option<Phrase> {
    match beginning {
        Beginning::Dealt if own_plies < 2 => Some(phrase(MessageId::StatusDealt)),
        Beginning::Replayed if own_plies < 2 => Some(phrase(MessageId::StatusReplayed)),
        _ => None,
    }
}

/// Says which marks the next move removes, or that the last one broke a line. If the player has typed
/// a cell's column, it asks for the row instead.
pub fn what_vanishes(view: &View, own_side: Option<Side>) -> Option<Phrase> {
    if let Some(letter) = view.cursor.typed_column {
        return Some(phrase(MessageId::StatusTyping).with("column", letter));
    }
    if let Some(broken) = latest_broken_line(view) {
        return Some(broken);
    }
    if view.stage.hides_age(&view.preferences) {
        return None;
    }
    let position = view.stage.game_under_demo().position();
    let side = position.to_move();
    let departing = position.departing_set(side);
    let is_own = own_side == Some(side);
    let message_id = match (is_own, position.rules().departing_mark_counts()) {
        _ if departing.is_empty() => return None,
        (true, _) if departing.len() > 1 => MessageId::StatusSeveralOfYoursVanish,
        (false, _) if departing.len() > 1 => MessageId::StatusSeveralOfTheirsVanish,
        (true, false) => MessageId::StatusYoursVanishes,
        (false, false) => MessageId::StatusTheirsVanishes,
        (true, true) => MessageId::StatusYoursMayWin,
        (false, true) => MessageId::StatusTheirsMayWin,
    };
    Some(phrase(message_id).with("side", side).list("cell", departing.iter().map(Phrase::verbatim)))
}
