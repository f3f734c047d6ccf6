//! The header of a live game: the two players, their score, their clocks, and who is connected.

use bevy_egui::egui::{Sense, WidgetInfo, WidgetType};
use chrono::Utc;

use crate::{
    app::ui::{
        layout::Layout,
        prelude::*,
        scoreboard::{self, Player, Scoreboard},
    },
    protocol::RoomState,
    rules::Side,
};

/// Without a connection, nobody can say whether a clock is running.
const UNKNOWN_TIME: &str = "-:--";

pub fn header(ui: &mut Ui, view: &View, layout: &Layout, live: &LiveGame) {
    let state = live.client.state();
    let left_side = live.own_side().unwrap_or(Side::X);
    let sides = [left_side, !left_side];
    let players = sides.map(|side| Player {
        side,
        name: name_of(state, side),
        opponent: None,
        is_to_move: state.is_some_and(RoomState::is_under_way)
            && live.timeline.whole().to_move() == Some(side),
        clock: clock_of(view, live, side),
    });
    let wins = state.map(|state| sides.map(|side| state.players[side].wins));
    let caption = call_off_countdown(view, live).unwrap_or_else(|| connection_status(view, live));

    let label = || {
        let score = wins.map(|[first, second]| format!("{first} – {second}"));
        let clocks = players
            .iter()
            .filter_map(|player| Some(format!("{} {}", player.side, player.clock.as_ref()?.0)));
        let parts: Vec<String> =
            [view.translate(caption.0.clone())].into_iter().chain(score).chain(clocks).collect();
        WidgetInfo::labeled(WidgetType::Label, true, parts.join(", "))
    };
    ui.interact(scoreboard::control_rect(layout), Id::new("live header"), Sense::hover())
        .widget_info(label);

    let wins = wins.filter(|&wins| wins != [0, 0]);
    Scoreboard { players, wins, caption: Some(caption), is_first_screen: false }
        .paint(ui, view, layout);
}

fn name_of(state: Option<&RoomState>, side: Side) -> Phrase {
    let Some(state) = state else { return Phrase::verbatim("") };
    match state.you {
        Some(you) => phrase(if you == side { MessageId::You } else { MessageId::Friend }),
        None => {
            // The inviter is Player 1. The players swap sides after every game.
            let is_odd_game = state.game % 2 == 1;
            let inviter_side = if is_odd_game { state.terms.side } else { !state.terms.side };
            let number: usize = if side == inviter_side { 1 } else { 2 };
            phrase(MessageId::PlayerNumber).count("number", number)
        }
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
