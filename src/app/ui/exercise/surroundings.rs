//! The scenery round a level's board, and what happens in it when a land is completed or opened.

use crate::{
    app::{
        screen::BoardArea,
        ui::{
            faces::{self, Mood},
            journey,
            layout::Layout,
            prelude::*,
            scenery::Scenery,
        },
    },
    journey::Land,
};

/// The most that the props round a board are apart. Larger cells hold several to a gap.
const MAX_PITCH: f32 = 125.0;
const MILESTONE_SECONDS: f32 = 2.4;

/// What this try has just done on the map, and how far its animation has come.
pub fn milestone(ui: &Ui, exercise: &Exercise) -> Option<(Milestone, f32)> {
    let reached = exercise.level()?.milestone.filter(|_| exercise.phase == Phase::Solved);
    let seconds = if reached.is_some() { MILESTONE_SECONDS } else { f32::EPSILON };
    let progress = widgets::arrival(ui, Id::new("milestone"), reached, seconds);
    Some((reached?, progress))
}

/// The scenery of the level on the board. It is lit in a land that has been completed.
pub fn scenery<'a>(ui: &'a Ui, view: &View, exercise: &Exercise) -> Option<Scenery<'a>> {
    let land = theme::setting_of(exercise.level()?);
    let light = match milestone(ui, exercise) {
        Some((Milestone::Completes(_), progress)) => progress,
        _ => f32::from(view.saves.journey().stars.has_completed(land)),
    };
    Some(Scenery::new(ui, land, light))
}

/// egui paints over the board, so the scenery keeps clear of its cells and coordinates.
pub fn surroundings(ui: &Ui, view: &View, exercise: &Exercise, layout: &Layout) {
    let Some(scenery) = scenery(ui, view, exercise) else { return };
    if let Some(ahead) = exercise.level().and_then(|level_try| level_try.milestone)
        && exercise.phase != Phase::Solved
    {
        journey::anticipate(ui, ahead);
    }
    let (screen, area) = (ui.ctx().content_rect(), BoardArea(layout.board));
    let rules = exercise.game.rules();
    let grid = area.grid(rules);
    let extent = grid.extent();
    let cells = rules.cells().iter().map(|cell| grid.cell_rect(cell).expand(grid.gap() + 2.0));
    let coordinates = grid.coordinates(area.gutter()).map(|(at, _)| square(at, area.gutter()));
    let panels = layout.header.strip().union(layout.cards).union(layout.actions);
    let is_beside_panels = panels.left() > layout.board.right();
    let mut taken: Vec<Rect> = cells.chain(coordinates).collect();
    taken.extend([layout.tabs, layout.header.strip(), layout.cards, layout.actions]);
    taken.extend(is_beside_panels.then_some(panels));

    let cell_pitch = grid.cell_side() + grid.gap();
    let pitch = cell_pitch / (cell_pitch / MAX_PITCH).ceil();
    let site = Rect::from_min_size(extent.min + Vec2::splat(grid.gap() / 2.0), Vec2::splat(pitch));
    let ground = Rect::from_x_y_ranges(screen.x_range(), layout.board.y_range());
    scenery.scatter(ground, site, 0.55, &|place| !taken.iter().any(|it| it.intersects(place)));

    let Some(horizon) = layout.horizon else { return };
    let strip = Rect::from_x_y_ranges(screen.x_range(), horizon.y_range());
    let landmark_x = layout.board.lerp_inside(vec2(0.84, 0.0)).x;
    scenery.horizon(strip, view.palette.background, landmark_x, &|_| true);
    let centre = Pos2::new(layout.board.center().x, strip.center().y);
    match milestone(ui, exercise) {
        Some((Milestone::Completes(_), progress)) if progress > 0.4 => {
            widgets::seal(ui, centre, 0.48 * strip.height(), (progress - 0.4) / 0.6);
        }
        Some((Milestone::Opens(land), progress)) => welcome(ui, view, land, centre, progress),
        _ => {}
    }
}

/// The keeper of a land that has just opened appears on the horizon, with the land's name.
fn welcome(ui: &Ui, view: &View, land: Land, centre: Pos2, progress: f32) {
    const SIZE: Vec2 = vec2(176.0, 42.0);
    let palette = theme::Palette::in_land(view.palette.theme, land);
    let arrival = (2.0 * progress).min(1.0);
    widgets::burst(ui, centre, 0.7 * SIZE.x, arrival, palette.star);
    let sign = Rect::from_center_size(centre, SIZE);
    let outline = Stroke::new(2.0, palette.selected);
    ui.painter().rect(sign, CORNER_RADIUS, palette.card, outline, StrokeKind::Inside);
    let (face, name) = sign.shrink(5.0).split_left_right_at_x(sign.left() + SIZE.y);
    faces::still(ui, face.scale_from_center(widgets::landing_scale(arrival)), land, Mood::Resting);
    FittedText::bold(view.translate(land.title()), 14.0, palette.selected).centre(ui, name);
}
