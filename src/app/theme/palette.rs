//! The colours of the dark and the light theme.

use bevy::prelude::Resource;
use bevy_egui::egui::{Color32, Context, Id, Ui};

use crate::{ai::Value, coach::grade::Grade, rules::Side, store::Theme};

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    pub theme: Theme,
    pub background: Color32,
    pub card: Color32,
    /// The thin line round a card or a dialog.
    pub card_outline: Color32,
    /// The colour of the gaps between the cells.
    pub board: Color32,
    pub cell: Color32,
    pub cell_highlight: Color32,
    pub button: Color32,
    pub button_highlight: Color32,
    /// The main button of a screen, and the text on it.
    pub primary: Color32,
    pub on_primary: Color32,
    pub text: Color32,
    pub muted: Color32,
    /// The colour of text that needs attention.
    pub accent: Color32,
    /// The colour of the chosen option. Neither side has this colour.
    pub selected: Color32,
    /// The colour of the board's frame while the player is looking at an earlier position.
    pub looking_back_frame: Color32,
    /// The colour of a star that has been earned. It is too faint for text.
    pub star: Color32,
    /// The colour of a land's hills, and of the haze over its scenery.
    pub scenery: Color32,
    pub win: Color32,
    pub loss: Color32,
    /// O has the colours that X usually has, and X has those of O.
    pub are_colours_swapped: bool,
    pub(super) x: SideColours,
    pub(super) o: SideColours,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SideColours {
    pub mark: Color32,
    /// The colour of a mark at its brightest, when it lands, wins or bursts.
    pub flare: Color32,
    /// The colour of the board's frame on this side's turn.
    pub frame: Color32,
    /// The fill of a cell in the winning line.
    pub winning_cell: Color32,
    pub text: Color32,
}

pub const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

const DARK: Palette = Palette {
    theme: Theme::Dark,
    background: rgb(0x11141b),
    card: rgb(0x181d28),
    card_outline: rgb(0x232a39),
    board: rgb(0x0b0d13),
    cell: rgb(0x1d2431),
    cell_highlight: rgb(0x273044),
    button: rgb(0x242b3b),
    button_highlight: rgb(0x2b3347),
    primary: rgb(0xffb454),
    on_primary: rgb(0x11141b),
    text: rgb(0xe8ecf4),
    muted: rgb(0x97a3ba),
    accent: rgb(0xffb454),
    selected: rgb(0xb4b0ff),
    looking_back_frame: rgb(0x9d98ff),
    star: rgb(0xffc94d),
    scenery: rgb(0x2b3347),
    win: rgb(0x6fdc9a),
    loss: rgb(0xff6b78),
    are_colours_swapped: false,
    x: SideColours {
        mark: rgb(0xffb454),
        flare: rgb(0xfff3d6),
        frame: rgb(0xf5a742),
        winning_cell: rgb(0x3d2811),
        text: rgb(0xffb454),
    },
    o: SideColours {
        mark: rgb(0x4fd1e8),
        flare: rgb(0xe2fbff),
        frame: rgb(0x4fd1e8),
        winning_cell: rgb(0x103846),
        text: rgb(0x4fd1e8),
    },
};

const LIGHT: Palette = Palette {
    theme: Theme::Light,
    background: rgb(0xf3f5fa),
    card: rgb(0xffffff),
    card_outline: rgb(0xdfe4ee),
    board: rgb(0xd2d9e7),
    cell: rgb(0xfdfeff),
    cell_highlight: rgb(0xedf1fa),
    button: rgb(0xe6ebf4),
    button_highlight: rgb(0xdae1ee),
    primary: rgb(0xffb454),
    on_primary: rgb(0x11141b),
    text: rgb(0x1e2330),
    muted: rgb(0x505a6e),
    accent: rgb(0x914500),
    selected: rgb(0x4a42c4),
    looking_back_frame: rgb(0xa29df2),
    star: rgb(0xe89400),
    scenery: rgb(0xdfe4ee),
    win: rgb(0x116a3a),
    loss: rgb(0xb41f35),
    are_colours_swapped: false,
    x: SideColours {
        mark: rgb(0xd96c00),
        flare: rgb(0xffb01f),
        frame: rgb(0xffbd66),
        winning_cell: rgb(0xffe8c2),
        text: rgb(0x914500),
    },
    o: SideColours {
        mark: rgb(0x0785ab),
        flare: rgb(0x22cdf2),
        frame: rgb(0x62c8e6),
        winning_cell: rgb(0xcff0fa),
        text: rgb(0x05637f),
    },
};

impl Palette {
    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Dark => &DARK,
            Theme::Light => &LIGHT,
        }
    }

    /// Makes this the palette that [`HasPalette`] finds.
    pub(super) fn share_with_widgets(self, context: &Context) {
        context.data_mut(|data| data.insert_temp(Id::NULL, self));
    }

    pub fn side(&self, side: Side) -> SideColours {
        match if self.are_colours_swapped { !side } else { side } {
            Side::X => self.x,
            Side::O => self.o,
        }
    }

    pub fn value(&self, value: Value) -> Color32 {
        match value {
            Value::Win(_) => self.win,
            Value::Loss(_) => self.loss,
            Value::Draw | Value::Unknown => self.text,
        }
    }

    pub fn grade(&self, grade: Grade) -> Color32 {
        match grade {
            Grade::Best => self.win,
            Grade::Good => self.muted,
            Grade::Inaccuracy => self.accent,
            Grade::Mistake | Grade::MissedWin | Grade::Blunder => self.loss,
        }
    }

    /// The colour of the faint tracks through the cells of a shaped board.
    pub fn track(&self) -> Color32 {
        self.cell.lerp_to_gamma(self.selected, 0.24)
    }

    /// A faintly tinted background for text of this colour.
    pub fn tint(&self, colour: Color32) -> Color32 {
        self.card.lerp_to_gamma(colour, 0.15)
    }
}

/// Lets a widget find the palette in its `Ui`.
pub trait HasPalette {
    fn palette(&self) -> Palette;
}

impl HasPalette for Ui {
    fn palette(&self) -> Palette {
        self.data(|data| data.get_temp(Id::NULL)).unwrap_or(DARK)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use bevy::color::{Luminance, Srgba};
    use strum::IntoEnumIterator;

    use super::*;
    use crate::journey::Land;

    fn contrast(first: Color32, second: Color32) -> f32 {
        let [first, second] = [first, second]
            .map(|colour| Srgba::rgb_u8(colour.r(), colour.g(), colour.b()).luminance() + 0.05);
        first.max(second) / first.min(second)
    }

    #[test]
    fn no_two_lands_have_the_same_colours() {
        for theme in [Theme::Dark, Theme::Light] {
            let grounds = Land::iter().map(|land| Palette::in_land(theme, land).ground());
            assert_eq!(grounds.collect::<HashSet<_>>().len(), Land::iter().len());
        }
    }

    #[test]
    fn text_has_a_contrast_of_4_5_and_marks_of_3_in_both_themes() {
        let in_lands = |theme| Land::iter().map(move |land| Palette::in_land(theme, land));
        for palette in [DARK, LIGHT]
            .into_iter()
            .chain([Theme::Dark, Theme::Light].into_iter().flat_map(in_lands))
        {
            let Palette {
                background,
                card,
                cell,
                cell_highlight,
                button,
                button_highlight,
                x,
                o,
                ..
            } = palette;
            let Palette { text, muted, accent, selected, win, loss, .. } = palette;
            for ink in [text, muted, accent, selected, win, loss, x.text, o.text] {
                for background in [
                    background,
                    card,
                    cell,
                    cell_highlight,
                    button,
                    button_highlight,
                    palette.tint(ink),
                ] {
                    assert!(contrast(ink, background) >= 4.5, "{ink:?} on {background:?}");
                }
            }
            for ink in [text, muted, selected] {
                assert!(contrast(ink, palette.ground()) >= 4.5, "{ink:?} on the map");
            }
            assert!(contrast(palette.on_primary, palette.primary) >= 4.5);
            for mark in [x.mark, o.mark] {
                assert!(contrast(mark, cell_highlight) >= 3.0, "{mark:?}");
            }
        }
    }
}
