//! Runs the `l1` and `l2` tests of Pulumi's conformance suite, or those that are named. See `.ci/conformance`.

mod messages;
mod overrides;

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, ExitCode, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use engine_tests::{Sandbox, built_binary, checkout, engine_file, target_folder};
use futures_util::{StreamExt, stream};
use pulumi_args_grpc::Client;

use self::messages::{Prepare, Prepared, Ran, Run, Texts};

const FAMILIES: [&str; 2] = ["l1-", "l2-"];
const SKIPPED: [(&str, &str); 1] = [("l2-resource-asset-archive", "the engine downloads its assets from the internet")];
/// Cargo builds one project at a time in a shared folder, so more would only wait.
const AT_ONCE: usize = 2;

/// A server that prints its address or port first, and ends when this is dropped.
struct Server(Child, String);

impl Server {
    fn start(command: &mut Command, log: &Path) -> Result<Self> {
        let mut server = Self(command.stdout(Stdio::piped()).stderr(File::create(log)?).spawn()?, String::new());
        BufReader::new(server.0.stdout.as_mut().context("no output")?).read_line(&mut server.1)?;
        ensure!(!server.1.is_empty(), "a server did not start; see {}", log.display());
        Ok(server)
    }

    fn address(&self) -> String {
        format!("127.0.0.1:{}", self.1.trim().rsplit(':').next().unwrap_or_default())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<ExitCode> {
    let results = target_folder().join("tmp/conformance");
    if results.exists() {
        fs::remove_dir_all(&results)?;
    }
    fs::create_dir_all(&results)?;
    let mut sandbox = Sandbox::new();
    // The suite insists on snapshots. This has it write them, and they are kept with the results to be read.
    sandbox.set("PULUMI_ACCEPT", "1");
    // A warning in an SDK, a converted program or an override fails its test.
    sandbox.set("RUSTFLAGS", "-D warnings").set("CARGO_TARGET_DIR", target_folder().join("tmp/conformance-builds"));
    let runner = Server::start(&mut sandbox.command(engine_file("pulumi-test-language")), &results.join("runner.log"))?;
    let mut host = sandbox.command(built_binary("host-under-test"));
    let host = Server::start(host.arg(runner.address()), &results.join("host.log"))?;

    let client = Client::new(&runner.address())?;
    let listed: Texts = client.call(messages::LIST, ()).await?;
    let tests = select(listed.texts, std::env::args().skip(1).collect())?;
    let prepare = Prepare {
        language: "rust".into(),
        host_address: host.address(),
        snapshot_directory: results.join("generated").display().to_string(),
        // Outside the checkout, whose workspace would claim the projects.
        temporary_directory: sandbox.path("suite").display().to_string(),
        runtime_directory: checkout().join("runtime").display().to_string(),
        runtime_version: env!("CARGO_PKG_VERSION").into(),
        overrides: overrides::lay_out(&sandbox.path("overrides"))?,
    };
    let prepared: Prepared = client.call(messages::PREPARE, prepare).await?;

    let outcomes = stream::iter(&tests).map(|test| run(&client, &prepared.token, test)).buffer_unordered(AT_ONCE);
    let outcomes: Vec<Outcome> = outcomes.collect().await;
    let count = |wanted| outcomes.iter().filter(|outcome| **outcome == wanted).count();
    let [passed, failed, skipped] = [Outcome::Passed, Outcome::Failed, Outcome::Skipped].map(count);
    println!("Generated code, and host.log with the compiler's messages, are in {}", results.display());
    println!("{passed} passed, {failed} failed, {skipped} skipped");
    Ok(if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn select(mut all: Vec<String>, named: Vec<String>) -> Result<Vec<String>> {
    for name in &named {
        ensure!(all.contains(name), "the suite has no test `{name}`");
    }
    all.retain(|name| FAMILIES.iter().any(|family| name.starts_with(family)));
    all.sort();
    Ok(if named.is_empty() { all } else { named })
}

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Passed,
    Failed,
    Skipped,
}

async fn run(client: &Client, token: &str, test: &str) -> Outcome {
    if let Some((_, reason)) = SKIPPED.iter().find(|(name, _)| *name == test) {
        println!("skip {test}: {reason}");
        return Outcome::Skipped;
    }
    let start = Instant::now();
    let ran = client.call(messages::RUN, Run { token: token.into(), test: test.into() }).await;
    let ran = ran.unwrap_or_else(|status| Ran { messages: vec![status.message().into()], ..Ran::default() });
    println!("{} {test} ({:.1} s)", if ran.success { "ok  " } else { "FAIL" }, start.elapsed().as_secs_f64());
    if ran.success {
        return Outcome::Passed;
    }
    let streams = [ran.stdout, ran.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    for line in ran.messages.iter().chain(&streams).flat_map(|text| text.lines()) {
        println!("    {line:.500}");
    }
    Outcome::Failed
}
