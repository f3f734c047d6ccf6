//! A review as a source of exercises: each is a second try at one of the player's costly moves. Nothing is
//! recorded of them.

use crate::{
    ai::Value,
    app::model::{
        exercise::{Exercise, Source},
        requests::context::RequestContext,
        review_state::ReviewState,
        stage::Activity,
    },
    coach::drill::{Drill, ExerciseSpec, Goal},
    text::{MessageId, phrase},
};

/// Starts with the blunder that is on the board, or else with the one that decided the game. The
/// others follow in order, wrapping round to the start of the game.
pub fn open_first(context: &mut RequestContext) {
    let Some(review) = context.stage.review() else { return };
    let Some(report) = &context.coach.report else { return };
    let mut plies = review.blunders(&report.review);
    let preferred = [review.timeline.cursor().checked_sub(1), report.review.turning_ply()];
    let first = preferred
        .into_iter()
        .flatten()
        .find_map(|wanted| plies.iter().position(|&ply| ply == wanted));
    plies.rotate_left(first.unwrap_or(0));
    open(context, Box::new(review.clone()), &plies);
}

/// Opens the blunder at the first of `plies`, or goes back to the review if there is none left.
pub fn open(context: &mut RequestContext, review: Box<ReviewState>, plies: &[usize]) {
    let blunder =
        plies.first().and_then(|&ply| Some((ply, context.coach.report.as_ref()?.review.get(ply)?)));
    let Some((ply, played)) = blunder else { return context.go_to(Activity::Review(review)) };
    let task = match played.analysis.value() {
        Some(Value::Win(_)) => MessageId::BlunderFindWin,
        _ if played.is_proved => MessageId::BlunderFindBetter,
        _ => MessageId::BlunderFindStronger,
    };
    let spec = ExerciseSpec {
        drill: Drill::new(review.timeline.whole().truncated(ply), Goal::improving_on(played)),
        is_guided: false,
        task: phrase(task).with("cell", played.cell),
        success_message: phrase(MessageId::BlunderMended),
    };
    let source = Source::Blunder { review, later: plies[1..].into() };
    context.start_exercise(Exercise::new(spec, source));
}
