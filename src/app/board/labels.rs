//! Draws the text on the board with egui, at the positions that the entities have in this frame.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Align2, Color32, LayerId, Painter};

use super::{
    annotations::MoveNumber,
    cells::BoardCell,
    ending::EndAnimation,
    marks::{Countdown, FadeOut},
    root::rect_on_screen,
};
use crate::{
    ai::Value,
    app::{
        frame::FrameSet,
        input::BoardCursor,
        model::{BoardNotes, Coach, DrawWarning, Interface, Notice, Preferences, Screen, Stage},
        screen::{BoardArea, Grid, UiContext},
        theme::{self, Palette, UiZoom},
    },
    play::Session,
    rules::CellSet,
    text::{MessageId, Phrase, phrase},
};

/// Cells at least this many points wide have room for the long form of a value label.
const WIDE_CELL: f32 = 66.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            label_coordinates.run_if(needs_coordinates),
            label_countdowns,
            label_move_numbers,
            label_values,
            label_ranking,
        )
            .chain()
            .run_if(in_state(Screen::Board))
            .in_set(FrameSet::Present),
    );
}

#[derive(SystemParam)]
struct Canvas<'w, 's> {
    screen: Res<'w, UiContext>,
    area: Res<'w, BoardArea>,
    stage: Res<'w, Stage>,
    palette: Res<'w, Palette>,
    preferences: Res<'w, Preferences>,
    // `GlobalTransform` is not updated until `PostUpdate`, so a label that used it would lag a
    // frame behind.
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

    fn grid(&self) -> Grid {
        self.area.grid(self.stage.displayed_game().rules())
    }

    /// The side of a cell without any animation. Font sizes come from this, so that text does not
    /// pulse with its cell.
    fn cell_side(&self) -> f32 {
        self.grid().cell_side()
    }

    fn paint_pill(&self, centre: egui::Pos2, label: Phrase, colour: Color32) {
        let (painter, size) = (self.painter(), label_size(self.cell_side()));
        let label = self.preferences.language().translate(label);
        let text = painter.layout_no_wrap(label, theme::bold(size), colour);
        let width = (text.size().x + size * 1.5).min(self.cell_side() - 4.0);
        let pill = egui::Rect::from_center_size(centre, egui::vec2(width, size * 2.0));
        painter.rect_filled(pill, size, self.palette.tint(colour));
        painter.galley(centre - text.size() / 2.0, text, colour);
    }
}

/// On the first screen and in a level the coordinates would be clutter, until something names a cell.
pub fn needs_coordinates(
    stage: Res<Stage>,
    coach: Res<Coach>,
    notes: Res<BoardNotes>,
    interface: Res<Interface>,
    cursor: Res<BoardCursor>,
) -> bool {
    if stage.level().is_some() {
        let is_refusing = matches!(interface.notice, Some(Notice::Refusal(_)));
        return notes.is_coached || is_refusing || cursor.is_in_use;
    }
    let is_untouched = stage.local_game().is_some_and(Session::is_untouched);
    !is_untouched || coach.gives_hints() || cursor.typed_column.is_some()
}

fn label_coordinates(canvas: Canvas) {
    let (painter, gutter) = (canvas.painter(), canvas.area.gutter());
    for (place, name) in canvas.grid().coordinates(gutter) {
        let font = theme::regular((gutter * 0.62).max(11.0));
        painter.text(place, Align2::CENTER_CENTER, name, font, canvas.palette.muted);
    }
}

fn label_countdowns(
    canvas: Canvas,
    ending: Res<EndAnimation>,
    ui_zoom: Res<UiZoom>,
    marks: Query<(&Countdown, &ChildOf, &Visibility), Without<FadeOut>>,
) {
    // Nothing more will vanish once the game is over, so the numbers fall and fade out.
    let dropped = ending.progress(0.1, 0.5);
    if dropped == 1.0 {
        return;
    }
    let mut painter = canvas.painter();
    painter.set_opacity(1.0 - dropped);
    let palette = &canvas.palette;
    let side = canvas.cell_side();
    let size = Grid::countdown_font_size(side, ui_zoom.text_scale);

    for (countdown, cell, visibility) in &marks {
        if visibility == Visibility::Hidden {
            continue;
        }
        let Some(plies) = countdown.plies else { continue };
        // A number is red for its owner's last move, or for the last two if the mark lasts long.
        let max_red_countdown = if countdown.lifetime > Some(10) { 4 } else { 2 };
        let fall = side * 0.08 * dropped * dropped;
        let centre =
            Grid::countdown_centre(canvas.rect_of(cell.parent()), size) + egui::vec2(0.0, fall);
        let (font, ink) = if plies == 1 {
            (theme::bold(size * 1.35), palette.loss)
        } else if plies <= max_red_countdown {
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
        let ink = canvas.palette.background;
        canvas.painter().text(disc.center(), Align2::CENTER_CENTER, number.0, font, ink);
    }
}

/// Labels each move with its value while hints are on. A move that draws at once by repetition is
/// labelled even without hints.
fn label_values(
    canvas: Canvas,
    notes: Res<BoardNotes>,
    coach: Res<Coach>,
    interface: Res<Interface>,
    cells: Query<(Entity, &BoardCell)>,
) {
    let stage = &canvas.stage;
    let repeating = match notes.draw_warning {
        Some(DrawWarning::MoveRepeats(cells)) => cells,
        _ => CellSet::EMPTY,
    };
    // In an exercise the coach only points to a move, because the values would give the answer
    // away.
    let insight = if stage.exercise().is_some() { None } else { coach.insight() };
    // When most moves lose, the coach picks out a few, and only those and the pointed cell are
    // labelled.
    let key_moves = insight.and_then(|insight| insight.key_moves);
    let label_of = |value: Value| value_label(value, &canvas);
    for (entity, &BoardCell(cell)) in &cells {
        if coach.ranking().iter().any(|ranked| ranked.cell == cell) {
            continue;
        }
        let is_key_move = key_moves.is_some_and(|moves| moves.contains(cell));
        let is_labelled =
            key_moves.is_none() || is_key_move || interface.pointing.cell() == Some(cell);
        let (label, colour) = if repeating.contains(cell) {
            (label_of(Value::Draw), canvas.palette.accent)
        } else {
            match insight.and_then(|insight| insight.analysis.value_of(cell)) {
                // The recommended move needs no label, because `annotations` puts a dot on it.
                Some(Value::Unknown) if is_key_move && coach.recommended(stage) != Some(cell) => {
                    (phrase(MessageId::ValueHolds), canvas.palette.text)
                }
                // Every move loses. In red, the only move with a label would look like the worst.
                Some(Value::Loss(_)) if is_key_move => {
                    (phrase(MessageId::ValueBestDefence), canvas.palette.accent)
                }
                Some(value) if is_labelled && value != Value::Unknown => {
                    (label_of(value), canvas.palette.value(value))
                }
                _ => continue,
            }
        };
        canvas.paint_pill(canvas.rect_of(entity).center(), label, colour);
    }
}

/// Labels each of the best moves with its rank, and with its value or the mover's chances after it.
fn label_ranking(canvas: Canvas, coach: Res<Coach>, cells: Query<(Entity, &BoardCell)>) {
    let (side, palette) = (canvas.cell_side(), &canvas.palette);
    let mover = canvas.stage.displayed_game().position().to_move();
    let size = label_size(side);
    for (entity, &BoardCell(cell)) in &cells {
        let Some(ranked) = coach.ranking().iter().find(|ranked| ranked.cell == cell) else {
            continue;
        };
        let (label, colour) = match ranked.value {
            Value::Unknown => {
                let percent = ranked.estimate.percent_of(mover);
                (phrase(MessageId::Percent).count("percent", percent), palette.text)
            }
            // In red, the best defence would look no better than the rest.
            Value::Loss(_) if ranked.rank == 1 => {
                (value_label(ranked.value, &canvas), palette.accent)
            }
            value => (value_label(value, &canvas), palette.value(value)),
        };
        let language = canvas.preferences.language();
        let centre = canvas.rect_of(entity).center() + egui::vec2(0.0, 0.6 * size);
        canvas.paint_pill(centre, label, colour);
        let rank = language.translate(phrase(MessageId::Rank).count("rank", ranked.rank));
        let (above_pill, font) = (centre - egui::vec2(0.0, size), theme::bold(size));
        canvas.painter().text(above_pill, Align2::CENTER_BOTTOM, rank, font, palette.text);
    }
}

fn label_size(cell_side: f32) -> f32 {
    (cell_side * 0.1).max(if cell_side >= WIDE_CELL { 13.0 } else { 11.0 })
}

/// Every cell has its value in words, or none has.
fn value_label(value: Value, canvas: &Canvas) -> Phrase {
    let side = canvas.cell_side();
    let fits = |words: MessageId| {
        let text = canvas.preferences.language().translate(phrase(words).count("moves", 5_u8));
        let font = theme::bold(label_size(side));
        canvas.painter().layout_no_wrap(text, font, Color32::PLACEHOLDER).size().x <= side - 6.0
    };
    if side >= WIDE_CELL && fits(MessageId::ValueWin) && fits(MessageId::ValueLoss) {
        return value.phrase();
    }
    let words = match value {
        Value::Win(_) => MessageId::ValueWinShort,
        Value::Loss(_) => MessageId::ValueLossShort,
        Value::Draw | Value::Unknown => MessageId::ValueDrawShort,
    };
    phrase(words).count("moves", value.moves().unwrap_or(0))
}
