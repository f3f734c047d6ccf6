//! What a screen reader is told: each move, what vanished, the result, and whatever the coach says.

use bevy::prelude::*;

use super::{
    frame::{Clock, Step},
    insight::{Coach, explained, headline},
    interface::{Interface, Notice, Preferences},
    keyboard::Cursor,
    request::Cue,
    stage::Stage,
    ui::{Screen, board_id, drill_words},
};
use crate::{
    rules::{Cell, Game, Status},
    text::{Phrase, phrase},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Announcement>().add_systems(Update, announce.in_set(Step::Present));
}

/// The latest news, which the panels and the page each put in a live region.
#[derive(Resource, Default)]
pub struct Announcement(pub String);

/// Things that stand on the screen for a while, each told when it first appears.
type Standing = [Vec<Phrase>; 5];

fn announce(
    mut cues: MessageReader<Cue>,
    (stage, coach, interface, cursor): (Res<Stage>, Res<Coach>, Res<Interface>, Res<Cursor>),
    (screen, preferences): (Res<Screen>, Res<Preferences>),
    mut told: Local<Standing>,
    mut history: Local<Option<Game>>,
    mut announcement: ResMut<Announcement>,
    mut clock: ResMut<Clock>,
) {
    let game = stage.shown();
    let mut news = Vec::new();
    for cue in cues.read() {
        match cue {
            Cue::Moved(game) => news.extend(last_move(game)),
            // The same refusal twice is still news.
            Cue::Refused(_) => told[0].clear(),
            Cue::Solved | Cue::Failed => {}
        }
    }
    if history.replace(game.clone()).is_some_and(|before| before != *game) && news.is_empty() {
        news.extend(position(game, stage.hides_age(&preferences)));
    }
    let has_focus = screen.0.memory(|memory| memory.has_focus(board_id()));
    let focused = has_focus
        .then(|| describe(game, cursor.cell(game.rules().size()), stage.hides_age(&preferences)));
    let why = explained(&stage, &coach, interface.pointed)
        .map(|(_, why)| [vec![headline(&stage, &coach, why)], why.sentences()].concat());
    let standing: Standing = [
        interface
            .notice
            .iter()
            .map(|(Notice::News(text) | Notice::Refusal(text))| text.clone())
            .collect(),
        interface.alerts.last().cloned().into_iter().collect(),
        focused.into_iter().collect(),
        stage.drilling().map(drill_words).unwrap_or_default(),
        why.unwrap_or_default(),
    ];
    for (now, before) in standing.iter().zip(told.iter()) {
        news.extend(now.iter().filter(|_| now != before).cloned());
    }
    *told = standing;
    if !news.is_empty() {
        let text = preferences.language().say_all(news);
        // A live region speaks only when its text changes.
        announcement.0 = if text == announcement.0 { text + " " } else { text };
        clock.keep_awake();
    }
}

fn last_move(game: &Game) -> impl Iterator<Item = Phrase> {
    let side = !game.position().to_move();
    let placed =
        game.moves().last().map(|cell| phrase("say-move").with("side", side).with("cell", cell));
    let vanished = game
        .last_vanished()
        .map(|cell| phrase("say-vanished").with("side", side).with("cell", cell));
    placed.into_iter().chain(vanished).chain(result(game))
}

fn result(game: &Game) -> Option<Phrase> {
    match game.status() {
        Status::Playing => None,
        Status::Won(side) => Some(phrase("say-win").with("side", side)),
        Status::Drawn(reason) => Some(phrase("drawn-because").nest("reason", reason.phrase())),
    }
}

/// The whole board, after a jump that no single move explains.
fn position(game: &Game, hides_age: bool) -> impl Iterator<Item = Phrase> {
    let turn =
        result(game).unwrap_or_else(|| phrase("say-turn").with("side", game.position().to_move()));
    game.position().marks().map(move |mark| describe(game, mark.cell, hides_age)).chain([turn])
}

fn describe(game: &Game, cell: Cell, hides_age: bool) -> Phrase {
    let Some(mark) = game.position().mark_at(cell) else {
        return phrase("say-empty").with("cell", cell);
    };
    match mark.countdown.filter(|_| !hides_age) {
        Some(plies) => phrase("say-mark-with-countdown").count("plies", plies),
        None => phrase("say-mark"),
    }
    .with("cell", cell)
    .with("side", mark.side)
}
