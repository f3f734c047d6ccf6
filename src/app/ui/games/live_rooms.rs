//! A card for each unfinished live game, which says how it stands and leads back to it.

use chrono::Utc;

use crate::{app::ui::prelude::*, protocol::Invitation};

pub fn show(ui: &mut Ui, view: &View) {
    for room in view.saves.rooms().unfinished(Utc::now().date_naive()) {
        let summary = view.stage.room_summary(&room.invitation, &view.background_rooms);
        ui.push_id(room.invitation.room, |ui| {
            widgets::card(ui, |ui| card(ui, view, &room.invitation, summary));
        });
    }
}

fn card(ui: &mut Ui, view: &View, invitation: &Invitation, summary: RoomSummary) {
    let palette = &view.palette;
    let (title, colour) = match summary {
        RoomSummary::Checking => (MessageId::LiveConnecting, palette.muted),
        RoomSummary::Unreachable => (MessageId::LiveYouOffline, palette.muted),
        RoomSummary::Invitation => (MessageId::LiveWaiting, palette.text),
        RoomSummary::OfferWaits => (MessageId::LiveTitleAsks, palette.accent),
        RoomSummary::RematchSent => (MessageId::LiveRematchSent, palette.text),
        RoomSummary::YourMove => (MessageId::StatusYourMove, palette.accent),
        RoomSummary::FriendsMove => (MessageId::StatusWaiting, palette.text),
    };
    let is_invitation = summary == RoomSummary::Invitation;
    let name =
        phrase(if is_invitation { MessageId::GamesInvitation } else { MessageId::GamesLive })
            .with("code", invitation.room.grouped().replace(' ', "\u{a0}"));
    let words = |ui: &mut Ui| {
        widgets::heading(ui, view.translate(title), colour);
        widgets::paragraph(ui, view.translate(name), palette.muted);
        if summary == RoomSummary::Unreachable {
            widgets::paragraph(ui, view.translate(MessageId::GamesUnreachable), palette.muted);
        }
    };
    let enter = LiveRequest::Enter(invitation.clone());
    if is_invitation {
        words(ui);
        let cancel = LiveRequest::CancelInvitation(invitation.clone());
        let actions =
            [Action::new(MessageId::LiveCancel, cancel), Action::new(MessageId::Open, enter)];
        widgets::actions(ui, view, &actions, 2);
    } else {
        widgets::with_button(ui, view, Some(Action::new(MessageId::BackToGame, enter)), words);
    }
}
