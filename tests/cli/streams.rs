//! Tests of reading standard input, and of pipes that close.

use std::io::{BufRead, BufReader};

use super::*;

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
