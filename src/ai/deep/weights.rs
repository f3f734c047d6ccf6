//! The evaluation weights, as `workshop tune` printed them.
//!
//! Each set is the tempo bonus followed by the two weights of each feature. The features overlap,
//! so a single weight means little by itself.

use super::evaluation::{Feature::*, Weight, Weights};

/// Tuned on `6x6-5-8` and `7x7-5-8`.
pub static LONG_LINES: Weights = Weights::new(
    18,
    [
        Weight { feature: Move2Lacks1, mover: -1, waiting: -1418 },
        Weight { feature: Move2Lacks2, mover: 3, waiting: -114 },
        Weight { feature: Move3Lacks1, mover: 16, waiting: -1425 },
        Weight { feature: Move3Lacks2, mover: 19, waiting: -44 },
        Weight { feature: Move3Lacks3, mover: -3, waiting: -3 },
        Weight { feature: Move4Lacks2, mover: 26, waiting: -8 },
        Weight { feature: Move4Lacks3, mover: 8, waiting: -24 },
        Weight { feature: Move4Lacks4, mover: -2, waiting: 6 },
        Weight { feature: Move5Lacks2, mover: 22, waiting: 9 },
        Weight { feature: Move5Lacks3, mover: 21, waiting: -13 },
        Weight { feature: Move5Lacks4, mover: 0, waiting: -5 },
        Weight { feature: Move6Lacks3, mover: -1, waiting: -1 },
        Weight { feature: Move6Lacks4, mover: 12, waiting: -11 },
        Weight { feature: Move6Lacks5, mover: -2, waiting: 3 },
        Weight { feature: CanThreaten, mover: 52, waiting: 91 },
        Weight { feature: CanFork, mover: -53, waiting: 138 },
        Weight { feature: CanThreatenAndBuild, mover: -31, waiting: 44 },
        Weight { feature: CanBuild, mover: 3, waiting: -1 },
        Weight { feature: BuildingCrossings, mover: 11, waiting: 7 },
        Weight { feature: CanBuildOnLastingLine, mover: 21, waiting: -20 },
    ],
);

/// Tuned on `5x5-4-4`, `5x5-4-5`, `5x5-4-6` and `6x6-4-4`.
pub static SHORT_LINES: Weights = Weights::new(
    75,
    [
        Weight { feature: Move2Lacks1, mover: 0, waiting: -1530 },
        Weight { feature: Move2Lacks2, mover: 45, waiting: -331 },
        Weight { feature: Move3Lacks1, mover: 0, waiting: -1485 },
        Weight { feature: Move3Lacks2, mover: -43, waiting: -8 },
        Weight { feature: Move3Lacks3, mover: 47, waiting: -68 },
        Weight { feature: Move4Lacks2, mover: 130, waiting: -95 },
        Weight { feature: Move4Lacks3, mover: -27, waiting: 39 },
        Weight { feature: Move4Lacks4, mover: 16, waiting: -38 },
        Weight { feature: Move5Lacks2, mover: 0, waiting: 0 },
        Weight { feature: Move5Lacks3, mover: 49, waiting: -9 },
        Weight { feature: Move5Lacks4, mover: 15, waiting: -8 },
        Weight { feature: Move6Lacks3, mover: 0, waiting: 0 },
        Weight { feature: Move6Lacks4, mover: 6, waiting: 3 },
        Weight { feature: Move6Lacks5, mover: 6, waiting: 3 },
        Weight { feature: CanThreaten, mover: 304, waiting: -91 },
        Weight { feature: CanFork, mover: -236, waiting: 166 },
        Weight { feature: CanThreatenAndBuild, mover: -10, waiting: 43 },
        Weight { feature: CanBuild, mover: 137, waiting: -26 },
        Weight { feature: BuildingCrossings, mover: 13, waiting: 12 },
        Weight { feature: CanBuildOnLastingLine, mover: 64, waiting: -72 },
    ],
);
