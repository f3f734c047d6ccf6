//! The things that stand in the lands. Each stands on the bottom edge of its picture.

use crate::app::ui::drawing::{Drawing, Part::*};

const LEAF: u32 = 0x58b85c;
const PINE: u32 = 0x2f8f6b;
const WOOD: u32 = 0x96643c;
const STONE: u32 = 0xa5a3b8;
const SLATE: u32 = 0x6f7391;
const SNOW: u32 = 0xffffff;
const WALL: u32 = 0xecd0a4;
const RED: u32 = 0xe0523c;
const PINK: u32 = 0xff8fb8;
const LAMP: u32 = 0xffd24d;
const AMBER: u32 = 0xf09a1f;
const SAND: u32 = 0xe6c07a;
const CLAY: u32 = 0xd1703f;
const WATER: u32 = 0x4fb0e8;
const ICE: u32 = 0xa8e6fa;

pub const SPARK: Drawing = &[
    Polygon(LAMP, &[0, -50, 14, 0, 0, 50, -14, 0]),
    Polygon(LAMP, &[-50, 0, 0, -14, 50, 0, 0, 14]),
];
pub const APPLE_TREE: Drawing = &[
    Block(WOOD, [-5, 5, 5, 50, 0]),
    Pair(&[Disc(PINE, [21, -2, 21])]),
    Disc(LEAF, [0, -19, 29]),
    Disc(RED, [-12, -22, 5]),
    Disc(RED, [13, -10, 5]),
    Disc(RED, [-25, 5, 5]),
];
pub const FLOWERS: Drawing = &[
    Line(LEAF, 4, &[-18, 0, -12, 50]),
    Line(LEAF, 4, &[20, 20, 14, 50]),
    Polygon(LEAF, &[-12, 46, -6, 26, 6, 20, 2, 36]),
    Disc(PINK, [-18, -2, 15]),
    Disc(LAMP, [-18, -2, 6]),
    Disc(LAMP, [20, 18, 11]),
    Disc(WOOD, [20, 18, 4]),
];
pub const BUSH: Drawing =
    &[Disc(PINE, [19, 35, 15]), Disc(PINE, [-22, 37, 13]), Disc(LEAF, [-2, 29, 21])];
pub const LIGHTHOUSE: Drawing = &[
    Polygon(WALL, &[-17, 50, -10, -20, 10, -20, 17, 50]),
    Polygon(RED, &[-15, 30, -13, 14, 13, 14, 15, 30]),
    Polygon(RED, &[-12, -2, -10, -20, 10, -20, 12, -2]),
    Block(LAMP, [-8, -35, 8, -20, 0]),
    Polygon(RED, &[-15, -34, 0, -50, 15, -34]),
    Pair(&[Polygon(LAMP, &[14, -28, 40, -35, 40, -21])]),
];
pub const BOAT: Drawing = &[
    Polygon(SAND, &[2, 26, 2, -30, 34, 26]),
    Polygon(RED, &[-3, 26, -3, -14, -26, 26]),
    Polygon(WOOD, &[-36, 31, 38, 31, 26, 46, -24, 46]),
    Line(WATER, 5, &[-46, 48, -26, 44, -4, 48, 20, 44, 46, 48]),
];
pub const WAVES: Drawing = &[
    Line(WATER, 5, &[-36, 30, -22, 22, -8, 30, 6, 22, 20, 30]),
    Line(WATER, 5, &[-16, 47, -2, 39, 12, 47, 26, 39, 40, 47]),
];
pub const KEEP: Drawing = &[
    Block(SLATE, [-30, 6, 30, 50, 0]),
    Pair(&[
        Block(STONE, [22, -12, 44, 50, 0]),
        Polygon(RED, &[18, -12, 33, -40, 48, -12]),
        Block(LAMP, [30, 0, 36, 12, 0]),
        Block(SLATE, [4, -3, 14, 8, 0]),
    ]),
    Polygon(LAMP, &[-9, 50, -9, 29, 0, 21, 9, 29, 9, 50]),
];
pub const BANNER: Drawing = &[
    Line(STONE, 4, &[-14, -34, -14, 50]),
    Polygon(RED, &[-12, -32, 34, -16, -12, 0]),
    Disc(LAMP, [-14, -36, 5]),
];
pub const BATTLEMENT: Drawing = &[
    Block(STONE, [-36, 28, 36, 50, 0]),
    Block(STONE, [-8, 16, 8, 30, 0]),
    Pair(&[Block(STONE, [20, 16, 36, 30, 0])]),
    Block(SLATE, [-22, 36, -6, 43, 0]),
];
pub const MESA: Drawing = &[
    Polygon(WOOD, &[4, 50, 20, 0, 40, 0, 50, 50]),
    Polygon(CLAY, &[-50, 50, -32, -30, 6, -30, 26, 50]),
    Polygon(SAND, &[-37, -8, -35, -16, 9, -16, 11, -8]),
    Polygon(RED, &[-43, 20, -41, 10, 16, 10, 18, 20]),
];
pub const CACTUS: Drawing = &[
    Line(LEAF, 10, &[-23, -8, -23, 12, -17, 18, 0, 18]),
    Line(LEAF, 10, &[23, -18, 23, 0, 17, 6, 0, 6]),
    Block(LEAF, [-8, -32, 8, 50, 7]),
    Disc(PINK, [2, -33, 5]),
];
pub const ROCKS: Drawing = &[
    Polygon(SLATE, &[0, 50, 12, 32, 28, 34, 36, 50]),
    Polygon(STONE, &[-32, 50, -24, 26, -4, 20, 10, 34, 12, 50]),
];
pub const FIR: Drawing = &[
    Block(WOOD, [-5, 34, 5, 50, 0]),
    Polygon(PINE, &[-32, 38, 0, -14, 32, 38]),
    Polygon(PINE, &[-25, 12, 0, -32, 25, 12]),
    Polygon(LEAF, &[-17, -14, 0, -50, 17, -14]),
];
pub const TOADSTOOL: Drawing = &[
    Block(WALL, [-7, 24, 7, 50, 0]),
    Polygon(RED, &[-28, 28, -22, 12, -8, 3, 8, 3, 22, 12, 28, 28]),
    Disc(SNOW, [-10, 16, 5]),
    Disc(SNOW, [11, 19, 4]),
];
pub const PEAK: Drawing = &[
    Polygon(SLATE, &[-4, 50, 26, -8, 50, 50]),
    Polygon(STONE, &[-50, 50, -10, -44, 32, 50]),
    Polygon(SNOW, &[-10, -44, 4, -13, -9, -4, -23, -13]),
];
pub const GOLDEN_TREE: Drawing = &[
    Line(WOOD, 9, &[0, 50, 0, 0]),
    Pair(&[Disc(CLAY, [21, -4, 19])]),
    Disc(AMBER, [0, -21, 27]),
    Disc(LAMP, [-9, -29, 11]),
    Disc(LAMP, [6, 28, 5]),
];
pub const HIVE: Drawing = &[
    Line(WOOD, 6, &[-34, 50, -34, -30, -20, -42, 12, -42, 12, -26]),
    Block(AMBER, [-6, -30, 30, 28, 16]),
    Block(LAMP, [-13, -16, 37, -3, 6]),
    Block(LAMP, [-13, 3, 37, 16, 6]),
    Disc(WOOD, [12, 8, 6]),
];
pub const BELFRY: Drawing = &[
    Block(STONE, [-44, 26, 44, 50, 0]),
    Block(WALL, [-18, -22, 18, 50, 0]),
    Polygon(RED, &[-25, -22, 0, -52, 25, -22]),
    Block(SLATE, [-12, -16, 12, 14, 6]),
    Polygon(LAMP, &[-10, 8, -5, -8, 0, -11, 5, -8, 10, 8]),
    Block(WOOD, [-7, 30, 7, 50, 0]),
];
pub const CYPRESS: Drawing = &[
    Block(WOOD, [-3, 38, 3, 50, 0]),
    Polygon(PINE, &[0, -44, 13, -6, 15, 24, 7, 41, -7, 41, -15, 24, -13, -6]),
];
pub const BLOSSOM: Drawing = &[
    Line(WOOD, 7, &[2, 50, -2, 10]),
    Pair(&[Disc(0xe070a0, [17, 6, 16])]),
    Disc(PINK, [0, -8, 22]),
    Disc(SNOW, [-7, -13, 4]),
];
pub const ICEBERG: Drawing = &[
    Polygon(WATER, &[2, 50, 28, -10, 48, 50]),
    Polygon(ICE, &[-44, 50, -30, -4, -8, -46, 14, -6, 24, 50]),
    Polygon(SNOW, &[-30, -4, -8, -46, -10, 22]),
];
pub const CRYSTALS: Drawing = &[
    Pair(&[Polygon(WATER, &[2, 50, 14, 22, 29, 14, 28, 32, 14, 50])]),
    Polygon(ICE, &[-8, 50, -11, 12, 0, -6, 11, 12, 8, 50]),
];
pub const DUNE: Drawing = &[
    Polygon(SAND, &[-48, 50, -22, 28, -2, 18, 20, 30, 48, 50]),
    Polygon(0xc79a52, &[-2, 18, 20, 30, 48, 50, 8, 50]),
];
pub const LANTERN_GATE: Drawing = &[
    Line(WOOD, 3, &[-42, -30, -20, -20, 0, -17, 20, -20, 42, -30]),
    Pair(&[Line(WOOD, 6, &[43, -38, 43, 50]), Disc(RED, [24, -9, 11]), Disc(LAMP, [24, -9, 5])]),
    Disc(AMBER, [0, -4, 12]),
    Disc(LAMP, [0, -4, 7]),
    Line(RED, 7, &[-50, 46, -24, 31, 0, 27, 24, 31, 50, 46]),
];
pub const REEDS: Drawing = &[
    Line(LEAF, 4, &[-20, 10, -6, 50, 0, 0]),
    Line(LEAF, 4, &[20, 14, 6, 50]),
    Line(WOOD, 9, &[0, 4, 2, -16]),
    Line(WOOD, 8, &[19, 18, 25, 2]),
    Disc(LAMP, [-26, -14, 4]),
];
pub const LOTUS: Drawing = &[
    Line(WATER, 4, &[-40, 48, 40, 48]),
    Pair(&[Polygon(PINK, &[0, 44, 12, 26, 30, 22, 20, 42])]),
    Polygon(LAMP, &[0, 44, -10, 28, 0, 10, 10, 28]),
];
pub const WINDMILL: Drawing = &[
    Polygon(WALL, &[-20, 50, -11, -14, 11, -14, 20, 50]),
    Polygon(RED, &[-15, -12, 0, -30, 15, -12]),
    Block(LAMP, [-5, 30, 5, 50, 0]),
    Line(WOOD, 9, &[-36, -36, 36, 6]),
    Line(WOOD, 9, &[-21, 21, 21, -49]),
];
pub const COTTAGE: Drawing = &[
    Block(SLATE, [14, -14, 23, 8, 0]),
    Block(WALL, [-28, 12, 28, 50, 0]),
    Polygon(RED, &[-38, 16, 0, -18, 38, 16]),
    Block(WOOD, [-19, 27, -5, 50, 0]),
    Block(LAMP, [5, 25, 19, 38, 0]),
];
pub const FINGERPOST: Drawing = &[
    Line(WOOD, 8, &[0, -48, 0, 50]),
    Polygon(AMBER, &[-14, -42, 30, -42, 42, -32, 30, -22, -14, -22]),
    Polygon(WATER, &[14, -17, -30, -17, -42, -7, -30, 3, 14, 3]),
    Polygon(RED, &[-12, 8, 24, 8, 35, 17, 24, 26, -12, 26]),
];
pub const TENT: Drawing = &[
    Polygon(RED, &[-40, 50, 0, -12, 40, 50]),
    Polygon(WALL, &[-22, 50, 0, -12, 22, 50]),
    Polygon(WOOD, &[-9, 50, 0, 20, 9, 50]),
    Polygon(LAMP, &[0, -10, 0, -28, 18, -21]),
];
pub const FOUNTAIN: Drawing = &[
    Pair(&[Line(WATER, 5, &[0, -14, 6, -36, 18, -40, 30, -24, 35, 24])]),
    Block(STONE, [-5, -6, 5, 32, 0]),
    Polygon(WALL, &[-22, -12, 22, -12, 11, 2, -11, 2]),
    Polygon(STONE, &[-48, 30, 48, 30, 38, 50, -38, 50]),
    Block(WATER, [-44, 26, 44, 32, 0]),
];
pub const ARCH: Drawing = &[
    Line(WALL, 11, &[-26, 50, -26, -2, -17, -20, 0, -27, 17, -20, 26, -2, 26, 50]),
    Disc(LEAF, [-25, -10, 10]),
    Disc(LEAF, [-11, -25, 8]),
    Disc(PINK, [-21, -16, 4]),
];
pub const TOPIARY: Drawing = &[
    Line(WOOD, 4, &[0, 10, 0, 36]),
    Disc(LEAF, [0, 4, 19]),
    Polygon(CLAY, &[-15, 32, 15, 32, 10, 50, -10, 50]),
];
