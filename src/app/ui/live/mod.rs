//! The panels of a live game.

mod header;
mod status;

use bevy::prelude::*;
use chrono::Utc;
pub use header::header;

use super::{
    beside_board::{CoachCard, Panels},
    cards::Card,
    names::as_sentence,
    view::View,
    widgets::{Action, Icon},
};
use crate::{
    app::{
        frame::{FrameSet, RedrawScheduler},
        model::{
            Dialog, HistoryRequest, InterfaceRequest, LiveGame, LiveRequest, NavigationRequest,
            Stage,
        },
    },
    protocol::{OfferKind, ToServer, takeback_target},
    text::{MessageId, Phrase},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, schedule_redraws.in_set(FrameSet::Present));
}

/// The app does not redraw while idle. This schedules a frame for when a clock's text changes, and
/// one for when the player may claim the win.
fn schedule_redraws(stage: Res<Stage>, mut redraws: ResMut<RedrawScheduler>) {
    let Some(LiveGame { client, .. }) = stage.live_game() else { return };
    let now = Utc::now();
    if let Some(state) = client.state()
        && let Some(side) = state.running
        && let Some(time_left) = client.time_left(side, now)
        && !time_left.is_zero()
    {
        redraws.request_redraw_after(header::until_clock_text_changes(time_left));
    }
    if let Some(until_claim) = client.claim_in(now)
        && !until_claim.is_zero()
    {
        redraws.request_redraw_after(until_claim);
    }
}

fn actions(view: &View, live: &LiveGame) -> Vec<Action> {
    let stage = &view.stage;
    let leave = Action::new(MessageId::LiveLeave, LiveRequest::Leave);
    let has_failed = live.client.failure.is_some();
    let state = if has_failed { None } else { live.client.state() };
    let Some(state) = state else {
        let again =
            Action::new(MessageId::TryAgain, LiveRequest::Enter(live.client.invitation.clone()));
        let can_retry = has_failed && live.client.new_room_terms.is_none();
        return vec![leave, again.enabled(can_retry)];
    };
    let send = |message_id: MessageId, message| {
        Action::new(message_id, LiveRequest::SendToServer(message))
            .enabled(live.client.is_connected)
    };
    let show = |message_id: MessageId, dialog| {
        Action::new(message_id, InterfaceRequest::ShowDialog(dialog))
    };
    let invite = show(MessageId::LiveInvite, Dialog::Invitation);
    if !state.is_full() {
        let next =
            if state.you.is_some() { invite } else { send(MessageId::LiveJoin, ToServer::Join) };
        return vec![leave, next.primary()];
    }
    let can_offer =
        live.client.is_connected && state.offer.is_none() && live.client.pending_move().is_none();
    let offer = |message_id, kind, is_possible: bool| {
        send(message_id, ToServer::Offer { at: state.position_id(), kind })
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
                review.optional(),
                invite.in_more(),
                leave.optional(),
                offer(MessageId::Rematch, OfferKind::Rematch, true).primary(),
            ]
        }
        Some(you) => {
            let has_moved =
                takeback_target(&state.record, state.terms.dealt_plies(), you).is_some();
            vec![
                offer(MessageId::LiveTakeBack, OfferKind::Takeback, has_moved),
                offer(MessageId::LiveOfferDraw, OfferKind::Draw, true).optional(),
                show(MessageId::Resign, Dialog::Resign)
                    .enabled(stage.policy().allows_resigning)
                    .optional(),
                leave.in_more(),
            ]
        }
    });
    actions
}

pub fn panels(view: &View, live: &LiveGame) -> Panels {
    let status::Status { title, detail, buttons } = status::of(view, live);
    let mut actions = actions(view, live);
    // A question needs its answer first, so the usual buttons step aside until it has one.
    let is_question = buttons.len() > 1;
    if is_question {
        actions = actions.into_iter().map(Action::in_more).collect();
    } else if !buttons.is_empty() {
        actions = actions.into_iter().map(Action::giving_way).collect();
    }
    actions.extend(
        buttons.into_iter().map(|button| Action { appears_unasked: is_question, ..button }),
    );
    Panels { card: Card::status(view, title, detail), coach: CoachCard::Hidden, actions }
}

/// The status to announce to a screen reader whenever it changes.
pub fn spoken_status(view: &View) -> Vec<Phrase> {
    let Some(live) = view.stage.live_game() else { return Vec::new() };
    let status::Status { title, detail, .. } = status::of(view, live);
    vec![as_sentence(title.0), detail, as_sentence(header::connection_status(view, live).0)]
}
