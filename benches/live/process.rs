//! Runs the server or the relay as a child process.

use std::{
    io::{BufRead, BufReader},
    net::SocketAddr,
    process::{Child, Command, Stdio},
};

use tempfile::TempDir;

pub struct Process {
    pub address: SocketAddr,
    child: Child,
    data: TempDir,
}

/// Starts the server or the relay, and reads the address that it prints as JSON once it is listening.
fn start(command: &mut Command) -> (Child, SocketAddr) {
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let address = line.split('/').nth(2).unwrap_or_else(|| panic!("{line}")).parse().unwrap();
    (child, address)
}

fn start_server(listen: &str, data: &TempDir) -> (Child, SocketAddr) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fleeting"));
    start(command.args(["serve", "--json", "--listen", listen, "--data"]).arg(data.path()))
}

/// Makes a folder under the target folder, because the system's temporary folder may be in memory.
fn folder_on_disk() -> TempDir {
    TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
}

impl Process {
    pub fn server() -> Self {
        let data = folder_on_disk();
        let (child, address) = start_server("127.0.0.1:0", &data);
        Self { address, child, data }
    }

    pub fn relay() -> Self {
        let (child, address) = start(Command::new(std::env::current_exe().unwrap()).arg("relay"));
        Self { address, child, data: folder_on_disk() }
    }

    fn kill(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }

    pub fn kill_and_restart(&mut self) {
        self.kill();
        self.child = start_server(&self.address.to_string(), &self.data).0;
    }

    pub fn resident_kibibytes(&self) -> u64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        let line = status.lines().find(|line| line.starts_with("VmRSS:")).unwrap();
        line.split_whitespace().nth(1).unwrap().parse().unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}
