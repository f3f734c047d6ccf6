//! The colours of each land of the Journey, on the map and round its boards.

use bevy_egui::egui::Color32;

use super::palette::{Palette, rgb};
use crate::{app::model::LevelTry, journey::Land, rules::CellKind, store::Theme};

/// The land whose colours, scenery and keeper a level has. A level that is not on the map borrows the
/// land that teaches its board.
pub fn setting_of(level_try: &LevelTry) -> Land {
    let rules = level_try.level.start.rules();
    let mut lands = rules.kinds().map(|kind| match kind {
        CellKind::Amber => Land::Amber,
        CellKind::Bell => Land::Bell,
        CellKind::Ice | CellKind::Sand => Land::Ice,
        CellKind::Lantern => Land::Lanterns,
        CellKind::HomeX | CellKind::HomeO => Land::Homes,
    });
    level_try.land().unwrap_or_else(|| match lands.next() {
        Some(first) if lands.all(|other| other == first) => first,
        Some(_) => Land::Crossroads,
        None if rules.line() > 3 => Land::Courtyard,
        None => Land::Garden,
    })
}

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

    /// The colour of the land's ground on the map.
    pub fn ground(&self) -> Color32 {
        self.background.lerp_to_gamma(self.scenery, 0.3)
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
        (Theme::Dark, Summit) => [0x151824, 0x0c0e16, 0x232839, 0x292f44, 0xdfe6ff, 0x3a4464],
        (Theme::Dark, Amber) => [0x1c160b, 0x120e06, 0x2f2510, 0x392d14, 0xecd77f, 0x574013],
        (Theme::Dark, Bell) => [0x1d121a, 0x130a11, 0x33202e, 0x3e2738, 0xf5a9d8, 0x562c4a],
        (Theme::Dark, Ice) => [0x121c22, 0x0a1216, 0x1d2c34, 0x22333d, 0xc4f1ff, 0x315262],
        (Theme::Dark, Lanterns) => [0x0f1028, 0x08091a, 0x1d1f44, 0x242752, 0xb3b8ff, 0x2b2f78],
        (Theme::Dark, Homes) => [0x1e1213, 0x140a0b, 0x362123, 0x412729, 0xffb3b8, 0x613034],
        (Theme::Dark, Crossroads) => [0x171910, 0x0e100a, 0x262a19, 0x2d321d, 0xd3e07f, 0x434a21],
        (Theme::Dark, Courtyard) => [0x151a1a, 0x0c1010, 0x222a29, 0x283231, 0xb9dcd2, 0x3a4c49],
        (Theme::Light, Garden) => [0xeef7e8, 0xbcdcab, 0xfcfffa, 0xf0f8ea, 0x2c6417, 0xbfe0ab],
        (Theme::Light, Shore) => [0xe8f4fb, 0xb3d9ec, 0xfffdf6, 0xf9f3e0, 0x0b5c86, 0xaedbf1],
        (Theme::Light, Castle) => [0xf2effa, 0xc9c1e4, 0xfdfcff, 0xf3f0fc, 0x5640a8, 0xcfc6eb],
        (Theme::Light, Canyon) => [0xfcf0e8, 0xebbfa3, 0xfffcf9, 0xfcf1e9, 0x9a3a12, 0xf1c2a3],
        (Theme::Light, Forest) => [0xe6f4ef, 0xa5d1c2, 0xfbfffd, 0xebf7f2, 0x0c604b, 0xa3d4c2],
        (Theme::Light, Summit) => [0xe9edf7, 0xb4c0da, 0xffffff, 0xeef2fb, 0x3a4770, 0xbac6e1],
        (Theme::Light, Amber) => [0xfdf5dc, 0xe8cd86, 0xfffefa, 0xfdf6e2, 0x6e5000, 0xf3d583],
        (Theme::Light, Bell) => [0xfbeef6, 0xe3b9d4, 0xfffcfe, 0xfcf1f8, 0x8c2a69, 0xeec3df],
        (Theme::Light, Ice) => [0xecf9fb, 0xaddbe2, 0xffffff, 0xeef9fb, 0x155c69, 0xb1e3ea],
        (Theme::Light, Lanterns) => [0xecedff, 0xb7bbee, 0xfdfdff, 0xf1f2ff, 0x3a3fae, 0xc1c5f8],
        (Theme::Light, Homes) => [0xfeefee, 0xedb9b6, 0xfffcfb, 0xfef2f0, 0x992b33, 0xf7c4c0],
        (Theme::Light, Crossroads) => [0xf5f7e1, 0xcdd596, 0xfefff9, 0xf5f8e6, 0x505c0c, 0xd5de96],
        (Theme::Light, Courtyard) => [0xeff2ee, 0xbbc8c1, 0xfefffd, 0xf0f4f0, 0x2f584e, 0xc2d0c8],
    };
    hex_codes.map(rgb)
}
