//! One stop on the map, which is a level, a lesson or a game: its picture in a disc, its name, and its stars.

use std::sync::Arc;

use bevy_egui::egui::Shape;

use crate::{
    app::{
        screen::Grid,
        theme::Palette,
        ui::{
            faces::{self, Character, Mood},
            prelude::*,
        },
    },
    journey::{MapLevel, Stars},
    rules::{Game, Rules, Side},
};

const MARGIN: f32 = 4.0;
/// The stars sit across the bottom of the disc, and reach this far below it.
const STARS_OVERHANG: f32 = 9.0;
const NAME_HEIGHT: f32 = 31.0;
const MARKER_HEIGHT: f32 = 26.0;

pub struct Stop {
    pub name: Phrase,
    pub picture: Picture,
    pub state: StopState,
    pub request: Request,
    pub level: Option<&'static MapLevel>,
    /// The player's marker stands on it.
    pub is_current: bool,
    /// How far a keeper has come with its bow, from 0 to 1.
    pub bow: f32,
}

#[derive(Clone, Copy)]
pub enum Picture {
    /// The cells of this record's board.
    Shape(&'static str),
    /// The last position of this record.
    Position(&'static str),
    /// A paving stone with this number.
    Flagstone(usize),
    Face(Character),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopState {
    Locked,
    Stars(Stars),
    /// A lesson or a game is done or not, and has no stars.
    Tick(bool),
}

impl StopState {
    pub fn is_done(self) -> bool {
        !matches!(self, Self::Locked | Self::Stars(Stars::NONE) | Self::Tick(false))
    }
}

impl Stop {
    pub fn new(name: Phrase, picture: Picture, state: StopState, request: Request) -> Self {
        Self { name, picture, state, request, level: None, is_current: false, bow: 1.0 }
    }

    pub fn radius(&self) -> f32 {
        match (self.picture, self.state) {
            (Picture::Face(_), StopState::Locked) => 27.0,
            (Picture::Face(_), _) => 39.0,
            (_, StopState::Locked) => 14.0,
            _ => 32.0,
        }
    }

    /// The room that it takes, measured from the centre of its disc, in a column `width` wide.
    pub fn bounds(&self, ui: &Ui, width: f32) -> Rect {
        const MAX_WIDTH: f32 = 116.0;
        let reach = (self.radius() + MARGIN).max(MIN_TOUCH_SIZE / 2.0);
        let mut bounds = square(Pos2::ZERO, 2.0 * reach);
        if self.state != StopState::Locked {
            let half_width = width.min(theme::scaled(ui, MAX_WIDTH)) / 2.0;
            (bounds.min.x, bounds.max.x) = (-half_width, half_width);
            bounds.max.y = self.radius() + STARS_OVERHANG + theme::scaled(ui, NAME_HEIGHT);
        }
        if self.is_current {
            bounds.min.y = -self.radius() - MARKER_HEIGHT - MARGIN;
        }
        bounds
    }

    /// Returns whether it was pressed and has sent its request.
    pub fn show(&self, ui: &mut Ui, view: &View, id: Id, place: Place, palette: &Palette) -> bool {
        let is_locked = self.state == StopState::Locked;
        let name = view.translate(self.name.clone());
        let spoken = match self.state {
            StopState::Locked => phrase(MessageId::LevelLocked).with("title", &name),
            StopState::Stars(stars) => {
                phrase(MessageId::LevelWithStars).with("title", &name).count("stars", stars.count())
            }
            StopState::Tick(true) => phrase(MessageId::LessonDone).with("title", &name),
            StopState::Tick(false) => Phrase::verbatim(&name),
        };
        let mut spoken = view.translate(spoken);
        if self.is_current {
            spoken = format!("{spoken}. {}", view.translate(MessageId::MapYouAreHere));
        }
        let is_pressed = widgets::pressable(ui, id, place.bounds, &spoken);
        if is_pressed && is_locked {
            view.send(InterfaceRequest::Notice(MessageId::LevelNotOpen));
        } else if is_pressed {
            view.send(self.request.clone());
        }
        // This is asked even out of sight, so that a later change is known to be one.
        let arrival = widgets::arrival(ui, id, self.state, 1.0);
        if ui.is_rect_visible(place.bounds) {
            self.paint_disc(ui, place.centre, palette, arrival);
            if !is_locked {
                self.paint_name(ui, name, place, palette);
            }
            if self.is_current {
                paint_marker(ui, place.centre - vec2(0.0, self.radius() - 5.0), palette);
            }
        }
        is_pressed && !is_locked
    }

    /// The name is on a plate, because the road may pass beneath it.
    fn paint_name(&self, ui: &Ui, name: String, place: Place, palette: &Palette) {
        let room = place.bounds.with_min_y(place.centre.y + self.radius() + STARS_OVERHANG);
        let plate = ui.painter().add(Shape::Noop);
        let text = FittedText::regular(name, 12.0, palette.text)
            .bold_if(self.is_current)
            .centre(ui, room.shrink2(vec2(6.0, 0.0)));
        let plate_rect = text.expand2(vec2(6.0, 1.5));
        ui.painter().set(plate, Shape::rect_filled(plate_rect, 8.0, palette.background));
    }

    fn paint_disc(&self, ui: &Ui, centre: Pos2, palette: &Palette, arrival: f32) {
        let (radius, is_locked) = (self.radius(), self.state == StopState::Locked);
        let ring = match self.state {
            _ if self.is_current => Stroke::new(3.5, palette.star),
            StopState::Locked => Stroke::new(2.0, palette.scenery),
            state if state.is_done() => Stroke::new(3.0, palette.selected),
            _ => Stroke::new(1.5, palette.selected),
        };
        widgets::burst(ui, centre, 1.7 * radius, arrival, palette.star);
        let fill = if is_locked { palette.background } else { palette.cell };
        ui.painter().circle(centre, radius - ring.width, fill, ring);

        let mut badge = centre + Vec2::splat(0.7 * radius);
        match self.picture {
            Picture::Face(character) => {
                let mood = if self.state.is_done() { Mood::Gracious } else { Mood::Resting };
                let face = square(centre - vec2(0.0, 0.06 * radius), 1.3 * radius);
                faces::posed(ui, face, character, mood, self.bow);
            }
            _ if is_locked => badge = centre,
            Picture::Shape(record) => {
                let rules = parsed(ui, record).rules();
                widgets::silhouette(
                    ui,
                    fit_in_disc(rules, centre, radius),
                    rules,
                    palette.selected,
                );
            }
            Picture::Position(record) => {
                let game = parsed(ui, record);
                widgets::thumbnail(ui, fit_in_disc(game.rules(), centre, radius), &game);
            }
            Picture::Flagstone(number) => {
                let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT];
                let corners = corners.map(|way| centre + 0.76 * radius * way).into();
                ui.painter().add(Shape::convex_polygon(corners, palette.selected, Stroke::NONE));
                FittedText::bold(number.to_string(), 17.0, palette.cell)
                    .centre(ui, square(centre, 0.8 * radius));
            }
        }
        match self.state {
            StopState::Locked => {
                ui.painter().circle_filled(badge, 11.0, palette.background);
                Icon::Lock.paint_at_scale(ui, badge, palette.muted, 0.62);
            }
            StopState::Stars(Stars::NONE) | StopState::Tick(false) => {}
            StopState::Stars(stars) => {
                let row = Rect::from_center_size(centre + vec2(0.0, radius), vec2(50.0, 17.0));
                ui.painter().rect_filled(row.expand(1.5), row.height(), palette.background);
                widgets::stars(ui, row, stars, arrival);
            }
            StopState::Tick(true) => widgets::tick(ui, square(badge, 22.0)),
        }
    }
}

/// Where a stop is on the screen.
#[derive(Clone, Copy)]
pub struct Place {
    /// The centre of its disc.
    pub centre: Pos2,
    pub bounds: Rect,
}

/// A pin with an X on it, whose point is at `tip`.
fn paint_marker(ui: &Ui, tip: Pos2, palette: &Palette) {
    let head = tip - vec2(0.0, MARKER_HEIGHT - 7.0);
    let point = vec![head + vec2(-9.5, 7.0), head + vec2(9.5, 7.0), tip];
    ui.painter().circle_filled(head, 13.5, palette.background);
    ui.painter().add(Shape::convex_polygon(point, palette.primary, Stroke::NONE));
    ui.painter().circle_filled(head, 12.0, palette.primary);
    widgets::coloured_mark(ui, Side::X, head, 20.0, palette.on_primary);
}

/// A record is parsed when its stop first comes into view, and is then kept.
fn parsed(ui: &Ui, record: &'static str) -> Arc<Game> {
    let parse =
        || Arc::new(record.parse::<Game>().expect("the record was checked when it was loaded"));
    ui.data_mut(|data| data.get_temp_mut_or_insert_with(Id::new(record), parse).clone())
}

/// The square in which the furthest corner of a board stays a little inside the disc.
fn fit_in_disc(rules: Rules, centre: Pos2, radius: f32) -> Rect {
    const CLEARANCE: f32 = 6.5;
    let grid = Grid::one_unit_wide(rules);
    let reach =
        |cell| (grid.centre(cell).to_vec2().abs() + Vec2::splat(grid.cell_side() / 2.0)).length();
    square(centre, (radius - CLEARANCE) / rules.cells().iter().map(reach).fold(0.0, f32::max))
}
