//! A row for each past game, newest first.

use bevy_egui::egui::{Id, Rect, Ui, Vec2, vec2};
use chrono::Local;

use crate::{
    app::{
        model::NavigationRequest,
        theme::GAP,
        ui::{
            names,
            view::View,
            widgets::{self, Line, shifted},
        },
    },
    rules::Side,
    store::{SavedGame, Session},
    text::{Phrase, Words, phrase},
};

const ROW: f32 = 68.0;

pub fn show(ui: &mut Ui, view: &View) {
    let games = &view.archive.games;
    let pitch = ROW + GAP;
    let (_, all) = ui.allocate_space(vec2(ui.available_width(), games.len() as f32 * pitch));
    // Only the rows in sight are laid out, and one beyond each end for Tab to reach.
    let first = (((ui.clip_rect().top() - all.top()) / pitch) as usize).saturating_sub(1);
    let count = (ui.clip_rect().height() / pitch) as usize + 4;
    for (index, saved) in games.values().rev().enumerate().skip(first).take(count) {
        let corner = all.min + vec2(0.0, index as f32 * pitch);
        row(ui, view, Rect::from_min_size(corner, vec2(all.width(), ROW)), saved);
    }
}

fn row(ui: &mut Ui, view: &View, rect: Rect, saved: &SavedGame) {
    let palette = &view.palette;
    let session = &saved.session;
    let game = session.timeline.whole();
    let join = |parts: Vec<Phrase>| {
        parts.into_iter().map(|part| view.say(part)).collect::<Vec<_>>().join(" · ")
    };
    let (result, ink) = names::short_result(game, session.lineup, palette);
    let resume = session.is_unfinished().then(|| phrase(Words::Resume));
    let title = join([result].into_iter().chain(resume).collect());
    let detail = join(details(session));
    let date_format = if rect.width() < 400.0 { "%Y-%m-%d" } else { "%Y-%m-%d %H:%M" };
    let when = saved.saved_at.with_timezone(&Local).format(date_format).to_string();

    let name = format!("{title} · {detail} · {when}");
    if widgets::pressable(ui, Id::new(&saved.name), rect, &name, palette.card).clicked() {
        view.ask(NavigationRequest::OpenSaved(saved.name.clone()));
    }
    let picture =
        Rect::from_center_size(rect.left_center() + vec2(ROW / 2.0, 0.0), Vec2::splat(ROW - 18.0));
    widgets::thumbnail(ui, picture, game);
    let text = rect.with_min_x(picture.right() + 12.0).with_max_x(rect.right() - 12.0);
    let upper = shifted(text, -10.0);
    let date = Line::regular(when, 12.0, palette.muted).right(ui, upper);
    Line::bold(title, 16.0, ink).left(ui, upper.with_max_x(date.left() - GAP));
    Line::regular(detail, 13.0, palette.muted).left(ui, shifted(text, 13.0));
}

fn details(session: &Session) -> Vec<Phrase> {
    let players = if session.imported {
        phrase(Words::GamesImported)
    } else {
        let [x, o] = [Side::X, Side::O].map(|side| names::player(session.lineup, side));
        phrase(Words::GamesPlayers).nest("x", x).nest("o", o)
    };
    let mut details = vec![players, names::rules(session.rules())];
    if session.helped {
        details.push(phrase(Words::GamesWasHelped));
    }
    details
}
