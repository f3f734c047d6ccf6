//! The card on which the coach says why a move wins or loses.

use bevy_egui::egui::{Color32, Ui};

use super::{
    cards::notice,
    view::View,
    widgets::{self, Action, Icon},
};
use crate::{
    ai::Value,
    app::model::{DemoRequest, Dialog, Explanation, ExplanationKind, InterfaceRequest},
    coach::review::{ReviewedMove, estimate_phrase},
    text::{MessageId, Phrase, phrase},
};

const MAX_BETTER_MOVES_LISTED: usize = 4;

/// If this is the only card on the screen, any notice replaces its caption.
pub fn show(ui: &mut Ui, view: &View, is_only_card: bool) {
    widgets::card(ui, |ui| {
        let Some(explanation) = view.explanation() else {
            return widgets::paragraph(
                ui,
                view.translate(MessageId::CoachWorking),
                view.palette.muted,
            );
        };
        let (caption, caption_colour) = match notice(view) {
            Some((text, caption_colour)) if is_only_card => (vec![text], caption_colour),
            _ => caption(view, explanation),
        };
        let headline_colour = match explanation.kind {
            ExplanationKind::Played(played)
                if played.value == Value::Unknown && played.is_costly() =>
            {
                view.palette.grade(played.grade)
            }
            ExplanationKind::Played(played) => view.palette.value(played.value),
            _ => view.palette.value(explanation.why.value),
        };
        widgets::with_button(ui, view, show_me_button(view, explanation), |ui| {
            widgets::with_button(ui, view, legend_button(view), |ui| {
                widgets::heading(ui, view.translate(explanation.headline()), headline_colour);
                widgets::paragraph(ui, view.translate_all(caption), caption_colour);
            });
        });
        let sentences = explanation.sentences();
        if !sentences.is_empty() {
            widgets::paragraph(ui, view.translate_all(sentences), view.palette.text);
        }
    });
}

fn show_me_button(view: &View, explanation: Explanation) -> Option<Action> {
    if explanation.why.variation.len() <= 1 {
        return None;
    }
    Some(Action::new(MessageId::ShowMe, DemoRequest::show(explanation, &view.stage)))
}

fn legend_button(view: &View) -> Option<Action> {
    if !view.coach.gives_hints() || view.stage.exercise().is_some() {
        return None;
    }
    let show_legend = InterfaceRequest::ShowDialog(Dialog::Legend);
    Some(Action::new(MessageId::Legend, show_legend).icon(Icon::Help))
}

fn caption(view: &View, explanation: Explanation) -> (Vec<Phrase>, Color32) {
    let estimate = view.coach.insight().and_then(|insight| insight.analysis.estimate());
    let with_side = |message_id| phrase(message_id).with("side", explanation.why.mover);
    let caption = match explanation.kind {
        ExplanationKind::Played(played) => {
            return (judgement(played), view.palette.grade(played.grade));
        }
        ExplanationKind::PointedAt => with_side(MessageId::CoachOther),
        ExplanationKind::Recommended => {
            if view.stage.exercise().is_some() {
                with_side(MessageId::CoachPlayThis)
            } else if let Some(estimate) = estimate
                && explanation.why.value == Value::Unknown
            {
                phrase(MessageId::CoachUnproved).nest("estimate", estimate_phrase(estimate))
            } else {
                with_side(MessageId::CoachBest)
            }
        }
    };
    (vec![caption], view.palette.muted)
}

fn judgement(played: &ReviewedMove) -> Vec<Phrase> {
    // For an unproved move the headline already gives the grade, so this gives the estimate.
    let mut sentences = vec![if played.is_proved {
        let grade = played.grade.phrase(true);
        phrase(MessageId::ReviewVerdict).with("side", played.side).nest("verdict", grade)
    } else {
        phrase(MessageId::SaySentence).nest("text", estimate_phrase(played.estimate))
    }];
    let better = played.all_better();
    if !better.is_empty() {
        let cells = better.iter().take(MAX_BETTER_MOVES_LISTED).map(Phrase::verbatim);
        sentences.push(phrase(MessageId::ReviewBestWas).list("cells", cells));
    }
    sentences
}
