//! The animation for a won game. The strike is drawn quickly along the winning line, each winning
//! mark flares and emits sparks as the strike passes it, and every other mark crumbles.

use bevy::prelude::*;

use crate::{
    app::{
        board::{
            SceneSet,
            cells::BoardCell,
            colour::{blend_towards, opaque, translucent},
            ending::Ending,
            glyph,
            marks::{BoardMark, FadeOut},
            materials::{MarkAppearance, ShapeAppearance},
            motion::{grow, pulse},
            particles::{Flight, ParticleEmitter},
            root::Board,
            strike::Strike,
        },
        model::{Outcome, Stage},
        theme::Palette,
    },
    rules::{Cell, Side},
    store::Theme,
};

// These times are in seconds since the game ended. The strike starts once the last mark has landed.
const STRIKE_STARTS: f32 = 0.2;
const STRIKE_ENDS: f32 = 0.55;
const CRUMBLING_STARTS: f32 = 0.35;
const CRUMBS_FALL: f32 = 0.6;
const CRUMBLING_ENDS: f32 = 0.8;
const FLARE_SECONDS: f32 = 0.7;
/// The winning marks share this many sparks between them.
const TOTAL_SPARKS: usize = 90;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_strike, flare_winners, crumble_the_rest, light_the_board)
            .run_if(|ending: Res<Ending>| winner(&ending).is_some())
            .in_set(SceneSet::Effects),
    );
}

fn winner(ending: &Ending) -> Option<Side> {
    match ending.outcome? {
        Outcome::Victory { winner } => Some(winner),
        Outcome::Defeat { .. } | Outcome::Draw => None,
    }
}

/// The time at which the strike reaches `cell`, or `None` if it is not a winning cell.
fn struck_at(ending: &Ending, cell: Cell) -> Option<f32> {
    let place = ending.winning_cells.iter().position(|winning| winning == cell)?;
    Some(STRIKE_STARTS.lerp(STRIKE_ENDS, place as f32 / ending.winning_cells.len() as f32))
}

fn draw_strike(ending: Res<Ending>, palette: Res<Palette>, mut strikes: Query<&mut Strike>) {
    let Some(winner) = winner(&ending) else { return };
    for mut strike in &mut strikes {
        strike.drawn = ending.between(STRIKE_STARTS, STRIKE_ENDS);
        // The strike ends up thinner than a mark, so that the arm of an X still shows beneath a
        // diagonal one.
        strike.width = 0.065.lerp(0.034, ending.between(STRIKE_ENDS, 1.1));
        let colours = palette.side(winner);
        // On a light background, the darker text colour stands out better than the flare colour.
        strike.colour =
            opaque(if palette.theme == Theme::Dark { colours.flare } else { colours.text });
    }
}

fn flare_winners(
    ending: Res<Ending>,
    stage: Res<Stage>,
    mut particles: ParticleEmitter,
    mut marks: Query<(&BoardMark, &ChildOf, &mut Transform, &mut MarkAppearance), Without<FadeOut>>,
) {
    let sparks_per_mark = TOTAL_SPARKS / ending.winning_cells.len().max(1);
    // Sparks are measured in cells, so this keeps them the same size on screen as on a 3×3 board.
    let scale = f32::from(stage.shown().rules().size()) / 3.0;
    for (mark, cell, mut transform, mut appearance) in &mut marks {
        let Some(struck) = struck_at(&ending, mark.cell) else { continue };
        let flare = pulse(ending.between(struck, struck + FLARE_SECONDS));
        let afterglow = ending.between(struck, struck + 0.1);
        grow(&mut transform, 1.0 + 0.06 * afterglow + 0.26 * flare);
        appearance.glow += afterglow + flare;
        if ending.just_reached(struck) {
            for _ in 0..sparks_per_mark {
                let outward = particles.random_direction();
                let spark = Flight {
                    start: outward * 0.22,
                    throw: outward * particles.random(0.2, 0.75) * scale,
                    drift: Vec2::NEG_Y * particles.random(0.05, 0.25),
                    size: particles.random(0.03, 0.075) * scale,
                    seconds: particles.random(0.5, 0.85),
                };
                particles.emit(cell.parent(), mark.side, spark);
            }
        }
    }
}

/// Crumbles the marks outside the winning line. They remain as dim dots, so that the final position
/// can still be read.
fn crumble_the_rest(
    ending: Res<Ending>,
    mut particles: ParticleEmitter,
    mut marks: Query<(&BoardMark, &ChildOf, &mut MarkAppearance), Without<FadeOut>>,
) {
    let crumbled = ending.between(CRUMBLING_STARTS, CRUMBLING_ENDS);
    for (mark, cell, mut appearance) in &mut marks {
        if ending.winning_cells.contains(mark.cell) {
            continue;
        }
        appearance.crumbled = appearance.crumbled.max(crumbled);
        appearance.age = appearance.age.max(crumbled);
        if ending.just_reached(CRUMBS_FALL) {
            for dot in glyph::dots(mark.side) {
                let crumb = Flight {
                    start: dot + particles.random_direction() * 0.04,
                    throw: Vec2::ZERO,
                    drift: Vec2::NEG_Y * particles.random(0.12, 0.35),
                    size: particles.random(0.02, 0.036),
                    seconds: particles.random(0.4, 0.7),
                };
                particles.emit(cell.parent(), mark.side, crumb);
            }
        }
    }
}

fn light_the_board(
    ending: Res<Ending>,
    palette: Res<Palette>,
    mut board: Single<&mut ShapeAppearance, (With<Board>, Without<BoardCell>)>,
    mut cells: Query<(&BoardCell, &mut ShapeAppearance)>,
) {
    let Some(winner) = winner(&ending) else { return };
    let colour = palette.side(winner).mark;
    let flash = pulse(ending.between(STRIKE_ENDS - 0.1, 1.3));
    blend_towards(&mut board.fill, colour, 0.45 * flash);
    board.outline = translucent(colour, ending.between(STRIKE_STARTS, STRIKE_ENDS), &palette);
    for (cell, mut appearance) in &mut cells {
        if let Some(struck) = struck_at(&ending, cell.0) {
            let flare = pulse(ending.between(struck, struck + FLARE_SECONDS));
            let lit = ending.between(struck, struck + 0.1);
            blend_towards(&mut appearance.fill, palette.side(winner).winning_cell, lit);
            blend_towards(&mut appearance.fill, palette.side(winner).flare, 0.14 * flare);
        }
    }
}
