//! Checks the layouts at every size.

use super::*;

fn layout(size: Vec2, kind: ScreenKind, text_scale: f32) -> Layout {
    let screen = Rect::from_min_size(Default::default(), size);
    Layout::of(screen, Needs { kind, cells_per_side: 3, text_scale })
}

#[test]
fn the_parts_fit_and_never_overlap_at_any_size() {
    let lengths = |from: usize, to| (from..to).step_by(31).map(|length| length as f32);
    let sizes = lengths(320, 1400).flat_map(|short| {
        lengths(short as usize, 2600).flat_map(move |long| [vec2(short, long), vec2(long, short)])
    });
    for size in sizes {
        for kind in [ScreenKind::Game, ScreenKind::Review, ScreenKind::Exercise, ScreenKind::Level]
        {
            for text_scale in [1.0, 1.5] {
                let layout = layout(size, kind, text_scale);
                let description = format!("{size} at {text_scale}: {layout:?}");
                let min_board_side =
                    if size.max_elem() >= 568.0 && text_scale == 1.0 { 238.0 } else { 110.0 };
                assert!(layout.board.width() >= min_board_side, "{description}");
                assert!(layout.cards.height() >= 57.5, "{description}");

                let mut parts = vec![layout.tabs, layout.board, layout.cards, layout.actions];
                parts.extend(
                    [layout.title, layout.horizon, layout.coach, layout.moves]
                        .into_iter()
                        .flatten(),
                );
                match layout.header {
                    Header::Strip(strip) => parts.push(strip),
                    Header::Flanks(flanks) => parts.extend(flanks),
                }
                let screen = Rect::from_min_size(Default::default(), size);
                for (index, part) in parts.iter().enumerate() {
                    let overlaps = parts[..index].iter().any(|other| other.intersects(*part));
                    assert!(screen.contains_rect(*part) && !overlaps, "{description}");
                }
            }
        }
    }
}

#[test]
fn a_games_board_is_centred_and_takes_the_free_room() {
    for (size, least_side) in [
        (vec2(320.0, 480.0), 245.0),
        (vec2(320.0, 568.0), 285.0),
        (vec2(390.0, 844.0), 366.0),
        (vec2(1040.0, 720.0), 510.0),
    ] {
        let board = layout(size, ScreenKind::Game, 1.0).board;
        assert!(board.width() >= least_side, "{size}: {board}");
        assert!((board.center().x - size.x / 2.0).abs() < 0.5, "{size}: {board}");
    }
}

#[test]
fn a_level_has_a_horizon_wherever_its_board_stays_large() {
    for size in [vec2(390.0, 664.0), vec2(390.0, 780.0), vec2(1040.0, 720.0)] {
        let layout = layout(size, ScreenKind::Level, 1.0);
        assert!(layout.horizon.is_some_and(|horizon| horizon.height() >= 44.0), "{size}");
        assert!(layout.board.width() >= 304.0, "{size}");
    }
    assert_eq!(layout(vec2(320.0, 568.0), ScreenKind::Level, 1.0).horizon, None);
}
