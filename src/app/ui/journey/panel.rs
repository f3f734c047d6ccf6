//! One panel of the map: a title, a sentence, and a path that winds through its stops.

use std::sync::Arc;

use bevy_egui::egui::{Galley, Shape, epaint::CubicBezierShape};

use super::{
    scenery,
    stop::{self, Stop, StopState},
};
use crate::{
    app::{theme::Palette, ui::prelude::*},
    journey::{Land, Stars},
};

const PADDING: Vec2 = vec2(14.0, 10.0);
const CORNER_RADIUS: f32 = 16.0;
const TITLE_HEIGHT: f32 = 28.0;
/// A panel at least this wide has all its stops in one row.
const MIN_WIDTH_FOR_ONE_ROW: f32 = 530.0;
/// In one row, every second stop stands this much lower.
const WAVE_HEIGHT: f32 = 16.0;

pub struct Panel {
    pub title: Phrase,
    pub sentence: Phrase,
    pub stops: Vec<Stop>,
    /// The panels of lessons belong to no land, and have no scenery.
    pub land: Option<Land>,
    pub palette: Palette,
}

impl Panel {
    pub fn plain(view: &View, title: MessageId, sentence: MessageId, stops: Vec<Stop>) -> Self {
        let usual = Palette::of(view.palette.theme);
        let palette = usual.with_background(usual.card);
        Self { title: phrase(title), sentence: phrase(sentence), stops, land: None, palette }
    }

    /// The height that the panel needs across the width of `ui`.
    pub fn height(&self, ui: &Ui, view: &View) -> f32 {
        let rows = self.stops.len().div_ceil(self.columns(ui));
        let wave = if rows == 1 && self.stops.len() > 1 { WAVE_HEIGHT } else { 0.0 };
        let scenery = if self.land.is_some() { scenery::HEIGHT } else { 0.0 };
        let heading = theme::scaled(ui, TITLE_HEIGHT) + self.lay_out_sentence(ui, view).size().y;
        2.0 * PADDING.y + heading + rows as f32 * stop::height(ui) + wave + scenery
    }

    /// Returns the rectangle that it took.
    pub fn show(&self, ui: &mut Ui, view: &View) -> Rect {
        let sentence = self.lay_out_sentence(ui, view);
        let columns = self.columns(ui);
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), self.height(ui, view)));
        let outline = Stroke::new(1.0, self.palette.scenery);
        ui.painter().rect(
            rect,
            CORNER_RADIUS,
            self.palette.background,
            outline,
            StrokeKind::Inside,
        );
        if let Some(land) = self.land
            && ui.is_rect_visible(rect)
        {
            scenery::paint(ui, rect, CORNER_RADIUS, land, &self.palette);
        }

        let inside = rect.shrink2(PADDING);
        let title_row = inside.with_max_y(inside.top() + theme::scaled(ui, TITLE_HEIGHT));
        self.show_title(ui, view, title_row);
        let sentence_rect = Rect::from_min_size(title_row.left_bottom(), sentence.size());
        widgets::place_text(ui, sentence_rect, sentence);

        let area = rect.shrink2(vec2(6.0, 0.0)).with_min_y(sentence_rect.bottom() + 4.0);
        let places = self.places(ui, area, columns);
        if ui.is_rect_visible(rect) {
            self.paint_path(ui, &places);
        }
        for (index, (stop, place)) in self.stops.iter().zip(places).enumerate() {
            stop.show(ui, view, id.with(index), place, &self.palette);
        }
        rect
    }

    fn columns(&self, ui: &Ui) -> usize {
        let fits_one_row = ui.available_width() >= theme::scaled(ui, MIN_WIDTH_FOR_ONE_ROW);
        if fits_one_row { self.stops.len() } else { self.stops.len().div_ceil(2) }
    }

    fn lay_out_sentence(&self, ui: &Ui, view: &View) -> Arc<Galley> {
        let (text, font) =
            (view.translate(self.sentence.clone()), theme::regular(theme::scaled(ui, 13.0)));
        let width = ui.available_width() - 2.0 * PADDING.x;
        widgets::wrapped_text(ui, text, font, self.palette.muted, width, Align::Min)
    }

    /// A land has its stars at the right, on a golden seal once every level is finished.
    fn show_title(&self, ui: &mut Ui, view: &View, row: Rect) {
        let (title_rect, seal) = row.split_left_right_at_x(row.right() - theme::scaled(ui, 84.0));
        let title = view.translate(self.title.clone());
        widgets::name_for_screen_readers(ui, title_rect, &title);
        FittedText::bold(title, 19.0, self.palette.selected).left(ui, title_rect);
        let Some(land) = self.land else { return };

        let stars = &view.saves.journey().stars;
        let is_complete = stars.has_completed(land);
        let arrival = widgets::arrival(ui, ui.id().with(("seal", land)), is_complete, 1.4);
        let mut colours = (self.palette.muted, self.palette.star);
        if is_complete {
            widgets::burst(ui, seal.center(), 1.3 * seal.width(), arrival, self.palette.star);
            let seal = seal.shrink(1.0).scale_from_center(widgets::landing_scale(arrival));
            ui.painter().rect_filled(seal, seal.height() / 2.0, self.palette.primary);
            colours = (self.palette.on_primary, self.palette.on_primary);
        }
        let count = format!("{}/{}", stars.in_land(land), self.stops.len() * Stars::THREE.count());
        let (star, text) = seal.shrink2(vec2(8.0, 0.0)).split_left_right_at_fraction(0.3);
        widgets::star(ui, star.center(), theme::scaled(ui, 8.0), colours.1);
        FittedText::bold(count, 14.0, colours.0).centre(ui, text);
    }

    /// The rectangle of each stop. A second row runs back from right to left.
    fn places(&self, ui: &Ui, area: Rect, columns: usize) -> Vec<Rect> {
        let size = vec2(area.width() / columns.max(3) as f32, stop::height(ui));
        let left = area.center().x - size.x * columns as f32 / 2.0;
        let place = |index: usize| {
            let (row, along) = (index / columns, index % columns);
            let column = if row == 0 { along } else { columns - 1 - along };
            let is_low = columns == self.stops.len() && index % 2 == 1;
            let top = area.top() + row as f32 * size.y + if is_low { WAVE_HEIGHT } else { 0.0 };
            Rect::from_min_size(Pos2::new(left + column as f32 * size.x, top), size)
        };
        (0..self.stops.len()).map(place).collect()
    }

    /// The path is solid as far as the player has come, and dotted beyond.
    fn paint_path(&self, ui: &Ui, places: &[Rect]) {
        for (stop, pair) in self.stops.iter().zip(places.windows(2)) {
            let [from, to] = [pair[0], pair[1]].map(stop::centre_of_picture);
            // At the end of a row the path swings out round the stop's name.
            let is_turn = (from.x - to.x).abs() < 1.0;
            let reach =
                vec2(if is_turn { 0.7 * pair[0].width() } else { (to.x - from.x) / 2.0 }, 0.0);
            let points = [from, from + reach, if is_turn { to + reach } else { to - reach }, to];
            let curve = CubicBezierShape::from_points_stroke(
                points,
                false,
                Color32::TRANSPARENT,
                Stroke::NONE,
            );
            let points = curve.flatten(Some(0.2));
            if stop.state.is_done() {
                ui.painter().line(points, Stroke::new(4.0, self.palette.selected));
            } else {
                let strength = if stop.state == StopState::Locked { 0.3 } else { 0.6 };
                let colour = self.palette.background.lerp_to_gamma(self.palette.selected, strength);
                ui.painter().extend(Shape::dotted_line(&points, colour, 8.0, 1.8));
            }
        }
    }
}
