//! The cards that several screens share: alerts, the status line and the coach.

use bevy_egui::egui::{Color32, Ui};

use super::{
    View, theme,
    widgets::{self, Action},
};
use crate::{
    ai::Value,
    app::{
        insight::{explained, headline, recommended},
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
    let Some(demo) = view.stage.demo.as_ref().filter(|demo| demo.returns) else { return false };
    let game = &demo.game;
    let title = match game.moves().last() {
        Some(cell) if demo.has_begun => {
            phrase("demo-move").with("side", !game.position().to_move()).with("cell", cell)
        }
        _ => phrase("demo-title"),
    };
    let threat = game.position().threats().first().filter(|_| demo.has_begun && !game.is_over());
    let detail =
        threat.map_or(phrase("demo-detail"), |cell| phrase("demo-threat").with("cell", cell));
    status(
        ui,
        view,
        (title, theme::TEXT),
        detail,
        Some(Action::new("demo-stop", Request::StopDemo)),
    );
    true
}

/// Why a move wins or loses. `caption` goes under the headline, unless a notice has no other place.
pub fn coach(ui: &mut Ui, view: &View, caption: Option<(String, Color32)>, stands_alone: bool) {
    let game = view.stage.shown();
    widgets::card(ui, theme::CARD, |ui| {
        let Some((ply, why)) = explained(&view.stage, &view.coach, view.interface.pointed) else {
            return widgets::paragraph(ui, view.say("coach-working"), theme::MUTED);
        };
        let is_recommended = ply == game.plies()
            && view.coach.insight.get().and_then(|insight| recommended(&view.stage, insight))
                == Some(why.cell);
        let headline = headline(&view.stage, &view.coach, why);
        let caption = caption.filter(|_| ply < game.plies()).unwrap_or_else(|| {
            let id = match () {
                () if is_recommended && why.value == Value::Unknown => "coach-unproved",
                () if view.stage.drilling().is_some() && is_recommended => "coach-play-this",
                () if is_recommended => "coach-best",
                () => "coach-other",
            };
            (view.say(phrase(id).with("side", why.mover)), theme::MUTED)
        });
        let notice = notice(view).filter(|_| stands_alone).map(|(text, ink)| (view.say(text), ink));
        let caption = notice.unwrap_or(caption);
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
