//! The map: one road that winds down through the lands.

use bevy_egui::egui::{Mesh, Rangef};

use super::{
    plan::{Plan, Site},
    regions::{self, Region},
    road::{self, Leg},
    today, trailhead,
};
use crate::{
    app::ui::{
        prelude::*,
        scenery::{IsFree, Scenery},
    },
    journey::{Land, MapLevel},
};

const MAX_ROAD_WIDTH: f32 = 680.0;
const PROP_PITCH: f32 = 72.0;
const CLEARING_RADIUS: f32 = 26.0;

/// A lesson or a game that the player has entered from the map. The marker stays there until another level
/// is played.
#[derive(Clone, Copy)]
struct Detour {
    stop: Id,
    last_level: Option<&'static MapLevel>,
}

/// Today's board stays at the top, and the lands scroll beneath it, right across the window.
pub fn map(ui: &mut Ui, view: &View) {
    today::row(ui, view);
    let window = ui.ctx().content_rect().x_range();
    let area = Rect::from_x_y_ranges(window, ui.available_rect_before_wrap().y_range());
    widgets::within(ui, "map", area, |ui| {
        // The scroll bar floats over the lands, so that they reach the edge.
        ui.spacing_mut().scroll.floating_allocated_width = 0.0;
        widgets::scrolling(ui, Tab::Journey, |ui| contents(ui, view));
    });
}

fn contents(ui: &mut Ui, view: &View) {
    let mut regions = regions::lands(ui, view);
    let lessons = regions::first_steps(view);
    let is_unfolded = trailhead::are_lessons_unfolded(ui, &lessons);
    regions.insert(0, lessons);
    let shown = usize::from(!is_unfolded)..;
    let current = place_marker(ui, view, &mut regions[shown.clone()]);
    let (lessons, regions) = (&regions[0], &regions[shown]);

    let whole = ui.max_rect();
    let size = vec2((whole.width() - 3.0 * GAP).min(MAX_ROAD_WIDTH), trailhead::height(ui));
    let first_row = Rect::from_center_size(whole.center_top() + vec2(0.0, size.y / 2.0), size);
    let plan = Plan::new(ui, view, regions, first_row);
    let bottom = plan.bottom + 2.0 * GAP;
    ui.allocate_space(vec2(whole.width(), bottom - whole.top()));

    paint_landscape(ui, regions, &plan, bottom);
    trailhead::show(ui, view, first_row, lessons, is_unfolded);
    for (region, site) in regions.iter().zip(&plan.sites) {
        show_region(ui, view, region, site);
    }

    // A land that has just been completed is shown first, and then the map moves on to the marker.
    let celebrated = regions.iter().position(|it| it.completion > 0.0 && it.completion < 1.0);
    let focus = celebrated.map(|index| (index, regions[index].last_level()));
    // A newcomer starts at the top, where the way to the lessons is.
    let is_newcomer =
        view.interface.last_level.is_none() && view.saves.journey().stars.total() == 0;
    let rect = match focus.or(current) {
        Some((index, _)) if is_newcomer && regions[index].land == Some(Land::Garden) => first_row,
        Some((index, Some(stop))) => plan.sites[index].stops[stop].bounds,
        Some((index, None)) => plan.sites[index].sign,
        None => first_row,
    };
    widgets::scroll_into_view(ui, ui.id().with("focus"), celebrated.is_some(), rect);
}

fn stop_id(region: &Region, index: usize) -> Id {
    Id::new(("stop", region.land, index))
}

/// Returns the index of the region where the player is, and of the stop. A link can lead into a closed
/// land, which has no stops.
fn place_marker(ui: &Ui, view: &View, regions: &mut [Region]) -> Option<(usize, Option<usize>)> {
    let detour = ui.data(|data| data.get_temp::<Detour>(Id::NULL));
    let detour = detour.filter(|detour| detour.last_level == view.interface.last_level);
    let at_detour = regions.iter().enumerate().find_map(|(index, region)| {
        let is_detour = |&stop: &usize| detour.is_some_and(|it| it.stop == stop_id(region, stop));
        Some((index, Some((0..region.stops.len()).find(is_detour)?)))
    });
    let (index, stop) = at_detour.or_else(|| {
        let level = regions::current_level(view)?;
        let index = regions.iter().position(|region| region.land == Some(level.land))?;
        Some((index, regions[index].stops.iter().position(|stop| stop.level == Some(level))))
    })?;
    if let Some(stop) = stop {
        regions[index].stops[stop].is_current = true;
    }
    Some((index, stop))
}

fn show_region(ui: &mut Ui, view: &View, region: &Region, site: &Site) {
    /// The part of the celebration in which the seal lands.
    const SEAL: Rangef = Rangef { min: 0.25, max: 0.7 };
    region.sign.show(ui, view, site.sign, &region.palette);
    for (index, (stop, &place)) in region.stops.iter().zip(&site.stops).enumerate() {
        let id = stop_id(region, index);
        if stop.show(ui, view, id, place, &region.palette) {
            let detour = Detour { stop: id, last_level: view.interface.last_level };
            ui.data_mut(|data| match stop.level {
                Some(_) => data.remove::<Detour>(Id::NULL),
                None => drop(data.insert_temp(Id::NULL, detour)),
            });
        }
    }
    if let Some(index) = region.last_level()
        && region.completion > SEAL.min
        && ui.is_rect_visible(site.stops[index].bounds)
    {
        let corner = site.stops[index].centre + vec2(0.85, -0.65) * region.stops[index].radius();
        widgets::seal(ui, corner, 16.0, ((region.completion - SEAL.min) / SEAL.span()).min(1.0));
    }
}

/// Paints the ground, the scenery and the roads, as far as they are in view.
fn paint_landscape(ui: &Ui, regions: &[Region], plan: &Plan, bottom: f32) {
    // A prop that is partly in view must keep clear of a road that is not.
    let near_view = ui.clip_rect().y_range().expand(2.0 * PROP_PITCH);
    let roads = plan.side_roads.iter().chain([&plan.main_road]);
    let legs: Vec<Leg> = roads.flat_map(|road| road.legs(near_view)).collect();
    let is_clear = |site: &Site, place: Rect| {
        let verge = place.expand(road::WIDTH / 2.0);
        !site.sign.intersects(place)
            && !site.stops.iter().any(|stop| stop.bounds.intersects(place))
            && !legs.iter().flat_map(|leg| &leg.points).any(|&point| verge.contains(point))
    };
    let (clearings, lands): (Vec<_>, Vec<_>) =
        regions.iter().zip(&plan.sites).partition(|(region, _)| region.is_side_path);

    for (index, &(region, site)) in lands.iter().enumerate() {
        // A land's ground runs on behind the next one's horizon, and turns into its sky.
        let next = lands.get(index + 1);
        let ground = site.area.with_min_y(site.horizon.bottom());
        let ground = ground.with_max_y(next.map_or(bottom, |(_, next)| next.horizon.bottom()));
        let sky = next.map_or(region, |(next, _)| next).palette.background;
        paint_ground(ui, ground, region.palette.ground(), sky);
        let open_ground = ground.with_max_y(next.map_or(bottom, |(_, next)| next.horizon.top()));
        paint_scenery(ui, region, site, open_ground, &|place| {
            is_clear(site, place) && !clearings.iter().any(|(_, it)| it.area.intersects(place))
        });
    }
    for &(region, site) in clearings.iter().filter(|(_, site)| ui.is_rect_visible(site.area)) {
        let Region { palette, .. } = region;
        ui.painter().rect_filled(site.area, CLEARING_RADIUS, palette.ground());
        let ground = site.area.with_min_y(site.horizon.bottom()).shrink(GAP);
        paint_scenery(ui, region, site, ground, &|place| is_clear(site, place));
        let outline = Stroke::new(2.0, palette.scenery);
        ui.painter().rect_stroke(site.area, CLEARING_RADIUS, outline, StrokeKind::Middle);
    }
    legs.iter().for_each(|leg| leg.paint_surface(ui));
    legs.iter().for_each(|leg| leg.paint_trail(ui));
}

fn paint_ground(ui: &Ui, rect: Rect, colour: Color32, sky: Color32) {
    const FADE_HEIGHT: f32 = 130.0;
    if !ui.is_rect_visible(rect) {
        return;
    }
    let fade_top = (rect.bottom() - FADE_HEIGHT).max(rect.top());
    let mut mesh = Mesh::default();
    for (y, colour) in [(rect.top(), colour), (fade_top, colour), (rect.bottom(), sky)] {
        mesh.colored_vertex(Pos2::new(rect.left(), y), colour);
        mesh.colored_vertex(Pos2::new(rect.right(), y), colour);
    }
    for first in 0..4 {
        mesh.add_triangle(first, first + 1, first + 2);
    }
    ui.painter().add(mesh);
}

fn paint_scenery(ui: &Ui, region: &Region, site: &Site, ground: Rect, is_free: IsFree) {
    let Some(land) = region.land else { return };
    let scenery = Scenery::new(ui, land, (2.0 * region.completion).min(1.0));
    scenery.horizon(site.horizon, region.palette.ground(), site.landmark_x, is_free);
    if ui.is_rect_visible(ground) {
        let first_site = Rect::from_min_size(ground.min, Vec2::splat(PROP_PITCH));
        // A wide window has far more free ground than a phone.
        let density = (480.0 / ground.width()).clamp(0.3, 0.9);
        scenery.scatter(ground, first_site, density, is_free);
    }
}
