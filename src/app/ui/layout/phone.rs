//! The layouts for a phone or a small window, which have the tabs along the bottom.

use bevy_egui::egui::{Rect, vec2};

use super::{
    FloatingPlace, Header, Layout, Needs, ScreenKind, TabStyle, centred, square_at_left,
    take_bottom, take_top,
};
use crate::app::theme::GAP;

const MAX_HEADER_GROWTH: f32 = 20.0;

/// Returns whichever layout gives the largest board.
pub fn layout(screen: Rect, needs: Needs) -> Layout {
    /// A screen narrower than this gets a smaller side margin, to leave more room for the board.
    const NARROW_WIDTH: f32 = 360.0;
    let side_margin = if screen.width() < NARROW_WIDTH { GAP } else { 12.0 };
    let upright = portrait(screen.shrink2(vec2(side_margin, 6.0)), needs);
    let others = [landscape(screen.shrink(GAP), needs), squarish(screen.shrink(GAP), needs)];
    others.into_iter().fold(upright, |best, other| {
        if other.board.width() > best.board.width() { other } else { best }
    })
}

/// A phone held upright: one column. The height goes first to the least that the cards need, then to
/// a board that is easy to play on, then to the rest of the cards, then to a review's graph or a
/// level's horizon, and then to the rest of the board.
fn portrait(screen: Rect, needs: Needs) -> Layout {
    const MAX_WIDTH: f32 = 560.0;
    const ROOMY_CARDS_HEIGHT: f32 = 150.0;
    const MAX_HORIZON_HEIGHT: f32 = 104.0;
    let (least_cards, wanted_cards, easy_board) = match needs.kind {
        ScreenKind::Game => (58.0, 104.0, 270.0),
        ScreenKind::Review | ScreenKind::Exercise | ScreenKind::Level => (86.0, 124.0, 240.0),
    };
    let mut remaining = centred(screen, MAX_WIDTH);
    let easy_board = if needs.cells_per_side > 4 { 304.0 } else { easy_board };
    // A player who has chosen large text would rather have that than a large board.
    let easy_board = if needs.text_scale > 1.1 { easy_board * 0.88 } else { easy_board };
    let tabs = take_bottom(&mut remaining, needs.row_height());
    let page = remaining;
    let actions = take_bottom(&mut remaining, needs.row_height());

    let below_header = remaining.height() - needs.row_height() - 2.0 * GAP;
    let for_graph = below_header - easy_board - needs.text_height(wanted_cards);
    let graph_growth = graph_growth(for_graph, needs);
    let least_horizon = least_horizon(for_graph + easy_board, needs);
    let for_board_and_cards = below_header - graph_growth - least_horizon.unwrap_or(0.0);
    let board_side = (for_board_and_cards - needs.text_height(wanted_cards))
        .max(easy_board)
        .min(for_board_and_cards - needs.text_height(least_cards))
        .clamp(0.0, remaining.width());

    let mut spare =
        (for_board_and_cards - board_side - needs.text_height(ROOMY_CARDS_HEIGHT)).max(0.0);
    let header_growth = spare.min(MAX_HEADER_GROWTH);
    spare -= header_growth;
    let horizon_height = least_horizon.map(|least| {
        let growth = spare.min(MAX_HORIZON_HEIGHT - least);
        spare -= growth;
        least + growth - GAP
    });
    let has_title = needs.kind != ScreenKind::Level && spare >= needs.row_height() + GAP;
    let title = has_title.then(|| take_top(&mut remaining, needs.row_height()));
    if title.is_some() {
        spare -= needs.row_height() + GAP;
    }
    remaining.min.y += spare / 2.0;
    let header = take_top(&mut remaining, needs.row_height() + graph_growth + header_growth);
    let horizon = horizon_height.map(|height| take_top(&mut remaining, height));
    let board = centred(take_top(&mut remaining, board_side), board_side);
    let tip = FloatingPlace::TopOf(title.unwrap_or(header.translate(vec2(0.0, -2.0))));
    Layout {
        title,
        horizon,
        tip,
        ..without_side_panels(tabs, header, board, remaining, actions, page)
    }
}

/// The height that a level's horizon takes, if the board is still large after giving that up from `room`.
fn least_horizon(room: f32, needs: Needs) -> Option<f32> {
    const HEIGHT: f32 = 52.0;
    const LARGE_BOARD: f32 = 304.0;
    (needs.kind == ScreenKind::Level && room - HEIGHT >= LARGE_BOARD).then_some(HEIGHT)
}

/// How much of `room` the header takes beyond its usual height, which is too low for a review's graph.
fn graph_growth(room: f32, needs: Needs) -> f32 {
    const MAX_GROWTH: f32 = 52.0;
    if needs.kind == ScreenKind::Review { room.clamp(0.0, MAX_GROWTH) } else { 0.0 }
}

/// A phone on its side: everything else in a column beside the board.
fn landscape(screen: Rect, needs: Needs) -> Layout {
    /// The width that the row of tabs needs.
    const MIN_COLUMN_WIDTH: f32 = 260.0;
    const MAX_COLUMN_WIDTH: f32 = 420.0;
    const CARDS_HEIGHT: f32 = 136.0;
    let board_side = screen.height().min(screen.width() - MIN_COLUMN_WIDTH - GAP);
    let all = centred(screen, board_side + GAP + MAX_COLUMN_WIDTH);
    let board = square_at_left(all, board_side);
    let mut column = all.with_min_x(board.right() + GAP);
    let tabs = take_bottom(&mut column, needs.row_height());
    let page = all.with_max_y(column.bottom());
    let actions = take_bottom(&mut column, needs.row_height());
    let for_graph = column.height() - needs.row_height() - GAP - needs.text_height(CARDS_HEIGHT);
    let growth = match needs.kind {
        ScreenKind::Level => for_graph.clamp(0.0, MAX_HEADER_GROWTH),
        _ => graph_growth(for_graph, needs),
    };
    let header = take_top(&mut column, needs.row_height() + growth);
    without_side_panels(tabs, header, board, column, actions, page)
}

/// A window that is too short for one column and too narrow for two: only the cards go beside the
/// board.
fn squarish(screen: Rect, needs: Needs) -> Layout {
    const MAX_BOARD_SHARE_OF_WIDTH: f32 = 0.56;
    let mut middle = screen;
    let tabs = take_bottom(&mut middle, needs.row_height());
    let page = middle;
    let header = take_top(&mut middle, needs.row_height());
    let actions = take_bottom(&mut middle, needs.row_height());
    let board =
        square_at_left(middle, middle.height().min(middle.width() * MAX_BOARD_SHARE_OF_WIDTH));
    let cards = middle.with_min_x(board.right() + GAP);
    without_side_panels(tabs, header, board, cards, actions, page)
}

fn without_side_panels(
    tabs: Rect,
    header: Rect,
    board: Rect,
    cards: Rect,
    actions: Rect,
    page: Rect,
) -> Layout {
    Layout {
        tabs,
        tab_style: TabStyle::BottomBar,
        title: None,
        header: Header::Strip(header),
        horizon: None,
        board,
        cards,
        coach: None,
        moves: None,
        actions,
        banner: cards,
        tip: FloatingPlace::TopOf(header),
        page,
    }
}
