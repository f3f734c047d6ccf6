//! The headline figures of a record: the stars, the streak, the best streak and the best run.

use crate::{
    app::ui::{
        drawing::{Canvas, Drawing, Part::*},
        faces,
        prelude::*,
    },
    store::{JourneyProgress, Progress, Streaks},
};

const FLAME: Drawing = &[
    Polygon(0xf2662d, &[4, -48, 33, 2, 0, 30, -33, 2]),
    Disc(0xf2662d, [0, 14, 35]),
    Polygon(0xffc94d, &[0, -8, 17, 22, 0, 34, -17, 22]),
    Disc(0xffc94d, [0, 28, 18]),
];

/// The saves of this device, or those that a link holds.
pub struct Totals<'a> {
    pub journey: &'a JourneyProgress,
    pub progress: &'a Progress,
    pub streaks: Streaks<'a>,
}

impl Totals<'_> {
    pub fn show(&self, ui: &mut Ui, view: &View) {
        let palette = &view.palette;
        let tiles: [(MessageId, usize, fn(&Ui, Rect)); 4] = [
            (MessageId::RecordStars, self.journey.stars.total(), |ui, rect| {
                widgets::star(
                    ui,
                    rect.center() + vec2(0.0, 1.0),
                    0.55 * rect.width(),
                    ui.palette().star,
                );
            }),
            (MessageId::RecordStreak, self.streaks.current(view.today.day), |ui, rect| {
                Canvas::new(ui.painter(), rect.center(), rect.width()).draw(FLAME);
            }),
            (MessageId::RecordBestStreak, self.streaks.best(), |ui, rect| {
                faces::crown(ui, rect.expand(5.0).translate(vec2(0.0, 0.5 * rect.height())));
            }),
            (MessageId::RecordBestRun, self.progress.best_run.into(), |ui, rect| {
                Icon::Puzzles.paint_at_scale(
                    ui,
                    rect.center(),
                    ui.palette().selected,
                    rect.width() / 18.0,
                );
            }),
        ];
        let columns = if ui.available_width() >= theme::scaled(ui, 340.0) { 4 } else { 2 };
        let places = widgets::grid(ui, tiles.len(), columns, theme::scaled(ui, 20.0) + 50.0);
        for ((label, number, paint), (_, rect)) in tiles.into_iter().zip(places) {
            let label = view.translate(label);
            widgets::paint_card(ui, rect);
            widgets::name_for_screen_readers(ui, rect, &format!("{label}: {number}"));
            let inside = rect.shrink2(vec2(4.0, 6.0));
            let (upper, lower) = inside.split_top_bottom_at_y(inside.top() + 34.0);
            let figure = FittedText::bold(number.to_string(), 21.0, palette.text)
                .centre(ui, upper.with_min_x(upper.left() + 26.0));
            paint(ui, square(figure.left_center() - vec2(15.0, 0.0), 22.0));
            FittedText::regular(label, 12.0, palette.muted).centre(ui, lower);
        }
    }
}
