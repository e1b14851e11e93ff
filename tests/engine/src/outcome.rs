//! A command while it runs, and what it left.

use std::fs;
use std::process::{Child, Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::NamedTempFile;

/// Long enough for a cold build on a busy machine. It is here to turn a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(15 * 60);

/// A command that has started. It writes to files, so a process that it leaves behind cannot block the test.
pub struct Running {
    child: Child,
    shown: String,
    stdout: NamedTempFile,
    stderr: NamedTempFile,
}

/// A command that has ended. Its checks panic with all that it printed.
pub struct Outcome {
    /// How it ended.
    pub status: ExitStatus,
    /// Its standard output.
    pub stdout: String,
    /// Its standard output, and then its standard error.
    pub text: String,
    shown: String,
}

/// Whether `condition` came to hold within `patience`.
#[must_use]
pub fn wait_until(patience: Duration, mut condition: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while !condition() {
        if start.elapsed() > patience {
            return false;
        }
        thread::sleep(Duration::from_millis(10));
    }
    true
}

impl Running {
    pub(crate) fn start(command: &mut Command) -> Self {
        let words = [command.get_program()].into_iter().chain(command.get_args());
        let shown = words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
        let (stdout, stderr) = (NamedTempFile::new().unwrap(), NamedTempFile::new().unwrap());
        let child = command.stdout(stdout.reopen().unwrap()).stderr(stderr.reopen().unwrap()).spawn();
        Self { child: child.unwrap_or_else(|error| panic!("cannot start `{shown}`: {error}")), shown, stdout, stderr }
    }

    /// All that it has printed so far.
    pub fn text(&self) -> String {
        read(&self.stdout) + &read(&self.stderr)
    }

    /// Waits until it has printed `text`, which it must do before it ends.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        let _ = wait_until(PATIENCE, || self.has_ended() || self.text().contains(text));
        assert!(self.text().contains(text), "`{}` never said `{text}`:\n{}", self.shown, self.text());
    }

    /// Sends it a signal.
    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    /// Waits for its end.
    #[track_caller]
    pub fn finish(mut self) -> Outcome {
        assert!(wait_until(PATIENCE, || self.has_ended()), "`{}` hangs:\n{}", self.shown, self.text());
        Outcome { status: self.child.wait().unwrap(), stdout: read(&self.stdout), text: self.text(), shown: self.shown }
    }

    fn has_ended(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }
}

fn read(file: &NamedTempFile) -> String {
    String::from_utf8_lossy(&fs::read(file.path()).unwrap()).into_owned()
}

impl Outcome {
    /// Checks that it exited with 0.
    #[track_caller]
    pub fn succeeds(self) -> Self {
        let holds = self.status.success();
        self.check(holds, "succeed")
    }

    /// Checks that it did not exit with 0.
    #[track_caller]
    pub fn fails(self) -> Self {
        let holds = !self.status.success();
        self.check(holds, "fail")
    }

    /// Checks that it printed `text`.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        let holds = self.text.contains(text);
        self.check(holds, &format!("say `{text}`"))
    }

    /// Checks that it did not print `text`.
    #[track_caller]
    pub fn never_says(self, text: &str) -> Self {
        let holds = !self.text.contains(text);
        self.check(holds, &format!("not say `{text}`"))
    }

    #[track_caller]
    fn check(self, holds: bool, expectation: &str) -> Self {
        assert!(holds, "`{}` should {expectation} ({}):\n{:.20000}", self.shown, self.status, self.text);
        self
    }
}
