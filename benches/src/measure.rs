//! The CPU time and peak memory of a process and its descendants.
//!
//! A child's peak counts from the size of the process that started it. So a measured command is started by a launcher:
//! a fresh, small copy of this program, which reports what its one child used.

use std::env;
use std::ffi::OsStr;
use std::process::{self, Command, Stdio};

use anyhow::{Context, Result, ensure};
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;

pub const LAUNCH: &str = "--launch";
const PEAK_UNITS_PER_MEBIBYTE: f64 = if cfg!(target_os = "macos") { 1024.0 * 1024.0 } else { 1024.0 };

#[derive(Clone, Copy)]
pub struct Usage {
    /// User and system time.
    pub seconds: f64,
    /// The resident size of the largest process.
    pub mebibytes: f64,
}

impl Usage {
    pub fn median(samples: &[Self]) -> Self {
        let middle = |figure: fn(&Self) -> f64| {
            let mut figures: Vec<f64> = samples.iter().map(figure).collect();
            figures.sort_by(f64::total_cmp);
            figures[(figures.len() - 1) / 2].midpoint(figures[figures.len() / 2])
        };
        Self { seconds: middle(|usage| usage.seconds), mebibytes: middle(|usage| usage.mebibytes) }
    }
}

/// A command for [`run`], which finds no engine unless it is given one.
pub fn command(program: impl AsRef<OsStr>) -> Result<Command> {
    let mut command = Command::new(env::current_exe()?);
    command.arg(LAUNCH).arg(program);
    for (name, _) in env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("PULUMI_")) {
        command.env_remove(name);
    }
    Ok(command)
}

/// What the command used, and its standard error. It must succeed.
pub fn run(command: &mut Command) -> Result<(Usage, String)> {
    let output = command.output()?;
    let errors = String::from_utf8_lossy(&output.stderr).into_owned();
    ensure!(output.status.success(), "{:?} failed:\n{errors}", Vec::from_iter(command.get_args().skip(1)));
    let (seconds, mebibytes) = serde_json::from_slice(&output.stdout)?;
    Ok((Usage { seconds, mebibytes }, errors))
}

/// Returns only if this process is not a launcher.
pub fn act_as_launcher_if_asked() -> Result<()> {
    let arguments: Vec<_> = env::args_os().collect();
    let [_, first, program, arguments @ ..] = &arguments[..] else { return Ok(()) };
    if first != LAUNCH {
        return Ok(());
    }
    let status = Command::new(program).args(arguments).stdout(Stdio::null()).status();
    let status = status.with_context(|| format!("cannot start {}", program.display()))?;
    ensure!(status.success(), "{status}");
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let seconds = (usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6;
    println!("{}", serde_json::json!([seconds, usage.max_rss() as f64 / PEAK_UNITS_PER_MEBIBYTE]));
    process::exit(0)
}
