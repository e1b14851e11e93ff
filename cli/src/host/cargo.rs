//! Runs cargo, and passes on what it says while it works.

use std::ffi::OsStr;
use std::path::Path;
use std::process::{ExitStatus, Stdio};

use anyhow::{Context, Result, ensure};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, BufReader};
use tokio::process::{Child, ChildStderr, Command};

use super::engine::Engine;
use super::run;

/// A cargo command that has not started yet.
pub struct Cargo(Command);

/// A running cargo, which is killed when dropped.
pub struct Running {
    child: Child,
    stderr: tokio::io::Split<BufReader<ChildStderr>>,
    stdout: tokio::task::JoinHandle<std::io::Result<String>>,
}

impl Cargo {
    /// Running in the project's folder makes its `rust-toolchain.toml` and `.cargo/config.toml` count.
    pub fn new(directory: &Path, subcommand: &str) -> Self {
        let mut command = run::command("cargo");
        command.current_dir(directory).args(["--color=never", subcommand]).env("CARGO_TERM_PROGRESS_WHEN", "never");
        Self(command)
    }

    pub fn args(mut self, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        self.0.args(arguments);
        self
    }

    /// Adds `--name=value` for each value. In this form no value can be taken for a flag.
    pub fn option(self, name: &str, values: impl IntoIterator<Item: AsRef<str>>) -> Self {
        self.args(values.into_iter().map(|value| format!("--{name}={}", value.as_ref())))
    }

    pub fn start(mut self) -> Result<Running> {
        let mut child = self.0.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().context(
            "cannot start `cargo`; install Rust from https://rustup.rs, \
             or name a prebuilt program with the runtime option `binary`",
        )?;
        let stderr = BufReader::new(child.stderr.take().expect("stderr is piped")).split(b'\n');
        let mut pipe = child.stdout.take().expect("stdout is piped");
        let stdout = tokio::spawn(async move {
            let mut text = String::new();
            pipe.read_to_string(&mut text).await.map(|_| text)
        });
        Ok(Running { child, stderr, stdout })
    }

    /// Returns what cargo prints. Its complaints become the error, if it fails.
    pub async fn output(self, engine: &Engine) -> Result<String> {
        let mut running = self.start()?;
        let mut complaints = String::new();
        while let Some(line) = running.next_complaint(engine).await? {
            complaints += &(line + "\n");
        }
        let (status, stdout) = running.finish().await?;
        ensure!(status.success(), "cargo failed ({status}):\n{}", complaints.trim_end());
        Ok(stdout)
    }
}

impl Running {
    /// The next line that cargo writes for people.
    pub async fn next_line(&mut self) -> Result<Option<String>> {
        let line = self.stderr.next_segment().await.context("cannot read cargo's messages")?;
        Ok(line.map(|line| String::from_utf8_lossy(&line).into_owned()))
    }

    /// The next line of a warning or error. Progress before it is shown as the engine's status line.
    pub async fn next_complaint(&mut self, engine: &Engine) -> Result<Option<String>> {
        while let Some(line) = self.next_line().await? {
            match progress_verb(&line) {
                None => return Ok(Some(line)),
                // A preview with nothing to build says nothing.
                Some("Finished") => {}
                Some(_) => engine.show_progress(line.trim()).await,
            }
        }
        Ok(None)
    }

    /// Waits for the exit status and the standard output.
    pub async fn finish(mut self) -> Result<(ExitStatus, String)> {
        Ok((self.child.wait().await?, self.stdout.await?.context("cannot read cargo's output")?))
    }
}

/// Cargo's status lines start with a capitalized verb that ends in column 12.
fn progress_verb(line: &str) -> Option<&str> {
    let (head, rest) = line.split_at_checked(12)?;
    let verb = head.trim_start();
    let is_verb = verb.starts_with(|first: char| first.is_ascii_uppercase())
        && verb.chars().all(|letter| letter.is_ascii_alphabetic());
    (is_verb && rest.starts_with(' ')).then_some(verb)
}

#[cfg(test)]
mod tests {
    use super::progress_verb;

    #[test]
    fn tells_progress_from_diagnostics() {
        assert_eq!(progress_verb("   Compiling serde v1.0.0"), Some("Compiling"));
        assert_eq!(progress_verb(" Downloading crates ..."), Some("Downloading"));
        for line in ["error[E0425]: cannot find value", "12 |     Foo ::new()", "Caused by:", "", "           é x"] {
            assert_eq!(progress_verb(line), None, "{line}");
        }
    }
}
