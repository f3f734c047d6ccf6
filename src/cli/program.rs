//! Somebody else's program as a player. It is given a record on each line, and answers each as
//! `fleeting move --json -` does.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    thread,
    time::Duration,
};

use serde::Deserialize;

use crate::{
    rules::{Cell, Game, RecordError, excerpt},
    text::{MessageId, Phrase, phrase},
};

/// In bytes. It keeps a program that never ends its line from filling the memory.
const LONGEST_ANSWER: u64 = 1 << 16;

pub struct Program {
    command: String,
    move_time: Duration,
    /// One process plays game after game, and is replaced only once it has failed.
    running: Option<Running>,
}

/// Why a program forfeits a game.
pub enum Fault {
    CannotStart(io::Error),
    TooSlow(Duration),
    Ended,
    Unreadable(String),
    OtherRecord,
    Illegal(RecordError),
}

#[derive(Deserialize)]
struct Answer {
    record: Option<Game>,
    cell: String,
}

impl Program {
    pub fn new(command: &str, move_time: Duration) -> Self {
        Self { command: command.into(), move_time, running: None }
    }

    pub fn choose(&mut self, game: &Game) -> Result<Cell, Fault> {
        let running = match self.running.take() {
            Some(running) => running,
            None => Running::start(&self.command).map_err(Fault::CannotStart)?,
        };
        running.questions.send(format!("{game}\n")).map_err(|_| Fault::Ended)?;
        let line = running.answers.recv_timeout(self.move_time).map_err(|error| match error {
            RecvTimeoutError::Timeout => Fault::TooSlow(self.move_time),
            RecvTimeoutError::Disconnected => Fault::Ended,
        })?;
        let cell = read_answer(game, &String::from_utf8_lossy(&line))?;
        self.running = Some(running);
        Ok(cell)
    }
}

fn read_answer(game: &Game, line: &str) -> Result<Cell, Fault> {
    let unreadable = || Fault::Unreadable(excerpt(line.trim()));
    let Answer { record, cell } =
        serde_json::from_str(line.trim_start_matches('\u{feff}')).map_err(|_| unreadable())?;
    // Otherwise a program that printed one line too many would answer every position a move late.
    if record.is_some_and(|record| record != *game) {
        return Err(Fault::OtherRecord);
    }
    let next: Game = format!("{game} {cell}").parse().map_err(Fault::Illegal)?;
    match next.moves().strip_prefix(game.moves()) {
        Some(&[cell]) => Ok(cell),
        _ => Err(unreadable()),
    }
}

impl Fault {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::CannotStart(error) => phrase(MessageId::FaultCannotStart).with("cause", error),
            Self::TooSlow(limit) => {
                phrase(MessageId::FaultTooSlow).with("seconds", limit.as_secs_f64())
            }
            Self::Ended => phrase(MessageId::FaultEnded),
            Self::Unreadable(text) => phrase(MessageId::FaultUnreadable).with("text", text),
            Self::OtherRecord => phrase(MessageId::FaultOtherRecord),
            Self::Illegal(error) => error.phrase(),
        }
    }
}

/// Dropping it ends the process.
struct Running {
    child: Child,
    questions: Sender<String>,
    answers: Receiver<Vec<u8>>,
}

impl Running {
    fn start(command: &str) -> io::Result<Self> {
        let mut child = shell(command).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let mut input = child.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?;
        let mut output = BufReader::new(child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?);
        let (questions, asked) = channel::<String>();
        let (answered, answers) = channel();
        // Either pipe can block for ever, so both are left to a thread that can be given up on.
        thread::spawn(move || {
            for question in asked {
                // A program that has stopped reading may still have answered.
                let _ = input.write_all(question.as_bytes());
                let mut line = Vec::new();
                let length = output.by_ref().take(LONGEST_ANSWER).read_until(b'\n', &mut line);
                if !matches!(length, Ok(1..)) || answered.send(line).is_err() {
                    return;
                }
            }
        });
        Ok(Self { child, questions, answers })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // Killing only the shell would leave whatever it started. Any of these may have ended already.
        let id = self.child.id();
        let kill_all = if cfg!(windows) {
            format!("taskkill /F /T /PID {id}")
        } else {
            format!("kill -s KILL -- -{id}")
        };
        let _ = shell(&kill_all).stdout(Stdio::null()).stderr(Stdio::null()).status();
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[cfg(unix)]
fn shell(command: &str) -> Command {
    use std::os::unix::process::CommandExt;

    let mut shell = Command::new("sh");
    shell.args(["-c", command]).process_group(0);
    shell
}

#[cfg(windows)]
fn shell(command: &str) -> Command {
    use std::os::windows::process::CommandExt;

    let mut shell = Command::new("cmd");
    shell.arg("/C").raw_arg(command);
    shell
}
