//! The header of a live game: the two players, their score, their clocks, and who is connected.

use chrono::Utc;

use crate::{
    app::ui::{
        layout::Layout,
        prelude::*,
        scoreboard::{self, Player, Scoreboard},
    },
    play::Person,
    protocol::RoomState,
    rules::Side,
};

/// Without a connection, nobody can say whether a clock is running.
const UNKNOWN_TIME: &str = "-:--";

pub fn header(ui: &mut Ui, view: &View, layout: &Layout, live: &LiveGame) {
    let state = live.client.state();
    let left_side = state.map_or(Side::X, RoomState::first_side);
    let sides = [left_side, !left_side];
    let players = sides.map(|side| Player {
        side,
        name: name_of(view, state, side),
        face: state.and_then(|state| person_on(view, state, side)).map(|person| person.face.into()),
        reaction: super::shown_reaction(view, live, side),
        is_to_move: state.is_some_and(RoomState::is_under_way)
            && live.timeline.whole().to_move() == Some(side),
        clock: clock_of(view, live, side),
    });
    let wins = state.map(|state| sides.map(|side| state.players[side].wins));
    let caption = call_off_countdown(view, live).unwrap_or_else(|| connection_status(view, live));

    let is_match = state.is_some_and(|state| state.terms.first_to_three);
    let score = wins.map(|[first, second]| format!("{first} – {second}"));
    let clocks = players
        .iter()
        .filter_map(|player| Some(format!("{} {}", player.side, player.clock.as_ref()?.0)));
    let spoken: Vec<String> = [view.translate(caption.0.clone())]
        .into_iter()
        .chain(is_match.then(|| view.translate(MessageId::FirstToThree)))
        .chain(score)
        .chain(clocks)
        .collect();
    widgets::name_for_screen_readers(ui, scoreboard::control_rect(layout), &spoken.join(", "));

    let is_caption_urgent = caption.1 != view.palette.win;
    let caption = match caption {
        _ if is_match && !is_caption_urgent => {
            (phrase(MessageId::FirstToThree), view.palette.muted)
        }
        usual => usual,
    };
    let wins = wins.filter(|&wins| is_match || wins != [0, 0]);
    Scoreboard { players, wins, caption: Some(caption), is_caption_urgent, is_first_screen: false }
        .paint(ui, view, layout);
}

/// Someone who is invited sees themselves in the free seat.
pub fn person_on(view: &View, state: &RoomState, side: Side) -> Option<Person> {
    let is_offered_seat = state.you.is_none() && !state.players[side].seated;
    let newcomer = view
        .preferences
        .settings
        .person
        .unwrap_or(Person::newcomer_against(state.players[!side].person));
    state.players[side].person.or(is_offered_seat.then_some(newcomer))
}

pub fn name_of(view: &View, state: Option<&RoomState>, side: Side) -> Phrase {
    let Some(state) = state else { return Phrase::verbatim("") };
    let is_first = side == state.first_side();
    let is_watching = state.you.is_none() && state.is_full();
    match person_on(view, state, side) {
        Some(person) => names::person(person, is_first && !is_watching),
        None if is_watching => {
            phrase(MessageId::PlayerNumber).count("number", 2 - usize::from(is_first))
        }
        None => phrase(if is_first { MessageId::You } else { MessageId::Friend }),
    }
}

fn clock_of(view: &View, live: &LiveGame, side: Side) -> Option<(String, Color32)> {
    let state = live.client.state().filter(|state| state.terms.clock.is_some())?;
    let Some(time_left) = live.client.time_left(side, Utc::now()) else {
        return Some((UNKNOWN_TIME.into(), view.palette.muted));
    };
    let colour = if state.running != Some(side) {
        view.palette.muted
    } else if time_left <= LOW_TIME {
        view.palette.loss
    } else {
        view.palette.text
    };
    Some((names::clock_text(time_left), colour))
}

fn call_off_countdown(view: &View, live: &LiveGame) -> Option<ColouredPhrase> {
    let wait = live.call_off_countdown()?;
    Some((
        phrase(MessageId::LiveCallOffIn).with("time", names::clock_text(wait)),
        view.palette.accent,
    ))
}

/// Who is connected.
pub fn connection_status(view: &View, live: &LiveGame) -> ColouredPhrase {
    let (client, palette) = (&live.client, &view.palette);
    let state = if client.is_connected { client.state() } else { None };
    let (message_id, text_colour) = match state {
        None if client.last_drop_reason.or(client.gave_up_because).is_some() => {
            (MessageId::LiveYouOffline, palette.loss)
        }
        None => (MessageId::LiveConnecting, palette.muted),
        Some(state) if !state.is_full() => (MessageId::LiveConnected, palette.win),
        Some(state) if state.players.x.connected && state.players.o.connected => {
            (MessageId::LiveBothConnected, palette.win)
        }
        Some(state) if state.you.is_some() => (MessageId::LiveFriendOffline, palette.accent),
        Some(_) => (MessageId::LivePlayerOffline, palette.accent),
    };
    (phrase(message_id), text_colour)
}
