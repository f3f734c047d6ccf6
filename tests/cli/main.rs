//! Tests of the command line, which run the built program.

mod answers;
mod journey;
#[cfg(unix)]
mod matches;
mod refusals;
mod saves;
mod special_cells;
mod streams;

use std::{
    io::Write,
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
