//! The text on the board. egui sets it, at the places that the entities have in this frame.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Align2, Color32, LayerId, Painter, pos2};

use super::{
    annotations::MoveNumber,
    cells::BoardCell,
    ending::Ending,
    marks::{Countdown, FadeOut},
    root::rect_on_screen,
};
use crate::{
    ai::Value,
    app::{
        frame::FrameSet,
        model::{Coach, DrawWarning, Interface, Preferences, Stage},
        screen::{BoardArea, Screen},
        theme::{self, Palette},
    },
    rules::CellSet,
    text::{MessageId, Phrase, phrase},
};

/// Cells narrower than this take the short form of a value.
const ROOMY_CELL: f32 = 70.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (label_coordinates, label_countdowns, label_move_numbers, label_values)
            .chain()
            .run_if(|stage: Res<Stage>| stage.has_board())
            .in_set(FrameSet::Present),
    );
}

#[derive(SystemParam)]
struct Canvas<'w, 's> {
    screen: Res<'w, Screen>,
    palette: Res<'w, Palette>,
    // `GlobalTransform` is still last frame's here, and a label must not trail its entity.
    transforms: TransformHelper<'w, 's>,
}

impl Canvas<'_, '_> {
    fn painter(&self) -> Painter {
        self.screen.layer_painter(LayerId::background())
    }

    fn rect_of(&self, entity: Entity) -> egui::Rect {
        let transform = self.transforms.compute_global_transform(entity).unwrap_or_default();
        rect_on_screen(&transform, &self.screen)
    }
}

/// The side of a cell at rest. Type takes its size from this, and only its place from an entity.
fn cell_side(area: &BoardArea, stage: &Stage) -> f32 {
    area.grid(stage.shown().rules().size()).cell_side()
}

fn label_coordinates(canvas: Canvas, area: Res<BoardArea>, cells: Query<(Entity, &BoardCell)>) {
    let gutter = area.gutter();
    let painter = canvas.painter();
    let write = |place, text: String| {
        let font = theme::regular((gutter * 0.62).max(11.0));
        painter.text(place, Align2::CENTER_CENTER, text, font, canvas.palette.muted);
    };
    for (entity, BoardCell(cell)) in &cells {
        if cell.row() == 0 {
            let below = pos2(canvas.rect_of(entity).center().x, area.bottom() - gutter * 0.45);
            write(below, char::from(b'a' + cell.column()).into());
        }
        if cell.column() == 0 {
            let beside = pos2(area.left() + gutter * 0.4, canvas.rect_of(entity).center().y);
            write(beside, (cell.row() + 1).to_string());
        }
    }
}

fn label_countdowns(
    canvas: Canvas,
    area: Res<BoardArea>,
    stage: Res<Stage>,
    ending: Res<Ending>,
    marks: Query<(&Countdown, &ChildOf), Without<FadeOut>>,
) {
    // Once the game is over nothing more will vanish, and the numbers drop away.
    let dropped = ending.between(0.1, 0.5);
    if dropped == 1.0 {
        return;
    }
    let mut painter = canvas.painter();
    painter.set_opacity(1.0 - dropped);
    let palette = &canvas.palette;
    let side = cell_side(&area, &stage);
    let size = (side * 0.125).max((side * 0.2).clamp(10.0, 14.0));
    let inset = size * 0.62 + (side * 0.06 - 2.0).max(0.0);
    // Each side's next mark to go is red, and on a board of many marks its next but one too.
    let last_red = if stage.shown().rules().kept() > Some(5) { 4 } else { 2 };

    for (countdown, cell) in &marks {
        let Some(plies) = countdown.0 else { continue };
        let fall = side * 0.08 * dropped * dropped;
        let centre = canvas.rect_of(cell.parent()).left_bottom() + egui::vec2(inset, fall - inset);
        let (font, ink) = if plies == 1 {
            (theme::bold(size * 1.35), palette.loss)
        } else if plies <= last_red {
            (theme::bold(size), palette.loss)
        } else {
            (theme::regular(size * 0.92), palette.muted)
        };
        painter.text(centre, Align2::CENTER_CENTER, plies, font, ink);
    }
}

fn label_move_numbers(canvas: Canvas, discs: Query<(Entity, &MoveNumber)>) {
    for (entity, number) in &discs {
        let disc = canvas.rect_of(entity);
        let font = theme::bold(disc.width() * 0.66);
        canvas.painter().text(
            disc.center(),
            Align2::CENTER_CENTER,
            number.0,
            font,
            canvas.palette.ground,
        );
    }
}

/// What each move is worth, with hints on. Without them, only a move that draws at once is named.
fn label_values(
    canvas: Canvas,
    area: Res<BoardArea>,
    stage: Res<Stage>,
    coach: Res<Coach>,
    interface: Res<Interface>,
    preferences: Res<Preferences>,
    cells: Query<(Entity, &BoardCell)>,
) {
    let side = cell_side(&area, &stage);
    let repeating = match DrawWarning::of(&stage) {
        Some(DrawWarning::MoveRepeats(cells)) => cells,
        _ => CellSet::EMPTY,
    };
    // An exercise's guide only points, and gives no values away.
    let insight = if stage.exercise().is_some() { None } else { coach.insight() };
    let few = insight.and_then(|insight| insight.key_moves);
    let label_of =
        |value: Value| if side >= ROOMY_CELL { value.phrase() } else { short_label(value) };
    for (entity, &BoardCell(cell)) in &cells {
        let is_marked = few.is_some_and(|few| few.contains(cell));
        let is_labelled = few.is_none() || is_marked || interface.pointing.cell() == Some(cell);
        let (label, colour) = match insight.and_then(|insight| insight.analysis.value_of(cell)) {
            _ if repeating.contains(cell) => (label_of(Value::Draw), canvas.palette.accent),
            // The suggestion has its dot.
            Some(Value::Unknown) if is_marked && coach.recommended(&stage) != Some(cell) => {
                (phrase(MessageId::ValueHolds), canvas.palette.text)
            }
            Some(value) if is_labelled && value != Value::Unknown => {
                (label_of(value), canvas.palette.value(value))
            }
            _ => continue,
        };
        let centre = canvas.rect_of(entity).center();
        paint_pill(&canvas, centre, side, preferences.language().translate(label), colour);
    }
}

fn short_label(value: Value) -> Phrase {
    let words = match value {
        Value::Win(_) => MessageId::ValueWinShort,
        Value::Loss(_) => MessageId::ValueLossShort,
        Value::Draw | Value::Unknown => MessageId::ValueDrawShort,
    };
    phrase(words).count("moves", value.moves().unwrap_or(0))
}

fn paint_pill(canvas: &Canvas, centre: egui::Pos2, cell_side: f32, label: String, colour: Color32) {
    let painter = canvas.painter();
    let size = (cell_side * 0.1).max(if cell_side >= ROOMY_CELL { 13.0 } else { 11.0 });
    let text = painter.layout_no_wrap(label, theme::bold(size), colour);
    let width = (text.size().x + size * 1.5).min(cell_side - 4.0);
    let pill = egui::Rect::from_center_size(centre, egui::vec2(width, size * 2.0));
    painter.rect_filled(pill, size, canvas.palette.tint(colour));
    painter.galley(centre - text.size() / 2.0, text, colour);
}
