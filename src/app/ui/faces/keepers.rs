//! The heads of the lands' keepers. Each leaves room for the eyes and the mouth that show its mood.

use crate::app::ui::drawing::{Drawing, Part, Part::*};

const WHITE: u32 = 0xffffff;
const CREAM: u32 = 0xfff1d6;
const PINK: u32 = 0xf58fa3;
const GOLD: u32 = 0xf2a81d;
const DARK: u32 = 0x4a3b47;

const fn head(colour: u32, rounding: i8) -> Part {
    Block(colour, [-44, -27, 44, 49, rounding])
}

pub const MOLE: Drawing = &[
    head(0xc2a696, 36),
    Block(0xe6d2c3, [-20, 13, 20, 45, 16]),
    Block(0xe9c25e, [-25, -47, 25, -18, 13]),
    Block(0x4c9a4f, [-25, -30, 25, -20, 0]),
    Block(0xe9c25e, [-50, -24, 50, -14, 5]),
    Disc(WHITE, [17, -29, 8]),
    Disc(GOLD, [17, -29, 4]),
    Disc(PINK, [0, 16, 7]),
    Pair(&[Line(DARK, 2, &[27, 22, 48, 18]), Line(DARK, 2, &[27, 28, 47, 32])]),
];

pub const CRAB: Drawing = &[
    Pair(&[
        Line(0xe2553f, 7, &[28, -8, 36, -26]),
        Polygon(0xe2553f, &[36, -20, 21, -28, 19, -40, 29, -50]),
        Polygon(0xe2553f, &[34, -20, 42, -48, 50, -39, 48, -27]),
        Line(0xe2553f, 5, &[36, 26, 48, 32, 49, 43]),
        Line(0xe2553f, 5, &[28, 38, 37, 43, 37, 50]),
    ]),
    Block(0xff9077, [-45, -18, 45, 46, 31]),
    Pair(&[Disc(0xffc2ad, [31, 22, 6])]),
];

pub const KNIGHT: Drawing = &[
    Polygon(0xe0523c, &[-4, -28, 0, -46, 16, -51, 33, -42, 20, -32]),
    Block(0x9aa6c4, [-45, -34, 45, 49, 30]),
    Block(0xffd9b8, [-34, -11, 34, 43, 18]),
    Block(0x6d7a9c, [-47, -24, 47, -12, 5]),
    Polygon(0x6d7a9c, &[-5, -14, 5, -14, 3, 12, -3, 12]),
    Pair(&[Disc(GOLD, [42, -18, 6])]),
];

pub const FOX: Drawing = &[
    Pair(&[
        Polygon(0xe57f35, &[8, -22, 41, -51, 43, -4]),
        Polygon(DARK, &[22, -22, 37, -38, 38, -14]),
    ]),
    head(0xf9a25b, 32),
    Pair(&[Polygon(CREAM, &[0, 14, 51, 17, 34, 41, 14, 49, -2, 49])]),
    Disc(DARK, [0, 16, 6]),
];

pub const OWL: Drawing = &[
    Pair(&[Polygon(0x8f6a48, &[8, -24, 46, -46, 42, -4])]),
    head(0xb58c63, 32),
    Block(CREAM, [-24, 10, 24, 46, 16]),
    Pair(&[Disc(CREAM, [19, 5, 21])]),
    Polygon(GOLD, &[0, 6, 7, 12, 0, 23, -7, 12]),
];

pub const GOAT: Drawing = &[
    Pair(&[
        Polygon(0xb8935a, &[8, -24, 16, -44, 30, -47, 24, -22]),
        Polygon(0xb8935a, &[20, -45, 32, -50, 46, -38]),
        Polygon(0xaab2c6, &[32, -16, 53, -6, 49, 5, 32, 2]),
    ]),
    Polygon(0xaab2c6, &[-13, 40, 13, 40, 0, 58]),
    Block(0xd9deeb, [-37, -27, 37, 46, 28]),
    Polygon(WHITE, &[-14, -28, 14, -28, 2, -10]),
    Polygon(PINK, &[-7, 14, 7, 14, 0, 22]),
];

pub const BEE: Drawing = &[
    Pair(&[
        Disc(0xb5e0f5, [37, -20, 15]),
        Line(0x8a6238, 4, &[10, -24, 13, -38, 21, -44]),
        Disc(GOLD, [22, -44, 6]),
    ]),
    head(0xffd24d, 37),
    Polygon(0x6b4a2b, &[-24, -23, 24, -23, 35, -14, -35, -14]),
    Polygon(0x6b4a2b, &[-27, 43, 27, 43, 12, 49, -12, 49]),
    Pair(&[Disc(0xff9f5a, [30, 22, 6])]),
];

pub const BAT: Drawing = &[
    Pair(&[
        Polygon(0x8f6bb8, &[6, -22, 24, -44, 42, -51, 47, -26, 38, -2]),
        Polygon(PINK, &[20, -22, 37, -40, 37, -14]),
        Polygon(0x8f6bb8, &[34, 12, 54, 24, 50, 47, 24, 42]),
    ]),
    Block(0xc9aaea, [-41, -25, 41, 46, 33]),
    Polygon(DARK, &[-5, 15, 5, 15, 0, 20]),
    Disc(GOLD, [0, 48, 7]),
];

pub const PENGUIN: Drawing = &[
    Block(0x4d6690, [-45, -30, 45, 49, 36]),
    Pair(&[Disc(WHITE, [17, 6, 20])]),
    Block(WHITE, [-33, 8, 33, 46, 18]),
    Polygon(0xe0523c, &[-34, -22, -20, -38, 0, -43, 20, -38, 34, -22]),
    Block(CREAM, [-38, -27, 38, -17, 5]),
    Disc(CREAM, [0, -45, 7]),
    Polygon(GOLD, &[-9, 14, 0, 10, 9, 14, 0, 22]),
];

pub const FROG: Drawing = &[
    Block(0x8fd873, [-49, -4, 49, 49, 26]),
    Pair(&[Disc(0x8fd873, [21, 0, 22]), Disc(0xeafbd9, [19, 5, 14]), Disc(PINK, [36, 27, 6])]),
    Polygon(0xe9c25e, &[-48, -17, 0, -48, 48, -17]),
    Polygon(0xe0523c, &[-13, -40, 0, -49, 13, -40]),
];

pub const CAT: Drawing = &[
    Pair(&[
        Polygon(0xa9a3b8, &[8, -24, 38, -47, 43, -4]),
        Polygon(PINK, &[21, -24, 34, -35, 37, -14]),
    ]),
    head(0xcdc8d9, 33),
    Line(0x8b849e, 5, &[0, -27, 0, -11]),
    Polygon(PINK, &[-6, 15, 6, 15, 0, 22]),
    Pair(&[
        Line(0x8b849e, 4, &[12, -27, 10, -16]),
        Line(0x8b849e, 2, &[28, 21, 53, 16]),
        Line(0x8b849e, 2, &[28, 27, 52, 31]),
        Polygon(0xe0523c, &[0, 48, 17, 41, 17, 55]),
    ]),
];

pub const WIZARD: Drawing = &[
    Block(0xffd9b8, [-37, -20, 37, 40, 22]),
    Polygon(0xdfe3ee, &[-39, 17, 39, 17, 30, 42, 0, 58, -30, 42]),
    Disc(0xf5b596, [0, 15, 6]),
    Polygon(0x6a55d6, &[-30, -18, 12, -57, 30, -18]),
    Block(0x5843bd, [-50, -23, 50, -12, 5]),
    Polygon(GOLD, &[6, -42, 12, -34, 6, -26, 0, -34]),
];
