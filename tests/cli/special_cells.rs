//! Tests of the commands on boards with special cells.

use super::*;

const EVERY_KIND: &str =
    "4x4-3-3-a4b4c4d1d3d4-amber-a1-bell-a2-ice-b3-sand-c3-lantern-d2-home-x-c1-home-o-b1";

#[test]
fn the_drawing_shows_each_kind_of_cell_with_a_key() {
    let text = run(&format!("analyze {EVERY_KIND}: a1 b3")).out;
    let expected = [
        " 3  ·  *O8 ~·",
        " 2 !·   ·   ·   @",
        " 1 #X  o·  x·",
        "    a   b   c   d",
        "",
        " # Amber   ! Bell   * Ice   ~ Sand   @ Lantern   x X's home   o O's home",
    ];
    assert_eq!(Vec::from_iter(text.lines().skip(2).take(6).map(str::trim_end)), expected);
}

#[test]
fn each_command_answers() {
    assert_eq!(answer(&format!("solve --rules {EVERY_KIND}"))["positions"], 52_345);
    let analysis = answer(&format!("analyze {EVERY_KIND}:"));
    assert_eq!((&analysis["suggestion"], &analysis["plies"]), (&json!("a1"), &json!(9)));
    assert_eq!(answer(&format!("move --opponent perfect #{EVERY_KIND}:"))["cell"], "a1");
    assert_eq!(answer(&format!("review {EVERY_KIND}: a2"))["moves"][0]["verdict"], "blunder");
    let results = answer(&format!("match perfect gentle --games 6 --rules {EVERY_KIND}"));
    assert_eq!(results["as_x"]["wins"], 3);
    let fair = answer("match perfect perfect --games 2 --fair --rules 3x3-3-3-bell-b2");
    assert_eq!((&fair["as_x"]["draws"], &fair["as_o"]["draws"]), (&json!(1), &json!(1)));
}

#[test]
fn a_bad_board_or_move_is_refused_with_the_cause() {
    for (arguments, code, message) in [
        ("solve --rules 4x4-3-3-bell-b2", 2, "too many positions to solve"),
        ("analyze 3x3-3-3-lantern-a1c1:", 1, "two lanterns share a line"),
        ("analyze 3x3-3-3-lantern-a1: a1", 1, "nobody can play on a lantern"),
        ("move --opponent master 3x3-3-3-ice-b2:", 1, "Perfect"),
        ("match club club --fair --rules 3x3-3-3-amber-a1", 1, "no even opening"),
    ] {
        let refused = run(arguments);
        assert!(
            refused.code == code && refused.err.contains(message),
            "{arguments}: {}",
            refused.err
        );
    }
}
