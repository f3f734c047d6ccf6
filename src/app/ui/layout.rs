//! Where each part of the screen goes, from a 320-point phone to a desktop.

use bevy_egui::egui::{Rect, Vec2, vec2};

use super::theme::{GAP, TOUCH};

/// The least height for the cards: a headline and four lines of coaching on 3×3, and less on the
/// larger boards, whose cells need the room more.
const LEAST_INFO: f32 = 140.0;
const LEAST_INFO_BY_LARGER_BOARD: f32 = 88.0;
const WIDEST_COLUMN: f32 = 560.0;
const WIDEST_PAGE: f32 = 720.0;
const TWO_ROWS: f32 = 2.0 * TOUCH + GAP;

#[derive(Debug)]
pub struct Layout {
    /// The title and tabs run along the top, and every action has its own button.
    pub is_wide: bool,
    pub tabs: Rect,
    pub board: Rect,
    pub header: Rect,
    pub info: Rect,
    pub actions: Rect,
    pub action_columns: usize,
    /// The place of all but the tabs, on a page with no board.
    pub page: Rect,
}

impl Layout {
    pub fn of(screen: Rect, board_size: u8) -> Self {
        // Below the least size the parts run off the screen, and never turn inside out.
        let least =
            if screen.width() > screen.height() { vec2(480.0, 280.0) } else { vec2(280.0, 440.0) };
        let screen = Rect::from_min_size(screen.min, screen.size().max(least));
        if screen.width() >= 760.0 && screen.height() >= 540.0 && screen.aspect_ratio() > 1.1 {
            return Self::wide(screen.shrink2(vec2(24.0, 18.0)));
        }
        let margin = vec2(if screen.width() < 360.0 { GAP } else { 12.0 }, GAP);
        let least_info = if board_size == 3 { LEAST_INFO } else { LEAST_INFO_BY_LARGER_BOARD };
        let (upright, sideways) =
            (Self::upright(screen.shrink2(margin), least_info), Self::sideways(screen.shrink(GAP)));
        if screen.aspect_ratio() > 1.0 && sideways.board.width() > upright.board.width() {
            sideways
        } else {
            upright
        }
    }

    fn wide(screen: Rect) -> Self {
        const BETWEEN: f32 = 28.0;
        let column = (screen.width() * 0.36).clamp(300.0, 372.0);
        let side = (screen.height() - TOUCH - 2.0 * GAP).min(screen.width() - column - BETWEEN);
        let mut all =
            Rect::from_center_size(screen.center(), vec2(side + BETWEEN + column, screen.height()));
        let tabs = take_top(&mut all, TOUCH);
        all.min.y += GAP;
        let board = Rect::from_min_size(all.min, Vec2::splat(side));
        let mut info = all
            .with_min_x(board.right() + BETWEEN)
            .with_max_y(board.bottom().max(all.top() + 440.0));
        let (header, actions) = (take_top(&mut info, 68.0), take_bottom(&mut info, TWO_ROWS));
        Self {
            is_wide: true,
            tabs,
            board,
            header,
            info,
            actions,
            action_columns: 3,
            page: centred(all, WIDEST_PAGE),
        }
    }

    fn sideways(screen: Rect) -> Self {
        let side = screen.height().min(screen.width() - 264.0 - GAP);
        let all = centred(screen, side + GAP + 420.0);
        let board =
            Rect::from_center_size(all.left_center() + vec2(side / 2.0, 0.0), Vec2::splat(side));
        let mut info = all.with_min_x(board.right() + GAP);
        let tabs = take_bottom(&mut info, TOUCH);
        let (header, actions) = (take_top(&mut info, TOUCH), take_bottom(&mut info, TOUCH));
        Self {
            is_wide: false,
            tabs,
            board,
            header,
            info,
            actions,
            action_columns: 4,
            page: all.with_max_y(info.bottom() + GAP + TOUCH),
        }
    }

    fn upright(screen: Rect, least_info: f32) -> Self {
        let mut info = centred(screen, WIDEST_COLUMN);
        let tabs = take_bottom(&mut info, TOUCH);
        let page = info;
        let room = info.height() - 2.0 * TOUCH - least_info - 3.0 * GAP;
        let (side, spare) = (room.min(info.width()), room - info.width());
        let has_two_rows = spare >= TOUCH + GAP + 12.0;
        let header = take_top(&mut info, if has_two_rows { 56.0 } else { TOUCH });
        let board = centred(take_top(&mut info, side), side);
        let actions = take_bottom(&mut info, if has_two_rows { TWO_ROWS } else { TOUCH });
        Self {
            is_wide: false,
            tabs,
            board,
            header,
            info,
            actions,
            action_columns: if has_two_rows { 3 } else { 4 },
            page,
        }
    }

    pub fn action_slots(&self) -> usize {
        self.action_columns * if self.actions.height() > TOUCH + 1.0 { 2 } else { 1 }
    }

    /// The height that the cards may take over when one row holds all the actions.
    pub fn unused_action_height(&self, actions: usize) -> f32 {
        if actions <= self.action_columns { self.actions.height() - TOUCH } else { 0.0 }
    }
}

fn centred(area: Rect, widest: f32) -> Rect {
    Rect::from_center_size(area.center(), vec2(area.width().min(widest), area.height()))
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
    let sizes = (320..1400).step_by(31).flat_map(|short| {
        (568.max(short)..2600).step_by(47).map(move |long| (short as f32, long as f32))
    });
    for size in sizes.flat_map(|(short, long)| [vec2(short, long), vec2(long, short)]) {
        let screen = Rect::from_min_size(Default::default(), size);
        let layout = Layout::of(screen, 3);
        let parts = [layout.tabs, layout.board, layout.header, layout.info, layout.actions];
        assert!(
            layout.board.width() >= 245.0 && layout.info.height() >= LEAST_INFO - 0.5,
            "{size}: {layout:?}"
        );
        for (index, part) in parts.iter().enumerate() {
            assert!(
                screen.contains_rect(*part)
                    && parts[..index].iter().all(|other| !other.intersects(*part)),
                "{size}: {layout:?}"
            );
        }
    }
}
