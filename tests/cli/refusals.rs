//! Tests of what the commands refuse, and of how they say so.

use super::*;

#[test]
fn refusals_exit_with_1_and_usage_errors_with_2() {
    for (arguments, code, message) in [
        ("analyze a12", 1, "not a cell"),
        ("play a1a1", 1, "holds X's mark"),
        ("move --opponent club a1a2b1b2c1", 1, "already over"),
        ("move --opponent perfect 5x5-4-4:", 1, "no solved table"),
        ("match perfect club --rules 5x5-4-4", 1, "no solved table"),
        ("solve --rules 4x4-3-3", 1, "no solved table"),
        ("solve --rules 9x9-3-3", 2, "3 to 7"),
        ("move --opponent nobody b2", 2, "possible values"),
        ("puzzle --date 2026-02-30", 2, "invalid value"),
        ("analyze", 2, "RECORD"),
    ] {
        let run = run(arguments);
        assert!(
            run.code == code && run.err.contains(message) && run.out.is_empty(),
            "{arguments}: {}",
            run.err
        );
    }
    assert!(
        run("--help").out.contains("Examples:") && run("--version").out.starts_with("fleeting 0.")
    );
}

#[test]
#[cfg(all(target_os = "linux", feature = "gui"))]
fn a_missing_display_is_reported_in_one_line() {
    let run = run("");
    assert!(
        run.code == 1 && run.err.lines().count() == 1 && run.err.contains("no display"),
        "{}",
        run.err
    );
}

#[test]
fn master_fair_starts_and_puzzles_are_refused_where_they_do_not_apply() {
    for (arguments, message) in [
        ("move --opponent master b2", "Perfect"),
        ("match master club", "Perfect"),
        ("match club club --fair --rules last-chance", "no even opening"),
        ("match club club --fair --rules 4x4-3-3", "no even opening"),
        ("puzzle --rules 7x7-5-8", "6x6-5-8"),
        ("puzzle --rules 6x6-5-8 --win-in 6", "at most 5"),
    ] {
        let refused = run(arguments);
        assert!(refused.code == 1 && refused.err.contains(message), "{arguments}");
    }
    assert_eq!(
        answer("puzzle --rules 6x6-5-8 --win-in 4")["solution"].as_array().unwrap().len(),
        7
    );
}

#[test]
fn a_date_must_exist_and_have_all_of_its_year() {
    for command in ["journey", "puzzle"] {
        for (date, reason) in [
            ("27-01-05", "four digits"),
            ("05-01-2027", "four digits"),
            ("+027-01-05", "four digits"),
            ("tomorrow", "four digits"),
            ("2027-02-29", "that exist"),
        ] {
            let refusal = run(&format!("{command} --date {date}"));
            assert!(refusal.code == 2 && refusal.err.contains(reason), "{}", refusal.err);
        }
    }
}

#[cfg(feature = "server")]
#[test]
fn serve_refuses_an_address_that_it_cannot_read() {
    for flag in ["--listen laptop:9000", "--metrics 70000", "--proxy 10.0.0.0/33", "--proxy nginx"]
    {
        let refusal = run(&format!("serve {flag}"));
        assert!(refusal.code == 2 && refusal.err.contains("give an IP address"), "{}", refusal.err);
    }
}
