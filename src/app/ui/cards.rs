//! The cards that several screens share: alerts, the status line and "Show me".

use bevy_egui::egui::{ProgressBar, Rect, Ui};

use super::{
    names::ColouredPhrase,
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

/// How many cards fit beside the board. If only one fits, the coach's card may replace the status
/// card.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CardSpace {
    OneCard,
    TwoCards,
}

impl CardSpace {
    pub fn of(ui: &Ui, area: Rect) -> Self {
        const MIN_HEIGHT: f32 = 250.0;
        const MIN_WIDTH: f32 = 220.0;
        let fits_two =
            area.height() >= theme::prose_size(ui, MIN_HEIGHT) && area.width() >= MIN_WIDTH;
        if fits_two { Self::TwoCards } else { Self::OneCard }
    }
}

/// The progress of any import, and the latest alert.
pub fn alerts(ui: &mut Ui, view: &View) {
    if let Some(fraction) = view.interface.import_progress {
        widgets::card(ui, |ui| {
            widgets::paragraph(ui, view.translate(MessageId::Importing), view.palette.text);
            ui.add_space(4.0);
            ui.visuals_mut().extreme_bg_color = view.palette.background;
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
                theme::escape_missing_glyphs(ui, &view.translate(text.clone())),
                view.palette.text,
            );
        });
    });
}

/// Shown in place of the usual cards, which would wrongly say that the engine is working.
pub fn engine_failure(ui: &mut Ui, view: &View) {
    let retry = Action::new(MessageId::TryAgain, InterfaceRequest::RestartEngine).primary();
    widgets::card(ui, |ui| {
        widgets::with_button(ui, view, Some(retry), |ui| {
            widgets::heading(ui, view.translate(MessageId::EngineFailed), view.palette.loss);
        });
        widgets::paragraph(ui, view.translate(MessageId::EngineFailedDetail), view.palette.text);
    });
}

/// The status card: a title, a line of detail and an optional button. Any notice replaces the
/// detail.
pub fn status(
    ui: &mut Ui,
    view: &View,
    (title, title_colour): ColouredPhrase,
    detail: Phrase,
    action: Option<Action>,
) {
    let (detail, detail_colour) = notice(view).unwrap_or((detail, view.palette.muted));
    let action = notice_action(view).or(action);
    widgets::card(ui, |ui| {
        widgets::with_button(ui, view, action, |ui| {
            widgets::heading(ui, view.translate(title), title_colour);
            widgets::paragraph(ui, view.translate(detail), detail_colour);
        });
    });
}

/// The current notice or, if there is none, any warning that a draw is near.
pub fn notice(view: &View) -> Option<ColouredPhrase> {
    match view.interface.notice.clone() {
        Some(Notice::Info(text)) => Some((text, view.palette.win)),
        Some(Notice::Refusal(text)) => Some((text, view.palette.loss)),
        Some(Notice::ProbablyOwn(_)) => Some((phrase(MessageId::LinkSeemsOwn), view.palette.win)),
        None => Some((
            DrawWarning::of(&view.stage)?.phrase(view.stage.displayed_game()),
            view.palette.accent,
        )),
    }
}

/// The button that belongs to the current notice, if it has one. It replaces the card's own button.
pub fn notice_action(view: &View) -> Option<Action> {
    let Some(Notice::ProbablyOwn(game)) = &view.interface.notice else { return None };
    Some(Action::new(MessageId::LinkOpenAsNew, ShareRequest::LoadAsNew(game.clone())))
}

/// Shown in place of the other cards while "Show me" is playing. `game` holds the moves shown so
/// far.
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
