//! A link as a QR code.

use qrcode::{Color, EcLevel, QrCode};

/// Its squares, with the light margin that a camera needs.
#[derive(Clone)]
pub struct QrPicture(QrCode);

impl QrPicture {
    const MARGIN: usize = 3;

    /// `None` for a text too long for any code.
    pub fn of(text: &str) -> Option<Self> {
        // A screen gets no smudges, and the lowest correction gives the largest squares.
        QrCode::with_error_correction_level(text, EcLevel::L).ok().map(Self)
    }

    pub fn width(&self) -> usize {
        self.0.width() + 2 * Self::MARGIN
    }

    pub fn is_dark(&self, column: usize, row: usize) -> bool {
        let inside = |at: usize| at.checked_sub(Self::MARGIN).filter(|&at| at < self.0.width());
        inside(column).zip(inside(row)).is_some_and(|place| self.0[place] == Color::Dark)
    }
}
