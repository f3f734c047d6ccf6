//! The Games tab: results against each opponent, and every past game.

use bevy_egui::egui::{Align, Id, Rect, Ui, Vec2, vec2};
use chrono::Local;

use super::{
    View, cards, learn, setup,
    theme::{self, GAP},
    widgets::{self, Action},
};
use crate::{
    app::request::Request,
    rules::Side,
    store::SavedGame,
    text::{Phrase, phrase},
};

const ROW: f32 = 68.0;

pub fn show(ui: &mut Ui, view: &View) {
    let past = &view.past;
    widgets::card(ui, theme::CARD, |ui| {
        widgets::with_button(ui, view, Some(Action::new("paste", Request::Paste)), |ui| {
            widgets::heading(ui, view.say("games-title"), theme::TEXT);
            let count = match past.games.len() {
                _ if past.is_loading() => phrase("games-loading"),
                0 => phrase("games-none"),
                count => phrase("games-count").count("count", count),
            };
            widgets::paragraph(ui, view.say(count), theme::MUTED);
        });
        if past.unreadable > 0 {
            widgets::paragraph(
                ui,
                view.say(phrase("games-unreadable").count("count", past.unreadable)),
                theme::AMBER,
            );
        }
        results(ui, view);
    });

    // Only the rows in sight are laid out, and one beyond each end for Tab to reach.
    let (_, all) =
        ui.allocate_space(vec2(ui.available_width(), past.games.len() as f32 * (ROW + GAP)));
    let first = (((ui.clip_rect().top() - all.top()) / (ROW + GAP)) as usize).saturating_sub(1);
    let count = (ui.clip_rect().height() / (ROW + GAP)) as usize + 4;
    for (index, saved) in past.games.values().rev().enumerate().skip(first).take(count) {
        row(
            ui,
            view,
            Rect::from_min_size(
                all.min + vec2(0.0, index as f32 * (ROW + GAP)),
                vec2(all.width(), ROW),
            ),
            saved,
        );
    }
}

fn results(ui: &mut Ui, view: &View) {
    let standings = &view.past.results.0;
    let headings = ["games-against", "games-won", "games-drawn", "games-lost", "games-helped"]
        .map(|id| view.say(id));
    let rows = standings.iter().map(|(opponent, standing)| {
        let counts = [
            standing.tally.wins,
            standing.tally.draws,
            standing.tally.losses,
            standing.helped_wins,
        ];
        std::iter::once(view.say(opponent.name()))
            .chain(counts.map(|count| count.to_string()))
            .collect()
    });
    for (index, texts) in
        std::iter::once(headings.to_vec()).filter(|_| !standings.is_empty()).chain(rows).enumerate()
    {
        let (font, ink) = if index == 0 {
            (theme::regular(12.0), theme::MUTED)
        } else {
            (theme::regular(15.0), theme::TEXT)
        };
        let places =
            widgets::grid(ui, texts.len(), texts.len(), if index == 0 { 30.0 } else { 24.0 });
        for (column, (text, (_, rect))) in texts.into_iter().zip(places).enumerate() {
            widgets::fitted_text(
                ui,
                rect,
                if column == 0 { Align::Min } else { Align::Max },
                text,
                font.clone(),
                ink,
            );
        }
    }
}

fn row(ui: &mut Ui, view: &View, rect: Rect, saved: &SavedGame) {
    let session = &saved.session;
    let (game, lineup) = (session.timeline.whole(), session.lineup);
    let (result, ink) = cards::result(game, lineup);
    let [x, o] = [Side::X, Side::O].map(|side| cards::player_name(lineup, side));
    let players = if session.imported {
        phrase("games-imported")
    } else {
        phrase("games-players").nest("x", x).nest("o", o)
    };
    let helped = session.helped.then(|| phrase("games-was-helped"));
    let join = |parts: Vec<Option<Phrase>>| {
        parts.into_iter().flatten().map(|part| view.say(part)).collect::<Vec<_>>().join(" · ")
    };
    let title = join(vec![Some(result), session.is_unfinished().then(|| phrase("resume"))]);
    let detail = join(vec![Some(players), Some(setup::rules_name(game.rules())), helped]);
    let when = saved
        .saved_at
        .with_timezone(&Local)
        .format(if rect.width() < 400.0 { "%Y-%m-%d" } else { "%Y-%m-%d %H:%M" })
        .to_string();
    if widgets::pressable(
        ui,
        Id::new(&saved.name),
        rect,
        &format!("{title} · {detail} · {when}"),
        theme::CARD,
    )
    .clicked()
    {
        view.ask(Request::OpenSaved(saved.name.clone()));
    }
    let board =
        Rect::from_center_size(rect.left_center() + vec2(ROW / 2.0, 0.0), Vec2::splat(ROW - 18.0));
    learn::miniature(ui, board, game);
    let text = rect.with_min_x(board.right() + 12.0).with_max_x(rect.right() - 12.0);
    let date = widgets::fitted_text(
        ui,
        text.translate(vec2(0.0, -10.0)),
        Align::Max,
        when,
        theme::regular(12.0),
        theme::MUTED,
    );
    widgets::fitted_text(
        ui,
        text.with_max_x(date.left() - GAP).translate(vec2(0.0, -10.0)),
        Align::Min,
        title,
        theme::bold(16.0),
        ink,
    );
    widgets::fitted_text(
        ui,
        text.translate(vec2(0.0, 13.0)),
        Align::Min,
        detail,
        theme::regular(13.0),
        theme::MUTED,
    );
}
