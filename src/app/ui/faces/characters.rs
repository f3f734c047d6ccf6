//! What sets each opponent's face apart: its colour, the shape of its head, what it wears, and its
//! mouth at rest.

use super::{EYES, INK, MOUTH, Mood, pen::Pen};
use crate::{
    ai::Opponent,
    app::{theme::rgb, ui::prelude::*},
};

const HEAD_CENTRE: Vec2 = vec2(0.0, 0.11);
const HEAD_SIZE: Vec2 = vec2(0.88, 0.76);
const GOLD: Color32 = rgb(0xf2a81d);

/// A head is a cell. The gentler the opponent, the rounder it is.
pub fn paint_head(pen: Pen, opponent: Opponent) {
    let (colour, rounding) = match opponent {
        Opponent::Gentle => (0x93e0ab, 0.38),
        Opponent::Novice => (0xffd966, 0.3),
        Opponent::Casual => (0xffa98a, 0.25),
        Opponent::Club => (0x7fd3f0, 0.2),
        Opponent::Veteran => (0x6fd9c9, 0.175),
        Opponent::Expert => (0xb9a6ff, 0.15),
        Opponent::Master => (0xff94b1, 0.12),
        Opponent::Perfect => (0xc5d0e6, 0.1),
    };
    paint_plain_head(pen.coloured(rgb(colour)), rounding);
}

pub fn paint_plain_head(pen: Pen, rounding: f32) {
    pen.cell(HEAD_CENTRE, HEAD_SIZE, rounding);
}

pub fn paint_costume(pen: Pen, opponent: Opponent, mood: Mood) {
    match opponent {
        Opponent::Gentle => {
            let sprout = pen.coloured(rgb(0x36a564));
            sprout.strike(vec2(0.0, -0.26), vec2(0.0, -0.36));
            sprout.dot(vec2(-0.08, -0.4), 0.07);
            sprout.dot(vec2(0.085, -0.42), 0.085);
            for side in [-1.0, 1.0] {
                pen.coloured(rgb(0xf7a1a1)).dot(vec2(0.29 * side, 0.21), 0.06);
            }
        }
        // What it knew about the marks is blowing away, as a vanishing mark does.
        Opponent::Novice => {
            for (centre, radius) in
                [(vec2(0.08, -0.35), 0.07), (vec2(0.23, -0.42), 0.052), (vec2(0.35, -0.46), 0.035)]
            {
                pen.coloured(GOLD).dot(centre, radius);
            }
        }
        Opponent::Casual => {
            let cap = pen.coloured(rgb(0xe0523c));
            cap.cell(vec2(0.0, -0.25), vec2(0.8, 0.3), 0.15);
            cap.cell(vec2(0.06, -0.135), vec2(0.96, 0.11), 0.055);
            cap.dot(vec2(0.0, -0.41), 0.045);
        }
        Opponent::Club => {
            for eye in EYES {
                pen.coloured(Color32::WHITE).dot(eye, 0.145);
                pen.ring(eye, 0.145);
            }
            pen.strike(vec2(-0.03, EYES[0].y - 0.02), vec2(0.03, EYES[0].y - 0.02));
        }
        Opponent::Veteran => {
            let beret = pen.coloured(rgb(0x1f8577));
            beret.cell(vec2(-0.05, -0.28), vec2(0.86, 0.24), 0.12);
            beret.strike(vec2(-0.02, -0.38), vec2(0.02, -0.46));
            let moustache = pen.coloured(rgb(0x14584f)).moved(MOUTH);
            for side in [-1.0, 1.0] {
                let tip = vec2(0.27 * side, -0.02);
                moustache.filled(&[
                    vec2(0.0, -0.13),
                    vec2(0.12 * side, -0.13),
                    tip,
                    vec2(0.0, -0.04),
                ]);
            }
        }
        Opponent::Expert => {
            let hat = pen.coloured(rgb(0x6a55d6));
            hat.filled(&[vec2(-0.5, -0.31), vec2(0.0, -0.48), vec2(0.5, -0.31), vec2(0.0, -0.16)]);
            pen.coloured(GOLD).strike(vec2(0.42, -0.3), vec2(0.42, -0.14));
            pen.coloured(GOLD).dot(vec2(0.42, -0.11), 0.05);
            for side in [-1.0, 1.0] {
                pen.strike(vec2(0.1 * side, -0.055), vec2(0.26 * side, -0.105));
            }
        }
        Opponent::Master => {
            let band = pen.coloured(rgb(0xc22a55));
            band.cell(vec2(0.0, -0.17), vec2(0.92, 0.14), 0.03);
            band.strike(vec2(0.42, -0.2), vec2(0.5, -0.37));
            band.strike(vec2(0.42, -0.2), vec2(0.33, -0.38));
            pen.coloured(Color32::WHITE).dot(vec2(0.0, -0.17), 0.05);
            for side in [-1.0, 1.0] {
                pen.strike(vec2(0.1 * side, -0.02), vec2(0.28 * side, -0.05));
            }
        }
        // Whoever beats Perfect takes its crown.
        Opponent::Perfect if mood == Mood::Losing => {}
        Opponent::Perfect => paint_crown(pen),
    }
}

/// The crown has three points: three in a row.
pub fn paint_crown(pen: Pen) {
    let crown = pen.coloured(GOLD);
    crown.cell(vec2(0.0, -0.25), vec2(0.66, 0.12), 0.03);
    for (left, tip, right) in [(-0.33, -0.33, -0.08), (-0.15, 0.0, 0.15), (0.08, 0.33, 0.33)] {
        crown.filled(&[vec2(left, -0.27), vec2(tip, -0.45), vec2(right, -0.27)]);
        crown.dot(vec2(tip, -0.45), 0.048);
    }
}

pub fn paint_resting_mouth(pen: Pen, opponent: Opponent) {
    let pen = pen.coloured(INK).moved(MOUTH);
    match opponent {
        Opponent::Gentle => pen.arc(vec2(0.0, -0.09), 0.14, 0.08, 0.42),
        Opponent::Novice => pen.ring(vec2(0.0, 0.0), 0.06),
        Opponent::Casual => pen.arc(vec2(0.02, -0.14), 0.18, 0.11, 0.31),
        Opponent::Club => pen.arc(vec2(0.0, -0.06), 0.12, 0.13, 0.37),
        Opponent::Veteran => pen.arc(vec2(0.0, -0.04), 0.1, 0.15, 0.35),
        Opponent::Expert => pen.strike(vec2(-0.09, 0.02), vec2(0.1, -0.02)),
        Opponent::Master => pen.arc(vec2(0.0, -0.22), 0.24, 0.17, 0.33),
        Opponent::Perfect => pen.strike(vec2(-0.14, 0.0), vec2(0.14, 0.0)),
    }
}
