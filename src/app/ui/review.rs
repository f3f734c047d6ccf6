//! The panels of a game under review.

use bevy_egui::egui::{Align, Color32, Id, Sense, Ui, UiBuilder, vec2};
use egui_plot::{HLine, Line, Plot, PlotBounds, Points, VLine};

use super::{
    View, cards, play, theme,
    widgets::{self, Action},
};
use crate::{
    app::{
        request::{Request, Study},
        stage::Reviewing,
    },
    coach::review::{Review, Verdict},
    rules::Side,
    text::{Phrase, phrase},
};

/// Shows the graph, and returns the actions.
pub fn header(ui: &mut Ui, view: &View, reviewing: &Reviewing) -> Vec<Action> {
    let (rect, report) = (ui.max_rect(), view.coach.report.as_ref());
    ui.painter().rect_filled(rect, theme::ROUNDING, theme::CARD);
    let close = rect.with_min_x(rect.right() - theme::TOUCH);
    if widgets::pressable(
        ui,
        Id::new("close review"),
        close,
        &view.say("review-close"),
        theme::CARD,
    )
    .clicked()
    {
        view.ask(Request::Study(Study::Leave));
    }
    widgets::fitted_text(ui, close, Align::Center, "×".into(), theme::regular(24.0), theme::MUTED);
    if let Some(report) = report {
        widgets::within(ui, "graph", rect.with_max_x(close.left()), |ui| {
            graph(ui, view, &report.review, reviewing.timeline.cursor())
        });
    }
    let has_blunders = report.is_some_and(|report| !reviewing.blunders(&report.review).is_empty());
    vec![
        Action::new("previous", Request::Undo).enabled(view.stage.undo_target().is_some()),
        Action::new("next", Request::Redo).enabled(view.stage.redo_target().is_some()),
        play::hints_switch(view).rank(2),
        Action::new("back", Request::Study(Study::Leave)).rank(4),
        Action::new("share", Request::Share).rank(3),
        Action::new("try-again", Request::Study(Study::Blunders)).primary().enabled(has_blunders),
    ]
}

/// Who was winning at each ply: X above the line and O below.
fn graph(ui: &mut Ui, view: &View, review: &Review, cursor: usize) {
    const LEGEND: f32 = 26.0;
    let rect = ui.max_rect();
    let (upper, lower) = rect
        .with_max_x(rect.left() + LEGEND)
        .shrink2(vec2(4.0, 3.0))
        .split_top_bottom_at_fraction(0.5);
    for (side, place) in [(Side::X, upper), (Side::O, lower)] {
        widgets::fitted_text(
            ui,
            place,
            Align::Center,
            side.to_string(),
            theme::bold(12.0),
            theme::side_colour(side),
        );
    }
    let standings = review.standings();
    let last = (standings.len() - 1) as f64;
    let point = |ply: usize| [ply as f64, standings[ply].unwrap_or(0.0).into()];
    let area = rect.with_min_x(rect.left() + LEGEND).with_max_x(rect.right() - 2.0);
    let plot = Plot::new("standings")
        .min_size(vec2(1.0, 1.0))
        .width(area.width())
        .height(area.height())
        // It takes clicks but no focus: the keyboard has the move list.
        .sense(Sense::CLICK)
        .show_axes(false)
        .show_grid(false)
        .show_background(false)
        .show_x(false)
        .show_y(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_drag(false)
        .allow_boxed_zoom(false)
        .allow_double_click_reset(false);
    let shown = plot.show(&mut ui.new_child(UiBuilder::new().max_rect(area)), |plot| {
        let margin = last * 0.02 + 0.05;
        plot.set_plot_bounds(PlotBounds::from_min_max([-margin, -1.3], [last + margin, 1.3]));
        plot.hline(HLine::new("", 0.0).color(theme::BUTTON_LIT).allow_hover(false));
        plot.vline(VLine::new("", cursor as f64).color(theme::MUTED).width(1.5).allow_hover(false));
        for (ply, standing) in standings.iter().enumerate().skip(1) {
            let [from, to] = [point(ply - 1), point(ply)];
            // A swing from one side to the other changes colour where it crosses the line.
            let crossing =
                (from[1] * to[1] < 0.0).then(|| [from[0] + from[1] / (from[1] - to[1]), 0.0]);
            let path: Vec<_> = [Some(from), crossing, Some(to)].into_iter().flatten().collect();
            for part in path.windows(2) {
                let line = Line::new("", part.to_vec())
                    .color(leader_colour(part[0][1] + part[1][1]))
                    .width(2.0)
                    .fill(0.0)
                    .fill_alpha(0.12)
                    .allow_hover(false);
                plot.line(if standing.is_some() {
                    line
                } else {
                    line.style(egui_plot::LineStyle::dotted_dense())
                });
            }
        }
        let blunders = review.moves.iter().zip(1..).filter(|(played, _)| played.can_be_bettered());
        plot.points(
            Points::new("", blunders.map(|(_, ply)| point(ply)).collect::<Vec<_>>())
                .radius(3.5)
                .color(theme::LOSS)
                .allow_hover(false),
        );
    });
    if let Some(place) = shown.response.interact_pointer_pos().filter(|_| shown.response.clicked())
    {
        view.ask(Request::Jump(
            shown.transform.value_from_position(place).x.round().clamp(0.0, last) as usize,
        ));
    }
}

fn leader_colour(height: f64) -> Color32 {
    match height {
        0.0 => theme::MUTED,
        _ => theme::side_colour(if height > 0.0 { Side::X } else { Side::O }),
    }
}

pub fn verdict_colour(verdict: Verdict) -> Color32 {
    match verdict {
        Verdict::Best => theme::WIN,
        Verdict::Inaccuracy => theme::AMBER,
        Verdict::Blunder => theme::LOSS,
        Verdict::Unknown => theme::MUTED,
    }
}

pub fn cards(ui: &mut Ui, view: &View, reviewing: &Reviewing, is_tight: bool) {
    if cards::demo(ui, view) {
        return;
    }
    let timeline = &reviewing.timeline;
    let title = cards::result(timeline.whole(), reviewing.lineup);
    let Some(report) = view.coach.report.as_ref() else {
        return cards::status(ui, view, title, phrase("coach-working"), None);
    };
    let played = timeline.cursor().checked_sub(1).and_then(|ply| report.review.moves.get(ply));
    let has_coach =
        (played.is_some() || view.coach.insight.is_wanted()) && !(is_tight && timeline.is_at_end());
    let stands_alone = is_tight && has_coach;
    if !stands_alone {
        let (all, waiting) = (timeline.whole().plies(), report.waiting());
        let progress = phrase("review-progress").count("done", all - waiting).count("all", all);
        // The deciding move is certain once the review has passed the move before it.
        let go_there = report.review.deciding_ply().filter(|&ply| waiting == 0 || ply > waiting);
        let detail =
            if waiting > 0 && go_there.is_none() { progress } else { report.review.summary() };
        cards::status(
            ui,
            view,
            title,
            detail,
            go_there.map(|ply| Action::new("go-there", Request::Jump(ply + 1))),
        );
    }
    if has_coach {
        let caption = played.map(|played| {
            let verdict = phrase("review-verdict")
                .with("side", played.side)
                .nest("verdict", played.verdict.phrase());
            let best = played.analysis.best();
            let advice = (played.verdict != Verdict::Best && !best.is_empty()).then(|| {
                phrase("review-best-was").list("cells", best.iter().take(4).map(Phrase::verbatim))
            });
            (view.say_all([verdict].into_iter().chain(advice)), verdict_colour(played.verdict))
        });
        cards::coach(ui, view, caption, stands_alone);
    }
}
