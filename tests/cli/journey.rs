//! Tests of `journey`.

use super::*;

fn names(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|name| name.as_str().unwrap()).collect()
}

#[test]
fn the_journey_begins_at_the_molehill_and_a_day_has_the_par_that_analyze_finds() {
    let first = answer("journey");
    assert_eq!((&first["id"], &first["chapter"]), (&json!("molehill"), &json!(1)));
    let day = answer("journey --date 2026-12-28");
    assert_eq!((&day["id"], &day["goal"]), (&json!("2026-12-28"), &json!("win")));
    let analysis = run(&format!("analyze {}", day["record"].as_str().unwrap()));
    assert!(analysis.out.contains(&format!("to move: Win in {}", day["par"])), "{}", analysis.out);
}

#[test]
fn each_level_and_day_has_the_moves_and_the_board_of_its_record() {
    let week = (1..=7).map(|day| answer(&format!("journey --date 2027-03-0{day}")));
    for level in run("journey --json").json_lines().into_iter().chain(week) {
        let (rules, moves) = level["record"].as_str().unwrap().split_once(':').unwrap();
        assert_eq!(names(&level["moves"]), Vec::from_iter(moves.split_whitespace()));

        let rules: fleeting::rules::Rules = rules.parse().unwrap();
        let kinds = rules
            .cells()
            .iter()
            .filter_map(|cell| Some((cell.to_string(), Value::from(rules.kind_of(cell)?.name()))));
        let board = &level["board"];
        assert_eq!(board["kinds"], Value::from_iter(kinds), "{rules}");
        assert_eq!(names(&board["cells"]).len(), rules.cells().len(), "{rules}");
        let lines = board["lines"].as_array().unwrap();
        assert_eq!(lines.len(), rules.board().lines().len(), "{rules}");
        for line in lines.iter().map(names) {
            assert_eq!(line.len(), usize::from(rules.line()));
            assert!(line.iter().all(|cell| names(&board["cells"]).contains(cell)), "{rules}");
        }
    }
}
