//! Tests of the names and the lines of shaped boards.

use super::{tests::*, *};

const SHAPE: &str = "4x4-3-3-a1a3a4b1b4d3d4";

#[test]
fn a_shape_is_printed_in_alphabetical_order_and_read_in_any() {
    for typed in [
        "4x4-3-3-d4d3b4b1a4a3a1: c2 b2",
        "4×4-3-3-A1A3A4B1B4D3D4:C2B2",
        "4x4 - 3 - 3 - a1, a3, a4, b1, b4, d3, d4: 1. c2 b2",
        "４ｘ４－３－３－ａ１ａ３ａ４ｂ１ｂ４ｄ３ｄ４ａ１：c2、b2",
        "Look: https://example.org/?game=0123456789ab#4x4-3-3-a1a3a4b1b4d3d4:c2b2.",
    ] {
        assert_eq!(game(typed).to_string(), format!("{SHAPE}: c2 b2"), "{typed}");
    }
    assert_eq!(game(SHAPE), game(&format!("example.org/#{SHAPE}:")));
    assert_eq!("3x3-3-3-".parse(), Ok(Rules::VANISHING));
}

#[test]
fn a_shape_that_cannot_be_played_is_refused_with_the_reason() {
    for (typed, expected) in [
        ("3x3-3-3-a1b2:", "the shape has too few cells; with that many marks, it needs at least 8"),
        (
            "4x4-3-5-a1a2a3a4b1",
            "the shape has too few cells; with that many marks, it needs at least 12",
        ),
        ("4x4-4-4-a1b3c4d2c2:", "the shape has no line of 4 cells"),
        ("4x4-3-3-a1e1:", "“e1” is not a cell of this board"),
        ("4x4-3-3-a12:", "“a12” is not a cell of this board"),
        ("4x4-3-3-4:", "“4” is not a cell of this board"),
        ("4x4-3-3-a1角:", "“角” is not a cell of this board"),
        ("4x4-3-3-a1a4 c2 b2", "put a colon after the missing cells"),
        ("4x4-3-3-a1a4: a1", "X's move 1, a1: that cell is not on the board"),
    ] {
        let error = typed.parse::<Game>().unwrap_err().to_string();
        assert!(error.starts_with(expected), "{typed}: {error}");
    }
}

#[test]
fn a_line_never_crosses_a_missing_cell() {
    assert_eq!(game("4x4-3-3-b1: a1 a4 c1 b4 d1").status(), Status::Playing);
}
