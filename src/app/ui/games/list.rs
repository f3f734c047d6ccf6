//! The list of saved games. Unfinished games with a friend come first, and then the rest, newest
//! first.

use std::cmp::Reverse;

use chrono::Local;

use crate::{
    app::ui::{play, prelude::*},
    play::{Counting, Seat, Session},
    rules::{Rules, Side},
    text::dates::relative_date,
};

const THUMBNAIL_SIDE: f32 = 48.0;

pub fn show(ui: &mut Ui, view: &View) {
    // A game that has just been deleted keeps its row, so that its Undo button appears where Delete
    // was.
    let deleted = view.interface.deleted.iter().filter(|game| view.saves.game(game.id).is_none());
    let mut games: Vec<&Session> = view.saves.games().chain(deleted).collect();
    games.sort_unstable_by_key(|session| {
        Reverse((session.lineup.has_friend() && !session.is_over(), session.saved_at, session.id))
    });
    let row_height = theme::scaled(ui, 44.0) + 24.0;
    let row_step = row_height + GAP;
    let (_, all) = ui.allocate_space(vec2(ui.available_width(), games.len() as f32 * row_step));
    // Only the visible rows are laid out, plus one beyond each end so that the Tab key can reach
    // it.
    let first = (((ui.clip_rect().top() - all.top()) / row_step) as usize).saturating_sub(1);
    let count = (ui.clip_rect().height() / row_step) as usize + 4;
    for (index, session) in games.into_iter().enumerate().skip(first).take(count) {
        let rect = Rect::from_min_size(
            all.min + vec2(0.0, index as f32 * row_step),
            vec2(all.width(), row_height),
        );
        match view.saves.game(session.id) {
            Some(_) => row(ui, view, rect, session),
            None => deleted_row(ui, view, rect, session),
        }
    }
}

/// Delete and Undo share this id, so that the keyboard's focus passes from one to the other.
fn side_button_id(session: &Session) -> Id {
    Id::new((session.id, "delete"))
}

fn row(ui: &mut Ui, view: &View, whole_row: Rect, session: &Session) {
    let palette = &view.palette;
    let join = |parts: Vec<Phrase>| {
        parts.into_iter().map(|part| view.translate(part)).collect::<Vec<_>>().join(" · ")
    };
    let (state, text_colour) = state(view, session);
    let cause = session.result.and_then(names::short_cause_of_ending);
    let title = join([state].into_iter().chain(cause).collect());
    let detail = join(details(view, session));
    let when = view.translate(date(session));
    let name = format!("{title} · {detail} · {when}");

    widgets::paint_card(ui, whole_row);
    let (rect, delete_rect) = whole_row.split_left_right_at_x(whole_row.right() - MIN_TOUCH_SIZE);
    if widgets::pressable(ui, Id::new(session.id), rect, &name) {
        view.send(NavigationRequest::OpenSaved(session.id));
    }
    let delete = Action::new(
        phrase(MessageId::GamesDelete).with("game", name),
        SavesRequest::Delete(session.id),
    );
    widgets::button(
        ui,
        view,
        side_button_id(session),
        delete_rect,
        &delete.icon(Icon::Delete).quiet(),
    );

    let picture_centre = rect.left_center() + vec2(10.0 + THUMBNAIL_SIDE / 2.0, 0.0);
    let picture = square(picture_centre, THUMBNAIL_SIDE);
    let mut colours = **palette;
    colours.are_colours_swapped = session.lineup.side_in_first_colour() == Side::O;
    widgets::thumbnail_in(ui, picture, session.timeline.whole(), &colours);
    let text = rect.with_min_x(picture.right() + 12.0).shrink2(vec2(0.0, 6.0));
    let (title_rect, beneath) = text.split_top_bottom_at_fraction(0.4);
    let (detail_rect, date_rect) = beneath.split_top_bottom_at_fraction(0.5);
    FittedText::bold(title, 16.0, text_colour).left(ui, title_rect);
    FittedText::regular(detail, 13.0, palette.text).left(ui, detail_rect);
    FittedText::regular(when, 12.0, palette.muted).left(ui, date_rect);
}

fn date(session: &Session) -> Phrase {
    relative_date(session.saved_at.with_timezone(&Local).naive_local(), Local::now().date_naive())
}

fn deleted_row(ui: &mut Ui, view: &View, rect: Rect, session: &Session) {
    const UNDO_WIDTH: f32 = 96.0;
    let inside = rect.shrink2(vec2(12.0, (rect.height() - theme::button_height(ui)) / 2.0));
    let (text, undo_rect) = inside.split_left_right_at_x(inside.right() - UNDO_WIDTH);
    ui.painter().rect_filled(
        rect,
        CORNER_RADIUS,
        view.palette.background.lerp_to_gamma(view.palette.card, 0.5),
    );
    FittedText::regular(view.translate(MessageId::GamesDeleted), 15.0, view.palette.muted)
        .left(ui, text);
    let undo = Action::new(MessageId::Undo, SavesRequest::Undelete(session.id));
    widgets::button(ui, view, side_button_id(session), undo_rect, &undo);
}

/// The result or, in a game with a friend, whose turn it is.
fn state(view: &View, session: &Session) -> ColouredPhrase {
    let palette = &view.palette;
    let to_move = session.lineup.seat(session.timeline.whole().position().to_move());
    if session.is_over() && session.is_side_unconfirmed {
        (phrase(MessageId::WhichSide), palette.accent)
    } else if session.challenge.is_some() {
        (play::shared_headline(session), palette.text)
    } else if session.is_over() || !session.lineup.has_friend() {
        names::short_result(session.result, session.lineup, palette)
    } else if to_move == Seat::Person {
        (phrase(MessageId::StatusYourMove), palette.accent)
    } else if session.needs_sending() {
        (phrase(MessageId::SendMove), palette.accent)
    } else {
        (phrase(MessageId::StatusWaiting), palette.text)
    }
}

fn details(view: &View, session: &Session) -> Vec<Phrase> {
    let players = if session.counting == Counting::Imported && session.challenge.is_none() {
        phrase(MessageId::GamesImported)
    } else {
        let [x, o] = [Side::X, Side::O].map(|side| names::player_in(session, side));
        phrase(MessageId::GamesPlayers).nest("x", x).nest("o", o)
    };
    let mut details = vec![players];
    if session.rules() != Rules::default() {
        details.push(session.rules().phrase());
    }
    if session.helped {
        details.push(phrase(MessageId::GamesWasHelped));
    }
    if session.is_over() && session.needs_sending() {
        details.push(phrase(MessageId::GamesUnsent));
    }
    if view.saves.cannot_save_game(session.id) {
        details.push(phrase(MessageId::GamesUnsaved));
    }
    details
}
