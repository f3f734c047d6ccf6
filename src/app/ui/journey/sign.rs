//! The signpost at the start of each region of the map.

use std::sync::Arc;

use bevy_egui::egui::Galley;

use crate::{
    app::{
        theme::Palette,
        ui::{
            faces::{self, Mood},
            prelude::*,
        },
    },
    journey::{Land, Stars},
};

const PADDING: Vec2 = vec2(12.0, 8.0);
const TITLE_HEIGHT: f32 = 26.0;
/// The room for the keeper's face on the sign of a closed land.
const FACE_WIDTH: f32 = 42.0;

#[derive(Clone, Copy)]
pub enum Sign {
    Lessons,
    Open {
        land: Land,
        /// It runs from 0 to 1 when the map first shows the land open.
        opening: f32,
    },
    Closed {
        land: Land,
        /// For a land that is next to open, an earlier land and how many more of its levels that takes.
        way: Option<(Land, usize)>,
    },
}

impl Sign {
    pub fn size(self, ui: &Ui, view: &View, max_width: f32) -> Vec2 {
        let wanted = match self {
            Self::Closed { way: None, .. } => 214.0,
            Self::Closed { .. } => 270.0,
            Self::Lessons | Self::Open { .. } => 330.0,
        };
        let width = theme::scaled(ui, wanted).min(max_width);
        let sentence_height = self.sentence(ui, view, width).map_or(0.0, |text| text.size().y);
        vec2(width, 2.0 * PADDING.y + self.title_height(ui) + sentence_height)
    }

    pub fn show(self, ui: &mut Ui, view: &View, rect: Rect, palette: &Palette) {
        let mut inside = rect.shrink2(PADDING);
        inside.min.x += self.indent();
        let (title_row, rest) = inside.split_top_bottom_at_y(inside.top() + self.title_height(ui));
        let is_visible = ui.is_rect_visible(rect);
        if is_visible {
            let outline = match self {
                Self::Open { .. } => Stroke::new(2.0, palette.selected),
                Self::Lessons | Self::Closed { .. } => Stroke::new(1.5, palette.scenery),
            };
            ui.painter().rect(rect, CORNER_RADIUS, palette.card, outline, StrokeKind::Inside);
        }
        match self {
            Self::Lessons => {}
            Self::Open { land, opening } => {
                let title = view.translate(land.title());
                widgets::name_for_screen_readers(ui, title_row, &title);
                if is_visible {
                    widgets::burst(ui, rect.center(), 0.6 * rect.width(), opening, palette.star);
                    let left = paint_star_count(ui, view, title_row, land, palette);
                    FittedText::bold(title, 19.0, palette.selected)
                        .left(ui, title_row.with_max_x(left));
                }
            }
            Self::Closed { land, .. } => {
                let title = view.translate(land.title());
                let spoken = view.translate(phrase(MessageId::LevelLocked).with("title", &title));
                widgets::name_for_screen_readers(ui, title_row, &spoken);
                if is_visible {
                    let face = square(rect.left_center() + vec2(27.0, 0.0), 34.0);
                    faces::still(ui, face, land, Mood::Resting);
                    let lock = title_row.right_center() - vec2(5.0, 0.0);
                    Icon::Lock.paint_at_scale(ui, lock, palette.muted, 0.7);
                    let room = title_row.with_max_x(lock.x - 10.0);
                    FittedText::bold(title, 15.0, palette.selected).left(ui, room);
                }
            }
        }
        if let Some(sentence) = self.sentence(ui, view, rect.width()) {
            widgets::place_text(ui, Rect::from_min_size(rest.min, sentence.size()), sentence);
        }
    }

    /// The title of the lessons is on the button that unfolds them.
    fn title_height(self, ui: &Ui) -> f32 {
        if matches!(self, Self::Lessons) { 0.0 } else { theme::scaled(ui, TITLE_HEIGHT) }
    }

    fn indent(self) -> f32 {
        if matches!(self, Self::Closed { .. }) { FACE_WIDTH } else { 0.0 }
    }

    fn sentence(self, ui: &Ui, view: &View, sign_width: f32) -> Option<Arc<Galley>> {
        let text = view.translate(match self {
            Self::Lessons => phrase(MessageId::FirstStepsIdea),
            Self::Open { land, .. } => land.idea(),
            Self::Closed { way, .. } => {
                let (earlier, levels) = way?;
                phrase(MessageId::LandLocked).count("levels", levels).nest("land", earlier.title())
            }
        });
        let font = theme::regular(theme::scaled(ui, 13.0));
        let width = sign_width - 2.0 * PADDING.x - self.indent();
        Some(widgets::wrapped_text(ui, text, font, view.palette.muted, width, Align::Min))
    }
}

/// Paints it at the right of `row`, in gold once every level is finished, and returns its left edge.
fn paint_star_count(ui: &Ui, view: &View, row: Rect, land: Land, palette: &Palette) -> f32 {
    let stars = &view.saves.journey().stars;
    let pill = row.with_min_x(row.right() - theme::scaled(ui, 72.0)).shrink(1.0);
    let (mut text_colour, mut star_colour) = (palette.muted, palette.star);
    if stars.has_completed(land) {
        ui.painter().rect_filled(pill, pill.height() / 2.0, palette.primary);
        (text_colour, star_colour) = (palette.on_primary, palette.on_primary);
    }
    let count = format!("{}/{}", stars.in_land(land), land.levels().count() * Stars::THREE.count());
    let (star, text) = pill.shrink2(vec2(5.0, 0.0)).split_left_right_at_fraction(0.3);
    widgets::star(ui, star.center(), theme::scaled(ui, 7.5), star_colour);
    FittedText::bold(count, 13.0, text_colour).centre(ui, text);
    pill.left() - 4.0
}
