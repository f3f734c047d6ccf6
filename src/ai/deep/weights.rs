//! The weights, as `workshop tune` printed them. The counts overlap, so one weight alone means little.

use super::Weights;

/// Tuned on `6x6-5-8` and `7x7-5-8`.
pub static LONG_LINES: Weights = Weights {
    tempo: 18,
    mover: [-1, 3, 16, 19, -3, 26, 8, -2, 22, 21, 0, -1, 12, -2, 52, -53, -31, 3, 11, 21],
    waiting: [
        -1418, -114, -1425, -44, -3, -8, -24, 6, 9, -13, -5, -1, -11, 3, 91, 138, 44, -1, 7, -20,
    ],
};

/// Tuned on `5x5-4-4`, `5x5-4-5`, `5x5-4-6` and `6x6-4-4`.
pub static SHORT_LINES: Weights = Weights {
    tempo: 75,
    mover: [0, 45, 0, -43, 47, 130, -27, 16, 0, 49, 15, 0, 6, 6, 304, -236, -10, 137, 13, 64],
    waiting: [
        -1530, -331, -1485, -8, -68, -95, 39, -38, 0, -9, -8, 0, 3, 3, -91, 166, 43, -26, 12, -72,
    ],
};
