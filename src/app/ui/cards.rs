//! The cards that several screens share: alerts, the status line and the coach.

use bevy_egui::egui::{Color32, Ui};

use super::{
    View, theme,
    widgets::{self, Action},
};
use crate::{
    ai::Value,
    app::{
        insight::{explained, recommended},
        interface::Notice,
        request::Request,
    },
    rules::{Game, Side, Status},
    store::{Lineup, Player},
    text::{Phrase, phrase},
};

/// With less height than this, the status line gives way to the coach.
pub const ROOM_FOR_TWO: f32 = 250.0;

pub fn alert(ui: &mut Ui, view: &View) {
    if let Some(text) = view.interface.alerts.last() {
        widgets::card(ui, theme::tint(theme::AMBER), |ui| {
            let dismiss = Action::new("ok", Request::DismissAlert);
            widgets::with_button(ui, view, Some(dismiss), |ui| {
                widgets::paragraph(ui, view.say(text.clone()), theme::TEXT)
            });
        });
    }
}

/// A headline, a line under it that any notice takes over, and perhaps a button.
pub fn status(
    ui: &mut Ui,
    view: &View,
    (title, colour): (Phrase, Color32),
    detail: Phrase,
    action: Option<Action>,
) {
    let (detail, ink) = notice(view).unwrap_or((detail, theme::MUTED));
    widgets::card(ui, theme::CARD, |ui| {
        widgets::with_button(ui, view, action, |ui| {
            widgets::heading(ui, view.say(title), colour);
            widgets::paragraph(ui, view.say(detail), ink);
        });
    });
}

pub fn notice(view: &View) -> Option<(Phrase, Color32)> {
    view.interface.notice.clone().map(|notice| match notice {
        Notice::News(text) => (text, theme::WIN),
        Notice::Refusal(text) => (text, theme::LOSS),
    })
}

/// Stands in for the other cards while "Show me" plays, and says whether it does.
pub fn demo(ui: &mut Ui, view: &View) -> bool {
    let is_showing = view.stage.demo.as_ref().is_some_and(|demo| demo.returns);
    if is_showing {
        let stop = Action::new("demo-stop", Request::StopDemo);
        status(ui, view, (phrase("demo-title"), theme::TEXT), phrase("demo-detail"), Some(stop));
    }
    is_showing
}

/// Why a move wins or loses. `caption` goes under the headline.
pub fn coach(ui: &mut Ui, view: &View, caption: Option<(String, Color32)>) {
    let game = view.stage.shown();
    widgets::card(ui, theme::CARD, |ui| {
        let Some((ply, why)) = explained(&view.stage, &view.coach, view.interface.pointed) else {
            return widgets::paragraph(ui, view.say("coach-working"), theme::MUTED);
        };
        let is_recommended = ply == game.plies()
            && view.coach.insight.get().and_then(|insight| recommended(&view.stage, insight))
                == Some(why.cell);
        let is_suggestion = is_recommended && why.value == Value::Unknown;
        let headline = if is_suggestion {
            phrase("suggestion").with("cell", why.cell)
        } else {
            why.headline()
        };
        let caption = caption.filter(|_| ply < game.plies()).unwrap_or_else(|| {
            let id = match () {
                () if is_suggestion => "coach-unproved",
                () if view.stage.drilling().is_some() && is_recommended => "coach-play-this",
                () if is_recommended => "coach-best",
                () => "coach-other",
            };
            (view.say(phrase(id).with("side", why.mover)), theme::MUTED)
        });
        let show_me = Request::ShowMe { from: game.truncated(ply), line: why.line.clone() };
        widgets::with_button(
            ui,
            view,
            (why.line.len() > 1).then(|| Action::new("show-me", show_me)),
            |ui| {
                widgets::heading(ui, view.say(headline), theme::value_colour(why.value));
                widgets::paragraph(ui, caption.0, caption.1);
            },
        );
        if !why.points.is_empty() {
            widgets::paragraph(ui, view.say_all(why.sentences()), theme::TEXT);
        }
    });
}

pub fn player_name(lineup: Lineup, side: Side) -> Phrase {
    match lineup.player(side) {
        Player::Computer(opponent) => opponent.name().into(),
        Player::Person if lineup.rival().is_some() => phrase("you"),
        Player::Person => phrase("player-number").count("number", lineup.seat(side) + 1),
    }
}

/// How a game ended, or that it has not.
pub fn result(game: &Game, lineup: Lineup) -> (Phrase, Color32) {
    match game.status() {
        Status::Playing => (phrase("result-unfinished"), theme::MUTED),
        Status::Drawn(_) => (phrase("value-draw"), theme::TEXT),
        Status::Won(side) if lineup.rival().is_none() => {
            (phrase("side-wins").with("side", side), theme::side_colour(side))
        }
        Status::Won(side) if side == lineup.first_plays => (phrase("result-you-win"), theme::WIN),
        Status::Won(side) => {
            (phrase("result-they-win").nest("name", player_name(lineup, side)), theme::LOSS)
        }
    }
}
