//! Shows each mark's age. A mark glows when it is new, dims as it gets older, and crumbles into
//! dots when its side's next move will remove it.

use bevy::prelude::*;

use crate::app::{
    board::{
        SceneSet,
        ending::EndAnimation,
        marks::{BoardMark, Countdown},
        materials::MarkAppearance,
        motion::Motion,
    },
    model::{Outcome, Stage},
};

const AGEING_SECONDS: f32 = 0.45;

pub fn plugin(app: &mut App) {
    app.register_required_components::<BoardMark, AgeSigns>()
        .add_systems(Update, age_marks.in_set(SceneSet::Effects));
}

/// The signs of age that a mark currently shows, each from 0 to 1. They move gradually to their
/// targets.
#[derive(Component, Default)]
struct AgeSigns {
    age: f32,
    crumbled: f32,
    glow: f32,
}

impl AgeSigns {
    /// A mark on a plain cell lasts `usual_lifetime` plies. Age is measured against that, so marks with
    /// the same countdown look equally old: one on ice stays fresh for longer, and one on sand never is.
    fn of(countdown: Countdown, usual_lifetime: u8) -> Option<Self> {
        let plies_lost = |lifetime: u8| Some(f32::from(lifetime.saturating_sub(countdown.plies?)));
        Some(Self {
            age: plies_lost(usual_lifetime)? / f32::from(usual_lifetime - 1),
            crumbled: f32::from(countdown.is_on_last_turn()),
            glow: (0.8 - 0.45 * plies_lost(countdown.lifetime?)?).max(0.0),
        })
    }
}

fn age_marks(
    mut motion: Motion,
    stage: Res<Stage>,
    ending: Res<EndAnimation>,
    mut marks: Query<(&BoardMark, &Countdown, &mut AgeSigns, &mut MarkAppearance)>,
) {
    for (mark, countdown, mut signs, mut appearance) in &mut marks {
        // Winning marks and the marks of a drawn game will never vanish, so they show no age.
        let stays =
            ending.winning_cells.contains(mark.cell) || ending.outcome == Some(Outcome::Draw);
        let kept = stage.displayed_game().rules().kept().filter(|_| !stays);
        let mut target =
            kept.and_then(|kept| AgeSigns::of(*countdown, 2 * kept)).unwrap_or_default();
        if ending.outcome.is_some() {
            target.glow = 0.0;
        }
        motion.approach(&mut signs.age, target.age, AGEING_SECONDS);
        motion.approach(&mut signs.crumbled, target.crumbled, AGEING_SECONDS);
        motion.approach(&mut signs.glow, target.glow, AGEING_SECONDS);

        appearance.age = appearance.age.max(signs.age);
        appearance.crumbled = appearance.crumbled.max(signs.crumbled);
        appearance.glow += signs.glow;
    }
}
