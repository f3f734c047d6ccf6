//! One stop on the map, which is a level or a lesson: its board in a disc, its name, and its stars.

use crate::{
    app::{screen::Grid, theme::Palette, ui::prelude::*},
    journey::Stars,
    rules::{Game, Rules},
};

const RADIUS: f32 = 33.0;
const MARGIN: f32 = 6.0;
/// The stars sit across the bottom of the disc, and reach this far below it.
const STARS_OVERHANG: f32 = 7.0;
const NAME_HEIGHT: f32 = 30.0;

pub struct Stop {
    pub name: Phrase,
    /// The game in its picture.
    pub record: &'static str,
    pub state: StopState,
    pub request: Request,
    /// It is the first of its panel that is open and unfinished.
    pub is_next: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopState {
    Locked,
    Stars(Stars),
    /// A lesson is done or not, and has no stars.
    Tick(bool),
}

impl StopState {
    pub fn is_done(self) -> bool {
        !matches!(self, Self::Locked | Self::Stars(Stars::NONE) | Self::Tick(false))
    }
}

pub fn height(ui: &Ui) -> f32 {
    MARGIN + 2.0 * RADIUS + STARS_OVERHANG + theme::scaled(ui, NAME_HEIGHT)
}

pub fn centre_of_picture(place: Rect) -> Pos2 {
    place.center_top() + vec2(0.0, MARGIN + RADIUS)
}

/// The size at which the furthest corner of a board stays a little inside the disc.
fn side_to_fit_disc(rules: Rules) -> f32 {
    const CLEARANCE: f32 = 6.5;
    let grid = Grid::one_unit_wide(rules);
    let reach =
        |cell| (grid.centre(cell).to_vec2().abs() + Vec2::splat(grid.cell_side() / 2.0)).length();
    (RADIUS - CLEARANCE) / rules.cells().iter().map(reach).fold(0.0, f32::max)
}

impl Stop {
    pub fn show(&self, ui: &mut Ui, view: &View, id: Id, place: Rect, palette: &Palette) {
        let name = view.translate(self.name.clone());
        let spoken = match self.state {
            StopState::Locked => phrase(MessageId::LevelLocked).with("title", &name),
            StopState::Stars(stars) => {
                phrase(MessageId::LevelWithStars).with("title", &name).count("stars", stars.count())
            }
            StopState::Tick(true) => phrase(MessageId::LessonDone).with("title", &name),
            StopState::Tick(false) => Phrase::verbatim(&name),
        };
        if widgets::pressable(ui, id, place, &view.translate(spoken)) {
            match self.state {
                StopState::Locked => view.send(InterfaceRequest::Notice(MessageId::LevelNotOpen)),
                StopState::Stars(_) | StopState::Tick(_) => view.send(self.request.clone()),
            }
        }
        // This is asked even out of sight, so that a later change is known to be one.
        let arrival = widgets::arrival(ui, id, self.state, 1.0);
        if !ui.is_rect_visible(place) {
            return;
        }
        let centre = centre_of_picture(place);
        self.paint_picture(ui, centre, palette, arrival);
        let name_rect =
            place.with_min_y(centre.y + RADIUS + STARS_OVERHANG).shrink2(vec2(5.0, 0.0));
        let colour = if self.state == StopState::Locked { palette.muted } else { palette.text };
        FittedText::regular(name, 12.0, colour).bold_if(self.is_next).centre(ui, name_rect);
    }

    fn paint_picture(&self, ui: &Ui, centre: Pos2, palette: &Palette, arrival: f32) {
        let ring = match self.state {
            _ if self.is_next => Stroke::new(3.5, palette.star),
            StopState::Locked => Stroke::new(1.5, palette.scenery),
            state if state.is_done() => Stroke::new(2.5, palette.selected),
            _ => Stroke::new(1.5, palette.selected),
        };
        widgets::burst(ui, centre, 1.7 * RADIUS, arrival, palette.star);
        let fill = if self.state == StopState::Locked { palette.background } else { palette.cell };
        ui.painter().circle(centre, RADIUS - ring.width, fill, ring);

        let game: Game = self.record.parse().expect("a test parses the record of every stop");
        let picture = square(centre, side_to_fit_disc(game.rules()));
        let badge = centre + Vec2::splat(0.7 * RADIUS);
        match self.state {
            StopState::Locked => {
                widgets::silhouette(ui, picture, game.rules(), palette.scenery);
                ui.painter().circle(badge, 10.0, palette.background, ring);
                Icon::Lock.paint_at_scale(ui, badge, palette.muted, 0.62);
            }
            StopState::Stars(stars) => {
                widgets::silhouette(ui, picture, game.rules(), palette.selected);
                let row =
                    Rect::from_center_size(centre + vec2(0.0, RADIUS - 2.0), vec2(50.0, 17.0));
                if stars > Stars::NONE {
                    ui.painter().rect_filled(row.expand(1.5), row.height(), palette.background);
                    widgets::stars(ui, row, stars, arrival);
                }
            }
            StopState::Tick(is_done) => {
                widgets::thumbnail(ui, picture, &game);
                if is_done {
                    widgets::tick(ui, square(badge, 22.0));
                }
            }
        }
    }
}
