//! Decides where everything on the map goes. The main road zigzags down through the lands. A side path
//! has a clearing of its own, and the main road passes beside that.

use bevy_egui::egui::{Rangef, pos2};

use super::{regions::Region, road::Road, stop::Place};
use crate::app::ui::prelude::*;

const MIN_COLUMN_WIDTH: f32 = 124.0;
const HORIZON_HEIGHT: f32 = 66.0;
/// The room for the main road beside a clearing.
const LANE_WIDTH: f32 = 34.0;
const MAX_CLEARING_WIDTH: f32 = 520.0;
const CLEARING_PADDING: f32 = 8.0;
/// The most legs that the main road has between one land's last stop and the next one's first.
const LEGS_BETWEEN_LANDS: f32 = 5.0;

/// Where one region goes.
pub struct Site {
    /// A land on the main road spans the window, and a side path has only its clearing.
    pub area: Rect,
    pub horizon: Rect,
    pub landmark_x: f32,
    pub sign: Rect,
    pub stops: Vec<Place>,
}

pub struct Plan {
    /// One for each region, in the same order.
    pub sites: Vec<Site>,
    pub main_road: Road,
    pub side_roads: Vec<Road>,
    pub bottom: f32,
    /// The signs and the stops keep within this part of the window's width.
    column: Rangef,
    window: Rangef,
}

impl Plan {
    /// The main road begins at the top of `trailhead`, and the first region comes beneath it.
    pub fn new(ui: &Ui, view: &View, regions: &[Region], trailhead: Rect) -> Self {
        let mut plan = Self {
            sites: Vec::new(),
            main_road: Road::default(),
            side_roads: Vec::new(),
            bottom: trailhead.bottom() + GAP / 2.0,
            column: trailhead.x_range(),
            window: ui.max_rect().x_range(),
        };
        // The main road has the colours of the last land that it entered, or else of the first to come.
        let first_land = regions.iter().find(|region| !region.is_side_path);
        let mut palette = first_land.map_or(&*view.palette, |region| &region.palette);
        plan.main_road.travelled_ahead = f32::INFINITY;
        plan.main_road.lead_to(trailhead.center(), palette);
        plan.main_road.lead_to(trailhead.center_bottom(), palette);
        for region in regions {
            let site = if region.is_side_path {
                plan.add_side_path(ui, view, region, palette)
            } else {
                palette = &region.palette;
                plan.add_land(ui, view, region)
            };
            plan.bottom = site.area.bottom() + if region.is_side_path { 2.0 * GAP } else { 0.0 };
            plan.sites.push(site);
        }
        plan
    }

    fn is_road_on_left(&self) -> bool {
        self.main_road.end().is_some_and(|end| end.x < self.column.center() - 1.0)
    }

    fn add_land(&mut self, ui: &Ui, view: &View, region: &Region) -> Site {
        /// How far a sign is from the middle, as a share of the room at its side.
        const SWING: f32 = 0.7;
        let size = region.sign.size(ui, view, self.column.span());
        let side = if self.is_road_on_left() { 1.0 } else { -1.0 };
        let horizon =
            Rect::from_x_y_ranges(self.window, self.bottom..=self.bottom + HORIZON_HEIGHT);
        let spare = (self.column.span() - size.x) / 2.0;
        let sign_x = self.column.center() + side * spare * SWING;
        let far_side = self.column.center() - side * (self.column.span() - HORIZON_HEIGHT) / 2.0;
        let is_far_side_free =
            self.main_road.end().is_none_or(|end| (end.x - far_side).abs() > HORIZON_HEIGHT / 2.0);
        let landmark_x =
            if is_far_side_free { far_side } else { 2.0 * self.column.center() - far_side };
        // A narrow sign stands on the horizon, beside the landmark.
        let is_beside_landmark = is_far_side_free && spare * (1.0 + SWING) > 1.1 * HORIZON_HEIGHT;
        let sign_top = horizon.bottom() - if is_beside_landmark { 26.0 } else { 2.0 };
        let sign = Rect::from_center_size(pos2(sign_x, sign_top + size.y / 2.0), size);

        let road = &mut self.main_road;
        road.lead_to(sign.center(), &region.palette);
        let stops = zigzag(ui, region, road, self.column, sign.bottom() + GAP, side < 0.0);
        if region.completion < 1.0 {
            // The road is drawn on in the second half of the celebration.
            road.travelled_ahead = (2.0 * region.completion - 1.0) * LEGS_BETWEEN_LANDS;
        }
        let bottom = stops.iter().map(|stop| stop.bounds.bottom()).fold(sign.bottom(), f32::max);
        Site { area: horizon.with_max_y(bottom + GAP / 2.0), horizon, landmark_x, sign, stops }
    }

    fn add_side_path(
        &mut self,
        ui: &Ui,
        view: &View,
        region: &Region,
        passing: &theme::Palette,
    ) -> Site {
        let is_lane_on_left = region.land.is_some() && self.is_road_on_left();
        let outwards = if is_lane_on_left { 1.0 } else { -1.0 };
        let width = (self.column.span() - LANE_WIDTH).min(MAX_CLEARING_WIDTH);
        let far_edge = self.column.center() + outwards * self.column.span() / 2.0;
        let near_edge = far_edge - outwards * width;
        let lane_x = near_edge - outwards * 0.55 * (self.column.span() - width);
        let across = Rangef::new(near_edge.min(far_edge), near_edge.max(far_edge));
        let inside = across.shrink(CLEARING_PADDING);

        let top = self.bottom + 3.0 * GAP;
        let horizon_height = if region.land.is_some() { HORIZON_HEIGHT } else { 0.0 };
        let horizon = Rect::from_x_y_ranges(across, top + GAP..=top + GAP + horizon_height);
        let size = region.sign.size(ui, view, inside.span());
        let sign =
            Rect::from_center_size(pos2(inside.center(), horizon.bottom() + size.y / 2.0), size);

        let fork = pos2(lane_x, top + GAP);
        let mut road = Road::default();
        if region.land.is_some() {
            road.lead_to(fork, &region.palette);
            road.lead_to(pos2(near_edge + outwards * 44.0, horizon.center().y), &region.palette);
        } else {
            // The way to the lessons begins beneath their button, which is left of the middle.
            let button_x = self.column.center() - 80.0;
            road.lead_to(pos2(button_x, self.bottom - 2.0 * GAP), &region.palette);
            road.lead_to(pos2(button_x, sign.center().y), &region.palette);
        }
        self.main_road.lead_to(fork, passing);
        road.lead_to(sign.center(), &region.palette);
        let stops = zigzag(ui, region, &mut road, inside, sign.bottom() + GAP, !is_lane_on_left);
        self.side_roads.push(road);

        let bottom = stops.iter().map(|stop| stop.bounds.bottom()).fold(sign.bottom(), f32::max);
        let area = Rect::from_x_y_ranges(across, top..=bottom + CLEARING_PADDING);
        self.main_road.lead_to(pos2(lane_x, area.bottom()), passing);
        Site { area, horizon, landmark_x: far_edge - outwards * HORIZON_HEIGHT, sign, stops }
    }
}

/// Places the region's stops from side to side and down, one column at a step, and leads `road` through them.
fn zigzag(
    ui: &Ui,
    region: &Region,
    road: &mut Road,
    across: Rangef,
    top: f32,
    starts_on_left: bool,
) -> Vec<Place> {
    /// How far the road falls from one stop to the next, away from a bend.
    const SLOPE: f32 = 26.0;
    let columns = ((across.span() / theme::scaled(ui, MIN_COLUMN_WIDTH)) as usize).clamp(3, 5);
    let (width, last_column) = (across.span() / columns as f32, columns - 1);
    let mut filled_to = vec![top; columns];
    let mut places: Vec<Place> = Vec::new();
    for (index, stop) in region.stops.iter().enumerate() {
        // A lone stop stands in the middle.
        let steps = if region.stops.len() == 1 { columns / 2 } else { index % (2 * last_column) };
        let from_start = last_column - last_column.abs_diff(steps);
        let column = if starts_on_left { from_start } else { last_column - from_start };
        let bounds = stop.bounds(ui, width);
        let is_at_bend = steps % last_column <= 1 && (index > 1 || columns == 3);
        let beneath_previous = places.last().map_or(top, |previous| {
            // The stops on both sides of a bend share a column, so each of its legs falls by half a stop.
            let height = previous.bounds.bottom() - previous.centre.y - bounds.top();
            previous.centre.y + if is_at_bend { height / 2.0 + GAP / 2.0 } else { SLOPE }
        });
        let centre = pos2(
            across.min + width * (column as f32 + 0.5),
            beneath_previous.max(filled_to[column] - bounds.top()),
        );
        let bounds = bounds.translate(centre.to_vec2());
        filled_to[column] = bounds.bottom() + 2.0;
        places.push(Place { centre, bounds });

        let is_done = stop.state.is_done();
        if is_done {
            road.travelled_ahead = f32::INFINITY;
        }
        road.lead_to(centre, &region.palette);
        if !is_done {
            road.travelled_ahead = 0.0;
        }
    }
    places
}
