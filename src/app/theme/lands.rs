//! The colours of each land of the Journey, on the map and round its boards.

use bevy_egui::egui::Color32;

use super::palette::{Palette, rgb};
use crate::{journey::Land, store::Theme};

impl Palette {
    /// The theme's palette, with the land's own background, board, buttons and accent.
    pub fn in_land(theme: Theme, land: Land) -> Self {
        let usual = *Self::of(theme);
        let [background, board, cell, cell_highlight, selected, scenery] = colours(theme, land);
        let towards_scenery = |fraction| background.lerp_to_gamma(scenery, fraction);
        let [card, card_outline, button, button_highlight] = match theme {
            Theme::Dark => {
                [background.lerp_to_gamma(cell, 0.5), cell_highlight, cell, cell_highlight]
            }
            Theme::Light => [usual.card, scenery, towards_scenery(0.35), towards_scenery(0.5)],
        };
        Self {
            background,
            board,
            cell,
            cell_highlight,
            selected,
            scenery,
            card,
            card_outline,
            button,
            button_highlight,
            ..usual
        }
    }
}

fn colours(theme: Theme, land: Land) -> [Color32; 6] {
    use Land::*;
    let hex_codes = match (theme, land) {
        (Theme::Dark, Garden) => [0x101a14, 0x0a110c, 0x1a2a1f, 0x203425, 0x9be08a, 0x24482d],
        (Theme::Dark, Shore) => [0x0d1820, 0x081016, 0x15283a, 0x193145, 0x7fd0f5, 0x164260],
        (Theme::Dark, Castle) => [0x17151f, 0x0e0d15, 0x27243a, 0x302c47, 0xc3b5ff, 0x373156],
        (Theme::Dark, Canyon) => [0x1d1411, 0x130c0a, 0x35221c, 0x412921, 0xffa987, 0x5c2e1e],
        (Theme::Dark, Forest) => [0x0c1817, 0x07100f, 0x132a27, 0x183430, 0x6fdcc0, 0x14483f],
        (Theme::Dark, _) => [0x151824, 0x0c0e16, 0x232839, 0x292f44, 0xdfe6ff, 0x3a4464],
        (Theme::Light, Garden) => [0xeef7e8, 0xbcdcab, 0xfcfffa, 0xf0f8ea, 0x2c6417, 0xbfe0ab],
        (Theme::Light, Shore) => [0xe8f4fb, 0xb3d9ec, 0xfffdf6, 0xf9f3e0, 0x0b5c86, 0xaedbf1],
        (Theme::Light, Castle) => [0xf2effa, 0xc9c1e4, 0xfdfcff, 0xf3f0fc, 0x5640a8, 0xcfc6eb],
        (Theme::Light, Canyon) => [0xfcf0e8, 0xebbfa3, 0xfffcf9, 0xfcf1e9, 0x9a3a12, 0xf1c2a3],
        (Theme::Light, Forest) => [0xe6f4ef, 0xa5d1c2, 0xfbfffd, 0xebf7f2, 0x0c604b, 0xa3d4c2],
        (Theme::Light, _) => [0xe9edf7, 0xb4c0da, 0xffffff, 0xeef2fb, 0x3a4770, 0xbac6e1],
    };
    hex_codes.map(rgb)
}
