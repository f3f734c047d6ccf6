//! The banner that carries a notice, a reminder of a live game, an alert or a question. One with a button stays until
//! it is answered.

use bevy_egui::egui::{Align2, Area, Frame, Margin, ProgressBar, Sense, Shadow};

use super::prelude::*;

const MIN_TEXT_HEIGHT: f32 = 32.0;
/// What the outline and the margins add to the height of the text.
const FRAME_HEIGHT: f32 = 11.0;
/// The height at the top of the cards that a banner leaves for their title, such as a game's result.
const TITLE_HEIGHT: f32 = 26.0;

struct Message {
    text: Vec<Phrase>,
    colour: Color32,
    answer: Option<Action>,
    /// The request for closing it without that answer.
    dismissal: Option<Request>,
}

pub fn has_message(view: &View) -> bool {
    view.interface.import_progress.is_some() || message(view).is_some()
}

/// Shows the banner at the bottom of `area`, and returns what is left above it. A tall one reaches further down.
pub fn beneath_cards(ui: &Ui, view: &View, area: Rect) -> Rect {
    let room = area.with_min_y(area.top() + theme::scaled(ui, TITLE_HEIGHT));
    let limits = room.with_max_y(ui.ctx().content_rect().bottom());
    let banner = floating(ui, view, room, Align2::LEFT_BOTTOM, limits);
    banner.map_or(area, |banner| area.with_max_y(banner.top().max(room.top()) - 2.0))
}

pub fn over_top_of(ui: &Ui, view: &View, page: Rect) {
    floating(ui, view, page, Align2::LEFT_TOP, page);
}

fn floating(ui: &Ui, view: &View, place: Rect, corner: Align2, limits: Rect) -> Option<Rect> {
    // A message with a button stays, so a press on it must not reach whatever it covers.
    let has_button = message(view).is_some_and(|message| message.answer.is_some());
    let sense = if has_button { Sense::CLICK } else { Sense::hover() };
    let area = Area::new(Id::new("banner")).pivot(corner).fixed_pos(corner.pos_in_rect(&place));
    has_message(view).then(|| {
        let area = area.constrain_to(limits).interactable(has_button).sense(sense);
        let shown = area.show(ui.ctx(), |ui| {
            ui.set_width(place.width());
            show_within(ui, view, place.height());
        });
        shown.response.rect
    })
}

/// Shows the same in the flow of a page.
pub fn show(ui: &mut Ui, view: &View) {
    show_within(ui, view, ui.available_height());
}

/// Large text shrinks to keep within `height`, but never below the normal size.
fn show_within(ui: &mut Ui, view: &View, height: f32) {
    let palette = &view.palette;
    if let Some(fraction) = view.interface.import_progress {
        frame(ui, |ui| {
            widgets::paragraph(ui, view.translate(MessageId::Importing), palette.text);
            ui.add(ProgressBar::new(fraction).fill(palette.selected).desired_height(10.0));
        });
    }
    if let Some(message) = message(view) {
        frame(ui, |ui| message.show(ui, view, height - FRAME_HEIGHT));
    }
}

/// The most urgent message. A notice soon goes, and a clock may be running, but the others can wait.
fn message(view: &View) -> Option<Message> {
    let interface = &view.interface;
    let question = |text: Phrase, answer: Action, dismissal: Option<InterfaceRequest>| Message {
        text: vec![text],
        colour: view.palette.text,
        answer: Some(answer),
        dismissal: dismissal.map(Request::from),
    };
    Some(if let Some((text, colour)) = notice(view) {
        Message { text: vec![text], colour, answer: None, dismissal: None }
    } else if let Some(reminder) = view.live_reminder() {
        live_reminder(view, reminder)
    } else if let Some(alert) = interface.alerts.last() {
        question(alert.clone(), Action::new(MessageId::Ok, InterfaceRequest::DismissAlert), None)
    } else if let Some(game) = &interface.link_that_seems_own {
        let open = Action::new(MessageId::LinkOpenAsNew, ShareRequest::LoadAsNew(game.clone()));
        question(MessageId::LinkSeemsOwn.into(), open, Some(InterfaceRequest::KeepOwnGame))
    } else if shows_install_offer(&view.stage, interface, &view.preferences) {
        let install = Action::new(MessageId::Install, InterfaceRequest::Install);
        question(MessageId::InstallOffer.into(), install, Some(InterfaceRequest::DeclineInstall))
    } else {
        return None;
    })
}

/// The text of the notice, and that of the alert or the question which is on the screen or waits behind it.
pub fn spoken(view: &View) -> [Vec<Phrase>; 2] {
    let is_question = view.interface.notice.is_none() && view.live_reminder().is_none();
    let question = message(view).filter(|_| is_question).map(|message| message.text);
    let lasting = view.interface.alerts.last().map(|alert| vec![alert.clone()]).or(question);
    [Vec::from_iter(notice(view).map(|(notice, _)| notice)), lasting.unwrap_or_default()]
}

fn live_reminder(view: &View, reminder: LiveReminder) -> Message {
    let LiveReminder { invitation, reasons, time_to_move, can_be_dismissed } = reminder;
    let clock = time_to_move.map(|time_left| {
        phrase(MessageId::ReminderClock).with("time", names::clock_text(time_left))
    });
    let is_low = time_to_move.is_some_and(|time_left| time_left <= LOW_TIME);
    let back = Action::new(MessageId::ReminderReturn, LiveRequest::Enter(invitation.clone()));
    Message {
        text: reasons.into_iter().chain(clock).collect(),
        colour: if is_low { view.palette.loss } else { view.palette.text },
        answer: Some(back.primary()),
        dismissal: can_be_dismissed.then(|| LiveRequest::DismissReminder(invitation).into()),
    }
}

pub fn notice(view: &View) -> Option<ColouredPhrase> {
    Some(match view.interface.notice.clone()? {
        Notice::Info(text) => (text, view.palette.text),
        Notice::Refusal(text) => (text, view.palette.loss),
    })
}

impl Message {
    fn show(self, ui: &mut Ui, view: &View, height: f32) {
        // A message may quote what was pasted, or a file's name.
        let text = theme::escape_missing_glyphs(ui, &view.translate_all(self.text));
        let min_height =
            if self.answer.is_some() { theme::button_height(ui) } else { MIN_TEXT_HEIGHT };
        let words = |ui: &mut Ui| {
            let width = ui.available_width();
            let galleys = theme::scales_to_try(ui).into_iter().map(|scale| {
                let font = theme::regular(scale * if width < 320.0 { 13.0 } else { 14.0 });
                widgets::wrapped_text(ui, text.clone(), font, self.colour, width, Align::Min)
            });
            let fitting = galleys
                .reduce(|larger, smaller| if larger.size().y <= height { larger } else { smaller });
            let galley = fitting.expect("there is at least one scale");
            let margin = ((min_height - galley.size().y) / 2.0).max(1.0);
            let (_, row) = ui.allocate_space(vec2(width, galley.size().y + 2.0 * margin));
            widgets::place_text(ui, row.shrink2(vec2(0.0, margin)), galley);
        };
        let close = self
            .dismissal
            .map(|request| Action::new(MessageId::NotNow, request).icon(Icon::Close).quiet());
        widgets::with_button(ui, view, close, |ui| {
            widgets::with_button(ui, view, self.answer, words)
        });
    }
}

fn frame(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    let palette = ui.palette();
    let shadow =
        Shadow { offset: [0, 3], blur: 12, spread: 0, color: Color32::from_black_alpha(45) };
    Frame::new()
        .fill(palette.card)
        .stroke(Stroke::new(1.5, palette.selected))
        .corner_radius(CORNER_RADIUS)
        .inner_margin(Margin { left: 12, right: 4, top: 3, bottom: 3 })
        .shadow(shadow)
        .show(ui, |ui| {
            ui.set_min_size(vec2(ui.available_width(), MIN_TEXT_HEIGHT));
            ui.spacing_mut().item_spacing.y = 4.0;
            content(ui);
        });
}
