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
    rules::{Cell, Game, excerpt},
    text::{MessageId, Phrase, decoded, phrase},
};

/// The limit on one answer, which stops a program that never ends its line from using up memory.
const MAX_ANSWER_BYTES: u64 = 1 << 16;

pub struct Program {
    command: String,
    move_time: Duration,
    /// The same process plays every game. It is restarted only after it has failed.
    process: Option<Process>,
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

    /// An error says why the program forfeits the game.
    pub fn choose(&mut self, game: &Game) -> Result<Cell, Phrase> {
        let process = match self.process.take() {
            Some(process) => process,
            None => Process::start(&self.command)
                .map_err(|error| phrase(MessageId::FaultCannotStart).with("cause", error))?,
        };
        process.records.send(format!("{game}\n")).map_err(|_| phrase(MessageId::FaultEnded))?;
        let line = process.answers.recv_timeout(self.move_time).map_err(|error| match error {
            RecvTimeoutError::Timeout => {
                phrase(MessageId::FaultTooSlow).with("seconds", self.move_time.as_secs_f64())
            }
            RecvTimeoutError::Disconnected => phrase(MessageId::FaultEnded),
        })?;
        let cell = read_answer(game, &line)?;
        self.process = Some(process);
        Ok(cell)
    }
}

fn read_answer(game: &Game, line: &str) -> Result<Cell, Phrase> {
    let unreadable = || phrase(MessageId::FaultUnreadable).with("text", excerpt(line.trim()));
    let Answer { record, cell } = serde_json::from_str(line).map_err(|_| unreadable())?;
    // Without this check, a program that printed an extra line would answer every later position
    // one move late.
    if record.is_some_and(|record| record != *game) {
        return Err(phrase(MessageId::FaultOtherRecord));
    }
    let next = format!("{game} {cell}").parse::<Game>().map_err(|error| error.phrase())?;
    match next.moves().strip_prefix(game.moves()) {
        Some(&[cell]) => Ok(cell),
        _ => Err(unreadable()),
    }
}

/// A running program. Dropping this kills the process.
struct Process {
    child: Child,
    #[cfg(unix)]
    watchdog: Child,
    records: Sender<String>,
    answers: Receiver<String>,
}

impl Process {
    fn start(command: &str) -> io::Result<Self> {
        let mut child = shell(command).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let mut input = child.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?;
        let output = child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?;
        let mut output = BufReader::new(decoded(output));
        let (records, record_receiver) = channel::<String>();
        let (answer_sender, answers) = channel();
        // Either pipe can block for ever, so both are used on a thread that can be abandoned.
        thread::spawn(move || {
            for record in record_receiver {
                // A program that has stopped reading may still have answered.
                let _ = input.write_all(record.as_bytes());
                let mut line = String::new();
                let length = output.by_ref().take(MAX_ANSWER_BYTES).read_line(&mut line);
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
