//! The layouts for a large window, which have the tabs along the top.

use bevy_egui::egui::{Rect, Vec2, vec2};

use super::{
    FloatingPlace, Header, Layout, Needs, ScreenKind, TabStyle, centred, take_bottom, take_top,
};
use crate::app::theme::GAP;

const MARGIN: Vec2 = vec2(20.0, 12.0);
const MAX_TOP_BAR_WIDTH: f32 = 1160.0;
const MAX_PAGE_WIDTH: f32 = 640.0;
const COLUMN_GAP: f32 = 22.0;
const HORIZON_SHARE_OF_HEIGHT: f32 = 0.13;

pub fn layout(screen: Rect, needs: Needs) -> Layout {
    let mut below_tabs = screen.shrink2(MARGIN);
    let tabs = centred(take_top(&mut below_tabs, needs.row_height()), MAX_TOP_BAR_WIDTH);
    below_tabs.min.y += GAP;
    match needs.kind {
        ScreenKind::Game => board_between_players(tabs, below_tabs, needs),
        ScreenKind::Review | ScreenKind::Exercise => board_beside_column(tabs, below_tabs, needs),
        ScreenKind::Level => {
            let height = below_tabs.height() * HORIZON_SHARE_OF_HEIGHT;
            let horizon = Some(take_top(&mut below_tabs, height));
            Layout { horizon, ..board_beside_column(tabs, below_tabs, needs) }
        }
    }
}

/// The board is in the middle, with the status and the buttons beneath it. Each player has one side,
/// with the coach beneath the first and the move list beneath the second.
fn board_between_players(tabs: Rect, area: Rect, needs: Needs) -> Layout {
    const STATUS_HEIGHT: f32 = 62.0;
    const MIN_FLANK_WIDTH: f32 = 170.0;
    const MAX_FLANK_WIDTH: f32 = 280.0;
    const PLAYER_HEIGHT: f32 = 164.0;
    let beneath_board = needs.text_height(STATUS_HEIGHT) + needs.row_height() + 2.0 * GAP;
    let board_side =
        (area.height() - beneath_board).min(area.width() - 2.0 * (MIN_FLANK_WIDTH + COLUMN_GAP));
    let all = centred(area, board_side + 2.0 * (MAX_FLANK_WIDTH + COLUMN_GAP));
    let mut middle = centred(all, board_side);
    let board = take_top(&mut middle, board_side);
    let cards = take_top(&mut middle, needs.text_height(STATUS_HEIGHT));
    let actions = take_top(&mut middle, needs.row_height());

    let all = all.with_max_y(actions.bottom());
    let mut left = all.with_max_x(board.left() - COLUMN_GAP);
    let mut right = all.with_min_x(board.right() + COLUMN_GAP);
    let players = [&mut left, &mut right].map(|flank| take_top(flank, PLAYER_HEIGHT));
    Layout {
        tabs,
        tab_style: TabStyle::TopBar,
        title: None,
        header: Header::Flanks(players),
        horizon: None,
        board,
        cards,
        coach: Some(left),
        moves: Some(right),
        actions,
        banner: left,
        tip: FloatingPlace::BottomOf(left),
        page: centred(area, MAX_PAGE_WIDTH),
    }
}

/// The board is on the left, and everything else is in a column that is wide enough to read in.
fn board_beside_column(tabs: Rect, area: Rect, needs: Needs) -> Layout {
    const COLUMN_SHARE_OF_WIDTH: f32 = 0.36;
    const MAX_COLUMN_WIDTH: f32 = 372.0;
    const MIN_COLUMN_WIDTH: f32 = 300.0;
    const MIN_COLUMN_HEIGHT: f32 = 440.0;
    const HEADER_HEIGHT: f32 = 68.0;
    const LEVEL_HEADER_HEIGHT: f32 = 84.0;
    const GRAPH_SHARE_OF_HEIGHT: f32 = 0.22;
    const MAX_GRAPH_HEIGHT: f32 = 180.0;
    const REVIEW_CARDS_HEIGHT: f32 = 270.0;
    let column_width =
        (area.width() * COLUMN_SHARE_OF_WIDTH).clamp(MIN_COLUMN_WIDTH, MAX_COLUMN_WIDTH);
    let board_side = area.height().min(area.width() - column_width - COLUMN_GAP);
    let all = centred(area, board_side + COLUMN_GAP + column_width);
    let board = Rect::from_min_size(all.min, Vec2::splat(board_side));
    let bottom = (all.top() + board_side.max(MIN_COLUMN_HEIGHT)).min(all.bottom());
    let mut column = all.with_min_x(board.right() + COLUMN_GAP).with_max_y(bottom);
    let graph_height = (column.height() * GRAPH_SHARE_OF_HEIGHT).min(MAX_GRAPH_HEIGHT);
    let is_review = needs.kind == ScreenKind::Review;
    let header_height = match needs.kind {
        ScreenKind::Review => graph_height,
        ScreenKind::Level => LEVEL_HEADER_HEIGHT,
        ScreenKind::Game | ScreenKind::Exercise => HEADER_HEIGHT,
    };
    let header = take_top(&mut column, header_height);
    let actions = take_bottom(&mut column, needs.row_height());
    let list_height = column.height() - needs.text_height(REVIEW_CARDS_HEIGHT) - GAP;
    let has_list = is_review && list_height >= 2.5 * needs.row_height();
    let moves = has_list.then(|| take_bottom(&mut column, list_height));
    Layout {
        tabs,
        tab_style: TabStyle::TopBar,
        title: None,
        header: Header::Strip(header),
        horizon: None,
        board,
        cards: column,
        coach: None,
        moves,
        actions,
        banner: column,
        tip: FloatingPlace::TopOf(header),
        page: centred(area, MAX_PAGE_WIDTH),
    }
}
