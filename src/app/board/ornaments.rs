//! The pictures on a special cell, which are its children. This module puts each in its resting place,
//! and the effect for that kind of cell moves it from there.

use bevy::prelude::*;

use super::{
    SceneSet,
    art::Figure,
    cells::BoardCell,
    ending::EndAnimation,
    layer,
    marks::{BoardMark, Countdown},
    materials::ShapeAppearance,
    motion::Motion,
    root::square_transform,
};
use crate::{
    app::{
        input::HoveredCell,
        model::{BoardNotes, DrawWarning, Stage, TurnState},
    },
    rules::{Cell, CellKind, Side},
};

const RESPONSE_SECONDS: f32 = 0.9;
const RECOVERY_SECONDS: f32 = 0.3;
const STEP_ASIDE_SECONDS: f32 = 0.16;

// These sizes and places are in cell widths.
const SIGN_SIZE: f32 = 0.58;
const LANTERN_SIZE: f32 = 0.76;
const CORNER_SIGN_SIZE: f32 = 0.24;
/// The countdown has the corner below this one.
const SIGN_CORNER: Vec2 = vec2(-0.335, 0.335);

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            spawn_ornaments.in_set(SceneSet::Contents),
            (follow_marks, reset_ornaments)
                .chain()
                .run_if(any_with_component::<Ornament>)
                .in_set(SceneSet::Highlights),
        ),
    );
}

/// Each number runs from 0 to 1, and moves gradually.
#[derive(Component)]
#[require(Transform, Visibility, ShapeAppearance)]
pub struct Ornament {
    pub cell: Cell,
    pub figure: Figure,
    /// How far the ornament has responded to a mark on its cell.
    pub marked: f32,
    /// It rises when that mark is on its last turn, or is left out of the winning line.
    pub worn: f32,
    /// The side of the latest mark.
    pub side: Side,
    /// How far a sign has moved to its corner, to leave the middle to a mark or to the coach.
    aside: f32,
}

/// The ornaments, as an effect moves and tints them.
pub type Ornaments<'w, 's> = Query<
    'w,
    's,
    (&'static Ornament, &'static mut Transform, &'static mut ShapeAppearance),
    (Without<BoardMark>, Without<BoardCell>),
>;

/// The figures that a kind has beside its sign.
fn figures(kind: CellKind) -> &'static [Figure] {
    use Figure::*;
    match kind {
        CellKind::Amber => &[Setting, Glaze],
        CellKind::Bell => &[Wave],
        CellKind::Ice => &[Glints, Icicles, Frost(0), Frost(1), Frost(2)],
        CellKind::Sand => &[FarDune, Dune],
        CellKind::Lantern => &[Halo],
        CellKind::HomeX => &[Roof(Side::X)],
        CellKind::HomeO => &[Roof(Side::O)],
    }
}

fn spawn_ornaments(
    mut commands: Commands,
    cells: Query<(Entity, &BoardCell), Added<BoardCell>>,
    stage: Res<Stage>,
) {
    for (entity, &BoardCell(cell)) in &cells {
        let Some(kind) = stage.displayed_game().rules().kind_of(cell) else { continue };
        for &figure in figures(kind).iter().chain(&[Figure::Sign(kind)]) {
            let ornament =
                Ornament { cell, figure, marked: 0.0, worn: 0.0, side: Side::X, aside: 0.0 };
            commands.spawn((Name::new("Ornament"), ornament, ChildOf(entity)));
        }
    }
}

fn follow_marks(
    mut motion: Motion,
    stage: Res<Stage>,
    turn: Res<TurnState>,
    notes: Res<BoardNotes>,
    hovered: Res<HoveredCell>,
    ending: Res<EndAnimation>,
    marks: Query<(&BoardMark, &Countdown)>,
    mut ornaments: Query<&mut Ornament>,
) {
    let game = stage.displayed_game();
    let moves = game.legal_moves();
    for mut ornament in &mut ornaments {
        let Ornament { cell, marked, worn, side, aside, .. } = &mut *ornament;
        // A mark that is fading out still counts, so that the cell waits until it has gone.
        let mark = marks.iter().filter(|(mark, _)| mark.cell == *cell).max_by_key(|(it, _)| it.ply);
        *side = mark.map_or(*side, |(mark, _)| mark.side);
        let seconds = if mark.is_some() { RESPONSE_SECONDS } else { RECOVERY_SECONDS };
        motion.approach(marked, f32::from(mark.is_some()), seconds);
        let is_worn = if game.position().winner().is_some() {
            !ending.winning_cells.contains(*cell)
        } else {
            mark.is_some_and(|(_, countdown)| countdown.is_on_last_turn())
        };
        motion.approach(worn, f32::from(is_worn && mark.is_some()), seconds);

        let is_previewed = turn.awaits_person() && hovered.0 == Some(*cell);
        let has_label =
            matches!(notes.draw_warning, Some(DrawWarning::MoveRepeats(it)) if it.contains(*cell));
        let is_in_the_way =
            moves.contains(*cell) && (is_previewed || has_label || notes.is_coached);
        motion.approach(aside, f32::from(mark.is_some() || is_in_the_way), STEP_ASIDE_SECONDS);
    }
}

fn reset_ornaments(mut ornaments: Ornaments) {
    for (ornament, mut transform, mut appearance) in &mut ornaments {
        let whole_cell = |layer| square_transform(Vec2::ZERO, 1.0, layer);
        *transform = match ornament.figure {
            Figure::Sign(CellKind::Lantern) => {
                square_transform(Vec2::ZERO, LANTERN_SIZE, layer::OVER_WIN_LINE_IN_CELL)
            }
            Figure::Sign(kind) => {
                // A bell swings in front of the mark, and an entity keeps its place in the drawing order.
                let is_bell = kind == CellKind::Bell;
                let layer =
                    if is_bell { layer::OVER_WIN_LINE_IN_CELL } else { layer::SIGN_IN_CELL };
                let aside = EaseFunction::SmoothStep.sample_clamped(ornament.aside);
                let size = SIGN_SIZE.lerp(CORNER_SIGN_SIZE, aside);
                square_transform(SIGN_CORNER * aside, size, layer)
            }
            Figure::Glaze | Figure::Frost(_) | Figure::Dune | Figure::Wave => {
                whole_cell(layer::OVER_MARK_IN_CELL)
            }
            Figure::Glints | Figure::FarDune | Figure::Halo => {
                whole_cell(layer::UNDER_TRACK_IN_CELL)
            }
            Figure::Setting | Figure::Icicles | Figure::Roof(_) => {
                whole_cell(layer::GROUND_IN_CELL)
            }
        };
        // The fill tints the figure's own colours. A wave is seen only while its bell rings.
        let opacity = f32::from(ornament.figure != Figure::Wave);
        *appearance = ShapeAppearance { fill: LinearRgba::WHITE.with_alpha(opacity), ..default() };
    }
}
