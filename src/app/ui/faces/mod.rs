//! The faces of the opponents, of the lands' keepers and of people, which are drawn from the shapes of the board.
//! A face shows a mood, and moves for a moment whenever that mood changes.

mod characters;
mod keepers;
mod pen;

use std::f32::consts::{PI, TAU};

use pen::Pen;

use super::{
    drawing::{Canvas, Drawing},
    prelude::*,
};
use crate::{ai::Opponent, app::theme::rgb, journey::Land, play::Face, protocol::Reaction};

/// A face is pale in both themes, so its features are always dark.
const INK: Color32 = rgb(0x20243a);
const EYES: [Vec2; 2] = [vec2(-0.18, 0.07), vec2(0.18, 0.07)];
const MOUTH: Vec2 = vec2(0.0, 0.29);

/// Courtyard ends with a real game, so its keeper is an opponent from the ladder.
pub const COURTYARD_KEEPER: Opponent = Opponent::Veteran;

/// Whose face it is.
#[derive(Clone, Copy)]
pub enum Character {
    Opponent(Opponent),
    Keeper(Drawing),
}

impl From<Opponent> for Character {
    fn from(opponent: Opponent) -> Self {
        Self::Opponent(opponent)
    }
}

impl From<Face> for Character {
    fn from(face: Face) -> Self {
        Self::Keeper(match face {
            Face::Mole => keepers::MOLE,
            Face::Crab => keepers::CRAB,
            Face::Knight => keepers::KNIGHT,
            Face::Fox => keepers::FOX,
            Face::Owl => keepers::OWL,
            Face::Goat => keepers::GOAT,
            Face::Bee => keepers::BEE,
            Face::Bat => keepers::BAT,
            Face::Penguin => keepers::PENGUIN,
            Face::Frog => keepers::FROG,
            Face::Cat => keepers::CAT,
            Face::Wizard => keepers::WIZARD,
        })
    }
}

impl From<Land> for Character {
    fn from(land: Land) -> Self {
        Self::from(match land {
            Land::Garden => Face::Mole,
            Land::Shore => Face::Crab,
            Land::Castle => Face::Knight,
            Land::Canyon => Face::Fox,
            Land::Forest => Face::Owl,
            Land::Summit => Face::Goat,
            Land::Amber => Face::Bee,
            Land::Bell => Face::Bat,
            Land::Ice => Face::Penguin,
            Land::Lanterns => Face::Frog,
            Land::Homes => Face::Cat,
            Land::Crossroads => Face::Wizard,
            Land::Courtyard => return COURTYARD_KEEPER.into(),
        })
    }
}

pub fn keeper_name(land: Land) -> Phrase {
    match land.into() {
        Character::Opponent(opponent) => opponent.phrase(),
        Character::Keeper(_) => phrase(MessageId::KeeperName).with("land", <&str>::from(land)),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Resting,
    Thinking,
    Winning,
    Losing,
    Worried,
    Dismayed,
    Sly,
    Smug,
    /// It has been beaten, and bows.
    Gracious,
}

impl From<Reaction> for Mood {
    fn from(reaction: Reaction) -> Self {
        match reaction {
            Reaction::Hello => Self::Winning,
            Reaction::Thinking => Self::Thinking,
            Reaction::Oops => Self::Worried,
            Reaction::Wow => Self::Dismayed,
            Reaction::NiceMove => Self::Smug,
            Reaction::GoodGame => Self::Gracious,
        }
    }
}

impl Mood {
    /// How long a face moves after it takes on this mood.
    fn seconds(self) -> f32 {
        match self {
            Self::Resting => 0.01,
            Self::Thinking | Self::Worried | Self::Sly => 0.4,
            Self::Winning | Self::Losing | Self::Dismayed | Self::Smug => 1.0,
            Self::Gracious => 1.6,
        }
    }
}

/// A face that does not move, for a list or a button.
pub fn still(ui: &Ui, rect: Rect, character: impl Into<Character>, mood: Mood) {
    posed(ui, rect, character.into(), mood, 1.0);
}

/// The face of a player in the game on the board. `id` is what its last mood is remembered by.
pub fn animated(ui: &Ui, id: Id, rect: Rect, character: impl Into<Character>, mood: Mood) {
    posed(ui, rect, character.into(), mood, widgets::arrival(ui, id, mood, mood.seconds()));
}

/// A face that is `progress` of the way through its mood's movement.
pub fn posed(ui: &Ui, rect: Rect, character: Character, mood: Mood, progress: f32) {
    paint(pen_for(ui, rect), character, mood, progress);
}

/// The face of a friend who has not chosen one.
pub fn plain(ui: &Ui, rect: Rect) {
    let pen = pen_for(ui, rect);
    characters::paint_plain_head(pen.coloured(rgb(0x6fd6ea)), 0.38);
    for eye in EYES {
        paint_eye(pen.moved(eye), Mood::Resting, eye.x.signum());
    }
    paint_mouth(pen.moved(MOUTH), Mood::Resting, 1.0);
}

/// Perfect's crown, where it would be on a face that filled `rect`.
pub fn crown(ui: &Ui, rect: Rect) {
    characters::paint_crown(pen_for(ui, rect));
}

fn pen_for(ui: &Ui, rect: Rect) -> Pen<'_> {
    Pen { painter: ui.painter(), centre: rect.center(), size: rect.size().min_elem(), colour: INK }
}

/// `progress` runs from 0 to 1 after a change of mood.
fn paint(pen: Pen, character: Character, mood: Mood, progress: f32) {
    let dying_down = 1.0 - progress;
    let bow = if mood == Mood::Gracious { (TAU * progress).sin().powi(2) } else { 0.0 };
    let pen = pen.moved(match mood {
        Mood::Resting | Mood::Thinking => Vec2::ZERO,
        // It hops three times.
        Mood::Winning | Mood::Smug => {
            vec2(0.0, -0.18 * (3.0 * PI * progress).sin().abs() * dying_down)
        }
        // It shakes its head.
        Mood::Losing | Mood::Dismayed | Mood::Worried => {
            vec2(0.09 * (3.0 * TAU * progress * mood.seconds()).sin() * dying_down, 0.0)
        }
        // It leans towards the board.
        Mood::Sly => vec2(0.0, 0.06 * (PI * progress).sin()),
        Mood::Gracious => vec2(0.0, 0.13 * bow),
    });
    match character {
        Character::Opponent(opponent) => {
            characters::paint_head(pen, opponent);
            characters::paint_costume(pen, opponent, mood);
        }
        Character::Keeper(head) => Canvas::new(pen.painter, pen.centre, pen.size).draw(head),
    }
    // The features sink further than the head, which makes it seem to tip forwards.
    let pen = pen.moved(vec2(0.0, 0.06 * bow));
    for eye in EYES {
        paint_eye(pen.moved(eye), mood, eye.x.signum());
    }
    match (mood, character) {
        (Mood::Resting, Character::Opponent(opponent)) => {
            characters::paint_resting_mouth(pen, opponent)
        }
        _ => paint_mouth(pen.moved(MOUTH), mood, progress),
    }
}

/// `outwards` is -1 for the eye on the left, and 1 for the other.
fn paint_eye(pen: Pen, mood: Mood, outwards: f32) {
    let brow = |inner: f32, outer: f32| {
        pen.strike(vec2(-0.07 * outwards, inner), vec2(0.09 * outwards, outer));
    };
    match mood {
        Mood::Resting => pen.dot(Vec2::ZERO, 0.058),
        Mood::Thinking => pen.dot(vec2(0.045, -0.045), 0.052),
        Mood::Winning => pen.arc(vec2(0.0, 0.03), 0.07, 0.53, 0.97),
        Mood::Losing => pen.cross(Vec2::ZERO, 0.052),
        Mood::Worried => {
            pen.dot(vec2(0.0, 0.01), 0.055);
            brow(-0.14, -0.08);
        }
        Mood::Dismayed => {
            pen.coloured(Color32::WHITE).dot(Vec2::ZERO, 0.11);
            pen.ring(Vec2::ZERO, 0.11);
            pen.dot(Vec2::ZERO, 0.035);
        }
        Mood::Sly => {
            pen.dot(vec2(-0.02, 0.015), 0.055);
            brow(-0.01, -0.08);
        }
        Mood::Smug => {
            pen.bowl(vec2(0.03, 0.0), 0.06);
            brow(-0.01, -0.01);
        }
        Mood::Gracious => pen.arc(vec2(0.0, -0.03), 0.075, 0.05, 0.45),
    }
    if matches!(mood, Mood::Worried | Mood::Dismayed) && outwards > 0.0 {
        let sweat = pen.coloured(rgb(0x3fa9f5)).moved(vec2(0.23, -0.06));
        sweat.dot(Vec2::ZERO, 0.065);
        sweat.filled(&[vec2(-0.058, -0.03), vec2(0.0, -0.15), vec2(0.058, -0.03)]);
    }
}

fn paint_mouth(pen: Pen, mood: Mood, progress: f32) {
    match mood {
        Mood::Resting => pen.arc(vec2(0.0, -0.06), 0.12, 0.12, 0.38),
        Mood::Thinking => {
            for dot in 0..=(2.0 * progress) as u8 {
                pen.dot(vec2(0.115 * (f32::from(dot) - 1.0), 0.0), 0.036);
            }
        }
        Mood::Winning => pen.bowl(vec2(0.0, -0.06), 0.15),
        Mood::Losing => pen.arc(vec2(0.0, 0.13), 0.14, 0.6, 0.9),
        Mood::Worried => pen.arc(vec2(0.0, 0.14), 0.12, 0.64, 0.86),
        Mood::Dismayed => pen.cell(vec2(0.0, 0.05), vec2(0.16, 0.19), 0.08),
        Mood::Sly => pen.arc(vec2(0.0, -0.16), 0.21, 0.09, 0.3),
        Mood::Smug => pen.bowl(vec2(0.03, -0.02), 0.13),
        Mood::Gracious => pen.arc(vec2(0.0, -0.08), 0.15, 0.1, 0.4),
    }
}
