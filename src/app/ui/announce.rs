//! Announcements for screen readers: each move, the marks that vanished, the result, and the coach's
//! text.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, accesskit};

use super::{
    banner, board_cells, board_overlay, cards, cell_tip, coach_card, exercise, play, run_result,
    view::View,
};
use crate::{
    app::{
        frame::{FrameSet, RedrawScheduler},
        model::{Activity, Dialog, GameEvent},
    },
    rules::{Cell, Game, Status},
    text::{MessageId, Phrase, phrase},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Announcement>().add_systems(Update, announce.in_set(FrameSet::Present));
}

/// The latest text to announce. Both the egui panels and the web page put it in a live region.
#[derive(Resource, Default)]
pub struct Announcement(pub String);

/// Adds an invisible node. AccessKit passes its text to a screen reader whenever the text changes.
pub fn live_region(ui: &Ui, announcement: &Announcement) {
    let tiny_rect = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::Vec2::splat(1.0));
    let id = ui.interact(tiny_rect, egui::Id::new("news"), egui::Sense::hover()).id;
    ui.ctx().accesskit_node_builder(id, |node| {
        node.set_role(accesskit::Role::Status);
        node.set_live(accesskit::Live::Polite);
        // Windows and Linux read out a live region's label, and macOS its value.
        node.set_label(announcement.0.as_str());
        node.set_value(announcement.0.as_str());
    });
}

/// Text that stays on the screen for a while. Each part is announced once, when it first appears.
type ScreenText = [Vec<Phrase>; 13];

/// The place of the notice in [`ScreenText`].
const NOTICE: usize = 3;

fn screen_text(view: &View) -> ScreenText {
    let interface = &view.interface;
    let dialog_title = |dialog: &Dialog| phrase(MessageId::SayDialog).nest("title", dialog.title());
    let engine_failure =
        [phrase(MessageId::EngineFailed).into_sentence(), phrase(MessageId::EngineFailedDetail)];
    let is_in_settings = interface.dialog == Some(Dialog::Settings);
    let exercise = match view.stage.activity() {
        Activity::Exercise(exercise) => exercise::spoken_text(view, exercise),
        Activity::Maker => super::maker::Verdict::of(view, &view.saves.journey().draft).sentences,
        Activity::RunResult { run, .. } => run_result::summary(run).into(),
        _ => Vec::new(),
    };
    let explanation = view.explanation().map(|why| {
        [why.headline()]
            .into_iter()
            .chain(why.sentences())
            .chain(coach_card::ranking(view))
            .collect()
    });
    let [notice, alert] = banner::spoken(view);
    [
        interface.dialog.iter().map(dialog_title).collect(),
        play::spoken_result(view),
        super::live::spoken_status(view),
        notice,
        Vec::from_iter(cards::draw_warning(view).map(|(warning, _)| warning)),
        Vec::from_iter(board_overlay::countdown_tip(view)),
        alert,
        if interface.has_engine_failed { engine_failure.into() } else { Vec::new() },
        Vec::from_iter(view.preferences.language_notice().filter(|_| is_in_settings)),
        Vec::from_iter(cell_tip::spoken(view)),
        super::live::spoken_reaction(view),
        exercise,
        explanation.unwrap_or_default(),
    ]
}

fn announce(
    mut events: MessageReader<GameEvent>,
    view: View,
    mut announced: Local<ScreenText>,
    mut last_game: Local<Option<Game>>,
    mut announcement: ResMut<Announcement>,
    mut redraws: ResMut<RedrawScheduler>,
) {
    let mut sentences = Vec::new();
    for event in events.read() {
        match event {
            GameEvent::Moved(game) => {
                sentences.extend(last_move(&view, game));
                let just_broken =
                    view.notes.broken_lines.iter().filter(|broken| broken.plies == game.plies());
                sentences.extend(just_broken.map(|&broken| play::about_broken_line(&view, broken)));
            }
            // The card goes on showing the result, so this refusal has no notice to announce.
            GameEvent::Refused(_) if view.stage.is_finished_real_game() => {
                sentences.push(phrase(MessageId::RefusedGameOver));
            }
            // A repeated refusal must be announced again.
            GameEvent::Refused(_) => announced[NOTICE].clear(),
            GameEvent::ExerciseSolved
            | GameEvent::ExerciseFailed
            | GameEvent::LiveNews
            | GameEvent::LiveGameEnded
            | GameEvent::LowOnTime => {}
        }
    }
    let game = view.stage.displayed_game();
    let has_changed = last_game.replace(game.clone()).is_some_and(|before| before != *game);
    if has_changed && sentences.is_empty() {
        sentences.extend(whole_position(&view));
    }
    if view.cursor.wants_lines {
        sentences.extend(board_cells::lines_through(&view, view.cursor.cell(game.rules())));
    }
    let on_screen = screen_text(&view);
    for (now, before) in on_screen.iter().zip(&*announced) {
        if now != before {
            sentences.extend_from_slice(now);
        }
    }
    *announced = on_screen;

    if !sentences.is_empty() {
        let text = view.translate_all(sentences);
        // A live region speaks only when its text changes.
        announcement.0 = if text == announcement.0 { text + " " } else { text };
        redraws.request_redraw();
    }
}

fn last_move(view: &View, game: &Game) -> Vec<Phrase> {
    let side = !game.position().to_move();
    let about =
        |message_id, side, cell: Cell| phrase(message_id).with("side", side).with("cell", cell);
    let placed =
        game.moves().last().map(|&cell| about(MessageId::SidePlays, side, cell).into_sentence());
    let rung = game.last_rung_bell().map(|_| phrase(MessageId::SayBell).with("side", !side));
    let before = game.truncated(game.plies().saturating_sub(1));
    let vanished = game.last_vanished().iter().filter_map(|cell| before.position().mark_at(cell));
    let vanished = vanished.map(|mark| about(MessageId::SayVanished, mark.side, mark.cell));
    placed.into_iter().chain(rung).chain(vanished).chain(result(view, game)).collect()
}

fn result(view: &View, game: &Game) -> Option<Phrase> {
    // A move that the server has not confirmed may yet turn out to have been too late.
    if view.stage.live_game().is_some_and(|live| live.client.pending_move().is_some()) {
        return None;
    }
    match game.status() {
        Status::Playing => None,
        Status::Won(side) => Some(phrase(MessageId::SideWins).with("side", side).into_sentence()),
        Status::Drawn(reason) => {
            Some(phrase(MessageId::DrawnBecause).nest("reason", reason.phrase()))
        }
    }
}

/// Describes the whole board, for when it changes by something other than one move.
fn whole_position(view: &View) -> Vec<Phrase> {
    let game = view.stage.displayed_game();
    let turn =
        phrase(MessageId::SideToMove).with("side", game.position().to_move()).into_sentence();
    let is_notable = |&cell: &Cell| {
        game.position().mark_at(cell).is_some() || game.rules().kind_of(cell).is_some()
    };
    let cells = game
        .rules()
        .cells()
        .iter()
        .filter(is_notable)
        .flat_map(|cell| board_cells::describe(view, cell));
    cells.chain([result(view, game).unwrap_or(turn)]).collect()
}
