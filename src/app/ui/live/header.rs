//! The header of a live game: the two players, their score, their clocks, and who is connected.

use std::time::Duration;

use bevy_egui::egui::{Align, Id, Sense, Ui, WidgetInfo, WidgetType, vec2};
use chrono::Utc;

use crate::{
    app::{
        model::LiveGame,
        theme::CORNER_RADIUS,
        ui::{
            names::ColouredPhrase,
            play::seat_label,
            view::View,
            widgets::{FittedText, shifted},
        },
    },
    rules::Side,
    text::{MessageId, phrase},
};

/// A running clock turns red when it has less than this left.
const LOW_TIME: Duration = Duration::from_secs(10);
const CLOCK_WIDTH: f32 = 46.0;

pub fn header(ui: &mut Ui, view: &View, live: &LiveGame) {
    let palette = &view.palette;
    let rect = ui.max_rect();
    ui.painter().rect_filled(rect, CORNER_RADIUS, palette.card);
    let extra_spacing = if rect.height() > 60.0 { 3.0 } else { 0.0 };
    let upper = shifted(rect.shrink2(vec2(8.0, 0.0)), -9.0 - extra_spacing);
    let lower = shifted(rect.shrink2(vec2(12.0, 0.0)), 11.0 + extra_spacing);

    let (status, text_colour) = connection_status(view, live);
    let mut spoken = vec![view.translate(status)];
    let caption_rect = lower.shrink2(vec2(CLOCK_WIDTH, 0.0)).translate(vec2(6.0, 0.0));
    let caption =
        FittedText::regular(spoken[0].clone(), 13.0, text_colour).centre(ui, caption_rect);
    ui.painter().circle_filled(caption.left_center() - vec2(9.0, 0.0), 3.5, text_colour);

    let Some(state) = live.client.state() else {
        FittedText::bold(live.client.invitation.room.grouped(), 18.0, palette.text)
            .centre(ui, upper);
        return;
    };
    let left_side = state.you.unwrap_or(Side::X);
    let score = format!("{} – {}", state.players[left_side].wins, state.players[!left_side].wins);
    spoken.push(score.clone());
    let middle = FittedText::bold(score, 20.0, palette.text).centre(ui, upper).expand(8.0);
    for (side, align, seat_rect) in [
        (left_side, Align::Min, upper.with_max_x(middle.left())),
        (!left_side, Align::Max, upper.with_min_x(middle.right())),
    ] {
        let name = match state.you {
            Some(you) => phrase(if you == side { MessageId::You } else { MessageId::Friend }),
            None => {
                // The inviter is Player 1. The players swap sides after every game.
                let is_odd_game = state.game % 2 == 1;
                let inviter_side = if is_odd_game { state.terms.side } else { !state.terms.side };
                let number: usize = if side == inviter_side { 1 } else { 2 };
                phrase(MessageId::PlayerNumber).count("number", number)
            }
        };
        let is_to_move = state.is_under_way() && live.timeline.whole().to_move() == Some(side);
        seat_label(ui, view, side, (name, is_to_move), seat_rect, align);
        if let Some(time_left) = live.client.time_left(side, Utc::now()) {
            let text_colour = if state.running != Some(side) {
                palette.muted
            } else if time_left < LOW_TIME {
                palette.loss
            } else {
                palette.text
            };
            spoken.push(format!("{side} {}", clock_text(time_left)));
            FittedText::bold(clock_text(time_left), 15.0, text_colour).paint(ui, lower, align);
        }
    }
    let label = || WidgetInfo::labeled(WidgetType::Label, true, spoken.join(", "));
    ui.interact(rect, Id::new("live header"), Sense::hover()).widget_info(label);
}

/// Formats the time on a clock. It is rounded up, so that 0:00 means that no time is left.
fn clock_text(time_left: Duration) -> String {
    let seconds = time_left.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// How long to wait before a running clock's text has changed.
pub fn until_clock_text_changes(time_left: Duration) -> Duration {
    const MARGIN_MILLIS: u64 = 5;
    Duration::from_millis(u64::from(time_left.subsec_millis()) + MARGIN_MILLIS)
}

/// Who is connected.
pub fn connection_status(view: &View, live: &LiveGame) -> ColouredPhrase {
    let (client, palette) = (&live.client, &view.palette);
    let state = if client.is_connected { client.state() } else { None };
    let (message_id, text_colour) = match state {
        None if client.has_dropped || client.failure.is_some() => {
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
