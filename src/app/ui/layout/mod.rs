//! Decides where each part of the screen goes, in any window from a small phone to a desktop. All
//! lengths are in egui points.
//!
//! A layout depends on the window, the text size and the kind of screen, but never on the state of
//! the game. That is why nothing moves while a game is being played.

mod desktop;
mod phone;
#[cfg(test)]
mod tests;

use bevy::prelude::Resource;
use bevy_egui::egui::{Rect, Vec2, vec2};

use crate::app::theme::{self, GAP};

/// A small window is zoomed out until it is 320 points across. This lower limit only stops an empty
/// window from producing rectangles of negative size.
const MIN_SCREEN_SIDE: f32 = 300.0;
const MIN_DESKTOP_SIZE: Vec2 = vec2(760.0, 540.0);
const MIN_DESKTOP_ASPECT_RATIO: f32 = 1.1;

#[derive(Resource, Debug)]
pub struct Layout {
    pub tabs: Rect,
    pub tab_style: TabStyle,
    /// A row for the game's name, on a phone that is tall enough to spare one.
    pub title: Option<Rect>,
    pub header: Header,
    /// A strip above the board for a level's scenery, if there is room. It is painted right across the window.
    pub horizon: Option<Rect>,
    pub board: Rect,
    /// The area for the status, the result or the task.
    pub cards: Rect,
    /// The coach's own area. Without one, the coach's card shares `cards`.
    pub coach: Option<Rect>,
    /// The area for the move list. Without one, the list is in the "More" dialog.
    pub moves: Option<Rect>,
    pub actions: Rect,
    /// Notices and alerts have the bottom of this area. The cards make way for them.
    pub banner: Rect,
    /// The place for the tip about a cell that the player has asked about.
    pub tip: FloatingPlace,
    /// The area for everything except the tabs, on a screen with no board.
    pub page: Rect,
}

/// The place for the players, or for the title of an exercise or the graph of a review.
#[derive(Clone, Copy, Debug)]
pub enum Header {
    Strip(Rect),
    /// One player is to the left of the board, and the other to its right. Only a game has this.
    Flanks([Rect; 2]),
}

/// Where a tip floats. It is as wide as the rectangle, and covers what is there.
#[derive(Clone, Copy, Debug)]
pub enum FloatingPlace {
    TopOf(Rect),
    BottomOf(Rect),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TabStyle {
    /// The game's name and the tabs run along the top.
    TopBar,
    /// The tabs have icons, and run along the bottom.
    BottomBar,
}

/// What the board is being used for. A review and an exercise have more to say than a game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScreenKind {
    Game,
    Review,
    Exercise,
    /// An exercise that has a keeper and scenery.
    Level,
}

/// Everything that a layout depends on, apart from the window.
#[derive(Clone, Copy, Debug)]
pub struct Needs {
    pub kind: ScreenKind,
    pub cells_per_side: u8,
    pub text_scale: f32,
}

impl Needs {
    fn row_height(self) -> f32 {
        theme::row_height(self.text_scale)
    }

    /// The height of an area of text that is `normal` high at the normal text size.
    fn text_height(self, normal: f32) -> f32 {
        normal * self.text_scale.max(1.0)
    }
}

impl Default for Layout {
    fn default() -> Self {
        Self::of(Rect::ZERO, Needs { kind: ScreenKind::Game, cells_per_side: 3, text_scale: 1.0 })
    }
}

impl Layout {
    pub fn of(screen: Rect, needs: Needs) -> Self {
        let screen =
            Rect::from_min_size(screen.min, screen.size().max(Vec2::splat(MIN_SCREEN_SIDE)));
        let is_large =
            screen.width() >= MIN_DESKTOP_SIZE.x && screen.height() >= MIN_DESKTOP_SIZE.y;
        if is_large && screen.aspect_ratio() > MIN_DESKTOP_ASPECT_RATIO {
            desktop::layout(screen, needs)
        } else {
            phone::layout(screen, needs)
        }
    }
}

impl Header {
    /// The strip, for a screen that never has flanks.
    pub fn strip(self) -> Rect {
        match self {
            Self::Strip(rect) | Self::Flanks([rect, _]) => rect,
        }
    }
}

fn centred(area: Rect, max_width: f32) -> Rect {
    Rect::from_center_size(area.center(), vec2(area.width().min(max_width), area.height()))
}

fn square_at_left(area: Rect, side: f32) -> Rect {
    Rect::from_center_size(area.left_center() + vec2(side / 2.0, 0.0), Vec2::splat(side))
}

/// Cuts a strip off the top of `area` and returns it, leaving a gap between the two.
fn take_top(area: &mut Rect, height: f32) -> Rect {
    let taken = area.with_max_y(area.top() + height);
    area.min.y += height + GAP;
    taken
}

/// Cuts a strip off the bottom of `area` and returns it, leaving a gap between the two.
fn take_bottom(area: &mut Rect, height: f32) -> Rect {
    let taken = area.with_min_y(area.bottom() - height);
    area.max.y -= height + GAP;
    taken
}
