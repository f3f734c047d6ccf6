//! The opponents' faces, which are drawn from the shapes of the board. A face shows a mood, and moves
//! for a moment whenever that mood changes.

mod characters;
mod pen;

use std::f32::consts::{PI, TAU};

use pen::Pen;

use super::prelude::*;
use crate::{ai::Opponent, app::theme::rgb, rules::Side};

/// A face is pale in both themes, so its features are always dark.
const INK: Color32 = rgb(0x20243a);
const EYES: [Vec2; 2] = [vec2(-0.18, 0.07), vec2(0.18, 0.07)];
const MOUTH: Vec2 = vec2(0.0, 0.29);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Resting,
    Thinking,
    Winning,
    Losing,
}

impl Mood {
    /// How long a face moves after it takes on this mood.
    fn seconds(self) -> f64 {
        match self {
            Self::Resting => 0.0,
            Self::Thinking => 0.4,
            Self::Winning | Self::Losing => 1.0,
        }
    }
}

/// A face that does not move, for a list or a button.
pub fn still(ui: &Ui, rect: Rect, opponent: Opponent, mood: Mood) {
    paint(pen_for(ui, rect), opponent, mood, 1.0);
}

/// The face of a player in the game on the board. `id` is what its last mood is remembered by.
pub fn animated(ui: &Ui, id: Id, rect: Rect, opponent: Opponent, mood: Mood) {
    let now = ui.input(|input| input.time);
    let changed_at = ui.data_mut(|data| {
        let (last_mood, changed_at) = data.get_temp_mut_or(id, (mood, f64::NEG_INFINITY));
        if std::mem::replace(last_mood, mood) != mood {
            *changed_at = now;
        }
        *changed_at
    });
    // The theme sets the animation time to zero when motion is reduced.
    let is_moving = now - changed_at < mood.seconds() && ui.style().animation_time > 0.0;
    if is_moving {
        ui.ctx().request_repaint();
    }
    let progress = if is_moving { (now - changed_at) / mood.seconds() } else { 1.0 };
    paint(pen_for(ui, rect), opponent, mood, progress as f32);
}

/// A person's face, in the colour of their side.
pub fn person(ui: &Ui, rect: Rect, side: Side) {
    let pen = pen_for(ui, rect).moved(vec2(0.0, -0.08));
    let colour = match side {
        Side::X => 0xffbf6b,
        Side::O => 0x6fd6ea,
    };
    characters::paint_plain_head(pen.coloured(rgb(colour)), 0.38);
    for eye in EYES {
        pen.dot(eye, 0.058);
    }
    pen.arc(MOUTH - vec2(0.0, 0.1), 0.14, 0.08, 0.42);
}

/// Perfect's crown, where it would be on a face that filled `rect`.
pub fn crown(ui: &Ui, rect: Rect) {
    characters::paint_crown(pen_for(ui, rect));
}

fn pen_for(ui: &Ui, rect: Rect) -> Pen<'_> {
    Pen { painter: ui.painter(), centre: rect.center(), size: rect.size().min_elem(), colour: INK }
}

/// `progress` runs from 0 to 1 after a change of mood.
fn paint(pen: Pen, opponent: Opponent, mood: Mood, progress: f32) {
    let dying_down = 1.0 - progress;
    let pen = pen.moved(match mood {
        Mood::Resting | Mood::Thinking => Vec2::ZERO,
        // It hops three times.
        Mood::Winning => vec2(0.0, -0.18 * (3.0 * PI * progress).sin().abs() * dying_down),
        // It shakes its head.
        Mood::Losing => vec2(0.09 * (3.0 * TAU * progress).sin() * dying_down, 0.0),
    });
    characters::paint_head(pen, opponent);
    characters::paint_costume(pen, opponent, mood);
    for eye in EYES {
        match mood {
            Mood::Resting => pen.dot(eye, 0.058),
            Mood::Thinking => pen.dot(eye + vec2(0.045, -0.045), 0.052),
            Mood::Winning => pen.arc(eye + vec2(0.0, 0.03), 0.07, 0.53, 0.97),
            Mood::Losing => pen.cross(eye, 0.052),
        }
    }
    match mood {
        Mood::Resting => characters::paint_resting_mouth(pen, opponent),
        Mood::Thinking => {
            for dot in 0..=(2.0 * progress) as u8 {
                pen.dot(MOUTH + vec2(0.115 * (f32::from(dot) - 1.0), 0.0), 0.036);
            }
        }
        Mood::Winning => pen.bowl(MOUTH - vec2(0.0, 0.06), 0.15),
        Mood::Losing => pen.arc(MOUTH + vec2(0.0, 0.13), 0.14, 0.6, 0.9),
    }
}
