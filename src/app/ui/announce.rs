//! What a screen reader is told: each move, what vanished, the result, and whatever the coach says.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, accesskit};

use super::{cards, exercise, play, view::View};
use crate::{
    app::{
        frame::{Clock, FrameSet},
        model::{Dialog, GameEvent},
        screen::Screen,
    },
    rules::{Cell, Game, Status},
    text::{MessageId, Phrase, phrase},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Announcement>().add_systems(Update, announce.in_set(FrameSet::Present));
}

/// The latest news, which the panels and the page each put in a live region.
#[derive(Resource, Default)]
pub struct Announcement(pub String);

/// An unseen node whose text AccessKit hands to a screen reader whenever it changes.
pub fn live_region(ui: &Ui, announcement: &Announcement) {
    let speck = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::Vec2::splat(1.0));
    let id = ui.interact(speck, egui::Id::new("news"), egui::Sense::hover()).id;
    ui.ctx().accesskit_node_builder(id, |node| {
        node.set_role(accesskit::Role::Status);
        node.set_live(accesskit::Live::Polite);
        // Windows and Linux read out a live region's label, and macOS its value.
        node.set_label(announcement.0.as_str());
        node.set_value(announcement.0.as_str());
    });
}

/// Words that stay on the screen for a while. Each part is told when it first appears.
#[derive(Default)]
struct OnScreen {
    result: Vec<Phrase>,
    live: Vec<Phrase>,
    notice: Vec<Phrase>,
    alert: Vec<Phrase>,
    engine_failure: Vec<Phrase>,
    language: Vec<Phrase>,
    focused_cell: Vec<Phrase>,
    exercise: Vec<Phrase>,
    explanation: Vec<Phrase>,
}

impl OnScreen {
    fn of(view: &View, screen: &Screen) -> Self {
        let game = view.stage.shown();
        let focused_cell = screen.board_has_focus().then(|| view.cursor.cell(game.rules().size()));
        let explanation = view
            .explanation()
            .map(|explanation| [vec![explanation.headline()], explanation.sentences()].concat());
        let engine_failure = if view.interface.has_engine_failed {
            let title = phrase(MessageId::SaySentence).nest("text", MessageId::EngineFailed);
            vec![title, phrase(MessageId::EngineFailedDetail)]
        } else {
            Vec::new()
        };
        Self {
            result: play::spoken_result(view),
            live: super::live::spoken(view),
            notice: Vec::from_iter(cards::notice(view).map(|(text, _)| text)),
            alert: Vec::from_iter(view.interface.alerts.last().cloned()),
            engine_failure,
            language: match view.interface.dialog {
                Some(Dialog::Settings) => Vec::from_iter(view.preferences.language_notice()),
                _ => Vec::new(),
            },
            focused_cell: Vec::from_iter(focused_cell.map(|cell| describe(view, cell))),
            exercise: view
                .stage
                .exercise()
                .map(|exercise| exercise::words(view, exercise))
                .unwrap_or_default(),
            explanation: explanation.unwrap_or_default(),
        }
    }

    fn parts(&self) -> [&Vec<Phrase>; 9] {
        let Self {
            result,
            live,
            notice,
            alert,
            engine_failure,
            language,
            focused_cell,
            exercise,
            explanation,
        } = self;
        [result, live, notice, alert, engine_failure, language, focused_cell, exercise, explanation]
    }
}

fn announce(
    mut events: MessageReader<GameEvent>,
    view: View,
    screen: Res<Screen>,
    mut told: Local<OnScreen>,
    mut last_game: Local<Option<Game>>,
    mut announcement: ResMut<Announcement>,
    mut clock: ResMut<Clock>,
) {
    let mut news = Vec::new();
    for event in events.read() {
        match event {
            GameEvent::Moved(game) => news.extend(last_move(game)),
            // The same refusal twice is still news.
            GameEvent::Refused(_) => told.notice.clear(),
            GameEvent::ExerciseSolved
            | GameEvent::ExerciseFailed
            | GameEvent::LiveNews
            | GameEvent::LiveGameEnded => {}
        }
    }
    let game = view.stage.shown();
    let has_changed = last_game.replace(game.clone()).is_some_and(|before| before != *game);
    if has_changed && news.is_empty() {
        news.extend(whole_position(&view));
    }
    let on_screen = OnScreen::of(&view, &screen);
    for (now, before) in on_screen.parts().into_iter().zip(told.parts()) {
        if now != before {
            news.extend_from_slice(now);
        }
    }
    *told = on_screen;

    if !news.is_empty() {
        let text = view.translate_all(news);
        // A live region speaks only when its text changes.
        announcement.0 = if text == announcement.0 { text + " " } else { text };
        clock.keep_awake();
    }
}

fn last_move(game: &Game) -> impl Iterator<Item = Phrase> {
    let side = !game.position().to_move();
    let about = |words, cell: Cell| phrase(words).with("side", side).with("cell", cell);
    let placed = game.moves().last().map(|&cell| about(MessageId::SayMove, cell));
    let vanished = game.last_vanished().map(|cell| about(MessageId::SayVanished, cell));
    [placed, vanished, result(game)].into_iter().flatten()
}

fn result(game: &Game) -> Option<Phrase> {
    match game.status() {
        Status::Playing => None,
        Status::Won(side) => Some(phrase(MessageId::SayWin).with("side", side)),
        Status::Drawn(reason) => {
            Some(phrase(MessageId::DrawnBecause).nest("reason", reason.phrase()))
        }
    }
}

/// The whole board, after a jump that no single move explains.
fn whole_position(view: &View) -> Vec<Phrase> {
    let game = view.stage.shown();
    let turn = phrase(MessageId::SayTurn).with("side", game.position().to_move());
    let marks = game.position().marks().map(|mark| describe(view, mark.cell));
    marks.chain([result(game).unwrap_or(turn)]).collect()
}

fn describe(view: &View, cell: Cell) -> Phrase {
    let Some(mark) = view.stage.shown().position().mark_at(cell) else {
        return phrase(MessageId::SayEmpty).with("cell", cell);
    };
    let words = match mark.countdown {
        Some(plies) if !view.stage.hides_age(&view.preferences) => {
            phrase(MessageId::SayMarkWithCountdown).count("plies", plies)
        }
        _ => phrase(MessageId::SayMark),
    };
    words.with("cell", cell).with("side", mark.side)
}
