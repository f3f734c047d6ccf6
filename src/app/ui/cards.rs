//! The cards that several screens share: alerts, the status line and "Show me".

use bevy_egui::egui::{ProgressBar, Rect, Ui};

use super::{
    names::Inked,
    view::View,
    widgets::{self, Action},
};
use crate::{
    app::{
        model::{DemoRequest, DrawWarning, InterfaceRequest, Notice, ShareRequest},
        theme,
    },
    rules::Game,
    text::{MessageId, Phrase, phrase},
};

/// How many cards fit beside the board. With room for one, the status gives way to the coach.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Room {
    OneCard,
    TwoCards,
}

impl Room {
    pub fn of(ui: &Ui, area: Rect) -> Self {
        let fits_two = area.height() >= theme::prose_size(ui, 250.0) && area.width() >= 220.0;
        if fits_two { Self::TwoCards } else { Self::OneCard }
    }
}

/// The progress of any import, and the latest alert.
pub fn alerts(ui: &mut Ui, view: &View) {
    if let Some(fraction) = view.interface.import_progress {
        widgets::card(ui, |ui| {
            widgets::paragraph(ui, view.translate(MessageId::Importing), view.palette.text);
            ui.add_space(4.0);
            ui.visuals_mut().extreme_bg_color = view.palette.ground;
            ui.add(ProgressBar::new(fraction).fill(view.palette.primary).desired_height(10.0));
        });
    }
    let Some(text) = view.interface.alerts.last() else { return };
    let dismiss = Action::new(MessageId::Ok, InterfaceRequest::DismissAlert);
    widgets::tinted_card(ui, view.palette.tint(view.palette.primary), |ui| {
        widgets::with_button(ui, view, Some(dismiss), |ui| {
            // An alert may quote what was pasted, or a file's name.
            widgets::paragraph(
                ui,
                theme::legible(ui, &view.translate(text.clone())),
                view.palette.text,
            );
        });
    });
}

/// Stands in for the cards that would otherwise say that the engine is at work.
pub fn engine_failure(ui: &mut Ui, view: &View) {
    let retry = Action::new(MessageId::TryAgain, InterfaceRequest::RestartEngine).primary();
    widgets::card(ui, |ui| {
        widgets::with_button(ui, view, Some(retry), |ui| {
            widgets::heading(ui, view.translate(MessageId::EngineFailed), view.palette.loss);
        });
        widgets::paragraph(ui, view.translate(MessageId::EngineFailedDetail), view.palette.text);
    });
}

/// A headline, a line under it that any notice takes over, and perhaps a button.
pub fn status(
    ui: &mut Ui,
    view: &View,
    (title, colour): Inked,
    detail: Phrase,
    action: Option<Action>,
) {
    let (detail, ink) = notice(view).unwrap_or((detail, view.palette.muted));
    let action = notice_action(view).or(action);
    widgets::card(ui, |ui| {
        widgets::with_button(ui, view, action, |ui| {
            widgets::heading(ui, view.translate(title), colour);
            widgets::paragraph(ui, view.translate(detail), ink);
        });
    });
}

/// What has just been said to the player or, failing that, a warning of a draw.
pub fn notice(view: &View) -> Option<Inked> {
    match view.interface.notice.clone() {
        Some(Notice::News(text)) => Some((text, view.palette.win)),
        Some(Notice::Refusal(text)) => Some((text, view.palette.loss)),
        Some(Notice::SeemsOwn(_)) => Some((phrase(MessageId::LinkSeemsOwn), view.palette.win)),
        None => {
            Some((DrawWarning::of(&view.stage)?.phrase(view.stage.shown()), view.palette.accent))
        }
    }
}

/// The way out that a notice offers, in place of its card's own button.
pub fn notice_action(view: &View) -> Option<Action> {
    let Some(Notice::SeemsOwn(game)) = &view.interface.notice else { return None };
    Some(Action::new(MessageId::LinkOpenAsNew, ShareRequest::LoadAsNew(game.clone())))
}

/// Stands in for the other cards while "Show me" plays `game` out.
pub fn show_me(ui: &mut Ui, view: &View, game: &Game, has_begun: bool) {
    let position = game.position();
    let title = match game.moves().last() {
        Some(cell) if has_begun => {
            phrase(MessageId::DemoMove).with("side", !position.to_move()).with("cell", cell)
        }
        _ => phrase(MessageId::DemoTitle),
    };
    let detail = match position.threats().first() {
        Some(cell) if has_begun && !game.is_over() => {
            phrase(MessageId::DemoThreat).with("cell", cell)
        }
        _ => phrase(MessageId::DemoDetail),
    };
    let stop = Action::new(MessageId::DemoStop, DemoRequest::Stop);
    status(ui, view, (title, view.palette.text), detail, Some(stop));
}
