//! The top of the map, where the road begins between two signposts. One unfolds the lessons, and the other
//! leads to the level maker.

use super::{regions::Region, road};
use crate::app::ui::{
    drawing::{Canvas, Drawing, Part::*},
    prelude::*,
};

const MAX_SIGN_WIDTH: f32 = 190.0;
/// The length of the road from the middle to each signpost.
const ARM_LENGTH: f32 = 16.0;

const BOOK: Drawing = &[
    Block(0x6a55d6, [-48, -26, 48, 38, 6]),
    Pair(&[
        Polygon(0xfff1d6, &[2, -26, 42, -36, 42, 22, 2, 32]),
        Line(0x9a8fc9, 5, &[11, -10, 34, -16]),
        Line(0x9a8fc9, 5, &[11, 8, 34, 2]),
    ]),
];
const PENCIL: Drawing = &[
    Line(0xf2a81d, 26, &[-22, 22, 24, -24]),
    Line(0xf58fa3, 26, &[24, -24, 36, -36]),
    Polygon(0xe6c9a3, &[-31, 13, -13, 31, -44, 44]),
    Polygon(0x6f7391, &[-39, 31, -31, 39, -45, 45]),
];

pub fn height(ui: &Ui) -> f32 {
    theme::button_height(ui) + 4.0
}

/// The lessons are folded away unless the player is part of the way through them, or has unfolded them.
pub fn are_lessons_unfolded(ui: &Ui, lessons: &Region) -> bool {
    let is_under_way = (1..lessons.stops.len()).contains(&count_done(lessons));
    ui.data(|data| data.get_temp(unfolded_id())).unwrap_or(is_under_way)
}

pub fn show(ui: &mut Ui, view: &View, row: Rect, lessons: &Region, is_unfolded: bool) {
    let width = (row.width() / 2.0 - ARM_LENGTH).min(theme::scaled(ui, MAX_SIGN_WIDTH));
    let [left, right] = [-1.0, 1.0].map(|side| {
        let centre = row.center() + vec2(side * (ARM_LENGTH + width / 2.0), 0.0);
        Rect::from_center_size(centre, vec2(width, row.height()))
    });
    let arms = [left.right_center(), right.left_center()];
    ui.painter().line_segment(arms, Stroke::new(road::WIDTH, view.palette.scenery));
    ui.painter().circle_filled(row.center(), 12.0, view.palette.scenery);
    widgets::star(ui, row.center(), 7.5, view.palette.star);

    let title = view.translate(MessageId::FirstSteps);
    let done = phrase(MessageId::FirstStepsDone)
        .count("done", count_done(lessons))
        .count("all", lessons.stops.len());
    let done = view.translate(done);
    let id = Id::new("first steps");
    let (is_pressed, text) = signpost(ui, id, left, BOOK, &format!("{title}: {done}"));
    ui.ctx().accesskit_node_builder(id, |node| node.set_expanded(is_unfolded));
    let (title_rect, done_rect) = widgets::title_and_subtitle(ui, text.shrink2(vec2(0.0, 5.0)));
    FittedText::bold(title, 14.0, view.palette.text).left(ui, title_rect);
    let done_rect = done_rect.with_max_x(done_rect.right() - 12.0);
    FittedText::regular(done, 12.0, view.palette.muted).left(ui, done_rect);
    let arrow = done_rect.right_center() + vec2(7.0, 0.0);
    Icon::Unfold.paint_at_scale(
        ui,
        arrow,
        view.palette.muted,
        if is_unfolded { -1.0 } else { 1.0 },
    );
    if is_pressed {
        ui.data_mut(|data| data.insert_temp(unfolded_id(), !is_unfolded));
        ui.ctx().request_repaint();
    }

    let title = view.translate(MessageId::MakerTitle);
    let (is_pressed, text) = signpost(ui, Id::new("make a level"), right, PENCIL, &title);
    FittedText::bold(title, 14.0, view.palette.text).left(ui, text);
    if is_pressed {
        view.send(StudyLocation::Maker);
    }
}

/// Returns whether it was pressed, and the room for its text.
fn signpost(ui: &mut Ui, id: Id, rect: Rect, picture: Drawing, name: &str) -> (bool, Rect) {
    widgets::paint_card(ui, rect);
    let is_pressed = widgets::pressable(ui, id, rect, name);
    Canvas::new(ui.painter(), rect.left_center() + vec2(21.0, 0.0), 26.0).draw(picture);
    (is_pressed, rect.with_min_x(rect.left() + 40.0).with_max_x(rect.right() - 6.0))
}

fn count_done(lessons: &Region) -> usize {
    lessons.stops.iter().filter(|stop| stop.state.is_done()).count()
}

fn unfolded_id() -> Id {
    Id::new("lessons unfolded")
}
