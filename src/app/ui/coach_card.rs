//! The card on which the coach says why a move wins or loses, and the buttons that go with it.

use super::{
    cards::{self, Card},
    prelude::*,
};
use crate::{
    ai::{RankedMove, Value},
    coach::{grade::Grade, review::estimate_phrase, reviewed_move::ReviewedMove},
};

const MAX_BETTER_MOVES_LISTED: usize = 4;

/// The most important sentences come first, because a small screen leaves out the last ones. If this
/// is the only card on the screen, it also carries any warning that a draw is near.
pub fn card(view: &View, is_only_card: bool) -> Card {
    let palette = &view.palette;
    let Some(explanation) = view.explanation() else {
        return Card::panel((phrase(MessageId::CoachWorking), palette.muted));
    };
    let headline_colour = match explanation.kind {
        ExplanationKind::Played(played) if played.value == Value::Unknown && played.is_costly() => {
            palette.grade(played.grade)
        }
        ExplanationKind::Played(played) => palette.value(played.value),
        _ => palette.value(explanation.why.value),
    };
    let mut card = Card::panel((explanation.headline(), headline_colour));
    if is_only_card && let Some((warning, colour)) = cards::draw_warning(view) {
        card = card.with([warning], colour);
    }
    match explanation.kind {
        ExplanationKind::Played(played) => card
            .with(judgement(played), palette.grade(played.grade))
            .with(explanation.sentences(), palette.text),
        ExplanationKind::Recommended if view.coach.ranking().len() > 1 => {
            card.with(ranking(view), palette.selected).with(explanation.sentences(), palette.text)
        }
        ExplanationKind::PointedAt | ExplanationKind::Recommended => card
            .with(explanation.sentences(), palette.text)
            .with([caption(view, explanation)], palette.muted),
    }
}

/// Lists the best moves, each with its value or, if that is not known, the mover's chances.
pub fn ranking(view: &View) -> Option<Phrase> {
    let side = view.stage.displayed_game().position().to_move();
    let describe = |ranked: &RankedMove| {
        let worth = match ranked.value {
            Value::Unknown => {
                phrase(MessageId::Percent).count("percent", ranked.estimate.percent_of(side))
            }
            value => value.phrase(),
        };
        phrase(MessageId::RankedMove).with("cell", ranked.cell).nest("worth", worth)
    };
    let moves = view.coach.ranking();
    let sentence = phrase(MessageId::Ranking).with("side", side);
    (moves.len() > 1).then(|| sentence.list("moves", moves.iter().map(describe)))
}

pub fn hints_switch(view: &View) -> Action {
    let is_on = view.stage.shows_hints(&view.preferences);
    Action::new(MessageId::Hints, GameRequest::ShowHints(!is_on)).chosen(is_on)
}

/// While the coach has no moves to show, the button is disabled and not left out, so that the buttons
/// beside it stay where they are.
pub fn show_me_button(view: &View) -> Action {
    match view.explanation() {
        Some(explanation) if explanation.why.variation.len() > 1 => {
            Action::new(MessageId::ShowMe, DemoRequest::show(explanation, &view.stage))
        }
        _ => Action::new(MessageId::ShowMe, DemoRequest::Stop).enabled(false),
    }
}

pub fn legend_button() -> Action {
    Action::new(MessageId::Legend, Dialog::Legend).in_more()
}

fn caption(view: &View, explanation: Explanation) -> Phrase {
    let estimate = view.coach.insight().and_then(|insight| insight.analysis.estimate());
    let with_side = |message_id| phrase(message_id).with("side", explanation.why.mover);
    if matches!(explanation.kind, ExplanationKind::PointedAt) {
        with_side(MessageId::CoachOther)
    } else if view.stage.exercise().is_some() {
        with_side(MessageId::CoachPlayThis)
    } else if let Some(estimate) = estimate
        && explanation.why.value == Value::Unknown
    {
        phrase(MessageId::CoachUnproved).nest("estimate", estimate_phrase(estimate))
    } else {
        with_side(MessageId::CoachBest)
    }
}

fn judgement(played: &ReviewedMove) -> Vec<Phrase> {
    // For an unproved move the headline already gives the grade, so this gives the estimate.
    let mut sentences = vec![if played.value.is_loss() && played.grade == Grade::Best {
        phrase(MessageId::ReviewNothingBetter).with("side", played.side)
    } else if played.only_loses_sooner() {
        phrase(MessageId::ReviewLosesSooner).with("side", played.side)
    } else if played.loses() && !played.is_proved && !played.is_costly() {
        phrase(MessageId::ReviewProbablyLost).with("side", played.side)
    } else if played.is_proved {
        let grade = phrase(played.grade_name());
        phrase(MessageId::ReviewVerdict).with("side", played.side).nest("verdict", grade)
    } else if played.wins() || played.loses() {
        phrase(MessageId::ReviewProvedLater)
    } else {
        estimate_phrase(played.estimate).into_sentence()
    }];
    let better = played.all_better();
    if !better.is_empty() {
        let cells = better.iter().take(MAX_BETTER_MOVES_LISTED).map(Phrase::verbatim);
        sentences.push(phrase(MessageId::ReviewBestWas).list("cells", cells));
    }
    if played.overrules_hint() {
        sentences.push(phrase(MessageId::ReviewOverrulesHint));
    }
    sentences
}
