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
    model::Outcome,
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
    /// The target for a mark that lasts `lifetime` plies in all and has `countdown` of them left.
    fn of(countdown: u8, lifetime: u8) -> Self {
        let plies_on_board = f32::from(lifetime.saturating_sub(countdown));
        Self {
            age: plies_on_board / f32::from(lifetime - 1),
            // The oldest mark of the side to move has a countdown of 1, and the other side's has 2.
            crumbled: if countdown <= 2 { 1.0 } else { 0.0 },
            glow: (0.8 - 0.45 * plies_on_board).max(0.0),
        }
    }
}

fn age_marks(
    mut motion: Motion,
    ending: Res<EndAnimation>,
    mut marks: Query<(&BoardMark, &Countdown, &mut AgeSigns, &mut MarkAppearance)>,
) {
    for (mark, countdown, mut signs, mut appearance) in &mut marks {
        // Winning marks and the marks of a drawn game will never vanish, so they show no age.
        let stays =
            ending.winning_cells.contains(mark.cell) || ending.outcome == Some(Outcome::Draw);
        let mut target = match (countdown.plies, countdown.lifetime) {
            (Some(countdown), Some(lifetime)) if !stays => AgeSigns::of(countdown, lifetime),
            _ => AgeSigns::default(),
        };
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
