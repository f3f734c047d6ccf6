//! The selective search's static evaluation: a weighted sum of features, which describe the lines
//! that each side could finish and how soon.

use strum::{EnumCount, VariantArray};

use super::{
    line_map::{LineMap, LineSet},
    reachable_lines::ReachableLines,
};
use crate::{
    ai::score::Score,
    rules::{CellSet, QueuePosition},
};

/// Evaluations are clamped to this, which keeps them far below the score of a win.
const MAX_EVALUATION: i32 = 4000;

/// Something that the evaluation counts for each side.
///
/// `Move3Lacks2` is the number of lines that will be unblocked on the side's third move from now,
/// and that lack at most two marks, counting only marks that last until then. The other `Move`
/// features follow the same pattern.
///
/// A `Can` feature is 1 if some empty cell allows it, and otherwise 0. A move "builds" if it is on a
/// line that the side could finish in three moves but not in two.
#[derive(Clone, Copy, Debug, EnumCount, VariantArray)]
pub enum Feature {
    Move2Lacks1,
    Move2Lacks2,
    Move3Lacks1,
    Move3Lacks2,
    Move3Lacks3,
    Move4Lacks2,
    Move4Lacks3,
    Move4Lacks4,
    Move5Lacks2,
    Move5Lacks3,
    Move5Lacks4,
    Move6Lacks3,
    Move6Lacks4,
    Move6Lacks5,
    /// A move makes a threat.
    CanThreaten,
    /// A move makes a threat on two lines at once.
    CanFork,
    /// A move makes a threat on one line and builds on another.
    CanThreatenAndBuild,
    CanBuild,
    /// The number of empty cells that build on two lines at once.
    BuildingCrossings,
    /// A move builds on one line, and also lies on another that lacks three marks and can be
    /// finished only on the fourth move. That leaves time to make two threats on the way.
    CanBuildOnLastingLine,
}

/// One feature's weights, in the form in which `weights.rs` lists them.
pub struct Weight {
    pub feature: Feature,
    /// What each of the mover's counts is worth to the mover.
    pub mover: i32,
    /// What each of the waiting side's counts is worth to the mover.
    pub waiting: i32,
}

/// A full set of weights. The arrays are indexed by [`Feature`].
#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    /// The bonus for being the side to move.
    pub tempo: i32,
    pub mover: [i32; Feature::COUNT],
    pub waiting: [i32; Feature::COUNT],
}

impl Weights {
    /// A lead of this many points means odds of e to 1 in the quick games that tune the weights.
    #[cfg(feature = "workshop")]
    pub const TUNING_POINTS_PER_LOGIT: f32 = 256.0;

    pub(super) const fn new(tempo: i32, named: [Weight; Feature::COUNT]) -> Self {
        let mut weights = Self { tempo, mover: [0; Feature::COUNT], waiting: [0; Feature::COUNT] };
        let mut index = 0;
        while index < Feature::COUNT {
            let Weight { feature, mover, waiting } = named[index];
            assert!(feature as usize == index, "list each feature once, in the enum's order");
            weights.mover[index] = mover;
            weights.waiting[index] = waiting;
            index += 1;
        }
        weights
    }

    /// The position's score for the side to move.
    #[inline(always)]
    pub(super) fn evaluate<Lines: LineSet>(
        &self,
        position: &QueuePosition,
        [mover, waiting]: &[ReachableLines<Lines>; 2],
        map: &LineMap<Lines>,
    ) -> Score {
        let empty = position.empty_cells();
        let mut total = self.tempo;
        count_features(mover, empty, map, |feature, count| {
            total += self.mover[feature as usize] * count
        });
        count_features(waiting, empty, map, |feature, count| {
            total += self.waiting[feature as usize] * count
        });
        total.clamp(-MAX_EVALUATION, MAX_EVALUATION) as Score
    }
}

/// Prints the Rust expression that goes in `weights.rs`.
#[cfg(any(test, feature = "workshop"))]
impl std::fmt::Display for Weights {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        writeln!(formatter, "Weights::new(\n    {},\n    [", self.tempo)?;
        for &feature in Feature::VARIANTS {
            let (mover, waiting) = (self.mover[feature as usize], self.waiting[feature as usize]);
            writeln!(
                formatter,
                "        Weight {{ feature: {feature:?}, mover: {mover}, waiting: {waiting} }},"
            )?;
        }
        write!(formatter, "    ],\n)")
    }
}

/// Calls `report` with each feature and its count for one side.
#[inline(always)]
fn count_features<Lines: LineSet>(
    reachable: &ReachableLines<Lines>,
    empty: CellSet,
    map: &LineMap<Lines>,
    mut report: impl FnMut(Feature, i32),
) {
    report(Feature::Move2Lacks1, reachable.lines(2, 1).count());
    report(Feature::Move2Lacks2, reachable.lines(2, 2).count());
    report(Feature::Move3Lacks1, reachable.lines(3, 1).count());
    report(Feature::Move3Lacks2, reachable.lines(3, 2).count());
    report(Feature::Move3Lacks3, reachable.lines(3, 3).count());
    report(Feature::Move4Lacks2, reachable.lines(4, 2).count());
    report(Feature::Move4Lacks3, reachable.lines(4, 3).count());
    report(Feature::Move4Lacks4, reachable.lines(4, 4).count());
    report(Feature::Move5Lacks2, reachable.lines(5, 2).count());
    report(Feature::Move5Lacks3, reachable.lines(5, 3).count());
    report(Feature::Move5Lacks4, reachable.lines(5, 4).count());
    report(Feature::Move6Lacks3, reachable.lines(6, 3).count());
    report(Feature::Move6Lacks4, reachable.lines(6, 4).count());
    report(Feature::Move6Lacks5, reachable.lines(6, 5).count());

    // Where two lines cross on an empty cell, one move advances both.
    let (in_two_moves, in_three_moves) = (reachable.lines(2, 2), reachable.lines(3, 3));
    let (threatening, forking) = map.cells_and_crossings(in_two_moves);
    let (building, building_twice) = map.cells_and_crossings(in_three_moves & !in_two_moves);
    let lasting = map.cells_of(reachable.lines(4, 3) & !in_three_moves);
    let one_if_playable = |cells: CellSet| if (cells & empty).is_empty() { 0 } else { 1 };
    report(Feature::CanThreaten, one_if_playable(threatening));
    report(Feature::CanFork, one_if_playable(forking));
    report(Feature::CanThreatenAndBuild, one_if_playable(threatening & building));
    report(Feature::CanBuild, one_if_playable(building));
    report(Feature::BuildingCrossings, (building_twice & empty).len() as i32);
    report(Feature::CanBuildOnLastingLine, one_if_playable(lasting & building));
}

/// The mover's counts and then the waiting side's, each indexed by [`Feature`].
#[cfg(feature = "workshop")]
pub type FeatureCounts = [[i32; Feature::COUNT]; 2];

/// The feature counts of each position, for the tuner. The positions must all have the same rules.
#[cfg(feature = "workshop")]
pub fn features_of(positions: &[crate::rules::Position]) -> Vec<FeatureCounts> {
    let Some(first) = positions.first() else { return Vec::new() };
    let map = LineMap::<u128>::new(&first.rules().board());
    let mut all_counts = Vec::new();
    for &position in positions {
        let position = &QueuePosition::from(position);
        let mut counts = FeatureCounts::default();
        for (side, reachable) in ReachableLines::of_both_sides(position, &map).iter().enumerate() {
            count_features(reachable, position.empty_cells(), &map, |feature, count| {
                counts[side][feature as usize] = count;
            });
        }
        all_counts.push(counts);
    }
    all_counts
}
