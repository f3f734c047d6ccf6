//! Guessing the worth of a position from the lines that each side could finish, and when.

use super::{
    line_map::{LineMap, LineSet},
    sight::Sight,
    weights,
};
use crate::{
    ai::score::Score,
    rules::{CellSet, Position, Rules},
};

/// How many things are counted for each side.
pub const FEATURES: usize = 20;
/// No guess comes near the score of a win.
const LIMIT: i32 = 4000;

/// What each count is worth to the side to move.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    pub tempo: i32,
    pub mover: [i32; FEATURES],
    pub waiting: [i32; FEATURES],
}

impl Weights {
    /// A lead of this many points means odds of e to 1 in the quick games that tune the weights.
    #[cfg(feature = "workshop")]
    pub const POINTS_PER_LOGIT: f32 = 256.0;

    pub fn tuned_for(rules: Rules) -> &'static Self {
        if rules.line() == 5 { &weights::LONG_LINES } else { &weights::SHORT_LINES }
    }

    #[inline(always)]
    pub(super) fn guess<Lines: LineSet>(
        &self,
        position: &Position,
        [mover, waiting]: &[Sight<Lines>; 2],
        map: &LineMap<Lines>,
    ) -> Score {
        let empty = position.empty_cells();
        let mut total = self.tempo;
        count(mover, empty, map, |feature, count| total += self.mover[feature] * count);
        count(waiting, empty, map, |feature, count| total += self.waiting[feature] * count);
        total.clamp(-LIMIT, LIMIT) as Score
    }
}

/// Reports each of one side's counts with its number.
#[inline(always)]
fn count<Lines: LineSet>(
    sight: &Sight<Lines>,
    empty: CellSet,
    map: &LineMap<Lines>,
    mut report: impl FnMut(usize, i32),
) {
    report(0, sight.lines(2, 1).count());
    report(1, sight.lines(2, 2).count());
    report(2, sight.lines(3, 1).count());
    report(3, sight.lines(3, 2).count());
    report(4, sight.lines(3, 3).count());
    report(5, sight.lines(4, 2).count());
    report(6, sight.lines(4, 3).count());
    report(7, sight.lines(4, 4).count());
    report(8, sight.lines(5, 2).count());
    report(9, sight.lines(5, 3).count());
    report(10, sight.lines(5, 4).count());
    report(11, sight.lines(6, 3).count());
    report(12, sight.lines(6, 4).count());
    report(13, sight.lines(6, 5).count());
    // Where lines cross on an empty cell, one move advances both.
    let (threatening, forking) = map.crossings(sight.lines(2, 2));
    let (building, crossing) = map.crossings(sight.lines(3, 3) & !sight.lines(2, 2));
    let is_any = |cells: CellSet| i32::from(!(cells & empty).is_empty());
    report(14, is_any(threatening));
    report(15, is_any(forking));
    report(16, is_any(threatening & building));
    report(17, is_any(building));
    report(18, (crossing & empty).len() as i32);
    // A line that lasts into a fourth move leaves time to make two threats on the way.
    report(19, is_any(map.cells_of(sight.lines(4, 3) & !sight.lines(3, 3)) & building));
}

/// The counts that the weights multiply: the mover's, and the waiting side's.
#[cfg(feature = "workshop")]
pub fn features_of(positions: &[Position]) -> Vec<[[i32; FEATURES]; 2]> {
    let Some(first) = positions.first() else { return Vec::new() };
    let map = LineMap::<u128>::new(first.rules());
    let of_position = |position: &Position| {
        Sight::of_both(position, &map).map(|sight| {
            let mut counts = [0; FEATURES];
            count(&sight, position.empty_cells(), &map, |feature, count| counts[feature] = count);
            counts
        })
    };
    positions.iter().map(of_position).collect()
}
