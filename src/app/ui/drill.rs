//! The panels of a lesson, a puzzle or "Try again".

use bevy_egui::egui::{Align, Ui, vec2};
use chrono::Local;

use super::{
    View, cards, theme,
    widgets::{self, Action},
};
use crate::{
    app::{
        request::{Request, Study},
        stage::{Drilling, Phase, Purpose},
    },
    coach::{
        drill::Goal,
        lessons::{Lesson, defence_name},
    },
    text::{Phrase, phrase},
};

/// Shows where the player is, and returns the actions.
pub fn header(ui: &mut Ui, view: &View, drilling: &Drilling) -> Vec<Action> {
    let progress = &view.saves.progress;
    let has_solved_daily = progress.daily_solved == Some(Local::now().date_naive());
    let (title, caption) = match &drilling.purpose {
        Purpose::Lesson { lesson, index } => {
            let step = phrase("lesson-step")
                .count("lesson", *lesson as usize + 1)
                .count("step", index + 1);
            (lesson.title(), step.count("steps", lesson.steps().len()))
        }
        Purpose::Defence { index, is_guided } => {
            let name = view.library.defences.get(*index).map_or(Lesson::Edge.title(), defence_name);
            (
                Lesson::Edge.title(),
                phrase(if *is_guided { "defence-guided" } else { "defence-unaided" })
                    .nest("name", name),
            )
        }
        Purpose::Puzzle { daily: Some(date) } => (
            phrase("daily-puzzle"),
            if has_solved_daily {
                phrase("daily-solved").with("date", date)
            } else {
                Phrase::verbatim(date)
            },
        ),
        Purpose::Puzzle { daily: None } => {
            let streak = phrase("puzzle-streak").count("streak", progress.streak as usize);
            (phrase("tab-puzzles"), streak.count("best", progress.best_streak as usize))
        }
        Purpose::Blunder { ply, .. } => (
            phrase("try-again"),
            phrase("blunder-at")
                .with("side", drilling.step.drill.player())
                .count("number", ply / 2 + 1),
        ),
    };
    let rect = ui.max_rect();
    ui.painter().rect_filled(rect, theme::ROUNDING, theme::CARD);
    let line = |down: f32| rect.shrink2(vec2(12.0, 0.0)).translate(vec2(0.0, down));
    widgets::fitted_text(
        ui,
        line(-8.0),
        Align::Center,
        view.say(title),
        theme::bold(17.0),
        theme::TEXT,
    );
    widgets::fitted_text(
        ui,
        line(11.0),
        Align::Center,
        view.say(caption),
        theme::regular(12.0),
        theme::MUTED,
    );

    let study = |label, study| Action::new(label, Request::Study(study));
    let first = match drilling.purpose {
        Purpose::Puzzle { daily: None } => study("daily-puzzle", Study::DailyPuzzle),
        Purpose::Puzzle { .. } => study("back", Study::Puzzle),
        _ => study("back", Study::Leave),
    };
    let can_reveal = !drilling.step.is_guided
        && drilling.phase != Phase::Solved
        && drilling.step.drill.goal != Goal::Move;
    let last = match drilling.phase {
        Phase::Solved => study("next", Study::Next).primary(),
        Phase::Wrong(_) => study("try-again", Study::Retry).primary(),
        Phase::Trying | Phase::Judging => study("skip", Study::Next),
    };
    vec![first, study("show-answer", Study::Reveal).enabled(can_reveal), last]
}

/// A headline, then the sentences under it.
pub fn drill_words(drilling: &Drilling) -> Vec<Phrase> {
    let drill = &drilling.step.drill;
    match (&drilling.phase, &drilling.purpose, drill.goal) {
        (Phase::Solved, Purpose::Defence { is_guided: false, .. }, _) if drilling.has_slipped => {
            vec![phrase("drill-solved"), phrase("defence-slipped")]
        }
        (Phase::Solved, Purpose::Puzzle { .. }, _) if drilling.has_slipped => {
            vec![phrase("drill-solved"), phrase("puzzle-done-with-help")]
        }
        (Phase::Solved, ..) => vec![phrase("drill-solved"), drilling.step.moral.clone()],
        (Phase::Wrong(why), ..) if why.value.is_win() => {
            vec![phrase("drill-wrong"), why.headline(), phrase("drill-too-slow")]
        }
        (Phase::Wrong(why), ..) => {
            [vec![phrase("drill-wrong"), why.headline()], why.sentences()].concat()
        }
        (_, Purpose::Puzzle { .. }, Goal::WinBy(ply)) => {
            // The count holds still while the computer replies.
            let plies = drilling.game.plies() - usize::from(drilling.phase == Phase::Judging);
            let task = phrase("puzzle-task")
                .with("side", drill.player())
                .count("moves", ply.saturating_sub(plies).div_ceil(2));
            vec![
                task,
                if plies == drill.start.plies() {
                    drilling.step.task.clone()
                } else {
                    phrase("puzzle-go-on")
                },
            ]
        }
        (_, Purpose::Lesson { .. }, Goal::WinBy(_))
            if drilling.game.plies() > drill.start.plies() + 1 =>
        {
            vec![phrase("drill-you-are").with("side", drill.player()), phrase("puzzle-go-on")]
        }
        _ => vec![phrase("drill-you-are").with("side", drill.player()), drilling.step.task.clone()],
    }
}

pub fn cards(ui: &mut Ui, view: &View, drilling: &Drilling, is_tight: bool) {
    if cards::demo(ui, view) {
        return;
    }
    let is_coached = view.coach.insight.is_wanted();
    let has_begun = drilling.game != drilling.step.drill.start || drilling.has_slipped;
    let stands_alone = is_tight && is_coached && has_begun;
    if !stands_alone {
        let mut words = drill_words(drilling).into_iter();
        let colour = match drilling.phase {
            Phase::Solved => theme::WIN,
            Phase::Wrong(_) => theme::LOSS,
            Phase::Trying | Phase::Judging => theme::side_colour(drilling.step.drill.player()),
        };
        widgets::card(ui, theme::CARD, |ui| {
            widgets::heading(ui, view.say_all(words.next()), colour);
            if let Some((text, ink)) = cards::notice(view) {
                widgets::paragraph(ui, view.say(text), ink);
            }
            widgets::paragraph(ui, view.say_all(words), theme::TEXT);
        });
    }
    if is_coached && (has_begun || !is_tight) {
        cards::coach(ui, view, None, stands_alone);
    }
}
