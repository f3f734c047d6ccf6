//! The outlines of each picture. Lengths are hundredths of its square's side, and points are measured
//! from the centre, with y pointing down.

use Outline::*;

use super::inks::Ink::{self, *};
use crate::rules::{CellKind, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    /// The sign by which a kind is known.
    Sign(CellKind),
    /// The amber round a mark, and the shine over it.
    Setting,
    Glaze,
    /// The sound of a bell.
    Wave,
    Glints,
    Icicles,
    /// One of the crystals on a mark, by its number.
    Frost(u8),
    FarDune,
    Dune,
    /// The light of a lantern.
    Halo,
    /// The roof over a mark in its home.
    Roof(Side),
}

pub(super) type Point = (i8, i8);

#[derive(Clone, Copy)]
pub(super) enum Outline {
    /// A convex polygon, after the length over which its corners are rounded.
    Solid(u8, &'static [Point]),
    /// A closed line, after its width and its rounding.
    Loop(u8, u8, &'static [Point]),
    /// A line with round ends, after its width.
    Line(u8, &'static [Point]),
    /// A line that is repeated six times round the centre.
    Star(u8, &'static [Point]),
    /// The radius and the centre.
    Disc(u8, Point),
    /// The width, the inner radius and the centre.
    Ring(u8, u8, Point),
    /// A light that fades out at this radius.
    Glow(u8),
}

type Parts = &'static [(Ink, Outline)];

impl Figure {
    /// The kind whose colours the figure has, and its outlines from back to front.
    pub(super) fn parts(self) -> (CellKind, Parts) {
        match self {
            Self::Sign(kind @ CellKind::Amber) => (kind, GEM),
            Self::Sign(kind @ CellKind::Bell) => (kind, BELL),
            Self::Sign(kind @ CellKind::Ice) => (kind, SNOWFLAKE),
            Self::Sign(kind @ CellKind::Sand) => (kind, HOURGLASS),
            Self::Sign(kind @ CellKind::Lantern) => (kind, LANTERN),
            Self::Sign(kind @ CellKind::HomeX) => (kind, HOUSE_OF_X),
            Self::Sign(kind @ CellKind::HomeO) => (kind, HOUSE_OF_O),
            Self::Setting => (CellKind::Amber, SETTING),
            Self::Glaze => (CellKind::Amber, GLAZE),
            Self::Wave => (CellKind::Bell, WAVE),
            Self::Glints => (CellKind::Ice, GLINTS),
            Self::Icicles => (CellKind::Ice, ICICLES),
            Self::Frost(_) => (CellKind::Ice, FROST),
            Self::FarDune => (CellKind::Sand, FAR_DUNE),
            Self::Dune => (CellKind::Sand, DUNE),
            Self::Halo => (CellKind::Lantern, &[(Gloss, Glow(56))]),
            Self::Roof(side) => (CellKind::home_of(side), ROOF),
        }
    }
}

#[rustfmt::skip]
const GEM: Parts = &[
    (Shade, Solid(5, &[(-20, -46), (20, -46), (46, -20), (46, 20), (20, 46), (-20, 46), (-46, 20), (-46, -20)])),
    (Light, Solid(3, &[(-19, -43), (19, -43), (30, -31), (-31, 30), (-43, 19), (-43, -19)])),
    (Main, Solid(3, &[(-16, -36), (16, -36), (36, -16), (36, 16), (16, 36), (-16, 36), (-36, 16), (-36, -16)])),
    // The sign for infinity.
    (Shade, Loop(8, 30, &[(-11, -14), (11, 14), (25, 11), (25, -11), (11, -14), (-11, 14), (-25, 11), (-25, -11)])),
];

#[rustfmt::skip]
const BELL: Parts = &[
    (Shade, Ring(5, 4, (0, -41))),
    (Shade, Disc(11, (0, 36))),
    (Main, Solid(28, &[(-25, -37), (25, -37), (31, 26), (-31, 26)])),
    (Main, Solid(0, &[(-27, 2), (27, 2), (40, 26), (-40, 26)])),
    (Shade, Line(10, &[(-39, 28), (39, 28)])),
    (Light, Line(6, &[(-9, -24), (-15, -15), (-17, 2)])),
];

#[rustfmt::skip]
const SNOWFLAKE: Parts = &[
    (Shade, Star(6, &[(-13, -37), (0, -25), (13, -37)])),
    (Main, Star(7, &[(0, 0), (0, -45)])),
    (Main, Disc(12, (0, 0))),
    (Light, Disc(6, (0, 0))),
];

#[rustfmt::skip]
const HOURGLASS: Parts = &[
    (Main, Solid(3, &[(-19, -20), (19, -20), (0, 2)])),
    (Main, Solid(5, &[(0, 17), (26, 38), (-26, 38)])),
    (Main, Line(3, &[(0, 0), (0, 22)])),
    (Shade, Line(5, &[(-26, -40), (-24, -22), (-6, 0), (-24, 22), (-26, 40)])),
    (Shade, Line(5, &[(26, -40), (24, -22), (6, 0), (24, 22), (26, 40)])),
    (Shade, Line(9, &[(-32, -42), (32, -42)])),
    (Shade, Line(9, &[(-32, 42), (32, 42)])),
];

#[rustfmt::skip]
const LANTERN: Parts = &[
    (Light, Line(3, &[(0, -47), (0, 40)])),
    (Main, Line(7, &[(0, 39), (0, 46)])),
    (Shade, Solid(40, &[(-39, -33), (39, -33), (39, 27), (-39, 27)])),
    (Main, Solid(40, &[(-28, -33), (28, -33), (28, 27), (-28, 27)])),
    (Light, Solid(40, &[(-13, -31), (13, -31), (13, 25), (-13, 25)])),
    (Gloss, Glow(36)),
    (Shade, Line(8, &[(-14, -34), (14, -34)])),
    (Shade, Line(8, &[(-14, 28), (14, 28)])),
];

const WALLS: (Ink, Outline) =
    (Main, Solid(5, &[(0, -38), (35, -8), (35, 44), (-35, 44), (-35, -8)]));
const GABLE: (Ink, Outline) = (Shade, Line(11, &[(-44, -3), (0, -41), (44, -3)]));

const HOUSE_OF_X: Parts = &[
    WALLS,
    GABLE,
    (Light, Line(8, &[(-14, -1), (14, 27)])),
    (Light, Line(8, &[(14, -1), (-14, 27)])),
];

const HOUSE_OF_O: Parts = &[WALLS, GABLE, (Light, Ring(8, 12, (0, 13)))];

#[rustfmt::skip]
const ROOF: Parts = &[
    (Main, Solid(1, &[(23, -46), (32, -46), (32, -33), (23, -36)])),
    (Shade, Line(6, &[(-43, -29), (0, -44), (43, -29)])),
];

#[rustfmt::skip]
const SETTING: Parts = &[
    (Shade, Solid(5, &[(-25, -46), (25, -46), (46, -25), (46, 25), (25, 46), (-25, 46), (-46, 25), (-46, -25)])),
    (Light, Solid(3, &[(-24, -44), (24, -44), (33, -35), (-35, 33), (-44, 24), (-44, -24)])),
    (Main, Solid(3, &[(-22, -41), (22, -41), (41, -22), (41, 22), (22, 41), (-22, 41), (-41, 22), (-41, -22)])),
    (Tile, Solid(3, &[(-19, -35), (19, -35), (35, -19), (35, 19), (19, 35), (-19, 35), (-35, 19), (-35, -19)])),
    (Faint, Solid(3, &[(27, -27), (35, -19), (35, 19), (19, 35), (-19, 35), (-27, 27)])),
];

#[rustfmt::skip]
const GLAZE: Parts = &[
    (Gloss, Solid(0, &[(-2, -35), (11, -35), (-35, 11), (-35, -2)])),
    (Gloss, Solid(0, &[(16, -35), (19, -35), (-35, 19), (-35, 16)])),
];

const WAVE: Parts = &[(Main, Ring(2, 48, (0, 0))), (Shade, Ring(1, 42, (0, 0)))];

#[rustfmt::skip]
const GLINTS: Parts = &[
    (Faint, Solid(0, &[(47, -8), (47, 12), (12, 47), (-8, 47)])),
    (Faint, Solid(0, &[(47, 19), (47, 25), (25, 47), (19, 47)])),
];

#[rustfmt::skip]
const ICICLES: Parts = &[
    (Shade, Solid(2, &[(-18, -48), (-6, -48), (-12, -34)])),
    (Main, Solid(2, &[(-8, -48), (6, -48), (-1, -30)])),
    (Shade, Solid(2, &[(4, -48), (16, -48), (10, -36)])),
    (Main, Solid(2, &[(14, -48), (30, -48), (22, -35)])),
    (Shade, Solid(2, &[(28, -48), (43, -48), (37, -24)])),
];

const FROST: Parts =
    &[(Shade, Star(24, &[(0, 0), (0, -38)])), (Light, Star(11, &[(0, 0), (0, -38)]))];

const FAR_DUNE: Parts = &[(Faint, Solid(40, &[(-34, 47), (6, 6), (47, 20), (47, 47)]))];

#[rustfmt::skip]
const DUNE: Parts = &[
    (Shade, Solid(0, &[(-22, 47), (-8, 32), (4, 23), (16, 19), (28, 21), (38, 26), (47, 33), (47, 40), (45, 45), (40, 47)])),
    (Main, Solid(0, &[(-22, 47), (-8, 32), (4, 23), (16, 19), (23, 27), (26, 37), (24, 47)])),
    (Shade, Disc(1, (2, 38))),
    (Shade, Disc(1, (12, 30))),
    (Shade, Disc(1, (14, 41))),
];
