//! Tests of what `analyze`, `match`, `solve`, `review` and `puzzle` answer.

use super::*;

#[test]
fn analyze_gives_each_value() {
    let expected = json!({
        "record": "vanishing: b3 a1 b2 b1 c1 a3", "status": "playing", "to_move": "x",
        "outcome": "win", "plies": 7, "suggestion": "c3",
        "moves": [
            { "cell": "a2", "outcome": "loss", "plies": 6 },
            { "cell": "c2", "outcome": "loss", "plies": 8 },
            { "cell": "c3", "outcome": "win", "plies": 7 },
        ],
    });
    assert_eq!(answer("analyze b3a1b2b1c1a3"), expected);
    let finished = json!({
        "record": "vanishing: a1 a2 b1 b2 c1", "status": "x_won", "to_move": null,
        "outcome": null, "plies": null, "moves": [], "suggestion": null,
    });
    assert_eq!(answer("analyze a1 a2 b1 b2 c1"), finished);
    let large = answer("analyze 7x7-5-8:d4");
    assert!(
        large["outcome"] == "unknown"
            && large["plies"].is_null()
            && large["suggestion"].is_string()
    );
    let text = run("analyze b3a1b2b1c1a3").out;
    assert!(
        text.contains(" 3  O6  X1  ·") && text.contains("c3  Win in 4") && !text.contains('\u{1b}'),
        "{text}"
    );
}

#[test]
fn match_solve_and_review_have_their_fields() {
    let results = answer("match perfect novice --games 7 --seed 3");
    assert_eq!(results["as_x"], json!({ "wins": 4, "draws": 0, "losses": 0 }));
    assert_eq!(results, answer("match perfect novice --games 7 --seed 3"));
    assert_eq!(
        answer("solve --rules classic"),
        json!({ "positions": 4520, "wins": 2836, "draws": 1052, "losses": 632, "longest": 5 })
    );
    let review = answer("review b2b1");
    assert_eq!(
        (&review["moves"][1]["verdict"], &review["moves"][1]["best"]),
        (&json!("blunder"), &json!(["a1", "c1", "a3", "c3"]))
    );
    assert!(run("review b2b1").out.contains("O's move 1, b1, lost the game"));
}

#[test]
fn puzzles_are_distinct_and_run_out_with_a_note() {
    let only = run("puzzle --win-in 9 --count 3 --json");
    assert_eq!(
        (
            only.code,
            only.json_lines().len(),
            only.json_lines()[0]["solution"].as_array().unwrap().len()
        ),
        (0, 1, 17)
    );
    assert!(only.err.contains("no more"));
    assert_eq!(answer("puzzle --date 2026-12-25")["record"], "vanishing: c1 a2 c2 c3 b1 a1");
    assert_eq!(answer("puzzle --seed 4"), answer("puzzle --seed 4"));
}

#[test]
fn a_review_judges_and_estimates_every_move_on_a_larger_board() {
    let review = answer("review 6x6-5-8:a1b6b1c6c1f4d1a4f2");
    let moves = review["moves"].as_array().unwrap();
    assert!(moves.iter().all(|played| (0.0..=1.0).contains(&played["estimate"].as_f64().unwrap())));
    let fields =
        |ply: usize| ["verdict", "judgement", "proved"].map(|name| moves[ply][name].clone());
    assert_eq!(fields(8), [json!("unknown"), json!("missed_win"), json!(true)]);
    assert_eq!((&moves[0]["proved"], &moves[8]["suggestion"]), (&json!(false), &json!("e1")));
}

#[test]
fn solve_takes_a_shape_of_up_to_twelve_cells() {
    assert_eq!(answer("solve --rules 3x3-3-3-b2")["positions"], 43_169);
    let too_large = run("solve --rules 4x4-3-3-a1");
    assert!(too_large.code == 1 && too_large.err.contains("up to 12 cells"));
}
