//! Turns the [`Situation`]s of a live game into its card. The first situation gives the title, and
//! every one adds its own sentences and buttons.

use std::time::Duration;

use chrono::Utc;

use super::{header, send_button};
use crate::{
    app::ui::{cards, play, prelude::*, widgets::PressGuard},
    protocol::{Client, Offer, OfferKind, RoomState, Situation, ToServer},
};

/// How long the buttons of an offer are disabled, so that a press meant for another button misses them.
const REACTION_TIME: Duration = Duration::from_millis(500);
/// The same for an offer that has replaced another, which the player needs time to read.
const READING_TIME: Duration = Duration::from_secs(2);

pub struct Status {
    pub title: ColouredPhrase,
    pub sentences: Vec<Phrase>,
    /// Whether the sentences are a warning.
    pub is_urgent: bool,
    pub buttons: Vec<Action>,
}

/// What one situation has to say.
struct Part {
    title: ColouredPhrase,
    /// The sentences under the title.
    details: Vec<Phrase>,
    /// What it says instead, when another situation has the title.
    remarks: Vec<Phrase>,
    is_urgent: bool,
    buttons: Vec<Action>,
}

impl Part {
    fn new(title: impl Into<Phrase>, colour: Color32) -> Self {
        let (details, remarks, buttons) = Default::default();
        Self { title: (title.into(), colour), details, remarks, is_urgent: false, buttons }
    }

    fn detail(mut self, sentence: impl Into<Phrase>) -> Self {
        self.details.push(sentence.into());
        self
    }

    fn remark(mut self, sentence: impl Into<Phrase>) -> Self {
        self.remarks.push(sentence.into());
        self
    }

    /// Adds a sentence that is said whether or not this part has the title.
    fn always(self, sentence: impl Into<Phrase>) -> Self {
        let sentence = sentence.into();
        self.detail(sentence.clone()).remark(sentence)
    }

    fn title_as_remark(self) -> Self {
        let sentence = names::as_sentence(self.title.0.clone());
        self.remark(sentence)
    }

    fn with_buttons(self, buttons: impl Into<Vec<Action>>) -> Self {
        Self { buttons: buttons.into(), ..self }
    }
}

pub fn of(view: &View, live: &LiveGame) -> Status {
    let mut parts =
        live.situations().into_iter().filter_map(|situation| part(view, live, situation));
    let first =
        parts.next().unwrap_or_else(|| Part::new(MessageId::LiveConnecting, view.palette.text));
    let Part { title, details, is_urgent, buttons, .. } = first;
    let mut status = Status { title, sentences: details, is_urgent, buttons };
    for part in parts {
        // A card that is short of room loses its last sentences, so a warning goes first.
        let place = if part.is_urgent { 0 } else { status.sentences.len() };
        status.sentences.splice(place..place, part.remarks);
        status.is_urgent |= part.is_urgent;
        let is_first_with_buttons = status.buttons.is_empty();
        let give_way =
            |button: Action| if is_first_with_buttons { button } else { button.giving_way() };
        status.buttons.extend(part.buttons.into_iter().map(give_way));
    }
    status
}

fn part(view: &View, live: &LiveGame, situation: Situation) -> Option<Part> {
    let (client, palette) = (&live.client, &view.palette);
    let (state, server) = (client.state(), &client.invitation.server);
    Some(match situation {
        Situation::Ended if state?.you.is_none() && live.has_match_ended() => {
            watched_match(view, state?)?
        }
        Situation::Ended => {
            let ((title, colour), reason) = play::result_text(view, &live.finished_game()?);
            explain_lack_of_rematch(Part::new(title, colour).detail(reason), state?)
        }
        Situation::CalledOff => {
            let part = Part::new(MessageId::LiveCalledOff, palette.text);
            explain_lack_of_rematch(part.detail(MessageId::LiveCalledOffDetail), state?)
        }
        Situation::Failed => Part::new(MessageId::LiveFailed, palette.loss)
            .always(client.gave_up_because?.phrase(server)),
        Situation::Connecting => {
            let part = Part::new(MessageId::LiveConnecting, palette.text);
            match client.last_drop_reason {
                Some(fault) => part.detail(fault.phrase(server)),
                None => part.detail(Phrase::verbatim(server).into_sentence()),
            }
        }
        Situation::Reconnecting => reconnecting(view, client, state?),
        Situation::Sending => sending(view, client),
        Situation::WaitingForFriend => Part::new(MessageId::LiveWaiting, palette.text).detail(
            phrase(MessageId::LiveWaitingDetail).with("code", client.invitation.room.grouped()),
        ),
        Situation::Invited => Part::new(MessageId::LiveInvited, palette.text)
            .always(side_and_clock(state?))
            .always(names::rules_summary(state?.record.rules())),
        Situation::OfferReceived => offer_received(view, live, state?.offer?),
        Situation::FriendGone => friend_gone(view, state?),
        Situation::OfferSent => offer_sent(view, live, state?.offer?),
        Situation::LookingBack => {
            let to_end = Action::new(MessageId::BackToGame, HistoryRequest::JUMP_TO_END);
            let part = Part::new(MessageId::StatusLooking, palette.text)
                .title_as_remark()
                .with_buttons([to_end.primary()]);
            let is_running = state?.is_under_way() && !client.may_move();
            if is_running { part.detail(MessageId::LiveLooking) } else { part }
        }
        Situation::Dealing => {
            Part::new(MessageId::StatusDealing, palette.text).detail(MessageId::AboutFairStart)
        }
        Situation::Playing => playing(view, live, state?),
    })
}

fn watched_match(view: &View, state: &RoomState) -> Option<Part> {
    let name = header::name_of(view, Some(state), state.result?.winner()?);
    let title = phrase(MessageId::MatchWon).nest("name", name);
    Some(Part::new(title, view.palette.text).detail(names::about_match(state.match_score()?)?))
}

fn explain_lack_of_rematch(part: Part, state: &RoomState) -> Part {
    let is_refused = state.you.is_some() && !state.has_rematch_offers_left();
    if is_refused && state.offer.is_none() {
        part.detail(MessageId::RefusalTooManyRematchOffers)
    } else {
        part
    }
}

fn reconnecting(view: &View, client: &Client, state: &RoomState) -> Part {
    let part = Part::new(MessageId::LiveReconnecting, view.palette.loss);
    if !client.unanswered().is_empty() {
        part
    } else if state.running.is_some() {
        part.detail(MessageId::LiveClocksUnknown)
    } else {
        part.detail(MessageId::LiveReconnectingDetail)
    }
}

fn sending(view: &View, client: &Client) -> Part {
    let part = Part::new(MessageId::LiveSending, view.palette.text);
    if client.is_connected {
        part.title_as_remark()
    } else {
        part.remark(MessageId::LiveSendingOffline)
    }
}

fn is_in_match(live: &LiveGame) -> bool {
    live.client.state().is_some_and(|state| state.terms.first_to_three) && !live.has_match_ended()
}

fn offer_received(view: &View, live: &LiveGame, offer: Offer) -> Part {
    let (title, accept) = match offer.kind {
        OfferKind::Draw => (MessageId::LiveDrawOffered, MessageId::LiveAcceptDraw),
        OfferKind::Takeback => (MessageId::LiveTakebackOffered, MessageId::LiveAcceptTakeback),
        OfferKind::Rematch if is_in_match(live) => {
            (MessageId::LiveNextGameOffered, MessageId::MatchNextGame)
        }
        OfferKind::Rematch => (MessageId::LiveRematchOffered, MessageId::LiveAcceptRematch),
    };
    let disabled_for = if live.has_offer_changed { READING_TIME } else { REACTION_TIME };
    let answers = [
        send_button(MessageId::LiveDecline, ToServer::Decline { offer: offer.id }),
        send_button(accept, ToServer::Accept { offer: offer.id }).primary(),
    ];
    let guard = PressGuard { number: offer.id, disabled_for };
    let part = Part::new(title, view.palette.accent)
        .title_as_remark()
        .with_buttons(answers.map(|answer| answer.guarded(guard)));
    if live.has_offer_changed { part.always(MessageId::LiveOfferChanged) } else { part }
}

fn offer_sent(view: &View, live: &LiveGame, offer: Offer) -> Part {
    let title = match offer.kind {
        OfferKind::Draw => MessageId::LiveDrawSent,
        OfferKind::Takeback => MessageId::LiveTakebackSent,
        OfferKind::Rematch if is_in_match(live) => MessageId::LiveNextGameSent,
        OfferKind::Rematch => MessageId::LiveRematchSent,
    };
    Part::new(title, view.palette.text)
        .title_as_remark()
        .with_buttons([send_button(MessageId::LiveWithdraw, ToServer::Decline { offer: offer.id })])
}

fn friend_gone(view: &View, state: &RoomState) -> Part {
    let part = Part::new(MessageId::LiveFriendGone, view.palette.text).title_as_remark();
    if !state.has_begun() {
        return part.always(MessageId::LiveFriendGoneEarly);
    }
    let claim = send_button(MessageId::LiveClaim, ToServer::Claim { game: state.game }).primary();
    let guard = PressGuard { number: state.game, disabled_for: REACTION_TIME };
    part.always(MessageId::LiveFriendGoneDetail).with_buttons([claim.guarded(guard)])
}

fn playing(view: &View, live: &LiveGame, state: &RoomState) -> Part {
    let client = &live.client;
    let side = state.record.position().to_move();
    let title = match state.you {
        None => phrase(MessageId::SideToMove).with("side", side),
        Some(you) if you == side => phrase(MessageId::StatusYourMoveAs).with("side", side),
        Some(_) => phrase(MessageId::StatusWaiting),
    };
    let part = Part::new(title, view.palette.text);
    if let Some(warning) = warning(view, live) {
        return Part { is_urgent: true, ..part.always(warning) };
    }
    let part = part.detail(about_turn(view, client, state));
    if client.may_move() && client.is_connected { part.title_as_remark() } else { part }
}

/// Says so if the game is about to end, by a clock or by the rules.
fn warning(view: &View, live: &LiveGame) -> Option<Phrase> {
    let client = &live.client;
    if client.time_to_move(Utc::now()).is_some_and(|time_left| time_left <= LOW_TIME) {
        Some(phrase(MessageId::LiveLowTime))
    } else if client.may_move() && live.call_off_countdown().is_some() {
        Some(phrase(MessageId::LiveMakeFirstMove))
    } else {
        cards::draw_warning(view).map(|(warning, _)| warning)
    }
}

fn about_turn(view: &View, client: &Client, state: &RoomState) -> Phrase {
    let is_friend_away = client.claim_in(Utc::now()).is_some();
    if state.you.is_none() {
        phrase(MessageId::LiveWatchingDetail)
    } else if is_friend_away && state.has_begun() {
        phrase(MessageId::LiveFriendAway)
    } else if is_friend_away {
        phrase(MessageId::LiveFriendAwayEarly)
    } else if state.no_fair_start && !state.has_begun() {
        phrase(MessageId::NoFairOpening)
    } else {
        let own_plies = state.record.plies().saturating_sub(state.terms.dealt_plies());
        play::about_opening(state.terms.beginning_of(state.game), own_plies)
            .or_else(|| play::what_vanishes(view, state.you))
            .unwrap_or_else(|| names::rules_summary(state.record.rules()))
    }
}

fn side_and_clock(state: &RoomState) -> Phrase {
    let terms = state.terms;
    phrase(MessageId::LiveInvitedDetail)
        .with("side", !terms.side)
        .nest("clock", names::clock(terms.clock))
        .into_sentence()
}
