//! Starting, pausing and resigning the game in progress.

use super::{live, settings::SettingChange, writer::Writer};
use crate::{
    ai::Opponent,
    app::model::stage::{Activity, OnBoard},
    play::{Beginning, Lineup, Session},
    rules::{GameResult, Rules, Side},
    store::Pairing,
    text::MessageId,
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
    /// Switches hints on or off for the game on the board.
    ShowHints(bool),
    TogglePause,
    Resign,
    /// The player says which side they are, in a game that came from a link.
    ConfirmSide(Side),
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
            Self::ShowHints(is_on) => show_hints(writer, is_on),
            Self::TogglePause => toggle_pause(writer),
            Self::Resign => resign(writer),
            Self::ConfirmSide(side) => {
                writer.change_local_game(|session| session.confirm_side(side))
            }
            Self::ResetScore => reset_score(writer),
        }
    }
}

fn new_game(writer: &mut Writer) {
    let Some(session) = writer.stage.local_game() else { return };
    if session.beginning == Beginning::FinalTest && session.passes_final_test() != Some(true) {
        return final_test(writer);
    }
    let next = session.next_game(writer.seeds.game_id(), writer.seeds.seed());
    show(writer, next);
}

fn retry_unaided(writer: &mut Writer) {
    let Some(&Session { beginning, lineup, .. }) = writer.stage.local_game() else { return };
    let rules = writer.stage.shown().rules();
    SettingChange::Hints(false).apply(writer);
    match beginning {
        Beginning::FinalTest => final_test(writer),
        beginning => start_from(writer, beginning.of_new_game(), rules, lineup),
    }
}

fn final_test(writer: &mut Writer) {
    SettingChange::Hints(false).apply(writer);
    start_from(writer, Beginning::FinalTest, Rules::VANISHING, Lineup::against(Opponent::Perfect));
    writer.tell(MessageId::FinalTestRule);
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
    *writer.stage.saved_game_mut() = session;
    writer.go_to(Activity::LocalGame);
}

fn show_hints(writer: &mut Writer, is_on: bool) {
    match writer.stage.on_board() {
        Some(OnBoard::Local(session)) if session.policy().allows_hints || !is_on => {
            SettingChange::Hints(is_on).apply(writer);
        }
        Some(OnBoard::Local(_) | OnBoard::Live(_)) => writer.tell(MessageId::NoHelpWithFriend),
        Some(OnBoard::Review(_)) => {
            if let Some(reviewing) = writer.stage.review_mut() {
                reviewing.shows_hints = is_on;
            }
        }
        Some(OnBoard::Exercise(_)) | None => {}
    }
}

fn toggle_pause(writer: &mut Writer) {
    if writer.stage.policy().allows_pause {
        writer.change_local_game(|session| session.paused = !session.paused);
    }
}

fn resign(writer: &mut Writer) {
    writer.interface.close_dialog();
    if !writer.stage.policy().allows_resigning {
        return;
    }
    match writer.stage.live_game() {
        Some(_) => live::resign(writer),
        None => writer.change_local_game(|session| {
            session.end_early(GameResult::resignation_of(session.lineup.first_plays));
        }),
    }
}

fn reset_score(writer: &mut Writer) {
    if let Some(session) = writer.stage.local_game() {
        writer.saves.reset_score(Pairing::of(session));
    }
    writer.interface.close_dialog();
}

/// Hints that have been shown during a game count as help, even if they are then switched off.
pub(super) fn note_hints(writer: &mut Writer) {
    if writer.stage.shows_hints(&writer.preferences)
        && let Some(session) = writer.stage.local_game_mut()
    {
        session.note_help();
    }
}
