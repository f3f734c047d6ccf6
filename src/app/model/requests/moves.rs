//! Placing a mark, whoever places it.

use super::{attempt, live, writer::Writer};
use crate::{
    ai::Opening,
    app::model::{
        exercise::Phase, interface::Notice, messages::GameEvent, stage::Activity, turn::TurnState,
    },
    coach::drill::Judgement,
    rules::{Cell, MoveError},
    text::{Phrase, Words, phrase},
};

#[derive(Clone, Debug, PartialEq)]
pub enum MoveRequest {
    Place(Cell),
    /// A typed name that no board has, such as `c9`.
    PlaceUnknown(String),
    PlayForMe,
    /// What a task made of the stage as it was at `revision`.
    Answer {
        revision: u64,
        answer: Answer,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// An opponent's move in the game in progress.
    ComputerMove(Cell),
    Dealt(Opening),
    /// The coach's verdict on a move in an exercise.
    Judged(Judgement),
}

impl MoveRequest {
    pub(super) fn apply(self, writer: &mut Writer) {
        match self {
            Self::Place(cell) => place(writer, cell),
            Self::PlaceUnknown(name) => {
                refuse(writer, None, phrase(Words::RefusedOffBoard).with("cell", name));
            }
            Self::PlayForMe => play_for_me(writer),
            Self::Answer { revision, .. } if revision != writer.stage.revision => {}
            Self::Answer { answer: Answer::ComputerMove(cell), .. } => play(writer, cell),
            Self::Answer { answer: Answer::Dealt(opening), .. } => lay_out(writer, opening),
            Self::Answer { answer: Answer::Judged(judgement), .. } => {
                attempt::conclude(writer, judgement);
            }
        }
    }
}

fn place(writer: &mut Writer, cell: Cell) {
    // A press on the board during "Show me" only brings the game back.
    if writer.stage.show_me().is_some() {
        writer.revise();
        return;
    }
    // After a wrong move, it takes that move back.
    if writer.stage.exercise().is_some_and(|exercise| matches!(exercise.phase, Phase::Wrong(_))) {
        return attempt::retry(writer);
    }
    match refusal(writer, cell) {
        Some(reason) => refuse(writer, Some(cell), phrase(reason).with("cell", cell)),
        None if writer.stage.is_playing() => play(writer, cell),
        None if writer.stage.live_on_board().is_some() => live::play(writer, cell),
        None => attempt::make(writer, cell),
    }
}

fn refusal(writer: &Writer, cell: Cell) -> Option<Words> {
    let stage = &writer.stage;
    if matches!(stage.activity, Activity::Review(_)) {
        return Some(Words::RefusedReview);
    }
    // The resource is a frame old, and an earlier request may have passed the turn since.
    let is_persons_turn = TurnState::of(stage).awaits_person();
    let shows_age = !stage.hides_age(&writer.preferences);
    match stage.shown().check(cell) {
        _ if stage.exercise().is_some_and(|exercise| exercise.phase == Phase::Solved) => {
            Some(Words::RefusedSolved)
        }
        _ if stage.result().is_some() => Some(Words::RefusedGameOver),
        _ if stage.live_on_board().is_some_and(|live| live.own_side().is_none()) => {
            Some(Words::RefusalNotSeated)
        }
        _ if !is_persons_turn => Some(Words::RefusedNotYourTurn),
        Err(MoveError::OffBoard) => Some(Words::RefusedOffBoard),
        Err(MoveError::NotYetGone(_)) if shows_age => Some(Words::RefusedNotYetGone),
        Err(_) => Some(Words::RefusedTaken),
        Ok(()) => None,
    }
}

fn refuse(writer: &mut Writer, cell: Option<Cell>, reason: Phrase) {
    writer.interface.notice = Some(Notice::Refusal(reason));
    writer.events.write(GameEvent::Refused(cell));
}

fn play(writer: &mut Writer, cell: Cell) {
    let is_helped = writer.stage.awaits_play_for_me;
    let spare_id = writer.seeds.game_id();
    let session = &mut writer.revise().session;
    if session.play(cell, spare_id).is_ok() {
        if is_helped {
            session.note_help();
        }
        writer.report_move();
    }
}

fn lay_out(writer: &mut Writer, opening: Opening) {
    writer.revise().session.timeline = opening.game.into();
    if !opening.is_level {
        writer.tell(Words::NoLevelOpening);
    }
}

fn play_for_me(writer: &mut Writer) {
    let stage = &writer.stage;
    if stage.live_on_board().is_some() {
        return writer.tell(Words::NoHelpWithFriend);
    }
    if !stage.is_playing()
        || stage.computer_to_move().is_some()
        || stage.session.timeline.cursor() < stage.session.dealt_plies()
        || stage.session.shown_result().is_some()
    {
        return;
    }
    if stage.session.policy().allows_play_for_me {
        writer.revise().awaits_play_for_me = true;
    } else {
        writer.tell(Words::NoHelpWithFriend);
    }
}
