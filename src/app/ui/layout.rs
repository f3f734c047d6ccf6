//! Where each part of the screen goes, from a window 320 points square to a desktop.

use bevy_egui::egui::{Rect, Vec2, vec2};

use crate::app::theme::{GAP, TOUCH};

/// The least height for the cards: a headline and four lines of coaching on 3×3, and less on the
/// larger boards, whose cells need the room more.
const LEAST_INFO: f32 = 140.0;
const LEAST_INFO_BY_LARGER_BOARD: f32 = 88.0;
/// What a row of five actions, or of the tabs, needs.
const LEAST_COLUMN: f32 = 280.0;
const WIDEST_COLUMN: f32 = 560.0;
const WIDEST_PAGE: f32 = 720.0;
const TWO_ROWS: f32 = 2.0 * TOUCH + GAP;

#[derive(Debug)]
pub struct Layout {
    pub tabs: Rect,
    pub board: Rect,
    pub header: Rect,
    pub info: Rect,
    pub actions: Rect,
    pub action_room: ActionRoom,
    /// The place of all but the tabs, on a screen with no board.
    pub page: Rect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionRoom {
    /// Every action has a button with its name, and the title and tabs run along the top.
    Ample,
    TwoRows,
    OneRow,
}

impl Layout {
    pub fn of(screen: Rect, board_size: u8) -> Self {
        // A smaller window is shown reduced, so this only keeps an empty one from turning inside out.
        let screen = Rect::from_min_size(screen.min, screen.size().max(Vec2::splat(300.0)));
        if screen.width() >= 760.0 && screen.height() >= 540.0 && screen.aspect_ratio() > 1.1 {
            return Self::wide(screen.shrink2(vec2(24.0, 18.0)));
        }
        let margin = vec2(if screen.width() < 360.0 { GAP } else { 12.0 }, GAP);
        let least_info = if board_size == 3 { LEAST_INFO } else { LEAST_INFO_BY_LARGER_BOARD };
        let upright = Self::upright(screen.shrink2(margin), least_info);
        let others = [Self::sideways(screen.shrink(GAP)), Self::squarish(screen.shrink(GAP))];
        others.into_iter().fold(upright, |best, other| {
            if other.board.width() > best.board.width() { other } else { best }
        })
    }

    /// A desktop: the tabs above, and a column beside the board.
    fn wide(screen: Rect) -> Self {
        const BETWEEN: f32 = 28.0;
        let column = (screen.width() * 0.36).clamp(300.0, 372.0);
        let side = (screen.height() - TOUCH - 2.0 * GAP).min(screen.width() - column - BETWEEN);
        let mut all = centred(screen, side + BETWEEN + column);
        let tabs = take_top(&mut all, TOUCH);
        all.min.y += GAP;
        let board = Rect::from_min_size(all.min, Vec2::splat(side));
        let bottom = board.bottom().max(all.top() + 440.0);
        let mut info = all.with_min_x(board.right() + BETWEEN).with_max_y(bottom);
        let header = take_top(&mut info, 68.0);
        let actions = take_bottom(&mut info, TWO_ROWS);
        let page = centred(all, WIDEST_PAGE);
        Self { tabs, board, header, info, actions, action_room: ActionRoom::Ample, page }
    }

    /// A phone on its side: everything else in a column beside the board.
    fn sideways(screen: Rect) -> Self {
        let side = screen.height().min(screen.width() - LEAST_COLUMN - GAP);
        let all = centred(screen, side + GAP + 420.0);
        let board = square_at_left(all, side);
        let mut info = all.with_min_x(board.right() + GAP);
        let tabs = take_bottom(&mut info, TOUCH);
        let page = all.with_max_y(info.bottom());
        let header = take_top(&mut info, TOUCH);
        let actions = take_bottom(&mut info, TOUCH);
        Self { tabs, board, header, info, actions, action_room: ActionRoom::OneRow, page }
    }

    /// A phone held upright: one column.
    fn upright(screen: Rect, least_info: f32) -> Self {
        let mut info = centred(screen, WIDEST_COLUMN);
        let tabs = take_bottom(&mut info, TOUCH);
        let page = info;
        let room = info.height() - 2.0 * TOUCH - least_info - 3.0 * GAP;
        let side = room.min(info.width());
        let (action_room, header_height, actions_height) = if room - side >= TOUCH + GAP + 12.0 {
            (ActionRoom::TwoRows, 56.0, TWO_ROWS)
        } else {
            (ActionRoom::OneRow, TOUCH, TOUCH)
        };
        let header = take_top(&mut info, header_height);
        let board = centred(take_top(&mut info, side), side);
        let actions = take_bottom(&mut info, actions_height);
        Self { tabs, board, header, info, actions, action_room, page }
    }

    /// Too low for one column and too narrow for two: only the cards stand beside the board.
    fn squarish(screen: Rect) -> Self {
        let mut middle = screen;
        let tabs = take_bottom(&mut middle, TOUCH);
        let page = middle;
        let header = take_top(&mut middle, TOUCH);
        let actions = take_bottom(&mut middle, TOUCH);
        let side = middle.height().min(middle.width() * 0.56);
        let board = square_at_left(middle, side);
        let info = middle.with_min_x(board.right() + GAP);
        Self { tabs, board, header, info, actions, action_room: ActionRoom::OneRow, page }
    }
}

fn centred(area: Rect, widest: f32) -> Rect {
    Rect::from_center_size(area.center(), vec2(area.width().min(widest), area.height()))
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
    for short in (320..1400).step_by(31).map(|side| side as f32) {
        for long in (short as usize..2600).step_by(31).map(|side| side as f32) {
            for size in [vec2(short, long), vec2(long, short)] {
                let screen = Rect::from_min_size(Default::default(), size);
                let layout = Layout::of(screen, 3);
                let least_board = if long >= 568.0 { 245.0 } else { 145.0 };
                assert!(layout.board.width() >= least_board, "{size}: {layout:?}");
                assert!(layout.info.height() >= LEAST_INFO - 0.5, "{size}: {layout:?}");
                let parts = [layout.tabs, layout.board, layout.header, layout.info, layout.actions];
                for (index, part) in parts.iter().enumerate() {
                    let overlaps = parts[..index].iter().any(|other| other.intersects(*part));
                    assert!(screen.contains_rect(*part) && !overlaps, "{size}: {layout:?}");
                }
            }
        }
    }
}
