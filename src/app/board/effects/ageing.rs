//! A mark shows its age: it glows when new, dims as it grows old, and crumbles to dots when its
//! side's next move will take it.

use bevy::prelude::*;

use crate::app::{
    board::{
        SceneSet,
        ending::Ending,
        marks::{BoardMark, Countdown},
        materials::MarkAppearance,
        motion::Motion,
    },
    model::{Outcome, Stage},
};

const AGEING_SECONDS: f32 = 0.45;

pub fn plugin(app: &mut App) {
    app.register_required_components::<BoardMark, Wear>()
        .add_systems(Update, age_marks.in_set(SceneSet::Effects));
}

/// The signs of age that a mark shows just now, each from 0 to 1.
#[derive(Component, Default)]
struct Wear {
    age: f32,
    crumbled: f32,
    glow: f32,
}

impl Wear {
    fn of(countdown: u8, lifetime: u8) -> Self {
        let plies_stood = f32::from(lifetime.saturating_sub(countdown));
        Self {
            age: plies_stood / f32::from(lifetime - 1),
            // A countdown of 1 is the mover's oldest mark, and one of 2 is the other side's.
            crumbled: if countdown <= 2 { 1.0 } else { 0.0 },
            glow: (0.8 - 0.45 * plies_stood).max(0.0),
        }
    }
}

fn age_marks(
    mut motion: Motion,
    stage: Res<Stage>,
    ending: Res<Ending>,
    mut marks: Query<(&BoardMark, &Countdown, &mut Wear, &mut MarkAppearance)>,
) {
    let lifetime = stage.shown().rules().kept().map(|kept| 2 * kept);
    for (mark, countdown, mut wear, mut appearance) in &mut marks {
        // A winning mark will never go, and nor will any mark of a drawn game.
        let stays =
            ending.winning_cells.contains(mark.cell) || ending.outcome == Some(Outcome::Draw);
        let mut target = match (countdown.0, lifetime) {
            (Some(countdown), Some(lifetime)) if !stays => Wear::of(countdown, lifetime),
            _ => Wear::default(),
        };
        if ending.outcome.is_some() {
            target.glow = 0.0;
        }
        motion.approach(&mut wear.age, target.age, AGEING_SECONDS);
        motion.approach(&mut wear.crumbled, target.crumbled, AGEING_SECONDS);
        motion.approach(&mut wear.glow, target.glow, AGEING_SECONDS);

        appearance.age = appearance.age.max(wear.age);
        appearance.crumbled = appearance.crumbled.max(wear.crumbled);
        appearance.glow += wear.glow;
    }
}
