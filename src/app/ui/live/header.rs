//! The two players, their score and their clocks, and who is connected.

use std::time::Duration;

use bevy_egui::egui::{Align, Id, Sense, Ui, WidgetInfo, WidgetType, vec2};
use chrono::Utc;

use crate::{
    app::{
        model::Live,
        theme::ROUNDING,
        ui::{
            names::Inked,
            play::seat_label,
            view::View,
            widgets::{Line, shifted},
        },
    },
    rules::Side,
    text::{MessageId, phrase},
};

/// Below this a running clock is red.
const SHORT_OF_TIME: Duration = Duration::from_secs(10);
const CLOCK_WIDTH: f32 = 46.0;

pub fn header(ui: &mut Ui, view: &View, live: &Live) {
    let palette = &view.palette;
    let rect = ui.max_rect();
    ui.painter().rect_filled(rect, ROUNDING, palette.card);
    let spread = if rect.height() > 60.0 { 3.0 } else { 0.0 };
    let upper = shifted(rect.shrink2(vec2(8.0, 0.0)), -9.0 - spread);
    let lower = shifted(rect.shrink2(vec2(12.0, 0.0)), 11.0 + spread);

    let (company, ink) = company(view, live);
    let mut spoken = vec![view.translate(company)];
    let room = lower.shrink2(vec2(CLOCK_WIDTH, 0.0)).translate(vec2(6.0, 0.0));
    let caption = Line::regular(spoken[0].clone(), 13.0, ink).centre(ui, room);
    ui.painter().circle_filled(caption.left_center() - vec2(9.0, 0.0), 3.5, ink);

    let Some(state) = live.client.state() else {
        Line::bold(live.client.invitation.room.grouped(), 18.0, palette.text).centre(ui, upper);
        return;
    };
    let near = state.you.unwrap_or(Side::X);
    let score = format!("{} – {}", state.players[near].wins, state.players[!near].wins);
    spoken.push(score.clone());
    let middle = Line::bold(score, 20.0, palette.text).centre(ui, upper).expand(8.0);
    for (side, end, place) in [
        (near, Align::Min, upper.with_max_x(middle.left())),
        (!near, Align::Max, upper.with_min_x(middle.right())),
    ] {
        let name = match state.you {
            Some(you) => phrase(if you == side { MessageId::You } else { MessageId::Friend }),
            None => {
                let is_inviter = (side == state.terms.side) == (state.game % 2 == 1);
                phrase(MessageId::PlayerNumber).count("number", 2 - usize::from(is_inviter))
            }
        };
        let is_to_move = state.is_under_way() && live.timeline.whole().to_move() == Some(side);
        seat_label(ui, view, side, (name, is_to_move), place, end);
        if let Some(left) = live.client.time_left(side, Utc::now()) {
            let ink = match state.running == Some(side) {
                true if left < SHORT_OF_TIME => palette.loss,
                true => palette.text,
                false => palette.muted,
            };
            spoken.push(format!("{side} {}", digits(left)));
            Line::bold(digits(left), 15.0, ink).paint(ui, lower, end);
        }
    }
    let label = || WidgetInfo::labeled(WidgetType::Label, true, spoken.join(", "));
    ui.interact(rect, Id::new("live header"), Sense::hover()).widget_info(label);
}

/// Rounded up, so that 0:00 means that there is none left.
fn digits(left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn until_next_digit(left: Duration) -> Duration {
    Duration::from_millis(u64::from(left.subsec_millis()) + 5)
}

/// Who is connected.
pub fn company(view: &View, live: &Live) -> Inked {
    let (client, palette) = (&live.client, &view.palette);
    let (words, ink) = match client.state().filter(|_| client.is_connected) {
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
    (phrase(words), ink)
}
