//! The panels of a live game.

mod header;
pub mod status;

use chrono::Utc;
pub use header::header;

use super::{
    cards::Card,
    move_list,
    names::as_sentence,
    panels::{CoachCard, Panels},
    prelude::*,
};
use crate::{
    protocol::{Fault, OfferKind, Reaction, RoomState, Situation, ToServer, takeback_target},
    rules::Side,
};

fn send_button(message_id: MessageId, message: ToServer) -> Action {
    Action::new(message_id, LiveRequest::SendToServer(message))
}

fn invite_button() -> Action {
    Action::new(MessageId::LiveInvite, Dialog::Invitation { address_index: 0 })
}

fn leave_button() -> Action {
    Action::new(MessageId::LiveLeave, LiveRequest::Leave)
}

fn offer_button(live: &LiveGame, state: &RoomState, label: MessageId, kind: OfferKind) -> Action {
    let has_offers_left = kind != OfferKind::Rematch || state.has_rematch_offers_left();
    send_button(label, ToServer::Offer { at: state.position_id(), kind })
        .enabled(has_offers_left && state.offer.is_none() && live.client.unanswered().is_empty())
}

fn actions(view: &View, live: &LiveGame) -> Vec<Action> {
    let client = &live.client;
    let review =
        Action::new(MessageId::Review, NavigationRequest::Review).enabled(live.result().is_some());
    let Some(state) = client.state().filter(|_| client.gave_up_because.is_none()) else {
        let again = if client.gave_up_because == Some(Fault::NO_SUCH_ROOM) {
            Action::new(MessageId::LiveEnterCode, Dialog::Code(String::new()))
        } else {
            Action::new(MessageId::TryAgain, LiveRequest::Enter(client.invitation.clone()))
        };
        let can_retry = client.gave_up_because.is_some() && client.new_room_terms.is_none();
        let review = review.is_enabled.then_some(review.clone());
        return review.into_iter().chain([leave_button(), again.enabled(can_retry)]).collect();
    };
    if !state.is_full() && state.you.is_some() {
        let cancel = send_button(MessageId::LiveCancel, ToServer::CallOff { game: state.game });
        return vec![leave_button().in_more(), cancel, invite_button().primary()];
    }
    if !state.is_full() {
        let person = header::person_on(view, state, state.first_side());
        let person = person.unwrap_or(Who::Player.person(view.preferences.settings));
        return vec![
            leave_button(),
            Action::new(MessageId::PersonTitle, LiveRequest::ChangePerson(person)),
            Action::new(MessageId::LiveJoin, LiveRequest::Join(person)).primary(),
        ];
    }
    let mut actions = move_list::step_buttons(view);
    if state.you.is_some() {
        actions.push(Action::new(MessageId::React, Dialog::Reactions).icon(Icon::Smile).optional());
    }
    actions.extend(match state.you {
        None => vec![review, leave_button()],
        Some(_) if state.is_over() => vec![
            if state.called_off { review.in_more() } else { review.optional() },
            invite_button().in_more(),
            leave_button().optional(),
            offer_button(live, state, names::rematch(state.match_score()), OfferKind::Rematch)
                .primary(),
        ],
        Some(you) => actions_during_game(live, state, you),
    });
    actions
}

fn actions_during_game(live: &LiveGame, state: &RoomState, you: Side) -> Vec<Action> {
    let take_back = offer_button(live, state, MessageId::LiveTakeBack, OfferKind::Takeback);
    let has_moved = takeback_target(&state.record, state.terms.dealt_plies(), you).is_some();
    let can_take_back = take_back.is_enabled && has_moved;
    let draw = offer_button(live, state, MessageId::LiveOfferDraw, OfferKind::Draw);
    let take_back = take_back.enabled(can_take_back);
    let mut actions = if state.has_begun() {
        vec![take_back, draw.optional(), Action::new(MessageId::Resign, Dialog::Resign).optional()]
    } else {
        let call_off = send_button(MessageId::LiveCallOff, ToServer::CallOff { game: state.game });
        vec![take_back.optional(), call_off]
    };
    actions.push(Action::new(MessageId::LiveLeave, Dialog::LeaveLiveGame).in_more());
    actions
}

pub fn panels(view: &View, live: &LiveGame) -> Panels {
    let status::Status { title, sentences, is_urgent, buttons } = status::of(view, live);
    let mut actions = actions(view, live);
    // A question needs its answer first, so the usual buttons step aside until it has one.
    if live.situations().contains(&Situation::OfferReceived) {
        actions = actions.into_iter().map(Action::in_more).collect();
    } else if !buttons.is_empty() {
        actions = actions.into_iter().map(Action::giving_way).collect();
    }
    actions.extend(buttons);
    let colour = if is_urgent { view.palette.accent } else { view.palette.muted };
    Panels {
        card: Card::headline(title).with(sentences, colour),
        coach: CoachCard::Hidden,
        actions,
    }
}

/// The status to announce to a screen reader whenever it changes.
pub fn spoken_status(view: &View) -> Vec<Phrase> {
    let Some(live) = view.stage.live_game() else {
        return view.live_reminder().map(|reminder| reminder.reasons).unwrap_or_default();
    };
    let status::Status { title, sentences, .. } = status::of(view, live);
    let connection = as_sentence(header::connection_status(view, live).0);
    [vec![as_sentence(title.0)], sentences, vec![connection]].concat()
}

/// A player who has muted the reactions still sees their own.
fn shown_reaction(view: &View, live: &LiveGame, side: Side) -> Option<Reaction> {
    let is_wanted = view.preferences.settings.reactions || live.own_side() == Some(side);
    live.client.reaction(side, Utc::now()).filter(|_| is_wanted).map(|(reaction, _)| reaction)
}

pub fn spoken_reaction(view: &View) -> Vec<Phrase> {
    let Some(live) = view.stage.live_game() else { return Vec::new() };
    let spoken = |side| {
        let words = shown_reaction(view, live, side)?.phrase();
        Some(phrase(MessageId::SayReaction).with("side", side).nest("words", words))
    };
    [Side::X, Side::O].into_iter().filter_map(spoken).collect()
}
