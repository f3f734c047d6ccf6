//! Drops a roof over a mark that is played in its home.

use bevy::prelude::*;

use crate::{
    app::board::{
        SceneSet,
        art::Figure,
        motion::{grow, progress_between},
        ornaments::{Ornament, Ornaments},
    },
    rules::CellKind,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, build.run_if(any_with_component::<Ornament>).in_set(SceneSet::Effects));
}

fn build(mut ornaments: Ornaments) {
    for (ornament, mut transform, mut appearance) in &mut ornaments {
        let built = progress_between(0.1, 0.7, ornament.marked);
        match ornament.figure {
            Figure::Sign(CellKind::HomeX | CellKind::HomeO) => grow(&mut transform, 1.0 - built),
            Figure::Roof(_) => {
                transform.translation.y +=
                    0.2 * (1.0 - EaseFunction::BounceOut.sample_clamped(built));
                appearance.fill.alpha = progress_between(0.0, 0.3, built);
            }
            _ => {}
        }
    }
}
