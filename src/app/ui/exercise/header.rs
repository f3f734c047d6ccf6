//! The header of an exercise: its title and caption, with a run's strikes at the right. A level's header also
//! has its keeper, its stars and its goal.

use super::{goal::goal, keeper, surroundings, wording::title_and_caption};
use crate::{
    app::ui::{faces, prelude::*},
    coach::puzzle_run::PuzzleRun,
    journey::Stars,
};

const STRIKE_RADIUS: f32 = 9.0;
const STRIKE_SPACING: f32 = 22.0;
const STRIKES_WIDTH: f32 = STRIKE_SPACING * PuzzleRun::STRIKES as f32 + 8.0;

pub fn header(ui: &mut Ui, view: &View, exercise: &Exercise) {
    let (title, caption) = title_and_caption(view, exercise);
    let (title, caption) = (view.translate(title), view.translate(caption));
    if let Some(level_try) = exercise.level() {
        return level_header(ui, view, exercise, level_try, title, caption);
    }
    let rect = ui.max_rect().shrink2(vec2(4.0, 0.0));
    let mut text = rect;
    if let (Source::RunPuzzle(_), Some(run)) = (&exercise.source, &view.saves.progress().run) {
        text.max.x -= STRIKES_WIDTH;
        show_strikes(ui, view, rect.with_min_x(text.right()), run);
    }
    widgets::name_for_screen_readers(ui, text, &format!("{title}. {caption}"));
    let (title_rect, caption_rect) =
        widgets::title_and_subtitle(ui, text.with_max_x(text.right() - 6.0));
    FittedText::bold(title, 18.0, view.palette.selected).left(ui, title_rect);
    FittedText::regular(caption, 13.0, view.palette.muted).left(ui, caption_rect);
}

fn level_header(
    ui: &mut Ui,
    view: &View,
    exercise: &Exercise,
    level_try: &LevelTry,
    title: String,
    caption: String,
) {
    /// A lower header has no room for the caption.
    const MIN_HEIGHT_FOR_CAPTION: f32 = 60.0;
    let (rect, level, land) = (ui.max_rect(), &level_try.level, theme::setting_of(level_try));
    let (face, text) = rect.split_left_right_at_x(rect.left() + rect.height());
    let game = view.stage.displayed_game();
    let mood = keeper::mood(&exercise.phase, game, level.player());
    let face = face.scale_from_center(0.92);
    faces::animated(ui, Id::new("keeper"), face, land, mood);
    if let Some((Milestone::Completes(_), progress)) = surroundings::milestone(ui, exercise) {
        let corner = face.lerp_inside(vec2(0.84, 0.9));
        widgets::seal(ui, corner, 0.2 * face.width(), (2.0 * progress).min(1.0));
    }

    let has_caption = rect.height() >= theme::scaled(ui, MIN_HEIGHT_FOR_CAPTION);
    let text = text
        .with_min_x(text.left() + 6.0)
        .shrink2(vec2(0.0, (rect.height() - 72.0).max(0.0) / 2.0));
    let row_height = text.height() * if has_caption { 0.36 } else { 0.5 };
    let (mut title_row, rest) = text.split_top_bottom_at_y(text.top() + row_height);
    let (caption_row, goal_row) = rest.split_top_bottom_at_y(rest.bottom() - row_height);
    let mut spoken_title = Phrase::verbatim(&title);
    if let Some(stars) = stars_to_show(view, exercise) {
        title_row.max.x -= (3.0 * row_height).min(0.3 * text.width());
        let stars_rect = title_row.with_min_x(title_row.right()).with_max_x(text.right());
        show_stars(ui, stars_rect, stars, exercise.phase == Phase::Solved);
        spoken_title =
            phrase(MessageId::LevelWithStars).with("title", &title).count("stars", stars.count());
    }
    let keeper = view.translate(faces::keeper_name(land));
    let [spoken_title, task] = [spoken_title, level.task()].map(|words| view.translate(words));
    widgets::name_for_screen_readers(
        ui,
        rect,
        &format!("{spoken_title}. {caption}. {keeper}. {task}"),
    );

    FittedText::bold(title, 18.0, view.palette.selected).left(ui, title_row);
    if has_caption {
        let on_map =
            level_try.land().map(|land| format!("{} · {keeper}", view.translate(land.title())));
        FittedText::regular(on_map.unwrap_or(caption), 12.0, view.palette.muted)
            .left(ui, caption_row);
    }
    goal(ui, view, goal_row, level, level.moves_made(game));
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
