//! Placing a mark, whoever places it.

use super::{attempt, live, writer::Writer};
use crate::{
    ai::Opening,
    app::model::{
        exercise::Phase, interface::Notice, messages::GameEvent, stage::OnBoard, turn::TurnState,
    },
    coach::drill::Judgement,
    rules::{Cell, MoveError},
    text::{MessageId, Phrase, phrase},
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
                refuse(writer, None, phrase(MessageId::RefusedOffBoard).with("cell", name));
            }
            Self::PlayForMe => play_for_me(writer),
            Self::Answer { revision, .. } if revision != writer.stage.revision() => {}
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
    if let Some(reason) = refusal(writer, cell) {
        return refuse(writer, Some(cell), phrase(reason).with("cell", cell));
    }
    match writer.stage.on_board() {
        Some(OnBoard::Local(_)) => play(writer, cell),
        Some(OnBoard::Live(_)) => live::play(writer, cell),
        Some(OnBoard::Exercise(_)) => attempt::make(writer, cell),
        Some(OnBoard::Review(_)) | None => {}
    }
}

fn refusal(writer: &Writer, cell: Cell) -> Option<MessageId> {
    let stage = &writer.stage;
    if stage.review().is_some() {
        return Some(MessageId::RefusedReview);
    }
    // The resource is a frame old, and an earlier request may have passed the turn since.
    let is_persons_turn = TurnState::of(stage).awaits_person();
    let shows_age = !stage.hides_age(&writer.preferences);
    match stage.shown().check(cell) {
        _ if stage.exercise().is_some_and(|exercise| exercise.phase == Phase::Solved) => {
            Some(MessageId::RefusedSolved)
        }
        _ if stage.result().is_some() => Some(MessageId::RefusedGameOver),
        _ if stage.live_game().is_some_and(|live| live.own_side().is_none()) => {
            Some(MessageId::RefusalNotSeated)
        }
        _ if !is_persons_turn => Some(MessageId::RefusedNotYourTurn),
        Err(MoveError::OffBoard) => Some(MessageId::RefusedOffBoard),
        Err(MoveError::NotYetGone(_)) if shows_age => Some(MessageId::RefusedNotYetGone),
        Err(_) => Some(MessageId::RefusedTaken),
        Ok(()) => None,
    }
}

fn refuse(writer: &mut Writer, cell: Option<Cell>, reason: Phrase) {
    writer.interface.notice = Some(Notice::Refusal(reason));
    writer.events.write(GameEvent::Refused(cell));
}

fn play(writer: &mut Writer, cell: Cell) {
    let is_helped = writer.stage.awaits_play_for_me();
    let spare_id = writer.seeds.game_id();
    let mut has_moved = false;
    writer.change_local_game(|session| {
        if is_helped {
            session.note_help();
        }
        has_moved = session.play(cell, spare_id).is_ok();
    });
    if has_moved {
        writer.report_move();
    }
}

fn lay_out(writer: &mut Writer, opening: Opening) {
    writer.change_local_game(|session| session.timeline = opening.game.into());
    if !opening.is_level {
        writer.tell(MessageId::NoLevelOpening);
    }
}

fn play_for_me(writer: &mut Writer) {
    let stage = &writer.stage;
    let is_before_own_moves =
        stage.local_game().is_some_and(|session| session.timeline.cursor() < session.dealt_plies());
    let has_move_to_make =
        stage.result().is_none() && stage.computer_to_move().is_none() && !is_before_own_moves;
    if !stage.is_real_game() || !has_move_to_make {
        return;
    }
    if stage.policy().allows_play_for_me {
        writer.revise().ask_for_play_for_me();
    } else {
        writer.tell(MessageId::NoHelpWithFriend);
    }
}
