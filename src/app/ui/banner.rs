//! The banner that carries an alert, a notice or a reminder of a live game. It floats clear of the
//! cards, so it never takes the place of the result.

use bevy_egui::egui::{Align2, Area, Frame, Margin, ProgressBar, Sense, Shadow};

use super::{layout::BannerPlace, prelude::*};

/// With its margins, a banner is at least as high as the header that it covers.
const MIN_TEXT_HEIGHT: f32 = 36.0;

/// Shows the most important message, if there is any, over whatever is at `place`.
pub fn floating(ui: &Ui, view: &View, place: BannerPlace) {
    let interface = &view.interface;
    let has_button = !interface.alerts.is_empty()
        || notice_action(view).is_some()
        || view.live_reminder().is_some();
    if !has_button && interface.notice.is_none() && interface.import_progress.is_none() {
        return;
    }
    let (rect, corner) = match place {
        BannerPlace::TopOf(rect) => (rect, Align2::LEFT_TOP),
        BannerPlace::BottomOf(rect) => (rect, Align2::LEFT_BOTTOM),
    };
    // A message with a button stays, so a press on it must not reach whatever it covers.
    let sense = if has_button { Sense::CLICK } else { Sense::hover() };
    let area = Area::new(Id::new("banner")).pivot(corner).fixed_pos(corner.pos_in_rect(&rect));
    area.interactable(has_button).sense(sense).show(ui.ctx(), |ui| {
        ui.set_width(rect.width());
        show(ui, view);
    });
}

/// Shows the same in the flow of a page.
pub fn show(ui: &mut Ui, view: &View) {
    let palette = &view.palette;
    if let Some(fraction) = view.interface.import_progress {
        frame(ui, |ui| {
            widgets::paragraph(ui, view.translate(MessageId::Importing), palette.text);
            ui.add(ProgressBar::new(fraction).fill(palette.selected).desired_height(10.0));
        });
    }
    // An alert comes last, because it can wait. A notice soon goes, and a clock may be running.
    if let Some((text, colour)) = notice(view) {
        message(ui, view, view.translate(text), colour, notice_action(view), None);
    } else if let Some(reminder) = view.live_reminder() {
        live_reminder(ui, view, reminder);
    } else if let Some(alert) = view.interface.alerts.last() {
        let dismiss = Action::new(MessageId::Ok, InterfaceRequest::DismissAlert);
        message(ui, view, view.translate(alert.clone()), palette.text, Some(dismiss), None);
    }
}

fn live_reminder(ui: &mut Ui, view: &View, reminder: LiveReminder) {
    let LiveReminder { invitation, reasons, time_to_move, can_be_dismissed } = reminder;
    let clock = time_to_move.map(|time_left| {
        phrase(MessageId::ReminderClock).with("time", names::clock_text(time_left))
    });
    let is_low = time_to_move.is_some_and(|time_left| time_left <= LOW_TIME);
    let colour = if is_low { view.palette.loss } else { view.palette.text };
    let back =
        Action::new(MessageId::ReminderReturn, LiveRequest::Enter(invitation.clone())).primary();
    let close = Action::new(MessageId::ReminderDismiss, LiveRequest::DismissReminder(invitation))
        .icon(Icon::Close)
        .quiet();
    let text = view.translate_all(reasons.into_iter().chain(clock));
    message(ui, view, text, colour, Some(back), can_be_dismissed.then_some(close));
}

pub fn notice(view: &View) -> Option<ColouredPhrase> {
    Some(match view.interface.notice.clone()? {
        Notice::Info(text) => (text, view.palette.text),
        Notice::Refusal(text) => (text, view.palette.loss),
        Notice::ProbablyOwn(_) => (phrase(MessageId::LinkSeemsOwn), view.palette.text),
    })
}

fn notice_action(view: &View) -> Option<Action> {
    let Some(Notice::ProbablyOwn(game)) = &view.interface.notice else { return None };
    Some(Action::new(MessageId::LinkOpenAsNew, ShareRequest::LoadAsNew(game.clone())))
}

fn message(
    ui: &mut Ui,
    view: &View,
    text: String,
    colour: Color32,
    action: Option<Action>,
    close: Option<Action>,
) {
    // A message may quote what was pasted, or a file's name.
    let text = theme::escape_missing_glyphs(ui, &text);
    frame(ui, |ui| {
        let min_height = if action.is_some() { theme::button_height(ui) } else { MIN_TEXT_HEIGHT };
        let words = |ui: &mut Ui| {
            let width = ui.available_width();
            let font = theme::regular(theme::scaled(ui, if width < 320.0 { 13.0 } else { 14.0 }));
            let galley = widgets::wrapped_text(ui, text, font, colour, width, Align::Min);
            let margin = ((min_height - galley.size().y) / 2.0).max(1.0);
            let (_, row) = ui.allocate_space(vec2(width, galley.size().y + 2.0 * margin));
            widgets::place_text(ui, row.shrink2(vec2(0.0, margin)), galley);
        };
        widgets::with_button(ui, view, close, |ui| widgets::with_button(ui, view, action, words));
    });
}

fn frame(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    let palette = ui.palette();
    let shadow =
        Shadow { offset: [0, 3], blur: 12, spread: 0, color: Color32::from_black_alpha(45) };
    Frame::new()
        .fill(palette.card)
        .stroke(Stroke::new(1.5, palette.selected))
        .corner_radius(CORNER_RADIUS)
        .inner_margin(Margin::symmetric(12, 3))
        .shadow(shadow)
        .show(ui, |ui| {
            ui.set_min_size(vec2(ui.available_width(), MIN_TEXT_HEIGHT));
            ui.spacing_mut().item_spacing.y = 4.0;
            content(ui);
        });
}
