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
    text::{Phrase, Words, phrase},
};

pub struct Status {
    pub title: Inked,
    pub detail: Phrase,
    pub answers: Vec<Action>,
}

pub fn of(view: &View, live: &Live) -> Status {
    let (client, palette) = (&live.client, &view.palette);
    let plain = |title: Words, detail: Phrase| Status {
        title: (phrase(title), palette.text),
        detail,
        answers: Vec::new(),
    };
    let troubled = |title: Words, detail: Phrase| Status {
        title: (phrase(title), palette.loss),
        detail,
        answers: Vec::new(),
    };
    let about_server = |words| phrase(words).with("server", &client.invitation.server);
    if let Some(failure) = client.failure {
        return troubled(Words::LiveFailed, failure.phrase());
    }
    let Some(state) = client.state() else {
        let words =
            if client.has_dropped { Words::LiveUnreachable } else { Words::LiveConnectingTo };
        return plain(Words::LiveConnecting, about_server(words));
    };
    let is_pending = client.pending_move().is_some();
    let finished = live.finished_game();
    match (state.offer, client.claim_in(Utc::now())) {
        _ if !client.is_connected && finished.is_none() => troubled(
            Words::LiveReconnecting,
            phrase(if is_pending {
                Words::LivePendingOffline
            } else {
                Words::LiveReconnectingDetail
            }),
        ),
        _ if is_pending => plain(Words::LivePending, phrase(Words::LivePendingDetail)),
        _ if !state.is_full() && state.you.is_some() => plain(
            Words::LiveWaiting,
            phrase(Words::LiveWaitingDetail).with("code", client.invitation.room.grouped()),
        ),
        _ if !state.is_full() => plain(Words::LiveInvited, terms(state)),
        (_, Some(Duration::ZERO)) => Status {
            answers: vec![say(Words::LiveClaim, ToServer::Claim { game: state.game }).primary()],
            ..plain(Words::LiveFriendGone, phrase(Words::LiveFriendGoneDetail))
        },
        (Some(offer), _) if state.you.is_some() && client.is_connected => {
            offered(view, state, offer)
        }
        _ if !live.timeline.is_at_end() => Status {
            answers: vec![Action::new(Words::BackToGame, HistoryRequest::Jump(usize::MAX))],
            ..plain(
                Words::StatusLooking,
                phrase(if state.is_your_turn() {
                    Words::LiveLookingYourMove
                } else {
                    Words::LiveLooking
                }),
            )
        },
        _ if let Some(session) = finished => {
            let (title, detail) = play::result_in_words(view, &session);
            Status { title, detail, answers: Vec::new() }
        }
        _ if !state.is_under_way() => plain(Words::StatusDealing, phrase(Words::AboutFairStart)),
        (_, claim) => {
            let side = state.record.position().to_move();
            let title = match state.you {
                None => phrase(Words::SideToMove).with("side", side),
                Some(you) if you == side => phrase(Words::StatusYourMoveAs).with("side", side),
                Some(_) => phrase(Words::StatusWaiting),
            };
            let detail = match state.you {
                None => phrase(Words::LiveWatchingDetail),
                Some(_) if claim.is_some() => phrase(Words::LiveFriendAway),
                Some(_)
                    if state.terms.fair && state.record.plies() < state.terms.dealt_plies() + 2 =>
                {
                    phrase(if state.game % 2 == 1 {
                        Words::StatusDealt
                    } else {
                        Words::StatusReplayed
                    })
                }
                Some(_) => play::what_vanishes(view, state.you)
                    .unwrap_or(names::rules_summary(state.terms.rules)),
            };
            Status { title: (title, palette.text), detail, answers: Vec::new() }
        }
    }
}

fn say(words: Words, message: ToServer) -> Action {
    Action::new(words, LiveRequest::Say(message))
}

fn terms(state: &RoomState) -> Phrase {
    let terms = state.terms;
    let clock = match terms.clock {
        Some(clock) => phrase(Words::LiveWithClock).with("clock", clock.name()),
        None => phrase(Words::LiveNoClock),
    };
    phrase(Words::LiveInvitedDetail)
        .with("side", !terms.side)
        .nest("clock", clock)
        .nest("summary", names::rules_summary(terms.rules))
}

fn offered(view: &View, state: &RoomState, offer: Offer) -> Status {
    let (theirs, own) = match offer.kind {
        OfferKind::Draw => (Words::LiveDrawOffered, Words::LiveDrawSent),
        OfferKind::Takeback => (Words::LiveTakebackOffered, Words::LiveTakebackSent),
        OfferKind::Rematch => (Words::LiveRematchOffered, Words::LiveRematchSent),
    };
    let decline = |words| say(words, ToServer::Decline { offer: offer.id });
    if state.you == Some(offer.by) {
        let detail = phrase(if state.is_your_turn() {
            Words::LiveOfferWaitsYourMove
        } else {
            Words::LiveOfferWaits
        });
        return Status {
            title: (phrase(own), view.palette.text),
            detail,
            answers: vec![decline(Words::LiveWithdraw)],
        };
    }
    Status {
        title: (phrase(theirs), view.palette.accent),
        detail: Phrase::verbatim(""),
        answers: vec![
            decline(Words::LiveDecline),
            say(Words::LiveAccept, ToServer::Accept { offer: offer.id }).primary(),
        ],
    }
}
