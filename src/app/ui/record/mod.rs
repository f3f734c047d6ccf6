//! "Your record": what the player has achieved, in pictures. All of it is derived from the saves.

mod lands;
mod rivals;
mod totals;
mod weekdays;

pub use totals::Totals;

use super::{
    calendar,
    faces::{self, Mood},
    prelude::*,
};

/// A page at least this wide has two columns, each of which holds the calendar's seven days.
const MIN_WIDTH_FOR_COLUMNS: f32 = 630.0;

pub fn show(ui: &mut Ui, view: &View) {
    let &Activity::Record { month_of } = view.stage.activity() else { return };
    heading(ui, view);
    let saves = &view.saves;
    let against_others = |ui: &mut Ui| {
        section(ui, view, MessageId::RecordLadder, rivals::ladder);
        if !saves.friends().is_empty() {
            section(ui, view, MessageId::RecordFriends, rivals::friends);
        }
        section(ui, view, MessageId::RecordLands, lands::show);
    };
    let days = |ui: &mut Ui| {
        calendar::show(ui, view, month_of, |date| NavigationRequest::Record(date).into());
        section(ui, view, MessageId::RecordTries, weekdays::show);
        widgets::actions(
            ui,
            view,
            &[Action::new(MessageId::MoveProgress, ProgressRequest::Show)],
            1,
        );
    };
    widgets::scrolling(ui, "record", |ui| {
        Totals { journey: saves.journey(), progress: saves.progress(), streaks: saves.streaks() }
            .show(ui, view);
        if ui.available_width() >= theme::scaled(ui, MIN_WIDTH_FOR_COLUMNS) {
            ui.columns_const(|[left, right]| {
                against_others(left);
                days(right);
            });
        } else {
            against_others(ui);
            days(ui);
        }
    });
}

/// Back, the title, and the player's own face, which they can change.
fn heading(ui: &mut Ui, view: &View) {
    let (id, row) = ui.allocate_space(vec2(ui.available_width(), theme::button_height(ui)));
    let middle = row.shrink2(vec2(MIN_TOUCH_SIZE + GAP, 0.0));
    let back = Action::new(MessageId::Back, NavigationRequest::Leave).icon(Icon::Previous);
    widgets::button(ui, view, id.with("back"), row.with_max_x(middle.left() - GAP), &back);
    let title = view.translate(MessageId::Record);
    widgets::name_for_screen_readers(ui, middle, &title);
    FittedText::bold(title, 19.0, view.palette.text).centre(ui, middle);
    let face = row.with_min_x(middle.right() + GAP);
    if widgets::pressable(ui, id.with("face"), face, &view.translate(MessageId::PersonTitle)) {
        view.send(Dialog::Person(Who::Player, None));
    }
    faces::still(
        ui,
        face.shrink(3.0),
        Who::Player.person(view.preferences.settings).face,
        Mood::Resting,
    );
}

fn section(ui: &mut Ui, view: &View, title: MessageId, show: fn(&mut Ui, &View)) {
    widgets::card(ui, |ui| {
        widgets::section(ui, view.translate(title));
        show(ui, view);
    });
}

/// The card in the Games tab that leads here.
pub fn entrance(ui: &mut Ui, view: &View) {
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), theme::button_height(ui) + 24.0));
    let title = view.translate(MessageId::Record);
    widgets::paint_card(ui, rect);
    if widgets::pressable(ui, id, rect, &title) {
        view.send(NavigationRequest::Record(view.today.date));
    }
    let face = square(rect.left_center() + vec2(34.0, -1.0), 46.0);
    faces::still(ui, face, Who::Player.person(view.preferences.settings).face, Mood::Winning);
    let arrow = rect.right_center() - vec2(MIN_TOUCH_SIZE / 2.0, 0.0);
    Icon::Next.paint(ui, arrow, view.palette.muted);
    let text = rect.with_min_x(face.right() + 13.0).with_max_x(arrow.x - 14.0);
    let (title_rect, caption_rect) = widgets::title_and_subtitle(ui, text);
    FittedText::bold(title, 17.0, view.palette.text).left(ui, title_rect);
    FittedText::regular(view.translate(MessageId::RecordAbout), 13.0, view.palette.muted)
        .left(ui, caption_rect);
}
