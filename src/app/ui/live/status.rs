//! Chooses what the status card of a live game says.

use std::time::Duration;

use bevy_egui::egui::Color32;
use chrono::Utc;

use crate::{
    app::{
        model::{HistoryRequest, LiveGame, LiveRequest},
        ui::{
            names::{self, ColouredPhrase},
            play,
            view::View,
            widgets::Action,
        },
    },
    protocol::{Offer, OfferKind, RoomState, ToServer},
    text::{MessageId, Phrase, phrase},
};

pub struct Status {
    pub title: ColouredPhrase,
    pub detail: Phrase,
    pub buttons: Vec<Action>,
}

impl Status {
    fn new(title: impl Into<Phrase>, colour: Color32, detail: impl Into<Phrase>) -> Self {
        Self { title: (title.into(), colour), detail: detail.into(), buttons: Vec::new() }
    }

    fn with_buttons(self, buttons: Vec<Action>) -> Self {
        Self { buttons, ..self }
    }
}

/// The most important thing to tell the player now. The checks are in order of priority.
pub fn of(view: &View, live: &LiveGame) -> Status {
    let (client, palette) = (&live.client, &view.palette);
    if let Some(failure) = client.failure {
        return Status::new(MessageId::LiveFailed, palette.loss, failure.phrase());
    }
    let Some(state) = client.state() else {
        let message_id = if client.has_dropped {
            MessageId::LiveUnreachable
        } else {
            MessageId::LiveConnectingTo
        };
        let detail = phrase(message_id).with("server", &client.invitation.server);
        return Status::new(MessageId::LiveConnecting, palette.text, detail);
    };
    let is_pending = client.pending_move().is_some();
    let finished = live.finished_game();
    let until_claim = client.claim_in(Utc::now());

    if !client.is_connected && finished.is_none() {
        let detail = if is_pending {
            MessageId::LivePendingOffline
        } else {
            MessageId::LiveReconnectingDetail
        };
        return Status::new(MessageId::LiveReconnecting, palette.loss, detail);
    }
    if is_pending {
        return Status::new(MessageId::LivePending, palette.text, MessageId::LivePendingDetail);
    }
    if !state.is_full() && state.you.is_some() {
        let code = client.invitation.room.grouped();
        let detail = phrase(MessageId::LiveWaitingDetail).with("code", code);
        return Status::new(MessageId::LiveWaiting, palette.text, detail);
    }
    if !state.is_full() {
        return Status::new(MessageId::LiveInvited, palette.text, terms(state));
    }
    if until_claim == Some(Duration::ZERO) {
        let claim =
            send_button(MessageId::LiveClaim, ToServer::Claim { game: state.game }).primary();
        let detail = MessageId::LiveFriendGoneDetail;
        return Status::new(MessageId::LiveFriendGone, palette.text, detail)
            .with_buttons(vec![claim]);
    }
    if let Some(offer) = state.offer
        && state.you.is_some()
        && client.is_connected
    {
        let status = offer_status(view, state, offer);
        // An offer of a rematch goes beneath the result, and does not replace it.
        return match finished {
            Some(session) => Status {
                title: play::result_text(view, &session).0,
                detail: names::as_sentence(status.title.0),
                buttons: status.buttons,
            },
            None => status,
        };
    }
    if !live.timeline.is_at_end() {
        let detail = if state.is_your_turn() {
            MessageId::LiveLookingYourMove
        } else {
            MessageId::LiveLooking
        };
        let to_end = Action::new(MessageId::BackToGame, HistoryRequest::JUMP_TO_END);
        return Status::new(MessageId::StatusLooking, palette.text, detail)
            .with_buttons(vec![to_end.primary()]);
    }
    if let Some(session) = finished {
        let ((title, colour), detail) = play::result_text(view, &session);
        return Status::new(title, colour, detail);
    }
    if !state.is_under_way() {
        return Status::new(MessageId::StatusDealing, palette.text, MessageId::AboutFairStart);
    }
    turn_status(view, state, until_claim.is_some())
}

fn turn_status(view: &View, state: &RoomState, is_friend_away: bool) -> Status {
    let side = state.record.position().to_move();
    let title = match state.you {
        None => phrase(MessageId::SideToMove).with("side", side),
        Some(you) if you == side => phrase(MessageId::StatusYourMoveAs).with("side", side),
        Some(_) => phrase(MessageId::StatusWaiting),
    };
    let detail = if state.you.is_none() {
        phrase(MessageId::LiveWatchingDetail)
    } else if is_friend_away {
        phrase(MessageId::LiveFriendAway)
    } else if state.no_fair_start && state.record.plies() < 2 {
        phrase(MessageId::NoLevelOpening)
    } else {
        let own_plies = state.record.plies().saturating_sub(state.terms.dealt_plies());
        play::about_opening(state.terms.beginning_of(state.game), own_plies)
            .or_else(|| play::what_vanishes(view, state.you))
            .unwrap_or_else(|| names::rules_summary(state.terms.rules))
    };
    Status::new(title, view.palette.text, detail)
}

fn send_button(message_id: MessageId, message: ToServer) -> Action {
    Action::new(message_id, LiveRequest::SendToServer(message))
}

fn terms(state: &RoomState) -> Phrase {
    let terms = state.terms;
    let clock = match terms.clock {
        Some(clock) => phrase(MessageId::LiveWithClock)
            .nest("clock", names::about_clock(MessageId::SetupClockName, clock)),
        None => phrase(MessageId::LiveNoClock),
    };
    phrase(MessageId::LiveInvitedDetail)
        .with("side", !terms.side)
        .nest("clock", clock)
        .nest("summary", names::rules_summary(terms.rules))
}

fn offer_status(view: &View, state: &RoomState, offer: Offer) -> Status {
    let (theirs, own) = match offer.kind {
        OfferKind::Draw => (MessageId::LiveDrawOffered, MessageId::LiveDrawSent),
        OfferKind::Takeback => (MessageId::LiveTakebackOffered, MessageId::LiveTakebackSent),
        OfferKind::Rematch => (MessageId::LiveRematchOffered, MessageId::LiveRematchSent),
    };
    let decline = |message_id| send_button(message_id, ToServer::Decline { offer: offer.id });
    if state.you == Some(offer.by) {
        let detail = phrase(if state.is_your_turn() {
            MessageId::LiveOfferWaitsYourMove
        } else {
            MessageId::LiveOfferWaits
        });
        return Status {
            title: (phrase(own), view.palette.text),
            detail,
            buttons: vec![decline(MessageId::LiveWithdraw)],
        };
    }
    Status {
        title: (phrase(theirs), view.palette.accent),
        detail: Phrase::verbatim(""),
        buttons: vec![
            decline(MessageId::LiveDecline),
            send_button(MessageId::LiveAccept, ToServer::Accept { offer: offer.id }).primary(),
        ],
    }
}
