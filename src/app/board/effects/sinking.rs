//! Sinks a mark on sand behind a dune, and sinks it further for its last turn. The hourglass turns over
//! as the mark lands.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::{
    app::board::{
        SceneSet,
        art::Figure,
        marks::BoardMark,
        motion::progress_between,
        ornaments::{Ornament, Ornaments},
    },
    rules::CellKind,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, sink.run_if(any_with_component::<Ornament>).in_set(SceneSet::Effects));
}

fn sink(mut ornaments: Ornaments, mut marks: Query<(&BoardMark, &mut Transform)>) {
    let ease = |progress| EaseFunction::SmoothStep.sample_clamped(progress);
    for (ornament, mut transform, _) in &mut ornaments {
        let settled = ease(progress_between(0.2, 1.0, ornament.marked));
        let depth = 0.65 * settled + 0.35 * ease(ornament.worn);
        match ornament.figure {
            Figure::Sign(CellKind::Sand) => transform.rotate_z(-TAU * settled),
            Figure::Dune => {
                // The dune rises from the bottom of the cell.
                let height = 0.6.lerp(1.0, depth);
                transform.scale.y *= height;
                transform.translation.y -= 0.47 * (1.0 - height);
                for (_, mut transform) in marks.iter_mut().filter(|it| it.0.cell == ornament.cell) {
                    // It leans away from its countdown.
                    transform.translation += vec3(0.03, -0.12, 0.0) * depth;
                    transform.rotate_z(-0.2 * depth);
                }
            }
            _ => {}
        }
    }
}
