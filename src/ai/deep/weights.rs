//! The evaluation weights, as `workshop tune` printed them.
//!
//! Each set is the tempo bonus followed by the two weights of each feature. The features overlap,
//! so a single weight means little by itself.

use super::evaluation::{Feature::*, Weight, Weights};
use crate::rules::Rules;

impl Weights {
    pub fn tuned_for(rules: Rules) -> &'static Self {
        if rules.line() == 5 { &LONG_LINES } else { &SHORT_LINES }
    }

    pub fn for_master(rules: Rules) -> &'static Self {
        if rules.line() == 5 { &LONG_LINES_FOR_MASTER } else { &SHORT_LINES }
    }
}

/// Tuned on `6x6-5-8` and `7x7-5-8`.
static LONG_LINES: Weights = Weights::new(
    40,
    [
        Weight { feature: Move2Lacks1, mover: 1381, waiting: -1117 },
        Weight { feature: Move2Lacks2, mover: 89, waiting: -144 },
        Weight { feature: Move3Lacks1, mover: 1056, waiting: -931 },
        Weight { feature: Move3Lacks2, mover: 95, waiting: -54 },
        Weight { feature: Move3Lacks3, mover: 1, waiting: -3 },
        Weight { feature: Move4Lacks2, mover: 56, waiting: -17 },
        Weight { feature: Move4Lacks3, mover: 21, waiting: -28 },
        Weight { feature: Move4Lacks4, mover: -5, waiting: 8 },
        Weight { feature: Move5Lacks2, mover: 0, waiting: 10 },
        Weight { feature: Move5Lacks3, mover: 28, waiting: -19 },
        Weight { feature: Move5Lacks4, mover: 1, waiting: -7 },
        Weight { feature: Move6Lacks3, mover: -6, waiting: -3 },
        Weight { feature: Move6Lacks4, mover: 24, waiting: -20 },
        Weight { feature: Move6Lacks5, mover: -7, waiting: 8 },
        Weight { feature: CanThreaten, mover: -42, waiting: 100 },
        Weight { feature: CanFork, mover: 200, waiting: 170 },
        Weight { feature: CanThreatenAndBuild, mover: -71, waiting: 47 },
        Weight { feature: CanBuild, mover: 0, waiting: 3 },
        Weight { feature: BuildingCrossings, mover: 5, waiting: 8 },
        Weight { feature: CanBuildOnLastingLine, mover: 77, waiting: -29 },
    ],
);

/// Master's weights for lines of five. `LONG_LINES` wins more of the quick games that `tune` plays, but
/// in a search as long as Master's it loses to these on Meadow.
static LONG_LINES_FOR_MASTER: Weights = Weights::new(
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
static SHORT_LINES: Weights = Weights::new(
    67,
    [
        Weight { feature: Move2Lacks1, mover: 1438, waiting: -1387 },
        Weight { feature: Move2Lacks2, mover: 299, waiting: -380 },
        Weight { feature: Move3Lacks1, mover: 1481, waiting: -1443 },
        Weight { feature: Move3Lacks2, mover: 159, waiting: -48 },
        Weight { feature: Move3Lacks3, mover: 52, waiting: -86 },
        Weight { feature: Move4Lacks2, mover: 149, waiting: -47 },
        Weight { feature: Move4Lacks3, mover: -13, waiting: 42 },
        Weight { feature: Move4Lacks4, mover: 16, waiting: -58 },
        Weight { feature: Move5Lacks2, mover: 0, waiting: 0 },
        Weight { feature: Move5Lacks3, mover: 63, waiting: 11 },
        Weight { feature: Move5Lacks4, mover: 16, waiting: -15 },
        Weight { feature: Move6Lacks3, mover: 0, waiting: 0 },
        Weight { feature: Move6Lacks4, mover: 13, waiting: 8 },
        Weight { feature: Move6Lacks5, mover: 13, waiting: 8 },
        Weight { feature: CanThreaten, mover: 47, waiting: -11 },
        Weight { feature: CanFork, mover: 167, waiting: 174 },
        Weight { feature: CanThreatenAndBuild, mover: -6, waiting: 24 },
        Weight { feature: CanBuild, mover: 122, waiting: -42 },
        Weight { feature: BuildingCrossings, mover: 10, waiting: 14 },
        Weight { feature: CanBuildOnLastingLine, mover: 131, waiting: -45 },
    ],
);
