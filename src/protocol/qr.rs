//! Turns a link into a QR code.

use qrcode::{Color, EcLevel, QrCode};

/// The squares of a QR code, including the light margin that a camera needs around them.
#[derive(Clone)]
pub struct QrPicture(QrCode);

impl QrPicture {
    const MARGIN: usize = 3;

    /// Returns `None` if the text is too long for a QR code.
    pub fn of(text: &str) -> Option<Self> {
        // A code on a screen cannot be damaged, so the lowest error correction is enough. It also
        // gives the largest squares.
        QrCode::with_error_correction_level(text, EcLevel::L).ok().map(Self)
    }

    pub fn width(&self) -> usize {
        self.0.width() + 2 * Self::MARGIN
    }

    pub fn is_dark(&self, column: usize, row: usize) -> bool {
        let inside_margin = Self::MARGIN..Self::MARGIN + self.0.width();
        inside_margin.contains(&column)
            && inside_margin.contains(&row)
            && self.0[(column - Self::MARGIN, row - Self::MARGIN)] == Color::Dark
    }
}
