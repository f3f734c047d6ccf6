//! Runs an external program as a player. The program reads one record per line, and answers each in
//! the same way as `fleeting move --json -`.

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

/// The limit on one answer, which stops a program that never ends its line from using up memory.
const MAX_ANSWER_BYTES: u64 = 1 << 16;

pub struct Program {
    command: String,
    move_time: Duration,
    /// The same process plays every game. It is restarted only after it has failed.
    process: Option<Process>,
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
        Self { command: command.into(), move_time, process: None }
    }

    pub fn choose(&mut self, game: &Game) -> Result<Cell, Fault> {
        let process = match self.process.take() {
            Some(process) => process,
            None => Process::start(&self.command).map_err(Fault::CannotStart)?,
        };
        process.records.send(format!("{game}\n")).map_err(|_| Fault::Ended)?;
        let line = process.answers.recv_timeout(self.move_time).map_err(|error| match error {
            RecvTimeoutError::Timeout => Fault::TooSlow(self.move_time),
            RecvTimeoutError::Disconnected => Fault::Ended,
        })?;
        let cell = read_answer(game, &String::from_utf8_lossy(&line))?;
        self.process = Some(process);
        Ok(cell)
    }
}

fn read_answer(game: &Game, line: &str) -> Result<Cell, Fault> {
    let unreadable = || Fault::Unreadable(excerpt(line.trim()));
    let Answer { record, cell } =
        serde_json::from_str(line.trim_start_matches('\u{feff}')).map_err(|_| unreadable())?;
    // Without this check, a program that printed an extra line would answer every later position
    // one move late.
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

/// A running program. Dropping this kills the process.
struct Process {
    child: Child,
    #[cfg(unix)]
    watchdog: Child,
    records: Sender<String>,
    answers: Receiver<Vec<u8>>,
}

impl Process {
    fn start(command: &str) -> io::Result<Self> {
        let mut child = shell(command).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let mut input = child.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?;
        let mut output = BufReader::new(child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?);
        let (records, record_receiver) = channel::<String>();
        let (answer_sender, answers) = channel();
        // Either pipe can block for ever, so both are used on a thread that can be abandoned.
        thread::spawn(move || {
            for record in record_receiver {
                // A program that has stopped reading may still have answered.
                let _ = input.write_all(record.as_bytes());
                let mut line = Vec::new();
                let length = output.by_ref().take(MAX_ANSWER_BYTES).read_until(b'\n', &mut line);
                if !matches!(length, Ok(1..)) || answer_sender.send(line).is_err() {
                    return;
                }
            }
        });
        Ok(Self {
            #[cfg(unix)]
            watchdog: start_watchdog(&child)?,
            child,
            records,
            answers,
        })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Killing only the shell would leave its children running, so the whole group is killed.
        // Errors are ignored because any of the processes may have exited already.
        cfg_select! {
            unix => {
                // Waiting closes the watchdog's input first.
                let _ = self.watchdog.wait();
            }
            _ => {
                let mut kill_all = shell(&format!("taskkill /F /T /PID {}", self.child.id()));
                let _ = kill_all.stdout(Stdio::null()).stderr(Stdio::null()).status();
            }
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Starts a shell that kills the process group of `program` as soon as its own input closes. That also
/// happens when Fleeting is interrupted or killed, and so never gets to drop the program.
#[cfg(unix)]
fn start_watchdog(program: &Child) -> io::Result<Child> {
    let mut watchdog = shell(&format!("read -r line; kill -s KILL -- -{}", program.id()));
    watchdog.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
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
