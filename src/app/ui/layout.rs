//! Where each part of the screen goes, from a window 320 points square to a desktop.

use bevy_egui::egui::{Rect, Vec2, vec2};

use crate::app::theme::{GAP, TOUCH_TARGET};

/// The minimum height of the cards on a 3×3 board, which fits a headline and four lines of
/// coaching.
const MIN_INFO_HEIGHT: f32 = 140.0;
/// The minimum is lower on the larger boards, whose cells need the space more.
const MIN_INFO_HEIGHT_ON_LARGER_BOARD: f32 = 88.0;
/// The width that a row of five actions, or the row of tabs, needs.
const MIN_COLUMN_WIDTH: f32 = 280.0;
const MAX_COLUMN_WIDTH: f32 = 560.0;
const MAX_PAGE_WIDTH: f32 = 720.0;
const TWO_ROWS_HEIGHT: f32 = 2.0 * TOUCH_TARGET + GAP;
const MIN_SCREEN_SIDE: f32 = 300.0;
const MIN_DESKTOP: Vec2 = vec2(760.0, 540.0);
const MIN_DESKTOP_ASPECT_RATIO: f32 = 1.1;

#[derive(Debug)]
pub struct Layout {
    pub tabs: Rect,
    pub board: Rect,
    pub header: Rect,
    /// The area for the cards, and for the move list beneath them.
    pub info: Rect,
    pub actions: Rect,
    pub action_space: ActionSpace,
    /// The area for everything except the tabs, on a screen with no board.
    pub page: Rect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionSpace {
    /// Every action has a button with a text label, and the title and tabs run along the top.
    Ample,
    TwoRows,
    OneRow,
}

impl Layout {
    pub fn of(screen: Rect, board_size: u8) -> Self {
        // A window smaller than this is zoomed out to fit. The minimum here only stops an empty
        // window from producing rectangles of negative size.
        let screen =
            Rect::from_min_size(screen.min, screen.size().max(Vec2::splat(MIN_SCREEN_SIDE)));
        let is_large = screen.width() >= MIN_DESKTOP.x && screen.height() >= MIN_DESKTOP.y;
        if is_large && screen.aspect_ratio() > MIN_DESKTOP_ASPECT_RATIO {
            return Self::desktop(screen.shrink2(vec2(24.0, 18.0)));
        }
        let margin = vec2(if screen.width() < 360.0 { GAP } else { 12.0 }, GAP);
        let min_info_height =
            if board_size == 3 { MIN_INFO_HEIGHT } else { MIN_INFO_HEIGHT_ON_LARGER_BOARD };
        let portrait = Self::portrait(screen.shrink2(margin), min_info_height);
        let others = [Self::landscape(screen.shrink(GAP)), Self::squarish(screen.shrink(GAP))];
        // Use whichever layout gives the largest board.
        others.into_iter().fold(portrait, |best, other| {
            if other.board.width() > best.board.width() { other } else { best }
        })
    }

    /// A desktop: the tabs above, and a column beside the board.
    fn desktop(screen: Rect) -> Self {
        const COLUMN_GAP: f32 = 28.0;
        let column = (screen.width() * 0.36).clamp(300.0, 372.0);
        let board_side =
            (screen.height() - TOUCH_TARGET - 2.0 * GAP).min(screen.width() - column - COLUMN_GAP);
        let mut all = centred(screen, board_side + COLUMN_GAP + column);
        let tabs = take_top(&mut all, TOUCH_TARGET);
        all.min.y += GAP;
        let board = Rect::from_min_size(all.min, Vec2::splat(board_side));
        let bottom = board.bottom().max(all.top() + 440.0);
        let mut info = all.with_min_x(board.right() + COLUMN_GAP).with_max_y(bottom);
        let header = take_top(&mut info, 68.0);
        let actions = take_bottom(&mut info, TWO_ROWS_HEIGHT);
        let page = centred(all, MAX_PAGE_WIDTH);
        Self { tabs, board, header, info, actions, action_space: ActionSpace::Ample, page }
    }

    /// A phone on its side: everything else in a column beside the board.
    fn landscape(screen: Rect) -> Self {
        let board_side = screen.height().min(screen.width() - MIN_COLUMN_WIDTH - GAP);
        let all = centred(screen, board_side + GAP + 420.0);
        let board = square_at_left(all, board_side);
        let mut info = all.with_min_x(board.right() + GAP);
        let tabs = take_bottom(&mut info, TOUCH_TARGET);
        let page = all.with_max_y(info.bottom());
        let header = take_top(&mut info, TOUCH_TARGET);
        let actions = take_bottom(&mut info, TOUCH_TARGET);
        Self { tabs, board, header, info, actions, action_space: ActionSpace::OneRow, page }
    }

    /// A phone held upright: one column.
    fn portrait(screen: Rect, min_info_height: f32) -> Self {
        let mut info = centred(screen, MAX_COLUMN_WIDTH);
        let tabs = take_bottom(&mut info, TOUCH_TARGET);
        let page = info;
        let height_for_board = info.height() - 2.0 * TOUCH_TARGET - min_info_height - 3.0 * GAP;
        let board_side = height_for_board.min(info.width());
        let (action_space, header_height, actions_height) =
            if height_for_board - board_side >= TOUCH_TARGET + GAP + 12.0 {
                (ActionSpace::TwoRows, 56.0, TWO_ROWS_HEIGHT)
            } else {
                (ActionSpace::OneRow, TOUCH_TARGET, TOUCH_TARGET)
            };
        let header = take_top(&mut info, header_height);
        let board = centred(take_top(&mut info, board_side), board_side);
        let actions = take_bottom(&mut info, actions_height);
        Self { tabs, board, header, info, actions, action_space, page }
    }

    /// A window that is too short for one column and too narrow for two: only the cards go beside
    /// the board.
    fn squarish(screen: Rect) -> Self {
        let mut middle = screen;
        let tabs = take_bottom(&mut middle, TOUCH_TARGET);
        let page = middle;
        let header = take_top(&mut middle, TOUCH_TARGET);
        let actions = take_bottom(&mut middle, TOUCH_TARGET);
        let board_side = middle.height().min(middle.width() * 0.56);
        let board = square_at_left(middle, board_side);
        let info = middle.with_min_x(board.right() + GAP);
        Self { tabs, board, header, info, actions, action_space: ActionSpace::OneRow, page }
    }
}

fn centred(area: Rect, max_width: f32) -> Rect {
    Rect::from_center_size(area.center(), vec2(area.width().min(max_width), area.height()))
}

fn square_at_left(area: Rect, side: f32) -> Rect {
    Rect::from_center_size(area.left_center() + vec2(side / 2.0, 0.0), Vec2::splat(side))
}

fn take_top(area: &mut Rect, height: f32) -> Rect {
    let taken = area.with_max_y(area.top() + height);
    area.min.y += height + GAP;
    taken
}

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
                assert!(layout.info.height() >= MIN_INFO_HEIGHT - 0.5, "{size}: {layout:?}");
                let parts = [layout.tabs, layout.board, layout.header, layout.info, layout.actions];
                for (index, part) in parts.iter().enumerate() {
                    let overlaps = parts[..index].iter().any(|other| other.intersects(*part));
                    assert!(screen.contains_rect(*part) && !overlaps, "{size}: {layout:?}");
                }
            }
        }
    }
}
