//! Tests of the command line, which run the built program.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
};

use serde_json::{Value, json};

struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Run {
    fn json_lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn spawn(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fleeting"));
    command.args(arguments.split_whitespace()).env_clear().env("LANG", "en_GB.UTF-8");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn run_with(arguments: &str, input: &[u8]) -> Run {
    let mut child = spawn(arguments);
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn run(arguments: &str) -> Run {
    run_with(arguments, b"")
}

fn answer(arguments: &str) -> Value {
    run(&format!("{arguments} --json")).json_lines().remove(0)
}

#[test]
fn endless_bad_input_ends_once_nobody_reads_the_errors() {
    let mut child = spawn("analyze -");
    drop(child.stderr.take());
    // Standard input stays open, so only the broken pipe can end it.
    let mut input = child.stdin.take().unwrap();
    let is_cut_off = (0..1_000_000).any(|_| input.write_all(b"zz\n").is_err());
    drop(input);
    assert_eq!((is_cut_off, child.wait().unwrap().code()), (true, Some(1)));
}

#[test]
fn saves_are_exported_and_imported_and_no_other_file_is_written_over() {
    let folder = tempfile::tempdir().unwrap();
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves/v2/export.json");
    std::fs::write(folder.path().join("notes.txt"), "mine").unwrap();
    let answer = |command: &str, file: &str| -> Value {
        let mut program = Command::new(env!("CARGO_BIN_EXE_fleeting"));
        program
            .args([command, file, "--json"])
            .current_dir(&folder)
            .env("FLEETING_DATA_DIR", "saves");
        serde_json::from_slice(&program.output().unwrap().stdout).unwrap()
    };
    // On a new machine, `export` typed in place of `import` must not empty the backup.
    let backup = folder.path().join("backup.json");
    std::fs::copy(sample, &backup).unwrap();
    assert!(answer("export", "backup.json")["error"].as_str().unwrap().contains("holds 6 games"));
    assert_eq!(std::fs::read(&backup).unwrap(), std::fs::read(sample).unwrap());
    let brought = answer("import", sample);
    assert_eq!([&brought["games"], &brought["scores"]], [&json!(6), &json!(true)]);
    assert_eq!(answer("export", "backup.json"), json!({ "games": 6 }));
    for _ in 0..2 {
        assert_eq!(answer("export", "copy.json"), json!({ "games": 6 }));
        assert_eq!(answer("import", "copy.json"), json!({ "games": 0 }));
    }
    for (command, file) in [
        ("import", "notes.txt"),
        ("import", "missing"),
        ("import", "."),
        ("export", "notes.txt"),
        ("export", "no/folder"),
    ] {
        assert!(answer(command, file)["error"].is_string(), "{command} {file}");
    }
    assert_eq!(std::fs::read_to_string(folder.path().join("notes.txt")).unwrap(), "mine");
}

#[test]
fn exports_go_through_pipes_and_force_replaces_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let run = |saves: &str, arguments: &[&str], input: std::process::Stdio| {
        let mut program = Command::new(env!("CARGO_BIN_EXE_fleeting"));
        program.args(arguments).current_dir(&folder).env("FLEETING_DATA_DIR", saves).stdin(input);
        serde_json::from_slice::<Value>(&program.output().unwrap().stdout).unwrap()
    };
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves/v2/export.json");
    let input = std::fs::File::open(sample).unwrap();
    assert_eq!(run("saves", &["import", "-", "--json"], input.into())["games"], 6);

    let expected: Value = serde_json::from_slice(&std::fs::read(sample).unwrap()).unwrap();
    let streams: &[&str] = if cfg!(unix) { &["-", "/dev/stdout"] } else { &["-"] };
    for stream in streams {
        let export = run("saves", &["export", stream], std::process::Stdio::null());
        assert_eq!(export["games"], expected["games"]);
    }

    std::fs::copy(sample, folder.path().join("backup.json")).unwrap();
    let forced = ["export", "backup.json", "--force", "--json"];
    std::fs::create_dir_all(folder.path().join("other/v2")).unwrap();
    std::fs::write(folder.path().join("other/v2/settings.json"), r#"{"version":2}"#).unwrap();
    assert_eq!(run("other", &forced, std::process::Stdio::null()), json!({ "games": 0 }));
}

#[test]
fn an_export_fails_if_it_found_nothing_or_left_something_out() {
    let folder = tempfile::tempdir().unwrap();
    let status = |arguments: [&str; 2]| {
        let mut program = Command::new(env!("CARGO_BIN_EXE_fleeting"));
        program.args(arguments).current_dir(&folder).env("FLEETING_DATA_DIR", "saves");
        program.output().unwrap().status.code().unwrap()
    };
    let statuses = |file| [status(["export", file]), status(["export", "-"])];
    assert_eq!((statuses("none.json"), folder.path().join("none.json").exists()), ([1, 1], false));
    status(["import", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves/v2/export.json")]);
    assert_eq!(statuses("whole.json"), [0, 0]);
    std::fs::write(folder.path().join("saves/v2/journey.json"), "{").unwrap();
    assert_eq!((statuses("part.json"), folder.path().join("part.json").exists()), ([1, 1], true));
    status(["import", "whole.json"]);
    assert_eq!(statuses("restored.json"), [0, 0]);
}

#[cfg(unix)]
fn match_against(command: &str, flags: &str) -> Run {
    let mut program = Command::new(env!("CARGO_BIN_EXE_fleeting"));
    program.args(["match", &format!("run:{command}"), "novice", "--json"]).args(flags.split(' '));
    let output = program.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

#[cfg(unix)]
#[test]
fn move_itself_can_be_a_player_in_a_match() {
    let command = format!("'{}' move --opponent perfect --json -", env!("CARGO_BIN_EXE_fleeting"));
    let run = match_against(&command, "--games 6 --move-time 600");
    let answer = &run.json_lines()[0];
    assert_eq!(
        (&answer["as_x"]["wins"], &answer["forfeits"]),
        (&json!(3), &json!({ "a": 0, "b": 0 }))
    );
    assert_eq!((run.code, run.err.as_str()), (0, ""));
}

#[cfg(unix)]
#[test]
fn a_program_that_hangs_dies_or_plays_badly_forfeits_and_is_told_why() {
    for (command, seconds, reason) in [
        // The output is read to its end, so this also shows that what the shell started was killed.
        ("sleep 9999 | cat", "0.05", "no answer in 0.05 s"),
        ("exit 3", "600", "ended without an answer"),
        ("echo b2", "600", "it answered “b2”"),
        ("cat /dev/zero", "600", "which is not JSON"),
        (r#"echo '{"cell": "a1 a2"}'"#, "600", "which is not JSON with one move"),
        (r#"echo '{"cell": "g7"}'"#, "600", "g7: that cell is not on the board"),
        (r#"yes '{"cell": "a1"}'"#, "600", "a1: that cell holds"),
        (r#"echo '{"record": "classic:", "cell": "a1"}'"#, "600", "for another record"),
    ] {
        let run = match_against(command, &format!("--games 8 --move-time {seconds}"));
        let answer = &run.json_lines()[0];
        assert_eq!(
            (&answer["as_o"]["losses"], &answer["forfeits"]["a"]),
            (&json!(4), &json!(8)),
            "{command}"
        );
        assert!(run.err.contains("forfeits game 1, at") && run.err.contains(reason), "{}", run.err);
    }
    assert_eq!(match_against("exit", "--games 100").err.matches("forfeits game").count(), 3);
}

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
fn a_stream_is_answered_line_by_line_in_any_encoding() {
    let text = format!("\u{feff}b2\r\n\r\nb2 b2\r\n{}\r\nｂ３，ａ１", "a".repeat(5000));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    for input in [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        let run = run_with("analyze --json -", &input);
        let answers: Vec<_> = run
            .json_lines()
            .iter()
            .map(|line| line.get("error").unwrap_or(&line["record"]).clone())
            .collect();
        let expected = [
            "vanishing: b2",
            "O's move 1, b2: that cell holds X's mark",
            "a record is at most 4 KiB long",
            "vanishing: b3 a1",
        ];
        assert_eq!((run.code, answers), (1, expected.map(Value::from).to_vec()));
    }
    assert!(run_with("analyze --json -", b"\xc3\x28\0\n").json_lines()[0]["error"].is_string());
}

#[test]
fn an_answer_comes_before_the_input_ends_and_a_closed_pipe_is_no_error() {
    let mut child = spawn("move --opponent perfect --json -");
    let mut input = child.stdin.take().unwrap();
    writeln!(input, "b3a1b2b1c1a3").unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(
        serde_json::from_str::<Value>(&first).unwrap(),
        json!({ "record": "vanishing: b3 a1 b2 b1 c1 a3", "cell": "c3" })
    );
    writeln!(input, "b2").unwrap();
    drop(input);
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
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
fn the_journey_prints_each_level_and_each_day_with_the_par_that_analyze_finds() {
    let levels = run("journey --json").json_lines();
    let day = answer("journey --date 2027-01-04");
    assert_eq!(
        (levels.len(), &levels[0]["id"], &levels[0]["chapter"]),
        (36, &json!("molehill"), &json!(1))
    );
    assert_eq!(
        (&day["id"], &day["goal"], &day["par"]),
        (&json!("2027-01-04"), &json!("win"), &json!(3))
    );
    let analysis = run(&format!("analyze {}", day["record"].as_str().unwrap()));
    assert!(analysis.out.contains("X to move: Win in 3"), "{}", analysis.out);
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

#[test]
fn solve_takes_a_shape_of_up_to_twelve_cells() {
    assert_eq!(answer("solve --rules 3x3-3-3-b2")["positions"], 43_169);
    let too_large = run("solve --rules 4x4-3-3-a1");
    assert!(too_large.code == 1 && too_large.err.contains("up to 12 cells"));
}

#[cfg(unix)]
#[test]
fn a_program_does_not_outlive_a_match_that_is_killed() {
    use std::io::{BufRead, BufReader, Read};

    // The program gets its first record only once the match has fully started it.
    let program = "run:read record; echo started >&2; sleep 30; echo survived >&2";
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_fleeting"));
    command.args(["match", program, "novice", "--move-time", "60"]);
    let mut running = command.stderr(std::process::Stdio::piped()).spawn().unwrap();
    let (mut errors, mut text) = (BufReader::new(running.stderr.take().unwrap()), String::new());
    errors.read_line(&mut text).unwrap();
    running.kill().unwrap();
    running.wait().unwrap();
    errors.read_to_string(&mut text).unwrap();
    assert_eq!(text, "started\n");
}
