//! Tests of the files of games that the command line reads and writes.

use std::{fs, path::Path, process::Command};

use serde_json::{Value, json};
use tempfile::tempdir;

struct Run {
    succeeded: bool,
    out: String,
    err: String,
}

impl Run {
    /// Each answer's record, or its line and error.
    fn answers(&self) -> Vec<String> {
        let summary = |answer: Value| match answer["error"].as_str() {
            Some(error) => format!("{}: {error}", answer["line"]),
            None => answer["record"].as_str().unwrap().into(),
        };
        self.out.lines().map(|line| summary(serde_json::from_str(line).unwrap())).collect()
    }
}

/// Runs the program in `folder`, with `text` both in `games.txt` and on standard input.
fn run_in(folder: &Path, arguments: &str, text: impl AsRef<[u8]>) -> Run {
    let path = folder.join("games.txt");
    fs::write(&path, text).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_fleeting"));
    command.args(arguments.split(' ')).current_dir(folder).env_clear().env("LANG", "en_GB.UTF-8");
    let output = command.stdin(fs::File::open(path).unwrap()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { succeeded: output.status.success(), out: text(output.stdout), err: text(output.stderr) }
}

fn run(arguments: &str, text: impl AsRef<[u8]>) -> Run {
    run_in(tempdir().unwrap().path(), arguments, text)
}

#[test]
fn a_game_written_over_several_lines_is_one_game() {
    for text in [
        "1. b3 a1\n2. b2 c1\n3. b1\n",
        "1. b3 a1\r\n\r\n# A comment\r\n2. b2 c1\r\n3. b1\r\n1-0",
        "1. b3 a1 2. b2 c1\r3. b1 1-0",
        "1. b3\n2. a1\n3. b2\n4. c1\n5. b1",
        "1. b3\n1... a1\n2. b2\n2… c1\n3. b1",
        "vanishing:\n1) b3 a1\n2) b2 c1\n3) b1",
        "1\tb3\ta1\n2\tb2\tc1\n3\tb1",
        "b3 a1\n2.b2c13.b1",
        "１．ｂ３，ａ１\n２．ｂ２，ｃ１\n３．ｂ１",
    ] {
        let run = run("review --json games.txt", text);
        assert_eq!(run.answers(), ["vanishing: b3 a1 b2 c1 b1"], "{text}");
        assert!(run.succeeded);
    }
}

#[test]
fn a_new_game_starts_at_move_one_and_a_numbered_list_stays_a_list() {
    let expected = ["vanishing: b3 a1 b2", "vanishing: a1 c3"];
    for text in ["1. b3 a1\n2. b2\n1. a1 c3", "1. b3 a1 b2\n2. a1 c3", "b3 a1 b2\n---\na1 c3"] {
        assert_eq!(run("analyze --json games.txt", text).answers(), expected, "{text}");
    }
    assert_eq!(run("analyze --json -", "1. b3 a1 b2\n2. a1 c3").answers(), expected);
}

#[test]
fn comments_are_skipped_but_the_end_of_a_link_is_not() {
    let long_comment = format!("# {}", "x".repeat(5000));
    let text = format!("#\n#Games\n## 1\n # b3 a1\n// b2\n{long_comment}\n#classic:b2\n#a1a1\n");
    for source in ["games.txt", "-"] {
        assert_eq!(
            run(&format!("analyze --json {source}"), &text).answers(),
            ["classic: b2", "8: O's move 1, a1: that cell holds X's mark"]
        );
    }
}

#[test]
fn an_error_gives_its_line_and_the_next_game_is_still_read() {
    let text = "# Games\r\n\r\n1. b3 a1\r\n2. b3 c1\r\n3. b1\r\n1. b2 a1\r\n3. c3 a3\r\nc1";
    let answers = run("review --json games.txt", text).answers();
    assert_eq!(answers[0], "4: X's move 2, b3: that cell holds X's mark");
    assert!(
        answers[1].starts_with(
            "7: this line is numbered 3, but the game above it has reached X's move 2"
        )
    );
    assert_eq!(answers[2..], ["vanishing: c1"]);

    let as_text = run("review games.txt", text);
    assert!(as_text.err.starts_with("fleeting: games.txt, line 4: X's move 2"), "{}", as_text.err);
    assert!(as_text.out.starts_with("games.txt, line 8\n") && !as_text.succeeded);

    let finished = run("move --opponent club --json games.txt", "\na1a2b1b2c1");
    assert_eq!(
        serde_json::from_str::<Value>(&finished.out).unwrap(),
        json!({ "error": "the game is already over", "file": "games.txt", "line": 2 })
    );
}

#[test]
fn standard_input_says_why_it_cannot_join_lines() {
    let run = run("review -", "1. b3 a1\n2. b2 c1\n3. b1\n");
    assert_eq!(run.err.matches("goes on with the game above it").count(), 2);
    assert!(run.err.starts_with("fleeting: line 2: ") && !run.succeeded, "{}", run.err);
}

#[test]
fn standard_input_may_give_each_position_of_a_game_in_turn() {
    let run = run("analyze --json -", "vanishing:\n1. b3\n1. b3 a1\n1. b3 a1 2. b2");
    let expected = ["vanishing:", "vanishing: b3", "vanishing: b3 a1", "vanishing: b3 a1 b2"];
    assert_eq!(run.answers(), expected);
}

#[test]
fn a_file_that_gives_no_games_is_named_and_the_others_are_still_read() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("empty"), "# Nothing yet\n").unwrap();
    fs::write(folder.path().join("b2"), "a1").unwrap();
    let run = |arguments| run_in(folder.path(), arguments, "c3").answers();
    let answers = run("analyze --json gmaes.txt empty . games.txt ./b2");
    assert_eq!(
        answers[..2],
        ["null: there is no file called gmaes.txt", "null: empty holds no games"]
    );
    assert!(answers[2].contains(". could not be read"));
    assert_eq!(answers[3..], ["vanishing: c3", "vanishing: a1"]);
    assert_eq!(run("analyze --json b2"), ["vanishing: b2"]);
}

#[test]
fn a_match_writes_games_that_agree_with_its_score() {
    let folder = tempdir().unwrap();
    let run = |arguments: &str| run_in(folder.path(), arguments, "mine");
    let play = "match casual club --games 12 --opening 2 --json";
    run("match gentle gentle --games 30 --write-games out");
    let score = run(&format!("{play} --write-games out")).out;
    assert_eq!(score, run(play).out);

    let written = fs::read_to_string(folder.path().join("out")).unwrap();
    let score: Value = serde_json::from_str(&score).unwrap();
    let comments = written.lines().filter(|line| line.starts_with("# Game "));
    let analyses = run("analyze --json out").out;
    assert_eq!(analyses.lines().count(), 12);
    for (comment, analysis) in comments.zip(analyses.lines()) {
        let o_won = comment.contains("lost as X") || comment.contains("won as O");
        assert_eq!(o_won, analysis.contains("o_won"), "{comment}");
    }
    assert_eq!(score["as_o"]["losses"], written.matches("Casual lost as O against Club\n").count());
    assert_eq!(run(&format!("{play} --write-games -")).out, written);
}

#[test]
fn a_match_replaces_no_other_kind_of_file() {
    let folder = tempdir().unwrap();
    let refused = run_in(folder.path(), "match club club --write-games games.txt", "mine");
    assert!(refused.err.contains("was not written by a match") && !refused.succeeded);
    assert_eq!(fs::read_to_string(folder.path().join("games.txt")).unwrap(), "mine");
    assert!(
        run("match club club --write-games no/folder", "").err.contains("could not be written")
    );
}

#[cfg(unix)]
#[test]
fn a_forfeited_game_is_written_as_far_as_it_went() {
    let written = run("match run:exit club --games 1 --write-games -", "").out;
    assert!(written.ends_with("run:exit lost as X against Club, by forfeit\nvanishing:\n"));
}
