//! The colours of each kind of cell. They are the same in every land, so that a kind is known by them.

use bevy_egui::egui::Color32;

use crate::{app::theme::Palette, rules::CellKind, store::Theme};

#[derive(Clone, Copy)]
pub struct Inks {
    /// The fill of the cell. Marks and countdowns must be readable on it.
    pub tile: Color32,
    pub main: Color32,
    pub shade: Color32,
    pub light: Color32,
}

#[derive(Clone, Copy)]
pub(super) enum Ink {
    Tile,
    /// The tile with a little of the main colour, for a pattern that lies under a mark.
    Faint,
    Main,
    Shade,
    Light,
    /// The light colour, with what is beneath it showing through.
    Gloss,
}

impl Inks {
    pub fn of(kind: CellKind, palette: &Palette) -> Self {
        use CellKind::*;
        // A home has the colour of its owner.
        let kind = match kind {
            HomeX if palette.are_colours_swapped => HomeO,
            HomeO if palette.are_colours_swapped => HomeX,
            _ => kind,
        };
        let hex_codes: [u32; 4] = match (palette.theme, kind) {
            (Theme::Dark, Amber) => [0x3b2406, 0xf7a61b, 0xa85a08, 0xffe7a8],
            (Theme::Dark, Bell) => [0x2c2050, 0xb79bff, 0x7c5ce0, 0xf1eaff],
            (Theme::Dark, Ice) => [0x102f4d, 0xa8dcff, 0x4f9be0, 0xf2fbff],
            (Theme::Dark, Sand) => [0x2b2519, 0xd9bd84, 0x9c7c48, 0xf6e9c8],
            (Theme::Dark, HomeX) => [0x35211a, 0xffb454, 0xe0703a, 0x35211a],
            (Theme::Dark, HomeO) => [0x0f2e35, 0x4fd1e8, 0x2395b5, 0x0f2e35],
            (Theme::Light, Amber) => [0xfff1bf, 0xf7a81b, 0xb35f00, 0xffe9a3],
            (Theme::Light, Bell) => [0xf4edff, 0x8a63e8, 0x5a38b5, 0xe2d5ff],
            (Theme::Light, Ice) => [0xe0f4ff, 0x3f97e0, 0x1f6cb8, 0xffffff],
            (Theme::Light, Sand) => [0xfaf2df, 0xdcb46a, 0x8f6a2e, 0xfffaec],
            (Theme::Light, HomeX) => [0xffefe2, 0xd96c00, 0xa64400, 0xffffff],
            (Theme::Light, HomeO) => [0xdff7f7, 0x0785ab, 0x055a78, 0xffffff],
            // It is night round a lantern in both themes, which sets it apart from the cells to play.
            (Theme::Dark, Lantern) => [0x1c1226, 0xff6a4d, 0xb8322e, 0xffe08a],
            (Theme::Light, Lantern) => [0x43305c, 0xff6a4d, 0xc93a32, 0xffe08a],
        };
        let [tile, main, shade, light] = hex_codes.map(|hex| {
            let [_, red, green, blue] = hex.to_be_bytes();
            Color32::from_rgb(red, green, blue)
        });
        Self { tile, main, shade, light }
    }

    /// The colour of the line round the tile.
    pub fn rim(self) -> Color32 {
        self.tile.lerp_to_gamma(self.main, 0.55)
    }

    pub(super) fn colour(self, ink: Ink) -> Color32 {
        match ink {
            Ink::Tile => self.tile,
            Ink::Faint => self.tile.lerp_to_gamma(self.main, 0.17),
            Ink::Main => self.main,
            Ink::Shade => self.shade,
            Ink::Light => self.light,
            Ink::Gloss => self.light.gamma_multiply(0.45),
        }
    }
}

#[test]
fn marks_and_countdowns_can_be_read_on_every_tile() {
    use bevy::color::Luminance;
    use strum::IntoEnumIterator;

    use crate::{app::board::colour::opaque, rules::Side};

    for theme in [Theme::Dark, Theme::Light] {
        let palette = Palette::of(theme);
        let [x, o] = [Side::X, Side::O].map(|side| palette.side(side).mark);
        for kind in CellKind::iter().filter(|&kind| kind != CellKind::Lantern) {
            for (ink, least) in [(x, 3.0), (o, 3.0), (palette.muted, 4.5), (palette.loss, 4.5)] {
                let [first, second] =
                    [ink, Inks::of(kind, palette).tile].map(|it| opaque(it).luminance() + 0.05);
                assert!(first.max(second) / first.min(second) >= least, "{ink:?} on {kind:?}");
            }
        }
    }
}
