//! Finds the processes that descend from a sandbox, by a variable that only they have. Needs Linux's `/proc`.

use std::fs;
use std::path::Path;

use rustix::process::{Pid, Signal, kill_process};

/// A live process.
#[derive(Debug)]
pub struct Process {
    id: Pid,
    /// The file name that it was started by.
    pub name: String,
}

impl Process {
    /// Sends a signal, unless the process has ended meanwhile.
    pub fn signal(&self, signal: Signal) {
        let _ = kill_process(self.id, signal);
    }
}

pub(crate) fn with_variable(name: &str, value: &Path) -> Vec<Process> {
    let wanted = format!("{name}={}", value.display());
    let found = fs::read_dir("/proc").unwrap().flatten().filter_map(|entry| {
        let id = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let variables = fs::read(entry.path().join("environ")).ok()?;
        variables.split(|byte| *byte == 0).find(|variable| *variable == wanted.as_bytes())?;
        let arguments = fs::read_to_string(entry.path().join("cmdline")).ok()?;
        Some(Process { id, name: arguments.split('\0').next()?.rsplit('/').next()?.to_owned() })
    });
    found.collect()
}
