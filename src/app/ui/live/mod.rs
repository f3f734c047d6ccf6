//! The panels of a live game.

mod header;
mod status;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use chrono::Utc;
pub use header::header;

use super::{
    cards,
    view::View,
    widgets::{self, Action, Icon},
};
use crate::{
    app::{
        frame::{Clock, FrameSet},
        model::{
            Dialog, HistoryRequest, InterfaceRequest, Live, LiveRequest, NavigationRequest, Stage,
        },
    },
    protocol::{OfferKind, ToServer, takeback_target},
    text::{MessageId, Phrase},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, wake_for_the_clock.in_set(FrameSet::Present));
}

/// The screen rests but for one frame as a digit changes, and one as a claim becomes possible.
fn wake_for_the_clock(stage: Res<Stage>, mut clock: ResMut<Clock>) {
    let Some(Live { client, .. }) = stage.live_game() else { return };
    let now = Utc::now();
    let running = client.state().and_then(|state| client.time_left(state.running?, now));
    let next_digit = running.filter(|left| !left.is_zero()).map(header::until_next_digit);
    for wait in next_digit.into_iter().chain(client.claim_in(now).filter(|wait| !wait.is_zero())) {
        clock.rest_at_most(wait);
    }
}

pub fn actions(view: &View, live: &Live) -> Vec<Action> {
    let stage = &view.stage;
    let leave = Action::new(MessageId::LiveLeave, LiveRequest::Leave);
    let Some(state) = live.client.state().filter(|_| live.client.failure.is_none()) else {
        let again =
            Action::new(MessageId::TryAgain, LiveRequest::Enter(live.client.invitation.clone()));
        let can_help = live.client.failure.is_some() && live.client.new_room_terms.is_none();
        return vec![leave, again.enabled(can_help)];
    };
    let say = |words: MessageId, message| {
        Action::new(words, LiveRequest::Say(message)).enabled(live.client.is_connected)
    };
    let show = |words: MessageId, dialog| Action::new(words, InterfaceRequest::ShowDialog(dialog));
    let link = show(MessageId::LiveInvite, Dialog::Invitation);
    if !state.is_full() {
        let next =
            if state.you.is_some() { link } else { say(MessageId::LiveJoin, ToServer::Join) };
        return vec![leave, next.primary()];
    }
    let can_offer =
        live.client.is_connected && state.offer.is_none() && live.client.pending_move().is_none();
    let offer = |words, kind, is_possible: bool| {
        say(words, ToServer::Offer { at: state.position_id(), kind })
            .enabled(can_offer && is_possible)
    };
    let previous = Action::new(MessageId::Previous, HistoryRequest::Undo).icon(Icon::Previous);
    let next = Action::new(MessageId::Next, HistoryRequest::Redo).icon(Icon::Next);
    let review =
        Action::new(MessageId::Review, NavigationRequest::Review).enabled(state.result.is_some());
    let mut actions = vec![
        previous.enabled(stage.undo_target().is_some()),
        next.enabled(stage.redo_target().is_some()),
    ];
    actions.extend(match state.you {
        None => vec![review, leave],
        Some(_) if state.result.is_some() => {
            vec![
                review,
                link.optional(),
                leave.optional(),
                offer(MessageId::Rematch, OfferKind::Rematch, true).primary(),
            ]
        }
        Some(you) => {
            let has_moved =
                takeback_target(&state.record, state.terms.dealt_plies(), you).is_some();
            vec![
                offer(MessageId::LiveTakeBack, OfferKind::Takeback, has_moved),
                offer(MessageId::LiveOfferDraw, OfferKind::Draw, true),
                show(MessageId::Resign, Dialog::Resign)
                    .enabled(stage.policy().allows_resigning)
                    .optional(),
                leave.optional(),
            ]
        }
    });
    actions
}

pub fn cards(ui: &mut Ui, view: &View, live: &Live) {
    let status::Status { title, detail, mut answers } = status::of(view, live);
    if answers.len() < 2 {
        return cards::status(ui, view, title, detail, answers.pop());
    }
    // A question needs no more than its answers, which must be in sight on the smallest screen.
    widgets::card(ui, |ui| {
        widgets::heading(ui, view.translate(title.0), title.1);
        widgets::actions(ui, view, &answers, answers.len());
    });
}

/// What a screen reader is told as it changes.
pub fn spoken(view: &View) -> Vec<Phrase> {
    let Some(live) = view.stage.live_game() else { return Vec::new() };
    let status::Status { title, detail, .. } = status::of(view, live);
    let sentence = |text: Phrase| crate::text::phrase(MessageId::SaySentence).nest("text", text);
    vec![sentence(title.0), detail, sentence(header::company(view, live).0)]
}
