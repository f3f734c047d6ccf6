//! A month of daily boards, each of which can be opened.

use chrono::{Datelike, Months, NaiveDate};

use super::prelude::*;
use crate::{
    journey::FIRST_DAY,
    text::dates::{day_and_month, month_and_year},
};

const DAYS_IN_WEEK: u32 = 7;

/// `turn_to` makes the request that shows the month of another date.
pub fn show(ui: &mut Ui, view: &View, month_of: NaiveDate, turn_to: fn(NaiveDate) -> Request) {
    let first_of_month = month_of.with_day(1).unwrap_or(month_of);
    month_heading(ui, view, first_of_month, turn_to);
    days(ui, view, first_of_month);
}

fn month_heading(
    ui: &mut Ui,
    view: &View,
    first_of_month: NaiveDate,
    turn_to: fn(NaiveDate) -> Request,
) {
    let (id, row) = ui.allocate_space(vec2(ui.available_width(), theme::button_height(ui)));
    let title = view.translate(month_and_year(first_of_month));
    let title_rect = row.shrink2(vec2(MIN_TOUCH_SIZE, 0.0));
    widgets::name_for_screen_readers(ui, title_rect, &title);
    FittedText::bold(title, 16.0, view.palette.text).centre(ui, title_rect);

    let earlier = first_of_month.pred_opt().filter(|&date| date >= FIRST_DAY);
    let later =
        first_of_month.checked_add_months(Months::new(1)).filter(|&date| date <= view.today.date);
    for (label, icon, date, rect) in [
        (MessageId::CalendarEarlier, Icon::Previous, earlier, row.with_max_x(title_rect.left())),
        (MessageId::CalendarLater, Icon::Next, later, row.with_min_x(title_rect.right())),
    ] {
        let action = Action::new(label, turn_to(date.unwrap_or(first_of_month))).icon(icon);
        widgets::button(ui, view, id.with(label), rect, &action.enabled(date.is_some()));
    }
}

/// The weeks run from Monday to Sunday, as the boards do from easy to hard.
fn days(ui: &mut Ui, view: &View, first_of_month: NaiveDate) {
    let names_height = theme::scaled(ui, 18.0);
    let blanks = first_of_month.weekday().num_days_from_monday();
    let weeks = (blanks + u32::from(first_of_month.num_days_in_month())).div_ceil(DAYS_IN_WEEK);
    let height = names_height + weeks as f32 * theme::button_height(ui);
    let (id, all) = widgets::allocate_wide(ui, DAYS_IN_WEEK as f32 * MIN_TOUCH_SIZE, height);
    let size = vec2(all.width() / DAYS_IN_WEEK as f32, theme::button_height(ui));
    for weekday in 0..DAYS_IN_WEEK {
        let corner = all.min + vec2(weekday as f32 * size.x, 0.0);
        let name = view
            .translate(phrase(MessageId::DateWeekdayShort).count("weekday", weekday as usize + 1));
        FittedText::regular(name, 12.0, view.palette.muted)
            .centre(ui, Rect::from_min_size(corner, vec2(size.x, names_height)));
    }
    for (date, place) in
        first_of_month.iter_days().take(first_of_month.num_days_in_month().into()).zip(blanks..)
    {
        let steps = vec2((place % DAYS_IN_WEEK) as f32, (place / DAYS_IN_WEEK) as f32);
        day(
            ui,
            view,
            id.with(date),
            Rect::from_min_size(all.min + vec2(0.0, names_height) + steps * size, size),
            date,
        );
    }
}

/// A day that counts for the streak is ringed, and one that has been won shows its stars.
fn day(ui: &mut Ui, view: &View, id: Id, rect: Rect, date: NaiveDate) {
    let palette = &view.palette;
    let number = date.day().to_string();
    if !(FIRST_DAY..=view.today.date).contains(&date) {
        FittedText::regular(number, 14.0, palette.muted).centre(ui, rect);
        return;
    }
    let result = view.saves.journey().day(date);
    let is_today = date == view.today.date;
    let tile = rect.shrink(2.0);
    let fill = if is_today { palette.tint(palette.selected) } else { palette.button };
    ui.painter().rect_filled(tile, CORNER_RADIUS - 2.0, fill);
    let name = phrase(MessageId::LevelWithStars)
        .nest("title", day_and_month(date))
        .count("stars", result.stars.count());
    if widgets::pressable(ui, id, rect, &view.translate(name)) {
        view.send(StudyLocation::BoardOfDay(date));
    }
    if view.saves.streaks().counts(date) {
        ui.painter().rect_stroke(
            tile,
            CORNER_RADIUS - 2.0,
            Stroke::new(2.0, palette.star),
            StrokeKind::Inside,
        );
    }
    let mut number_rect = tile;
    if result.is_won() {
        let row = Rect::from_center_size(tile.center_bottom() - vec2(0.0, 11.0), vec2(28.0, 10.0));
        widgets::stars(ui, row, result.stars, 1.0);
        number_rect.max.y = row.top();
    }
    let colour = if is_today { palette.selected } else { palette.text };
    FittedText::regular(number, 14.0, colour).bold_if(is_today).centre(ui, number_rect);
}
