//! Grows icicles over a mark on ice, and frost on the mark itself. They melt for its last turn.

use bevy::prelude::*;

use crate::{
    app::{
        board::{
            SceneSet,
            art::Figure,
            marks::place_in_cell,
            motion::{grow, progress_between},
            ornaments::{Ornament, Ornaments},
        },
        model::Stage,
        screen::BoardArea,
    },
    rules::Side,
};

/// The size of each crystal, and its place on an X and on an O, in cell widths.
const CRYSTALS: [(f32, [Vec2; 2]); 3] = [
    (0.2, [vec2(0.15, -0.11), vec2(0.2, -0.18)]),
    (0.13, [vec2(-0.15, -0.11), vec2(-0.265, 0.03)]),
    (0.16, [vec2(0.1, 0.15), vec2(0.13, 0.23)]),
];

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        freeze.run_if(any_with_component::<Ornament>).in_set(SceneSet::Effects),
    );
}

fn freeze(area: Res<BoardArea>, stage: Res<Stage>, mut ornaments: Ornaments) {
    let mark_centre = place_in_cell(&area, &stage).translation.truncate();
    for (ornament, mut transform, _) in &mut ornaments {
        let frozen = ornament.marked.min(1.0 - ornament.worn);
        match ornament.figure {
            Figure::Icicles => {
                // They hang from the top of the cell.
                let length = 0.35.lerp(1.0, EaseFunction::SmoothStep.sample_clamped(frozen));
                transform.scale.y *= length;
                transform.translation.y += 0.48 * (1.0 - length);
            }
            Figure::Frost(index) => {
                let (size, places) = CRYSTALS[usize::from(index)];
                let starts = 0.2 + 0.2 * f32::from(index);
                let grown = progress_between(starts, starts + 0.4, frozen);
                let place = mark_centre + places[usize::from(ornament.side == Side::O)];
                transform.translation += place.extend(0.0);
                transform.rotate_z(grown + f32::from(index));
                grow(&mut transform, size * EaseFunction::BackOut.sample_clamped(grown));
            }
            _ => {}
        }
    }
}
