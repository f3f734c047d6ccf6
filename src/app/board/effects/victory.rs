//! The animation for a won game. The win line is drawn quickly along the winning line, each winning
//! mark flares and emits sparks as the win line passes it, and every other mark crumbles.

use bevy::prelude::*;

use crate::{
    app::{
        board::{
            SceneSet,
            cells::BoardCell,
            colour::{blend_towards, opaque, translucent},
            ending::EndAnimation,
            glyph,
            marks::{BoardMark, FadeOut},
            materials::{MarkAppearance, ShapeAppearance},
            motion::{grow, pulse},
            particles::{Flight, ParticleEmitter},
            root::BoardRoot,
            win_line::WinLine,
        },
        model::{Feat, Outcome, Stage},
        theme::Palette,
    },
    rules::{Cell, CellKind, Side},
    store::Theme,
};

// These times are in seconds since the game ended. The win line starts once the last mark has landed.
const WIN_LINE_STARTS: f32 = 0.2;
const WIN_LINE_ENDS: f32 = 0.55;
const CRUMBLING_STARTS: f32 = 0.35;
const CRUMBS_START_FALLING: f32 = 0.6;
const CRUMBLING_ENDS: f32 = 0.8;
const WIN_LINE_SETTLES: f32 = 1.1;
const BOARD_FLASH_STARTS: f32 = 0.45;
const BOARD_FLASH_ENDS: f32 = 1.3;

/// How long a winning mark swells and brightens after the win line reaches it.
const FLARE_SECONDS: f32 = 0.7;
/// How long a winning mark and its cell take to reach their lasting glow.
const LIGHT_UP_SECONDS: f32 = 0.1;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_win_line, flash_winning_marks, crumble_the_rest, light_the_board)
            .run_if(|ending: Res<EndAnimation>| celebrated_side(&ending).is_some())
            .in_set(SceneSet::Effects),
    );
}

/// The winner, if the game ended in a way that this screen celebrates.
fn celebrated_side(ending: &EndAnimation) -> Option<Side> {
    match ending.outcome? {
        Outcome::Victory { winner } => Some(winner),
        Outcome::Defeat { .. } | Outcome::Draw => None,
    }
}

/// The time at which the win line reaches `cell`, or `None` if it is not a winning cell.
fn time_line_reaches(ending: &EndAnimation, cell: Cell) -> Option<f32> {
    let index = ending.winning_cells.iter().position(|winning| winning == cell)?;
    Some(WIN_LINE_STARTS.lerp(WIN_LINE_ENDS, index as f32 / ending.winning_cells.len() as f32))
}

fn draw_win_line(
    ending: Res<EndAnimation>,
    palette: Res<Palette>,
    mut win_lines: Query<&mut WinLine>,
) {
    let Some(winner) = celebrated_side(&ending) else { return };
    for mut win_line in &mut win_lines {
        win_line.drawn_fraction = ending.progress(WIN_LINE_STARTS, WIN_LINE_ENDS);
        win_line.width = 0.21.lerp(0.16, ending.progress(WIN_LINE_ENDS, WIN_LINE_SETTLES));
        let colours = palette.side(winner);
        // On a light background, the flare colour is too pale to stand out.
        win_line.colour =
            opaque(if palette.theme == Theme::Dark { colours.flare } else { colours.mark });
        win_line.edge_colour = opaque(colours.winning_cell);
    }
}

fn flash_winning_marks(
    ending: Res<EndAnimation>,
    stage: Res<Stage>,
    mut particles: ParticleEmitter,
    mut marks: Query<(&BoardMark, &ChildOf, &mut Transform, &mut MarkAppearance), Without<FadeOut>>,
) {
    let total_sparks = if ending.feat == Feat::Practice { 24 } else { 90 };
    let sparks_per_mark = total_sparks / ending.winning_cells.len().max(1);
    // Sparks are measured in cells, so this keeps them the same size on screen as on a 3×3 board.
    let scale = f32::from(stage.displayed_game().rules().bounds().longer_side()) / 3.0;
    for (mark, child_of, mut transform, mut appearance) in &mut marks {
        let Some(reached_at) = time_line_reaches(&ending, mark.cell) else { continue };
        let flare = pulse(ending.progress(reached_at, reached_at + FLARE_SECONDS));
        let afterglow = ending.progress(reached_at, reached_at + LIGHT_UP_SECONDS);
        grow(&mut transform, 1.0 + 0.06 * afterglow + 0.26 * flare);
        appearance.glow += afterglow + flare;
        if ending.just_reached(reached_at) {
            for _ in 0..sparks_per_mark {
                let outward = particles.random_direction();
                let spark = Flight {
                    start: outward * 0.22,
                    throw: outward * particles.random(0.2, 0.75) * scale,
                    drift: Vec2::NEG_Y * particles.random(0.05, 0.25),
                    size: particles.random(0.03, 0.075) * scale,
                    seconds: particles.random(0.5, 0.85),
                };
                particles.emit(child_of.parent(), mark.side, spark);
            }
        }
    }
}

/// Crumbles the marks outside the winning line. They remain as dim dots, so that the final position
/// can still be read. A mark in amber stays whole.
fn crumble_the_rest(
    stage: Res<Stage>,
    ending: Res<EndAnimation>,
    mut particles: ParticleEmitter,
    mut marks: Query<(&BoardMark, &ChildOf, &mut MarkAppearance), Without<FadeOut>>,
) {
    let crumbled = ending.progress(CRUMBLING_STARTS, CRUMBLING_ENDS);
    for (mark, child_of, mut appearance) in &mut marks {
        let is_in_amber =
            stage.displayed_game().rules().kind_of(mark.cell) == Some(CellKind::Amber);
        if ending.winning_cells.contains(mark.cell) || is_in_amber {
            continue;
        }
        appearance.crumbled = appearance.crumbled.max(crumbled);
        appearance.age = appearance.age.max(crumbled);
        if ending.just_reached(CRUMBS_START_FALLING) {
            for dot in glyph::dots(mark.side) {
                let crumb = Flight {
                    start: dot + particles.random_direction() * 0.04,
                    throw: Vec2::ZERO,
                    drift: Vec2::NEG_Y * particles.random(0.12, 0.35),
                    size: particles.random(0.02, 0.036),
                    seconds: particles.random(0.4, 0.7),
                };
                particles.emit(child_of.parent(), mark.side, crumb);
            }
        }
    }
}

fn light_the_board(
    ending: Res<EndAnimation>,
    palette: Res<Palette>,
    mut board: Single<&mut ShapeAppearance, (With<BoardRoot>, Without<BoardCell>)>,
    mut cells: Query<(&BoardCell, &mut ShapeAppearance)>,
) {
    let Some(winner) = celebrated_side(&ending) else { return };
    let colour = palette.side(winner).mark;
    let flash = pulse(ending.progress(BOARD_FLASH_STARTS, BOARD_FLASH_ENDS));
    let flash_strength = if ending.feat == Feat::Practice { 0.15 } else { 0.45 };
    blend_towards(&mut board.fill, colour, flash_strength * flash);
    board.outline = translucent(colour, ending.progress(WIN_LINE_STARTS, WIN_LINE_ENDS), &palette);
    for (cell, mut appearance) in &mut cells {
        if let Some(reached_at) = time_line_reaches(&ending, cell.0) {
            let flare = pulse(ending.progress(reached_at, reached_at + FLARE_SECONDS));
            let lit = ending.progress(reached_at, reached_at + LIGHT_UP_SECONDS);
            blend_towards(&mut appearance.fill, palette.side(winner).winning_cell, lit);
            blend_towards(&mut appearance.fill, palette.side(winner).flare, 0.14 * flare);
        }
    }
}
