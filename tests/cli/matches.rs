//! Tests of `match` with a program as a player.

use std::io::{BufRead, BufReader, Read};

use super::*;

fn match_against(command: &str, flags: &str) -> Run {
    let mut program = Command::new(env!("CARGO_BIN_EXE_fleeting"));
    program.args(["match", &format!("run:{command}"), "novice", "--json"]).args(flags.split(' '));
    let output = program.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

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
fn a_program_does_not_outlive_a_match_that_is_killed() {
    // The program gets its first record only once the match has fully started it.
    let program = "run:read record; echo started >&2; sleep 30; echo survived >&2";
    let mut command = Command::new(env!("CARGO_BIN_EXE_fleeting"));
    command.args(["match", program, "novice", "--move-time", "60"]);
    let mut running = command.stderr(Stdio::piped()).spawn().unwrap();
    let (mut errors, mut text) = (BufReader::new(running.stderr.take().unwrap()), String::new());
    errors.read_line(&mut text).unwrap();
    running.kill().unwrap();
    running.wait().unwrap();
    errors.read_to_string(&mut text).unwrap();
    assert_eq!(text, "started\n");
}
