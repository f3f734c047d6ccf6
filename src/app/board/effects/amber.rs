//! Seals a mark in amber. The gem's setting closes round it, and a glaze sets over it.

use bevy::prelude::*;

use crate::{
    app::board::{
        SceneSet,
        art::Figure,
        marks::BoardMark,
        materials::MarkAppearance,
        motion::{grow, progress_between, pulse},
        ornaments::{Ornament, Ornaments},
    },
    rules::CellKind,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, seal.run_if(any_with_component::<Ornament>).in_set(SceneSet::Effects));
}

fn seal(
    mut ornaments: Ornaments,
    mut marks: Query<(&BoardMark, &mut Transform, &mut MarkAppearance)>,
) {
    for (ornament, mut transform, mut appearance) in &mut ornaments {
        let closed = progress_between(0.15, 0.6, ornament.marked);
        let hardened = progress_between(0.5, 1.0, ornament.marked);
        match ornament.figure {
            Figure::Sign(CellKind::Amber) => grow(&mut transform, 1.0 - closed),
            Figure::Glaze => appearance.fill.alpha = 0.4 * hardened,
            Figure::Setting => {
                grow(&mut transform, 1.35.lerp(1.0, EaseFunction::BackOut.sample_clamped(closed)));
                appearance.fill.alpha = closed;
                let sealed = marks.iter_mut().filter(|(mark, ..)| mark.cell == ornament.cell);
                for (_, mut transform, mut appearance) in sealed {
                    // It has no countdown to leave room for.
                    transform.translation *= Vec3::Z;
                    grow(&mut transform, 1.0 - 0.08 * closed);
                    appearance.weight *= 1.0 + 0.2 * closed;
                    appearance.glow += 1.5 * pulse(hardened);
                }
            }
            _ => {}
        }
    }
}
