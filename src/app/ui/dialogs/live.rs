//! The dialogs for live games: the invitation, reactions, leaving, entering a code, and hosting.

use chrono::Utc;
use strum::IntoEnumIterator;

use super::dialog_box::{DialogBox, DialogShape};
use crate::{
    app::ui::{banner, faces, prelude::*},
    protocol::{QrPicture, Reaction, RoomCode, Terms, takeback_target},
};

const MAX_QR_SIDE: f32 = 220.0;

pub fn invitation(context: &Context, view: &View, address_index: usize) {
    let Some(live) = view.stage.live_game() else { return };
    let (invitation, system) = (&live.client.invitation, &view.preferences.system);
    let links = view.preferences.links_to(invitation);
    let Some(link) = links.get(address_index) else { return };
    let footer = vec![
        Action::new(MessageId::Done, InterfaceRequest::CloseDialog),
        Action::new(MessageId::LiveSendLink, ShareRequest::Share).primary(),
    ];
    DialogBox { footer, ..DialogBox::default() }.show(context, view, |ui| {
        let (advice, text_colour) = if let Some(notice) = banner::notice(view) {
            notice
        } else if invitation.server.is_loopback() {
            (phrase(MessageId::LiveOnlyThisDevice), view.palette.accent)
        } else if system.hosts_no_site {
            (phrase(MessageId::HostNoSite), view.palette.accent)
        } else {
            (phrase(MessageId::LiveInviteDetail), view.palette.muted)
        };
        widgets::paragraph(ui, view.translate(advice), text_colour);
        if let Some(picture) = QrPicture::of(link) {
            widgets::qr_code(ui, &picture, MAX_QR_SIDE.min(context.content_rect().height() * 0.36));
        }
        room_code(ui, view, invitation.room.grouped());
        widgets::paragraph(ui, link.clone(), view.palette.muted);
        if links.len() > 1 {
            let next = Dialog::Invitation { address_index: (address_index + 1) % links.len() };
            let label = phrase(MessageId::LiveOtherAddress)
                .count("number", address_index + 1)
                .count("count", links.len());
            widgets::actions(ui, view, &[Action::new(label, next)], 1);
        }
    });
}

pub fn reactions(context: &Context, view: &View) {
    let Some(live) = view.stage.live_game() else { return };
    let settings = view.preferences.settings;
    let own = live.client.state().and_then(|state| state.players[state.you?].person);
    let face = own.unwrap_or(Who::Player.person(settings)).face;
    let mute = Action::new(MessageId::ShowReactions, SettingChange::Reactions(!settings.reactions));
    DialogBox { shape: DialogShape::Sheet, ..DialogBox::default() }.show(context, view, |ui| {
        let columns = if ui.available_width() > theme::scaled(ui, 440.0) { 6 } else { 3 };
        let places =
            widgets::grid(ui, Reaction::iter().len(), columns, theme::scaled(ui, 20.0) + 52.0);
        for (reaction, (id, rect)) in Reaction::iter().zip(places) {
            let action = Action::new(reaction.phrase(), LiveRequest::React(reaction));
            let action = action.enabled(live.client.react(reaction, Utc::now()).is_some());
            let (picture, _) = widgets::picture_button(ui, view, id, rect, &action);
            faces::still(ui, picture.shrink(3.0), face, reaction.into());
        }
        widgets::actions(ui, view, &[mute.switch(settings.reactions)], 1);
    });
}

pub fn leave(context: &Context, view: &View) {
    let Some(live) = view.stage.live_game() else { return };
    let Some(state) = live.client.state() else { return };
    // Once the player has moved, the friend's next move begins the game even without them.
    let dealt_plies = state.terms.dealt_plies();
    let has_moved =
        state.you.and_then(|you| takeback_target(&state.record, dealt_plies, you)).is_some();
    let can_lose = state.has_begun() || has_moved || live.client.pending_move().is_some();
    let sentences = [
        (can_lose && state.terms.clock.is_some()).then_some(MessageId::LiveLeaveClock),
        can_lose.then_some(MessageId::LiveLeaveClaim),
        (!live.client.unanswered().is_empty()).then_some(MessageId::LiveLeaveUnsent),
        Some(MessageId::LiveLeaveReturn),
    ];
    let footer = vec![
        Action::new(MessageId::PlayOn, InterfaceRequest::CloseDialog).primary(),
        Action::new(MessageId::LiveLeave, LiveRequest::Leave),
    ];
    DialogBox { footer, ..DialogBox::default() }.show(context, view, |ui| {
        let text = view.translate_all(sentences.into_iter().flatten().map(phrase));
        widgets::paragraph(ui, text, view.palette.text);
    });
}

fn room_code(ui: &mut Ui, view: &View, code: String) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 34.0));
    widgets::name_for_screen_readers(ui, rect, &code);
    FittedText::bold(code, 26.0, view.palette.text).centre(ui, rect);
}

pub fn code(context: &Context, view: &View, digits: &str) {
    let footer = vec![Action::new(MessageId::Cancel, InterfaceRequest::CloseDialog)];
    DialogBox { footer, ..DialogBox::default() }.show(context, view, |ui| {
        let padded = format!("{digits:·<width$}", width = RoomCode::DIGITS);
        let group = |start| padded.chars().skip(start).take(4).collect::<String>();
        room_code(ui, view, format!("{} {}", group(0), group(4)));
        let key = |digit: u8| Action::new(Phrase::verbatim(digit), LiveRequest::Digit(Some(digit)));
        let mut keys: Vec<Action> = (1..=9).map(key).collect();
        keys.extend([
            Action::new(MessageId::PasteText, ShareRequest::Paste),
            key(0),
            Action::new(MessageId::LiveErase, LiveRequest::Digit(None)),
        ]);
        widgets::row_of_actions(ui, view, &keys, 3);
    });
}

pub fn host(context: &Context, view: &View, terms: Terms) {
    let can_host = view.preferences.system.can_host;
    let footer = vec![
        Action::new(MessageId::Cancel, InterfaceRequest::CloseDialog),
        Action::new(MessageId::HostConfirm, LiveRequest::Host(terms)).primary().enabled(can_host),
    ];
    DialogBox { footer, ..DialogBox::default() }.show(context, view, |ui| {
        widgets::paragraph(
            ui,
            view.translate(if can_host {
                MessageId::HostQuestion
            } else {
                MessageId::HostImpossible
            }),
            view.palette.text,
        );
        let choose = Action::new(MessageId::HostUseServer, Dialog::Server(String::new()));
        widgets::actions(ui, view, &[choose], 1);
    });
}
