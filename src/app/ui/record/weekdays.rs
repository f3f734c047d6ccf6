//! How many tries a daily board takes on each day of the week, as a bar chart.

use crate::{app::ui::prelude::*, journey::DAILY_TRIES};

const TALLEST_BAR: f32 = 72.0;

pub fn show(ui: &mut Ui, view: &View) {
    let palette = &view.palette;
    let averages = view.saves.journey().tries_by_weekday();
    let most = averages.into_iter().flatten().fold(DAILY_TRIES as f32 / 2.0, f32::max);
    let line_height = theme::scaled(ui, 18.0);
    let places = widgets::grid(ui, averages.len(), averages.len(), TALLEST_BAR + 2.0 * line_height);
    for ((weekday, average), (_, rect)) in (1_usize..).zip(averages).zip(places) {
        let floor = rect.bottom() - line_height;
        let height = average.map_or(3.0, |tries| TALLEST_BAR * tries / most);
        let bar = rect
            .with_max_y(floor)
            .with_min_y(floor - height)
            .shrink2(vec2(rect.width() * 0.12, 0.0));
        ui.painter().rect_filled(
            bar,
            4.0,
            if average.is_some() { palette.selected } else { palette.button },
        );

        let number = average.map_or("–".into(), |tries| {
            let tenths = (10.0 * tries).round() as u32;
            view.translate(
                phrase(MessageId::Decimal).with("whole", tenths / 10).with("tenths", tenths % 10),
            )
        });
        let day = |message_id| view.translate(phrase(message_id).count("weekday", weekday));
        widgets::name_for_screen_readers(
            ui,
            rect,
            &format!("{}: {number}", day(MessageId::DateWeekday)),
        );
        let wide = rect.expand2(vec2(GAP / 2.0, 0.0));
        let above = wide.with_max_y(bar.top()).with_min_y(bar.top() - line_height);
        FittedText::bold(number, 13.0, palette.text).centre(ui, above);
        FittedText::regular(day(MessageId::DateWeekdayShort), 12.0, palette.muted)
            .centre(ui, wide.with_min_y(floor));
    }
}
