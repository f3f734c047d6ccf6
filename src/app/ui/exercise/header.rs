//! The header of an exercise: its title and caption, with a level's stars or a run's strikes at the right.

use super::wording::title_and_caption;
use crate::{app::ui::prelude::*, coach::puzzle_run::PuzzleRun, journey::Stars};

const STRIKE_RADIUS: f32 = 9.0;
const STRIKE_SPACING: f32 = 22.0;
const STRIKES_WIDTH: f32 = STRIKE_SPACING * PuzzleRun::STRIKES as f32 + 8.0;

pub fn header(ui: &mut Ui, view: &View, exercise: &Exercise) {
    let (title, caption) = title_and_caption(view, exercise);
    let (title, caption) = (view.translate(title), view.translate(caption));
    let rect = ui.max_rect().shrink2(vec2(4.0, 0.0));
    let mut text = rect;
    let mut spoken_title = Phrase::verbatim(&title);
    if let Some(stars) = stars_to_show(view, exercise) {
        text.max.x -= (0.3 * rect.width()).min(104.0);
        show_stars(ui, rect.with_min_x(text.right()), stars, exercise.phase == Phase::Solved);
        spoken_title =
            phrase(MessageId::LevelWithStars).with("title", &title).count("stars", stars.count());
    } else if let (Source::RunPuzzle(_), Some(run)) = (&exercise.source, &view.saves.progress().run)
    {
        text.max.x -= STRIKES_WIDTH;
        show_strikes(ui, view, rect.with_min_x(text.right()), run);
    }
    let spoken = format!("{}. {caption}", view.translate(spoken_title));
    widgets::name_for_screen_readers(ui, text, &spoken);
    let (title_rect, caption_rect) =
        widgets::title_and_subtitle(ui, text.with_max_x(text.right() - 6.0));
    FittedText::bold(title, 18.0, view.palette.selected).left(ui, title_rect);
    FittedText::regular(caption, 13.0, view.palette.muted).left(ui, caption_rect);
}

/// The stars of this try once it has reached the goal, and until then the best so far.
fn stars_to_show(view: &View, exercise: &Exercise) -> Option<Stars> {
    let level_try = exercise.level().filter(|level_try| level_try.has_stars())?;
    if exercise.phase == Phase::Solved {
        exercise.stars()
    } else {
        Some(level_try.best_stars(view.saves.journey()))
    }
}

fn show_stars(ui: &mut Ui, rect: Rect, stars: Stars, are_just_earned: bool) {
    let arrival = widgets::arrival(ui, Id::new("level stars"), are_just_earned, 1.5);
    let row = rect.shrink2(vec2(0.0, (rect.height() - rect.width() / 3.0) / 2.0));
    widgets::stars(ui, row, stars, if are_just_earned { arrival } else { 1.0 });
}

/// A ring for each strike that is left, and a cross for each miss.
fn show_strikes(ui: &mut Ui, view: &View, rect: Rect, run: &PuzzleRun) {
    let (palette, misses) = (&view.palette, run.misses.len());
    let arrival = widgets::arrival(ui, Id::new(("strikes", run.seed)), misses, 0.6);
    for index in 0..PuzzleRun::STRIKES {
        let centre = rect.center() + vec2((index as f32 - 1.0) * STRIKE_SPACING, 0.0);
        if index >= misses {
            ui.painter().circle_stroke(
                centre,
                STRIKE_RADIUS - 1.5,
                Stroke::new(1.5, palette.muted),
            );
            continue;
        }
        let scale = if index + 1 == misses { widgets::landing_scale(arrival) } else { 1.0 };
        widgets::cross(ui, square(centre, 2.0 * STRIKE_RADIUS * scale));
    }
    let name = phrase(MessageId::RunStrikes).count("misses", misses);
    widgets::name_for_screen_readers(ui, rect, &view.translate(name));
}
