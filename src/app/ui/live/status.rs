//! The one thing that matters most just now in a live game.

use std::time::Duration;

use chrono::Utc;

use crate::{
    app::{
        model::{HistoryRequest, Live, LiveRequest},
        ui::{
            names::{self, Inked},
            play,
            view::View,
            widgets::Action,
        },
    },
    protocol::{Offer, OfferKind, RoomState, ToServer},
    text::{MessageId, Phrase, phrase},
};

pub struct Status {
    pub title: Inked,
    pub detail: Phrase,
    pub answers: Vec<Action>,
}

pub fn of(view: &View, live: &Live) -> Status {
    let (client, palette) = (&live.client, &view.palette);
    let plain = |title: MessageId, detail: Phrase| Status {
        title: (phrase(title), palette.text),
        detail,
        answers: Vec::new(),
    };
    let troubled = |title: MessageId, detail: Phrase| Status {
        title: (phrase(title), palette.loss),
        detail,
        answers: Vec::new(),
    };
    let about_server = |words| phrase(words).with("server", &client.invitation.server);
    if let Some(failure) = client.failure {
        return troubled(MessageId::LiveFailed, failure.phrase());
    }
    let Some(state) = client.state() else {
        let words = if client.has_dropped {
            MessageId::LiveUnreachable
        } else {
            MessageId::LiveConnectingTo
        };
        return plain(MessageId::LiveConnecting, about_server(words));
    };
    let is_pending = client.pending_move().is_some();
    let finished = live.finished_game();
    match (state.offer, client.claim_in(Utc::now())) {
        _ if !client.is_connected && finished.is_none() => troubled(
            MessageId::LiveReconnecting,
            phrase(if is_pending {
                MessageId::LivePendingOffline
            } else {
                MessageId::LiveReconnectingDetail
            }),
        ),
        _ if is_pending => plain(MessageId::LivePending, phrase(MessageId::LivePendingDetail)),
        _ if !state.is_full() && state.you.is_some() => plain(
            MessageId::LiveWaiting,
            phrase(MessageId::LiveWaitingDetail).with("code", client.invitation.room.grouped()),
        ),
        _ if !state.is_full() => plain(MessageId::LiveInvited, terms(state)),
        (_, Some(Duration::ZERO)) => Status {
            answers: vec![
                say(MessageId::LiveClaim, ToServer::Claim { game: state.game }).primary(),
            ],
            ..plain(MessageId::LiveFriendGone, phrase(MessageId::LiveFriendGoneDetail))
        },
        (Some(offer), _) if state.you.is_some() && client.is_connected => {
            offered(view, state, offer)
        }
        _ if !live.timeline.is_at_end() => Status {
            answers: vec![Action::new(MessageId::BackToGame, HistoryRequest::Jump(usize::MAX))],
            ..plain(
                MessageId::StatusLooking,
                phrase(if state.is_your_turn() {
                    MessageId::LiveLookingYourMove
                } else {
                    MessageId::LiveLooking
                }),
            )
        },
        _ if let Some(session) = finished => {
            let (title, detail) = play::result_in_words(view, &session);
            Status { title, detail, answers: Vec::new() }
        }
        _ if !state.is_under_way() => {
            plain(MessageId::StatusDealing, phrase(MessageId::AboutFairStart))
        }
        (_, claim) => {
            let side = state.record.position().to_move();
            let title = match state.you {
                None => phrase(MessageId::SideToMove).with("side", side),
                Some(you) if you == side => phrase(MessageId::StatusYourMoveAs).with("side", side),
                Some(_) => phrase(MessageId::StatusWaiting),
            };
            let detail = match state.you {
                None => phrase(MessageId::LiveWatchingDetail),
                Some(_) if claim.is_some() => phrase(MessageId::LiveFriendAway),
                Some(_) => {
                    let own_plies = state.record.plies().saturating_sub(state.terms.dealt_plies());
                    play::about_opening(state.terms.beginning_of(state.game), own_plies)
                        .or_else(|| play::what_vanishes(view, state.you))
                        .unwrap_or_else(|| names::rules_summary(state.terms.rules))
                }
            };
            Status { title: (title, palette.text), detail, answers: Vec::new() }
        }
    }
}

fn say(words: MessageId, message: ToServer) -> Action {
    Action::new(words, LiveRequest::Say(message))
}

fn terms(state: &RoomState) -> Phrase {
    let terms = state.terms;
    let clock = match terms.clock {
        Some(clock) => phrase(MessageId::LiveWithClock).with("clock", clock.name()),
        None => phrase(MessageId::LiveNoClock),
    };
    phrase(MessageId::LiveInvitedDetail)
        .with("side", !terms.side)
        .nest("clock", clock)
        .nest("summary", names::rules_summary(terms.rules))
}

fn offered(view: &View, state: &RoomState, offer: Offer) -> Status {
    let (theirs, own) = match offer.kind {
        OfferKind::Draw => (MessageId::LiveDrawOffered, MessageId::LiveDrawSent),
        OfferKind::Takeback => (MessageId::LiveTakebackOffered, MessageId::LiveTakebackSent),
        OfferKind::Rematch => (MessageId::LiveRematchOffered, MessageId::LiveRematchSent),
    };
    let decline = |words| say(words, ToServer::Decline { offer: offer.id });
    if state.you == Some(offer.by) {
        let detail = phrase(if state.is_your_turn() {
            MessageId::LiveOfferWaitsYourMove
        } else {
            MessageId::LiveOfferWaits
        });
        return Status {
            title: (phrase(own), view.palette.text),
            detail,
            answers: vec![decline(MessageId::LiveWithdraw)],
        };
    }
    Status {
        title: (phrase(theirs), view.palette.accent),
        detail: Phrase::verbatim(""),
        answers: vec![
            decline(MessageId::LiveDecline),
            say(MessageId::LiveAccept, ToServer::Accept { offer: offer.id }).primary(),
        ],
    }
}
