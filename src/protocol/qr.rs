//! Turns a link into a QR code.

use qrcode::{Color, EcLevel, QrCode};

/// The squares of a QR code, including the light margin that a camera needs around them.
#[derive(Clone, Debug, PartialEq)]
pub struct QrPicture {
    /// The squares inside the margin, row by row.
    squares: Vec<Color>,
    squares_per_row: usize,
}

impl QrPicture {
    const MARGIN: usize = 3;

    /// Returns `None` if the text is too long for a QR code.
    pub fn of(text: &str) -> Option<Self> {
        // A code on a screen cannot be damaged, so the lowest error correction is enough. It also
        // gives the largest squares.
        let code = QrCode::with_error_correction_level(text, EcLevel::L).ok()?;
        Some(Self { squares_per_row: code.width(), squares: code.into_colors() })
    }

    pub fn width(&self) -> usize {
        self.squares_per_row + 2 * Self::MARGIN
    }

    pub fn is_dark(&self, column: usize, row: usize) -> bool {
        let inside_margin = Self::MARGIN..Self::MARGIN + self.squares_per_row;
        inside_margin.contains(&column)
            && inside_margin.contains(&row)
            && self.squares[(row - Self::MARGIN) * self.squares_per_row + column - Self::MARGIN]
                == Color::Dark
    }
}
