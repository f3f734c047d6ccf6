//! The card on which the coach says why a move wins or loses.

use bevy_egui::egui::{Color32, Ui};

use super::{
    cards::notice,
    view::View,
    widgets::{self, Action, Icon},
};
use crate::{
    ai::Value,
    app::model::{DemoRequest, Dialog, Explanation, InterfaceRequest, Occasion},
    coach::review::{ReviewedMove, estimate_phrase},
    text::{MessageId, Phrase, phrase},
};

/// A card that stands alone shows any notice in place of its caption.
pub fn show(ui: &mut Ui, view: &View, stands_alone: bool) {
    widgets::card(ui, |ui| {
        let Some(explanation) = view.explanation() else {
            return widgets::paragraph(
                ui,
                view.translate(MessageId::CoachWorking),
                view.palette.muted,
            );
        };
        let (caption, ink) = match notice(view) {
            Some((text, ink)) if stands_alone => (vec![text], ink),
            _ => caption(view, explanation),
        };
        let colour = match explanation.occasion {
            Occasion::Played(played) if played.value == Value::Unknown && played.is_costly() => {
                view.palette.grade(played.grade)
            }
            Occasion::Played(played) => view.palette.value(played.value),
            _ => view.palette.value(explanation.why.value),
        };
        let has_line = explanation.why.variation.len() > 1;
        let show_me = has_line
            .then(|| Action::new(MessageId::ShowMe, DemoRequest::show(explanation, &view.stage)));
        let key = Action::new(MessageId::Legend, InterfaceRequest::ShowDialog(Dialog::Legend))
            .icon(Icon::Help);
        let key = (view.coach.gives_hints() && view.stage.exercise().is_none()).then_some(key);
        widgets::with_button(ui, view, show_me, |ui| {
            widgets::with_button(ui, view, key, |ui| {
                widgets::heading(ui, view.translate(explanation.headline()), colour);
                widgets::paragraph(ui, view.translate_all(caption), ink);
            });
        });
        let sentences = explanation.sentences();
        if !sentences.is_empty() {
            widgets::paragraph(ui, view.translate_all(sentences), view.palette.text);
        }
    });
}

fn caption(view: &View, explanation: Explanation) -> (Vec<Phrase>, Color32) {
    let estimate = view.coach.insight().and_then(|insight| insight.analysis.estimate());
    let about = |words| phrase(words).with("side", explanation.why.mover);
    let caption = match (explanation.occasion, estimate) {
        (Occasion::Played(played), _) => {
            return (judgement(played), view.palette.grade(played.grade));
        }
        (Occasion::PointedAt, _) => about(MessageId::CoachOther),
        _ if view.stage.exercise().is_some() => about(MessageId::CoachPlayThis),
        (_, Some(estimate)) if explanation.why.value == Value::Unknown => {
            phrase(MessageId::CoachUnproved).nest("estimate", estimate_phrase(estimate))
        }
        _ => about(MessageId::CoachBest),
    };
    (vec![caption], view.palette.muted)
}

fn judgement(played: &ReviewedMove) -> Vec<Phrase> {
    // The headline of an unproved move has given its grade already.
    let mut sentences = vec![if played.is_proved {
        let grade = played.grade.phrase(true);
        phrase(MessageId::ReviewVerdict).with("side", played.side).nest("verdict", grade)
    } else {
        phrase(MessageId::SaySentence).nest("text", estimate_phrase(played.estimate))
    }];
    let better = played.all_better();
    if !better.is_empty() {
        let cells = better.iter().take(4).map(Phrase::verbatim);
        sentences.push(phrase(MessageId::ReviewBestWas).list("cells", cells));
    }
    sentences
}
