//! Runs a program, and tells the engine that it finished only if it really did.

use std::ffi::OsStr;
use std::process::{ExitStatus, Stdio};

use anyhow::{Context, Result, bail};
use pulumi_args_grpc::{Client, Code};
use tokio::process::Command;

use super::compile;
use super::engine::Engine;
use super::messages::{RunRequest, RunResponse};
use super::program::Program;

/// Pulumi's convention for a program that has already reported its failure.
const EXIT_ALREADY_REPORTED: i32 = 32;

/// Everything that the host tells a program. When Pulumi itself runs inside a program, these are the outer one's.
const VARIABLES: [&str; 11] = [
    "PULUMI_MONITOR",
    "PULUMI_ENGINE",
    "PULUMI_PROJECT",
    "PULUMI_STACK",
    "PULUMI_ORGANIZATION",
    "PULUMI_ROOT_DIRECTORY",
    "PULUMI_DRY_RUN",
    "PULUMI_PARALLEL",
    "PULUMI_RUST_COMPLETION_FILE",
    "PULUMI_CONFIG",
    "PULUMI_CONFIG_SECRET_KEYS",
];

/// A command that inherits no deployment, and dies when the call that started it is dropped.
///
/// It stays in the host's process group, which the engine kills even if the host is already dead.
pub fn command(executable: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(executable);
    command.stdin(Stdio::null()).kill_on_drop(true);
    for variable in VARIABLES {
        command.env_remove(variable);
    }
    command
}

pub async fn run(request: RunRequest, engine: &Engine) -> Result<RunResponse> {
    let outcome = try_run(&request, engine).await;
    Ok(outcome.unwrap_or_else(|error| RunResponse { error: format!("{error:#}"), bail: false }))
}

async fn try_run(request: &RunRequest, engine: &Engine) -> Result<RunResponse> {
    let program = Program::new(&request.info)?;
    let (executable, serves_config) =
        tokio::try_join!(compile::executable(&program, engine), serves_config(&request.monitor_address))?;
    let scratch = tempfile::tempdir().context("cannot create a temporary folder")?;
    let completion_mark = scratch.path().join("completed");

    let mut command = command(&executable);
    command
        .args(&request.args)
        .current_dir(&program.directory)
        .env("PULUMI_MONITOR", &request.monitor_address)
        .env("PULUMI_ENGINE", &engine.address)
        .env("PULUMI_PROJECT", &request.project)
        .env("PULUMI_STACK", &request.stack)
        .env("PULUMI_ORGANIZATION", &request.organization)
        .env("PULUMI_ROOT_DIRECTORY", &program.root)
        .env("PULUMI_DRY_RUN", request.dry_run.to_string())
        .env("PULUMI_PARALLEL", request.parallel.to_string())
        .env("PULUMI_RUST_COMPLETION_FILE", &completion_mark);
    // The environment reaches every child process, so it holds config only where there is no other way.
    if !serves_config {
        command.env("PULUMI_CONFIG", serde_json::to_string(&request.config)?);
        command.env("PULUMI_CONFIG_SECRET_KEYS", serde_json::to_string(&request.config_secret_keys)?);
    }
    let status = command.status().await.with_context(|| format!("cannot run {}", executable.display()))?;
    judge(status, completion_mark.exists())
}

/// Whether the program can ask the monitor for its config, which older engines do not offer.
async fn serves_config(monitor: &str) -> Result<bool> {
    match Client::new(monitor)?.call("/pulumirpc.ResourceMonitor/GetDeploymentInfo", ()).await {
        Ok(()) => Ok(true),
        Err(status) if status.code() == Code::Unimplemented => Ok(false),
        Err(status) => bail!("cannot reach the engine's resource monitor: {}", status.message()),
    }
}

fn judge(status: ExitStatus, completed: bool) -> Result<RunResponse> {
    match status.code() {
        Some(0) if completed => Ok(RunResponse::default()),
        Some(0) => bail!(
            "the program exited with status 0 before `pulumi_args::run` had finished, so no resource is deleted; \
             `main` must call `pulumi_args::run`, and nothing may call `std::process::exit` meanwhile"
        ),
        Some(EXIT_ALREADY_REPORTED) => Ok(RunResponse { error: String::new(), bail: true }),
        Some(code) => bail!("the program exited with status {code}"),
        None => bail!("the program was killed by {status}"),
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::PermissionsExt;

    use prost_types::Struct;
    use pulumi_args_grpc::{Call, Server};

    use super::*;
    use crate::host::messages::ProgramInfo;

    #[tokio::test]
    async fn an_engine_that_cannot_serve_config_passes_it_in_the_environment() {
        let old_engine = Server::bind().await.unwrap();
        let address = format!("127.0.0.1:{}", old_engine.port());
        tokio::spawn(old_engine.serve(async |call: Call| call.unimplemented()));
        let folder = tempfile::tempdir().unwrap();
        let script = folder.path().join("program");
        std::fs::write(&script, "#!/bin/sh\necho \"$PULUMI_CONFIG $PULUMI_CONFIG_SECRET_KEYS\" >seen\n").unwrap();
        std::fs::set_permissions(&script, PermissionsExt::from_mode(0o700)).unwrap();

        let root = folder.path().display().to_string();
        let options = Struct { fields: [("binary".to_owned(), "program".into())].into() };
        let request = RunRequest {
            monitor_address: address.clone(),
            config: [("demo:key".to_owned(), "value".to_owned())].into(),
            config_secret_keys: vec!["demo:key".to_owned()],
            info: ProgramInfo {
                root_directory: root.clone(),
                program_directory: root,
                entry_point: ".".to_owned(),
                options: Some(options),
            },
            ..RunRequest::default()
        };
        let response = run(request, &Engine::new(&address).unwrap()).await.unwrap();
        assert!(response.error.contains("before `pulumi_args::run` had finished"), "{response:?}");
        let seen = std::fs::read_to_string(folder.path().join("seen")).unwrap();
        assert_eq!(seen, "{\"demo:key\":\"value\"} [\"demo:key\"]\n");
    }
}
