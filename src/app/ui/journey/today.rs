//! The card that leads to today's board. It is at the top of the map, and on a returning player's
//! opening screen.

use crate::app::ui::{layout::Layout, prelude::*};

const EXTRA_HEIGHT: f32 = 10.0;

pub fn open() -> Action {
    Action::new(MessageId::TodaysBoard, StudyLocation::TodaysBoard)
}

pub fn more_boards(view: &View) -> Action {
    let dialog = Dialog::MoreBoards { month_of: view.today.date };
    Action::new(MessageId::MoreBoards, dialog)
}

fn is_won(view: &View) -> bool {
    view.saves.journey().day(view.today.date).is_on_time
}

/// The card, with the button for the other days' boards beside it.
pub fn row(ui: &mut Ui, view: &View) {
    let (id, row) =
        ui.allocate_space(vec2(ui.available_width(), theme::button_height(ui) + EXTRA_HEIGHT));
    let more = more_boards(view);
    let more_width = widgets::natural_width(ui, view, &more).min(0.27 * row.width());
    let (card_rect, more_rect) = row.split_left_right_at_x(row.right() - more_width);
    card(ui, view, id, card_rect.with_max_x(card_rect.right() - GAP));
    widgets::button(ui, view, id.with("more"), more_rect, &more);
}

/// Where the card goes on the opening screen, if it is shown there. On a small phone it has to take
/// the scoreboard's place. It does so only while today's board has yet to be won, and never in a
/// friend's game.
pub fn place_on_opening_screen(view: &View, layout: &Layout) -> Option<Rect> {
    let session = view.stage.local_game().filter(|_| view.interface.offers_todays_board)?;
    if let Some(flank) = layout.coach {
        let height = layout.actions.height() + 2.0 * EXTRA_HEIGHT;
        let top = if view.coach.gives_hints() { flank.bottom() - height } else { flank.top() };
        return Some(flank.with_min_y(top).with_max_y(top + height));
    }
    let is_friends_game = session.lineup.has_friend() || session.is_shared_result();
    layout.title.or((!is_won(view) && !is_friends_game).then(|| layout.header.strip()))
}

pub fn on_opening_screen(ui: &mut Ui, view: &View, layout: &Layout, mut rect: Rect) {
    let id = Id::new("today's board");
    if rect == layout.header.strip() {
        let close =
            Action::new(MessageId::NotNow, StudyRequest::DismissTodaysBoard).icon(Icon::Close);
        let close_rect = rect.with_min_x(rect.right() - MIN_TOUCH_SIZE);
        widgets::button(ui, view, id.with("close"), close_rect, &close.quiet());
        rect.max.x = close_rect.left() - GAP / 2.0;
    }
    card(ui, view, id, rect);
}

fn card(ui: &mut Ui, view: &View, id: Id, rect: Rect) {
    let palette = &view.palette;
    let title = view.translate(MessageId::TodaysBoard);
    let streak = daily_streak(&view.saves, view.today.day);
    let caption = match (is_won(view), view.saves.streaks().current(view.today.day)) {
        (true, _) => phrase(MessageId::TodayWon).nest("streak", streak),
        (false, 0) => phrase(MessageId::TodayNoStreak),
        (false, _) => streak,
    };
    let caption = view.translate(caption);
    widgets::paint_card(ui, rect);
    if widgets::pressable(ui, id, rect, &format!("{title}. {caption}")) {
        view.send(open().request);
    }
    if !is_won(view) {
        ui.painter().rect_stroke(
            rect,
            CORNER_RADIUS,
            Stroke::new(1.5, palette.star),
            StrokeKind::Inside,
        );
    }

    let side = rect.height().min(56.0) - 14.0;
    let picture = square(rect.left_center() + vec2(12.0 + side / 2.0, 0.0), side);
    widgets::silhouette(ui, picture, view.today.board.start.rules(), palette.star);
    let mut text = rect.with_min_x(picture.right() + 10.0).with_max_x(rect.right() - 8.0);
    if rect.width() > theme::scaled(ui, 240.0) {
        let end = text.right_center() - vec2(13.0, 0.0);
        if is_won(view) {
            widgets::tick(ui, square(end, 22.0));
        } else {
            Icon::Next.paint(ui, end, palette.muted);
        }
        text.max.x -= 28.0;
    }
    let (title_rect, caption_rect) = widgets::title_and_subtitle(ui, text.shrink2(vec2(0.0, 3.0)));
    FittedText::bold(title, 15.0, palette.text).left(ui, title_rect);
    FittedText::regular(caption, 12.0, palette.muted).left(ui, caption_rect);
}
