//! Starting, pausing, finishing and scoring the game in progress.

use chrono::Utc;

use super::{settings::SettingChange, writer::Writer};
use crate::{
    ai::Opponent,
    app::model::stage::Activity,
    rules::{Rules, Side, Status},
    store::{Lineup, SavedGame, Session},
};

/// A game of no more plies than this is dropped when the player starts another.
const FALSE_START: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameRequest {
    /// The same players and rules again. After a finished game they swap sides.
    New,
    Start(Rules, Lineup),
    /// As `Start`, with hints switched off.
    StartUnaided(Rules, Lineup),
    TogglePause,
    ResetScore,
}

impl GameRequest {
    pub(super) fn apply(self, writer: &mut Writer) {
        match self {
            Self::New => new_game(writer),
            Self::Start(rules, lineup) => start(writer, rules, lineup),
            Self::StartUnaided(rules, lineup) => {
                SettingChange::Hints(false).apply(writer);
                start(writer, rules, lineup);
            }
            Self::TogglePause => toggle_pause(writer),
            Self::ResetScore => reset_score(writer),
        }
    }
}

fn new_game(writer: &mut Writer) {
    if !writer.stage.is_playing() {
        return;
    }
    let session = &writer.stage.session;
    let is_rematch = session.timeline.whole().is_over();
    let lineup = if is_rematch { session.lineup.swapped() } else { session.lineup };
    let rules = session.rules();
    start(writer, rules, lineup);
}

fn start(writer: &mut Writer, rules: Rules, lineup: Lineup) {
    // One stray key must not cost a game, but a false start is not worth keeping.
    let is_false_start = writer.stage.session.timeline.whole().plies() <= FALSE_START;
    if !(writer.stage.is_playing() && is_false_start) {
        archive_if_unfinished(writer);
    }
    let session = Session::new(rules, lineup, writer.seeds.seed());
    begin(writer, session);
}

/// Makes `session` the game in progress, and shows it.
pub(super) fn begin(writer: &mut Writer, session: Session) {
    writer.interface.dialog = None;
    let stage = writer.revise();
    stage.session = session;
    stage.activity = Activity::Play;
    stage.is_paused = false;
}

fn toggle_pause(writer: &mut Writer) {
    if writer.stage.is_playing() && !writer.stage.session.lineup.has_person() {
        let stage = writer.revise();
        stage.is_paused = !stage.is_paused;
    }
}

fn reset_score(writer: &mut Writer) {
    let session = &writer.stage.session;
    writer.saves.update_scores(|scores| scores.reset(session.lineup, session.rules()));
    writer.interface.close_dialog();
}

/// Hints that were on over an unfinished game have helped it, whether or not they stay on.
pub(super) fn note_hints(writer: &mut Writer) {
    let stage = &writer.stage;
    let is_open = stage.is_playing() && !stage.session.timeline.whole().is_over();
    if writer.preferences.settings.hints && is_open && stage.session.lineup.has_person() {
        writer.stage.session.helped = true;
    }
}

/// Archives and scores the game in progress, if it has just ended in a new way.
pub(super) fn record_ending(writer: &mut Writer) {
    if !writer.stage.session.note_ending() {
        return;
    }
    archive(writer);
    let session = &writer.stage.session;
    if !session.scores() {
        return;
    }
    let status = session.timeline.shown().status();
    writer.saves.update_scores(|scores| scores.add(session.lineup, session.rules(), status));
    let is_final_test =
        session.lineup == Lineup::against(Opponent::Perfect) && session.rules() == Rules::VANISHING;
    if is_final_test && status == Status::Won(Side::X) && !session.helped {
        writer.saves.update_progress(|progress| progress.beat_perfect = true);
    }
}

/// Puts the game in progress among the past games, if replacing it would otherwise lose it.
pub(super) fn archive_if_unfinished(writer: &mut Writer) {
    if writer.stage.session.is_unfinished() {
        archive(writer);
    }
}

fn archive(writer: &mut Writer) {
    let game = SavedGame::new(writer.stage.session.clone(), Utc::now(), writer.seeds.seed());
    writer.archive.save(game, &mut writer.saves.store);
}
