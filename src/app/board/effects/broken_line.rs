//! Shows a line forming and breaking, when a move would have completed it but for the mark that the
//! same move removed. A strike is drawn as for a win, snaps at the vanishing mark, and crumbles
//! into dots.

use bevy::prelude::*;

use crate::{
    app::{
        board::{
            SceneSet,
            cells::BoardCell,
            colour::translucent,
            layer,
            marks::{BoardMark, FadeOut},
            materials::ShapeAppearance,
            motion::{Motion, progress_between},
            particles::{Flight, ParticleEmitter},
            root::{BoardRoot, BoardSpace, capsule_transform},
            win_line::OVERSHOOT,
        },
        model::{BoardNotes, BrokenLine, GameEvent, Stage},
        theme::Palette,
    },
    rules::Side,
};

// These times are in seconds since the move.
const STRIKE_STARTS: f32 = 0.1;
const STRIKE_ENDS: f32 = 0.45;
const SNAPS: f32 = 0.6;
const CRUMBLED: f32 = 1.1;
const ENDS: f32 = 1.3;

const PIECES_PER_CELL: usize = 5;
/// The width of the strike, and of the dots that remain of it, in cells.
const STRIKE_WIDTH: f32 = 0.11;
const DOT_WIDTH: f32 = 0.065;
const SPLINTERS: usize = 22;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            sync_strikes.in_set(SceneSet::Contents),
            (advance_strikes, place_pieces, hold_vanishing_marks)
                .chain()
                .in_set(SceneSet::Highlights),
        ),
    );
}

/// The strike through one broken line. Its children are its pieces.
#[derive(Component)]
#[require(Transform, Visibility)]
pub struct BrokenStrike {
    pub broken: BrokenLine,
    pub seconds: f32,
}

/// The stretch of the strike that one piece covers. The strike runs from 0 to 1.
#[derive(Component)]
#[require(Transform, Visibility, ShapeAppearance)]
struct Piece {
    from: f32,
    to: f32,
}

fn sync_strikes(
    mut commands: Commands,
    mut events: MessageReader<GameEvent>,
    notes: Res<BoardNotes>,
    board: Single<Entity, With<BoardRoot>>,
    strikes: Query<(Entity, &BrokenStrike)>,
) {
    let latest_move = events.read().fold(None, |latest, event| match event {
        GameEvent::Moved(game) => Some(game.plies()),
        _ => latest,
    });
    for (entity, strike) in &strikes {
        if !notes.broken_lines.contains(&strike.broken) {
            commands.entity(entity).despawn();
        }
    }
    for &broken in &notes.broken_lines {
        if strikes.iter().any(|(_, strike)| strike.broken == broken) {
            continue;
        }
        // A position that was reached by Undo or from a link shows only what is left of the strike.
        let seconds = if latest_move == Some(broken.plies) { 0.0 } else { ENDS };
        let count = broken.line.len() * PIECES_PER_CELL;
        let strike = (Name::new("Broken line"), BrokenStrike { broken, seconds }, ChildOf(*board));
        commands.spawn(strike).with_children(|strike| {
            for index in 0..count {
                let [from, to] = [index, index + 1].map(|end| end as f32 / count as f32);
                strike.spawn(Piece { from, to });
            }
        });
    }
}

fn advance_strikes(
    mut motion: Motion,
    mut particles: ParticleEmitter,
    mut strikes: Query<&mut BrokenStrike>,
    cells: Query<(Entity, &BoardCell)>,
) {
    for mut strike in &mut strikes {
        let before = strike.seconds;
        motion.approach(&mut strike.seconds, ENDS, 1.0);
        let has_just_snapped = before < SNAPS && SNAPS <= strike.seconds;
        if has_just_snapped
            && let Some((cell, _)) = cells.iter().find(|(_, cell)| cell.0 == strike.broken.vanished)
        {
            emit_splinters(&mut particles, cell, strike.broken.side);
        }
    }
}

fn emit_splinters(particles: &mut ParticleEmitter, cell: Entity, side: Side) {
    for _ in 0..SPLINTERS {
        let outward = particles.random_direction();
        let splinter = Flight {
            start: outward * 0.1,
            throw: outward * particles.random(0.1, 0.4),
            drift: Vec2::NEG_Y * particles.random(0.2, 0.5),
            size: particles.random(0.04, 0.09),
            seconds: particles.random(0.45, 0.7),
        };
        particles.emit(cell, side, splinter);
    }
}

fn place_pieces(
    stage: Res<Stage>,
    palette: Res<Palette>,
    strikes: Query<&BrokenStrike>,
    mut pieces: Query<(&Piece, &ChildOf, &mut Transform, &mut Visibility, &mut ShapeAppearance)>,
) {
    let space = BoardSpace::of(&stage);
    for (piece, parent, mut transform, mut visibility, mut appearance) in &mut pieces {
        let Ok(&BrokenStrike { broken, seconds }) = strikes.get(parent.parent()) else { continue };
        let gap_centre = space.centre(broken.vanished);
        let [start, end] = strike_ends(space, broken);
        let drawn = progress_between(STRIKE_STARTS, STRIKE_ENDS, seconds);
        let ends = [piece.from, piece.to.min(drawn)].map(|along| start.lerp(end, along));
        let middle = ends[0].midpoint(ends[1]);

        let is_in_gap = (middle - gap_centre).abs().max_element() < space.cell_side() / 2.0;
        let is_gone =
            (is_in_gap && seconds >= SNAPS) || (seconds == ENDS && !leaves_dots(&stage, broken));
        let is_shown = drawn > piece.from && !is_gone;
        visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });

        let crumbled =
            EaseFunction::CubicOut.sample_clamped(progress_between(SNAPS, CRUMBLED, seconds));
        let left = if leaves_dots(&stage, broken) {
            1.0
        } else {
            1.0 - progress_between(CRUMBLED, ENDS, seconds)
        };
        let width = STRIKE_WIDTH.lerp(DOT_WIDTH, crumbled) * left * space.cell_side();
        *transform =
            capsule_transform(ends.map(|end| end.lerp(middle, crumbled)), width, layer::OVER_MARKS);
        let colour = palette.side(broken.side).mark;
        *appearance =
            ShapeAppearance::capsule(translucent(colour, 1.0.lerp(0.75, crumbled), &palette));
    }
}

/// The strike is drawn towards the mark that vanishes, so that it breaks at the last moment.
fn strike_ends(space: BoardSpace, broken: BrokenLine) -> [Vec2; 2] {
    let [mut start, mut end] = space.ends(broken.line);
    let gap_centre = space.centre(broken.vanished);
    if start.distance(gap_centre) < end.distance(gap_centre) {
        std::mem::swap(&mut start, &mut end);
    }
    let overshoot = (end - start).normalize_or_zero() * space.cell_side() * OVERSHOOT;
    [start - overshoot, end + overshoot]
}

/// A person's broken line leaves dots until they move again. The computer's dots would only clutter
/// the player's turn.
fn leaves_dots(stage: &Stage, broken: BrokenLine) -> bool {
    !stage.is_played_by_computer(broken.side)
}

/// The mark has already left the game, but it stays on the board until the strike has reached it.
fn hold_vanishing_marks(
    strikes: Query<&BrokenStrike>,
    mut marks: Query<(&BoardMark, &mut FadeOut)>,
) {
    for strike in strikes.iter().filter(|strike| strike.seconds < STRIKE_ENDS) {
        for (mark, mut fade) in &mut marks {
            if mark.cell == strike.broken.vanished {
                fade.progress = 0.0;
            }
        }
    }
}
