//! A level's goal in one row: a picture, a few words, and a pip for each move of par.

use bevy_egui::egui::Shape;

use crate::{
    app::ui::prelude::*,
    journey::{Level, LevelGoal},
};

/// A longer par is shown as a number.
const MAX_PIPS: usize = 8;

pub fn goal(ui: &Ui, view: &View, row: Rect, level: &Level, moves_made: usize) {
    let picture_right = match level.goal {
        LevelGoal::Win => line_of_marks(ui, row, level),
        LevelGoal::Hold => shield(ui, row, level),
    };
    let colour = view.palette.side(level.player()).text;
    let pips_left = pips(ui, row, level.par.into(), moves_made, colour);
    let words = row.with_min_x(picture_right + 6.0).with_max_x(pips_left - 4.0);
    FittedText::bold(view.translate(level.task()), 14.0, colour).left(ui, words);
}

/// Returns its right edge.
fn line_of_marks(ui: &Ui, row: Rect, level: &Level) -> f32 {
    let length = level.start.rules().line();
    let side = (row.height() - 2.0).min(0.3 * row.width() / f32::from(length));
    let line = Rect::from_min_size(
        row.left_center() - vec2(0.0, side / 2.0),
        vec2(side * f32::from(length) + 4.0, side),
    );
    let colours = ui.palette().side(level.player());
    let outline = Stroke::new(1.0, colours.frame);
    ui.painter().rect(line, 5.0, colours.winning_cell, outline, StrokeKind::Inside);
    for index in 0..length {
        let centre = line.left_center() + vec2(2.0 + side * (f32::from(index) + 0.5), 0.0);
        widgets::small_mark(ui, level.player(), centre, side);
    }
    line.right()
}

/// Returns its right edge.
fn shield(ui: &Ui, row: Rect, level: &Level) -> f32 {
    const OUTLINE: [(f32, f32); 8] = [
        (0.0, -0.5),
        (0.44, -0.36),
        (0.42, 0.1),
        (0.26, 0.35),
        (0.0, 0.52),
        (-0.26, 0.35),
        (-0.42, 0.1),
        (-0.44, -0.36),
    ];
    let size = row.height() - 1.0;
    let centre = row.left_center() + vec2(size / 2.0, 0.0);
    let colours = ui.palette().side(level.player());
    let corners = OUTLINE.map(|corner| centre + Vec2::from(corner) * size).into();
    let outline = Stroke::new(1.5, colours.mark);
    ui.painter().add(Shape::convex_polygon(corners, colours.winning_cell, outline));
    widgets::small_mark(ui, level.player(), centre, 0.72 * size);
    row.left() + size
}

/// Paints them at the right of `row`, and returns their left edge.
fn pips(ui: &Ui, row: Rect, par: usize, moves_made: usize, colour: Color32) -> f32 {
    let muted = ui.palette().muted;
    if par > MAX_PIPS || moves_made > par {
        return FittedText::bold(format!("{moves_made}/{par}"), 14.0, muted).right(ui, row).left();
    }
    let spacing = (0.24 * row.width() / par as f32).min(15.0);
    let (left, radius) = (row.right() - spacing * par as f32, 0.36 * spacing);
    for index in 0..par {
        let centre = Pos2::new(left + spacing * (index as f32 + 0.5), row.center().y);
        // They are diamonds, because rings would look like O's marks.
        let corners =
            [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|way| centre + way * radius);
        let (fill, outline) =
            if index < moves_made { (colour, colour) } else { (Color32::TRANSPARENT, muted) };
        ui.painter().add(Shape::convex_polygon(corners.into(), fill, Stroke::new(1.2, outline)));
    }
    left
}
