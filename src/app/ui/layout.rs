//! Decides where each part of the screen goes, in any window from a small phone to a desktop. All
//! lengths are in egui points.

use bevy_egui::egui::{Rect, Vec2, vec2};

use crate::app::theme::{GAP, MIN_TOUCH_SIZE};

/// The minimum height of the area for the text cards, when the game is on a 3×3 board. It fits a
/// headline and four lines of coaching.
const MIN_CARDS_HEIGHT: f32 = 140.0;
/// The minimum is lower on the larger boards, whose cells need the space more.
const MIN_CARDS_HEIGHT_ON_LARGER_BOARD: f32 = 88.0;
/// The width that a row of five actions, or the row of tabs, needs.
const MIN_SIDE_COLUMN_WIDTH: f32 = 280.0;
const MAX_PORTRAIT_WIDTH: f32 = 560.0;
const MAX_PAGE_WIDTH: f32 = 720.0;
const TWO_BUTTON_ROWS_HEIGHT: f32 = 2.0 * MIN_TOUCH_SIZE + GAP;
/// A small window is zoomed out until it is 320 points across. This lower limit only stops an empty
/// window from producing rectangles of negative size.
const MIN_SCREEN_SIDE: f32 = 300.0;
const MIN_DESKTOP_SIZE: Vec2 = vec2(760.0, 540.0);
const MIN_DESKTOP_ASPECT_RATIO: f32 = 1.1;
const DESKTOP_MARGIN: Vec2 = vec2(24.0, 18.0);
const PHONE_SIDE_MARGIN: f32 = 12.0;
/// A screen narrower than this gets a smaller side margin, to leave more room for the board.
const NARROW_PHONE_WIDTH: f32 = 360.0;

#[derive(Debug)]
pub struct Layout {
    pub tabs: Rect,
    pub board: Rect,
    /// The area for the players' names with their score or clocks, or for the title of an exercise.
    pub header: Rect,
    /// The area for the cards, and for the move list beneath them.
    pub info: Rect,
    pub actions: Rect,
    pub action_bar_style: ActionBarStyle,
    /// The area for everything except the tabs, on a screen with no board.
    pub page: Rect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionBarStyle {
    /// Every action has a button with a text label, and the title and tabs run along the top.
    Desktop,
    TwoRows,
    OneRow,
}

impl Layout {
    pub fn of(screen: Rect, cells_per_side: u8) -> Self {
        let screen =
            Rect::from_min_size(screen.min, screen.size().max(Vec2::splat(MIN_SCREEN_SIDE)));
        let is_large =
            screen.width() >= MIN_DESKTOP_SIZE.x && screen.height() >= MIN_DESKTOP_SIZE.y;
        if is_large && screen.aspect_ratio() > MIN_DESKTOP_ASPECT_RATIO {
            return Self::desktop(screen.shrink2(DESKTOP_MARGIN));
        }
        let side_margin = if screen.width() < NARROW_PHONE_WIDTH { GAP } else { PHONE_SIDE_MARGIN };
        let margin = vec2(side_margin, GAP);
        let min_cards_height =
            if cells_per_side == 3 { MIN_CARDS_HEIGHT } else { MIN_CARDS_HEIGHT_ON_LARGER_BOARD };
        let portrait = Self::portrait(screen.shrink2(margin), min_cards_height);
        let others = [Self::landscape(screen.shrink(GAP)), Self::squarish(screen.shrink(GAP))];
        // Use whichever layout gives the largest board.
        others.into_iter().fold(portrait, |best, other| {
            if other.board.width() > best.board.width() { other } else { best }
        })
    }

    /// A desktop: the tabs above, and a column beside the board.
    fn desktop(screen: Rect) -> Self {
        const COLUMN_GAP: f32 = 28.0;
        const COLUMN_SHARE_OF_WIDTH: f32 = 0.36;
        const MAX_COLUMN_WIDTH: f32 = 372.0;
        const MIN_COLUMN_WIDTH: f32 = 300.0;
        const MIN_COLUMN_HEIGHT: f32 = 440.0;
        const HEADER_HEIGHT: f32 = 68.0;
        let column =
            (screen.width() * COLUMN_SHARE_OF_WIDTH).clamp(MIN_COLUMN_WIDTH, MAX_COLUMN_WIDTH);
        let board_side = (screen.height() - MIN_TOUCH_SIZE - 2.0 * GAP)
            .min(screen.width() - column - COLUMN_GAP);
        let mut all = centred(screen, board_side + COLUMN_GAP + column);
        let tabs = take_top(&mut all, MIN_TOUCH_SIZE);
        all.min.y += GAP;
        let board = Rect::from_min_size(all.min, Vec2::splat(board_side));
        let bottom = board.bottom().max(all.top() + MIN_COLUMN_HEIGHT);
        let mut remaining = all.with_min_x(board.right() + COLUMN_GAP).with_max_y(bottom);
        let header = take_top(&mut remaining, HEADER_HEIGHT);
        let actions = take_bottom(&mut remaining, TWO_BUTTON_ROWS_HEIGHT);
        let page = centred(all, MAX_PAGE_WIDTH);
        Self {
            tabs,
            board,
            header,
            info: remaining,
            actions,
            action_bar_style: ActionBarStyle::Desktop,
            page,
        }
    }

    /// A phone on its side: everything else in a column beside the board.
    fn landscape(screen: Rect) -> Self {
        const MAX_COLUMN_WIDTH: f32 = 420.0;
        let board_side = screen.height().min(screen.width() - MIN_SIDE_COLUMN_WIDTH - GAP);
        let all = centred(screen, board_side + GAP + MAX_COLUMN_WIDTH);
        let board = square_at_left(all, board_side);
        let mut remaining = all.with_min_x(board.right() + GAP);
        let tabs = take_bottom(&mut remaining, MIN_TOUCH_SIZE);
        let page = all.with_max_y(remaining.bottom());
        let header = take_top(&mut remaining, MIN_TOUCH_SIZE);
        let actions = take_bottom(&mut remaining, MIN_TOUCH_SIZE);
        Self {
            tabs,
            board,
            header,
            info: remaining,
            actions,
            action_bar_style: ActionBarStyle::OneRow,
            page,
        }
    }

    /// A phone held upright: one column.
    fn portrait(screen: Rect, min_cards_height: f32) -> Self {
        const TALL_HEADER_HEIGHT: f32 = 56.0;
        /// The extra height that a tall header and a second row of buttons take.
        const ROOMY_EXTRA_HEIGHT: f32 = TALL_HEADER_HEIGHT + GAP;
        let mut remaining = centred(screen, MAX_PORTRAIT_WIDTH);
        let tabs = take_bottom(&mut remaining, MIN_TOUCH_SIZE);
        let page = remaining;
        let height_for_board =
            remaining.height() - 2.0 * MIN_TOUCH_SIZE - min_cards_height - 3.0 * GAP;
        let board_side = height_for_board.min(remaining.width());
        let (action_bar_style, header_height, actions_height) =
            if height_for_board - board_side >= ROOMY_EXTRA_HEIGHT {
                (ActionBarStyle::TwoRows, TALL_HEADER_HEIGHT, TWO_BUTTON_ROWS_HEIGHT)
            } else {
                (ActionBarStyle::OneRow, MIN_TOUCH_SIZE, MIN_TOUCH_SIZE)
            };
        let header = take_top(&mut remaining, header_height);
        let board = centred(take_top(&mut remaining, board_side), board_side);
        let actions = take_bottom(&mut remaining, actions_height);
        Self { tabs, board, header, info: remaining, actions, action_bar_style, page }
    }

    /// A window that is too short for one column and too narrow for two: only the cards go beside
    /// the board.
    fn squarish(screen: Rect) -> Self {
        const MAX_BOARD_SHARE_OF_WIDTH: f32 = 0.56;
        let mut middle = screen;
        let tabs = take_bottom(&mut middle, MIN_TOUCH_SIZE);
        let page = middle;
        let header = take_top(&mut middle, MIN_TOUCH_SIZE);
        let actions = take_bottom(&mut middle, MIN_TOUCH_SIZE);
        let board_side = middle.height().min(middle.width() * MAX_BOARD_SHARE_OF_WIDTH);
        let board = square_at_left(middle, board_side);
        let remaining = middle.with_min_x(board.right() + GAP);
        Self {
            tabs,
            board,
            header,
            info: remaining,
            actions,
            action_bar_style: ActionBarStyle::OneRow,
            page,
        }
    }
}

fn centred(area: Rect, max_width: f32) -> Rect {
    Rect::from_center_size(area.center(), vec2(area.width().min(max_width), area.height()))
}

fn square_at_left(area: Rect, side: f32) -> Rect {
    Rect::from_center_size(area.left_center() + vec2(side / 2.0, 0.0), Vec2::splat(side))
}

/// Cuts a strip off the top of `area` and returns it, leaving a gap between the two.
fn take_top(area: &mut Rect, height: f32) -> Rect {
    let taken = area.with_max_y(area.top() + height);
    area.min.y += height + GAP;
    taken
}

/// Cuts a strip off the bottom of `area` and returns it, leaving a gap between the two.
fn take_bottom(area: &mut Rect, height: f32) -> Rect {
    let taken = area.with_min_y(area.bottom() - height);
    area.max.y -= height + GAP;
    taken
}

#[test]
fn the_parts_fit_and_never_overlap_at_any_size() {
    for short in (320..1400).step_by(31).map(|length| length as f32) {
        for long in (short as usize..2600).step_by(31).map(|length| length as f32) {
            for size in [vec2(short, long), vec2(long, short)] {
                let screen = Rect::from_min_size(Default::default(), size);
                let layout = Layout::of(screen, 3);
                let min_board_side = if long >= 568.0 { 245.0 } else { 145.0 };
                assert!(layout.board.width() >= min_board_side, "{size}: {layout:?}");
                assert!(layout.info.height() >= MIN_CARDS_HEIGHT - 0.5, "{size}: {layout:?}");
                let parts = [layout.tabs, layout.board, layout.header, layout.info, layout.actions];
                for (index, part) in parts.iter().enumerate() {
                    let overlaps = parts[..index].iter().any(|other| other.intersects(*part));
                    assert!(screen.contains_rect(*part) && !overlaps, "{size}: {layout:?}");
                }
            }
        }
    }
}
