//! Requests that place a mark, for a person or for the computer.

use super::{
    context::RequestContext,
    exercises::{StudyRequest, attempt},
    live,
};
use crate::{
    app::model::{
        coach::ExplanationKind, exercise::Phase, interface::Notice, messages::GameEvent,
        rules_summary::rules_summary, stage::OnBoard, turn::TurnState,
    },
    coach::drill::Judgement,
    play::Beginning,
    rules::{Cell, Game, MoveError},
    text::{MessageId, Phrase, phrase},
};

#[derive(Clone, Debug, PartialEq)]
pub enum MoveRequest {
    Place(Cell),
    /// A typed name that no board has, such as `c9`.
    PlaceUnknown(String),
    PlayForMe,
    /// The result of a background task that was started when the stage was at `revision`.
    EngineResult {
        revision: u64,
        result: EngineResult,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum EngineResult {
    /// An opponent's move in the game in progress.
    ComputerMove(Cell),
    /// This is `None` if the board has no fair opening.
    Dealt(Option<Game>),
    /// The coach's verdict on a move in an exercise.
    Judged(Judgement),
}

impl MoveRequest {
    pub(super) fn apply(self, context: &mut RequestContext) {
        match self {
            Self::Place(cell) => place(context, cell),
            Self::PlaceUnknown(name) => {
                refuse(context, None, phrase(MessageId::RefusedOffBoard).with("cell", name));
            }
            Self::PlayForMe => play_for_me(context),
            Self::EngineResult { revision, .. } if revision != context.stage.revision() => {}
            Self::EngineResult { result: EngineResult::ComputerMove(cell), .. } => {
                play(context, cell)
            }
            Self::EngineResult { result: EngineResult::Dealt(opening), .. } => {
                apply_opening(context, opening)
            }
            Self::EngineResult { result: EngineResult::Judged(judgement), .. } => {
                attempt::apply_judgement(context, judgement);
            }
        }
    }
}

fn place(context: &mut RequestContext, cell: Cell) {
    // A press on the board during "Show me" or a playback only stops it.
    if context.stage.has_stoppable_demo() {
        context.change_stage();
        return;
    }
    // After a wrong move in an exercise, a press on the board takes that move back. In a level that costs a
    // star, and the press was probably meant as the next move.
    if context.stage.exercise().is_some_and(|exercise| matches!(exercise.phase, Phase::Wrong(_))) {
        if context.stage.level().is_some() {
            context.events.write(GameEvent::Refused(Some(cell)));
            return;
        }
        return StudyRequest::TakeBack.apply(context);
    }
    // In a review, the better move that has a dot is tried in place of the move that was made.
    if let Some(explanation) = context.coach.explanation(&context.stage, None)
        && let ExplanationKind::Played(played) = explanation.kind
        && played.better() == Some(cell)
    {
        let ply = explanation.ply;
        context.change_stage().jump(ply);
    }
    if let Some(reason) = refusal(context, cell) {
        let other_side = !context.stage.displayed_game().position().to_move();
        let reason = phrase(reason).with("cell", cell).with("side", other_side);
        return refuse(context, Some(cell), reason);
    }
    context.interface.offers_todays_board = false;
    context.interface.familiar_rule = Some(rules_summary(context.stage.displayed_game().rules()));
    context.dismiss_tip();
    match context.stage.on_board() {
        Some(OnBoard::Local(_)) => play(context, cell),
        Some(OnBoard::Live(_)) => live::play(context, cell),
        Some(OnBoard::Exercise(_)) => attempt::play_for_judging(context, cell),
        Some(OnBoard::Review(_)) => play_in_review(context, cell),
        None => {}
    }
}

/// Why the player may not play `cell` now, or `None` if they may.
fn refusal(context: &RequestContext, cell: Cell) -> Option<MessageId> {
    let stage = &context.stage;
    // A review can go on from the end of a game that was resigned, so only the board matters.
    if stage.review().is_some() {
        let is_over = stage.displayed_game().is_over();
        return if is_over { Some(MessageId::RefusedReview) } else { illegal_move(context, cell) };
    }
    if stage.exercise().is_some_and(|exercise| exercise.phase == Phase::Solved) {
        return Some(MessageId::RefusedSolved);
    }
    if stage.result().is_some() {
        return Some(MessageId::RefusedGameOver);
    }
    if let Some(reason) = stage.live_game().and_then(|live| live.reason_not_to_move()) {
        return Some(reason);
    }
    // The `TurnState` resource is a frame old, and an earlier request may have changed the turn.
    if !TurnState::of(stage).awaits_person() {
        return Some(MessageId::RefusedNotYourTurn);
    }
    illegal_move(context, cell)
}

fn illegal_move(context: &RequestContext, cell: Cell) -> Option<MessageId> {
    let shows_age = !context.stage.hides_age(&context.preferences);
    match context.stage.displayed_game().check(cell) {
        Err(MoveError::OffBoard) => Some(MessageId::RefusedOffBoard),
        Err(MoveError::NotYetGone(_)) if shows_age => Some(MessageId::RefusedNotYetGone),
        Err(MoveError::Lantern) => Some(MessageId::RefusedLantern),
        Err(MoveError::Home(_)) => Some(MessageId::RefusedHome),
        Err(_) => Some(MessageId::RefusedTaken),
        Ok(()) => None,
    }
}

fn refuse(context: &mut RequestContext, cell: Option<Cell>, reason: Phrase) {
    // The result on the card already says why no move can be made.
    let is_finished_level = context.stage.level().is_some() && context.stage.outcome().is_some();
    if !context.stage.is_finished_real_game() && !is_finished_level {
        context.interface.notice = Some(Notice::Refusal(reason));
    }
    context.events.write(GameEvent::Refused(cell));
}

fn play(context: &mut RequestContext, cell: Cell) {
    let is_helped = context.stage.awaits_play_for_me();
    let id_if_new = context.seeds.game_id();
    let mut has_moved = false;
    context.change_local_game(|session| {
        if is_helped {
            session.mark_as_helped();
        }
        has_moved = session.play(cell, id_if_new).is_ok();
    });
    if has_moved {
        context.report_move();
    }
}

fn play_in_review(context: &mut RequestContext, cell: Cell) {
    if let Some(review_state) = context.change_stage().review_mut() {
        review_state.play(cell);
    }
    context.report_move();
}

fn apply_opening(context: &mut RequestContext, opening: Option<Game>) {
    match opening {
        Some(opening) => context.change_local_game(|session| session.timeline = opening.into()),
        None => {
            context.change_local_game(|session| session.beginning = Beginning::EmptyBoard);
            context.show_notice(MessageId::NoFairOpening);
        }
    }
}

fn play_for_me(context: &mut RequestContext) {
    let stage = &context.stage;
    let is_in_dealt_opening =
        stage.local_game().is_some_and(|session| session.timeline.cursor() < session.dealt_plies());
    let has_move_to_make =
        stage.result().is_none() && stage.computer_to_move().is_none() && !is_in_dealt_opening;
    if !stage.is_real_game() || !has_move_to_make {
        return;
    }
    if stage.policy().allows_play_for_me {
        context.change_stage().ask_for_play_for_me();
    } else {
        context.show_notice(MessageId::NoHelpWithFriend);
    }
}
