//! Starting, pausing and resigning the game in progress.

use super::{settings::SettingChange, writer::Writer};
use crate::{
    app::model::stage::Activity,
    rules::{GameResult, Rules},
    store::{Lineup, Pairing, Session},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameRequest {
    /// The same players and rules again. After a finished game they swap sides.
    New,
    Start(Rules, Lineup),
    /// As `Start`, with hints switched off.
    StartUnaided(Rules, Lineup),
    TogglePause,
    Resign,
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
            Self::Resign => resign(writer),
            Self::ResetScore => reset_score(writer),
        }
    }
}

fn new_game(writer: &mut Writer) {
    if !writer.stage.is_playing() {
        return;
    }
    let session = &writer.stage.session;
    let lineup = if session.is_over() { session.lineup.swapped() } else { session.lineup };
    let rules = session.rules();
    start(writer, rules, lineup);
}

pub(super) fn start(writer: &mut Writer, rules: Rules, lineup: Lineup) {
    let session = Session::new(writer.seeds.game_id(), rules, lineup, writer.seeds.seed());
    show(writer, session);
}

/// Puts `session` on the board. The game that was there has its own place, and stays in it.
pub(super) fn show(writer: &mut Writer, session: Session) {
    writer.interface.dialog = None;
    let stage = writer.revise();
    stage.session = session;
    stage.activity = Activity::Play;
}

fn toggle_pause(writer: &mut Writer) {
    if writer.stage.is_playing() && writer.stage.session.policy().allows_pause {
        let session = &mut writer.revise().session;
        session.paused = !session.paused;
    }
}

fn resign(writer: &mut Writer) {
    writer.interface.close_dialog();
    if writer.stage.is_playing() && writer.stage.session.policy().allows_resigning {
        let session = &mut writer.revise().session;
        session.end_early(GameResult::resignation_of(session.lineup.first_plays));
    }
}

fn reset_score(writer: &mut Writer) {
    writer.saves.reset_score(Pairing::of(&writer.stage.session));
    writer.interface.close_dialog();
}

/// Hints that were on over an unfinished game have helped it, whether or not they stay on.
pub(super) fn note_hints(writer: &mut Writer) {
    let stage = &writer.stage;
    if stage.is_playing() && stage.wants_hints(&writer.preferences) && !stage.session.is_over() {
        writer.stage.session.note_help();
    }
}
