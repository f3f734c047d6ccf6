//! Starting, pausing and resigning the game in progress.

use super::{live, settings::SettingChange, writer::Writer};
use crate::{
    ai::{Opening, Opponent},
    app::model::stage::Activity,
    rules::{GameResult, Rules},
    store::{Beginning, Lineup, Pairing, Session},
    text::Words,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameRequest {
    /// The same players and rules again. After a finished game they swap sides.
    New,
    Start(Rules, Lineup),
    /// As `Start`, from the empty board or from a dealt opening.
    StartFrom(Beginning, Rules, Lineup),
    /// The same players and rules again, on the same sides, with hints switched off.
    RetryUnaided,
    /// The real game against Perfect that ends the lessons.
    FinalTest,
    TogglePause,
    Resign,
    ResetScore,
}

impl GameRequest {
    pub(super) fn apply(self, writer: &mut Writer) {
        match self {
            Self::New => new_game(writer),
            Self::Start(rules, lineup) => start(writer, rules, lineup),
            Self::StartFrom(beginning, rules, lineup) => {
                start_from(writer, beginning, rules, lineup)
            }
            Self::RetryUnaided => retry_unaided(writer),
            Self::FinalTest => final_test(writer),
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
    let (rules, beginning) = (session.rules(), session.beginning);
    let lineup = if session.is_over() { session.lineup.swapped() } else { session.lineup };
    match beginning {
        Beginning::FinalTest if session.passes_final_test() != Some(true) => final_test(writer),
        Beginning::Dealt if session.is_over() => {
            let opening = session.timeline.whole().truncated(Opening::PLIES);
            start_from(writer, Beginning::Replayed, rules, lineup);
            writer.stage.session.timeline = opening.into();
        }
        _ => start_from(writer, beginning.afresh(), rules, lineup),
    }
}

fn retry_unaided(writer: &mut Writer) {
    SettingChange::Hints(false).apply(writer);
    let session = &writer.stage.session;
    let (rules, lineup) = (session.rules(), session.lineup);
    match session.beginning {
        Beginning::FinalTest => final_test(writer),
        beginning => start_from(writer, beginning.afresh(), rules, lineup),
    }
}

fn final_test(writer: &mut Writer) {
    SettingChange::Hints(false).apply(writer);
    start_from(writer, Beginning::FinalTest, Rules::VANISHING, Lineup::against(Opponent::Perfect));
    writer.tell(Words::FinalTestRule);
}

pub(super) fn start(writer: &mut Writer, rules: Rules, lineup: Lineup) {
    start_from(writer, Beginning::EmptyBoard, rules, lineup);
}

fn start_from(writer: &mut Writer, beginning: Beginning, rules: Rules, lineup: Lineup) {
    let session = Session::new(writer.seeds.game_id(), rules, lineup, writer.seeds.seed());
    show(writer, Session { beginning, ..session });
}

/// Puts `session` on the board. The game that was there has its own place, and stays in it.
pub(super) fn show(writer: &mut Writer, session: Session) {
    writer.interface.dialog = None;
    live::leave(writer);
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
