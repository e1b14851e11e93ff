//! The language host as `cargo install` builds it: its own commands, and those of the Pulumi CLI that call it.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use engine_tests::{Knobs, Sandbox, engine_file};
use serde_json::{Value, json};

use super::sdk::CONTAINER;
use super::{Contender, Entry, Row, Trial};
use crate::measure::{self, Usage};
use crate::project::{self, checkout};

const LOAD_BALANCER: &str = "azure-native:containerservice:LoadBalancer";

pub fn rows() -> Vec<Row> {
    let preview = [("prebuilt binary", true), ("cargo project", false)].map(|(label, prebuilt)| Entry {
        contender: Contender::Ours,
        label: label.into(),
        prepare: Box::new(move || preview(prebuilt)),
    });
    vec![
        Row::growing("tool-generate", "Generating an SDK", 3, "modules of 663 types", generate),
        Row::growing("tool-check", "Checking declarations against a schema", 3, "modules of 663 types", check),
        Row::growing("tool-convert", "`pulumi convert`, with the CLI's time", 100, "resources", convert),
        Row::growing("tool-import", "`pulumi import`, with the CLI's time", 40, "resources", import),
        Row {
            name: "tool-preview".into(),
            work: "`pulumi preview` with nothing to rebuild, with the CLI's time".into(),
            entries: preview.into(),
        },
    ]
}

fn cargo(arguments: &[&str]) -> Result<()> {
    measure::run(measure::command(env!("CARGO"))?.args(arguments).current_dir(checkout())).map(drop)
}

fn host() -> Result<PathBuf> {
    let target = project::scratch()?.join("host");
    cargo(&["build", "--release", "--package=pulumi-language-rust", &format!("--target-dir={}", target.display())])?;
    Ok(target.join("release/pulumi-language-rust"))
}

/// A folder whose `schema.json` has gcp's `container` module under this many names.
fn schema_folder(modules: usize) -> Result<PathBuf> {
    let mut schema: Value = serde_json::from_str(CONTAINER)?;
    for index in 1..modules {
        let copy: Value =
            serde_json::from_str(&CONTAINER.replace("gcp:container/", &format!("gcp:container{index}/")))?;
        for section in ["resources", "functions", "types"] {
            let entries = copy[section].as_object().context("a section is missing")?;
            entries.iter().for_each(|(token, entry)| schema[section][token] = entry.clone());
        }
    }
    let folder = project::scratch()?.join(format!("schema-{modules}"));
    project::write(&folder.join("schema.json"), &schema.to_string())?;
    Ok(folder)
}

fn generate(modules: usize) -> Result<Trial> {
    let (host, folder) = (host()?, schema_folder(modules)?);
    Ok(Box::new(move || {
        if folder.join("sdks").exists() {
            fs::remove_dir_all(folder.join("sdks"))?;
        }
        Ok(measure::run(measure::command(&host)?.args(["generate", "schema.json"]).current_dir(&folder))?.0)
    }))
}

fn check(modules: usize) -> Result<Trial> {
    generate(modules)?()?;
    let (host, folder) = (host()?, schema_folder(modules)?);
    let arguments = ["check", "--complete", "schema.json", "sdks/gcp/src"];
    Ok(Box::new(move || Ok(measure::run(measure::command(&host)?.args(arguments).current_dir(&folder))?.0)))
}

fn sandbox() -> Result<Sandbox> {
    cargo(&["build", "--package=engine-tests"])?;
    let mut sandbox = Sandbox::new();
    sandbox.install("pulumi-language-rust", &host()?);
    // Otherwise the engine writes the whole state after every step.
    sandbox.set("PULUMI_SKIP_CHECKPOINTS", "true");
    Ok(sandbox)
}

fn new_project(sandbox: &Sandbox) {
    let template = checkout().join("templates/azure-rust").display().to_string();
    sandbox.pulumi(["new", &template, "--yes", "--name=demo", "--stack=dev"]).succeeds();
}

fn pulumi(sandbox: &Sandbox, arguments: &[&str]) -> Result<Usage> {
    let mut command = sandbox.command(std::env::current_exe()?);
    command.arg(measure::LAUNCH).arg(engine_file("pulumi")).arg("--non-interactive").args(arguments);
    Ok(measure::run(&mut command)?.0)
}

fn inputs(index: usize) -> Value {
    json!({
        "name": format!("lb-{index}"),
        "primaryAgentPoolName": "agentpool1",
        "resourceGroupName": "rg1",
        "resourceName": "clustername1",
        "nodeSelector": { "matchExpressions": [{ "key": "zone", "operator": "In", "values": ["1", "2"] }] },
    })
}

fn convert(resources: usize) -> Result<Trial> {
    let resource = |index| {
        let inputs = inputs(index);
        let lines = inputs.as_object().into_iter().flatten().map(|(name, value)| format!("  {name} = {value}\n"));
        format!("resource \"lb{index}\" \"{LOAD_BALANCER}\" {{\n{}}}\n", lines.collect::<String>())
    };
    let sandbox = sandbox()?;
    sandbox.write("main.pp", (0..resources).map(resource).collect::<String>());
    Ok(Box::new(move || {
        pulumi(&sandbox, &["convert", "--from=pcl", "--language=rust", "--generate-only", "--out=../out"])
    }))
}

fn import(resources: usize) -> Result<Trial> {
    let mut sandbox = sandbox()?;
    let existing = (0..resources).map(|index| (format!("id-{index}"), inputs(index))).collect();
    sandbox.set_knobs(Knobs { existing, ..Knobs::default() });
    new_project(&sandbox);
    let listed = (0..resources)
        .map(|index| json!({ "type": LOAD_BALANCER, "name": format!("lb{index}"), "id": format!("id-{index}") }));
    sandbox.write("import.json", json!({ "resources": Vec::from_iter(listed) }).to_string());
    let mut run = 0;
    Ok(Box::new(move || {
        run += 1;
        sandbox.pulumi(["stack", "init", &format!("run{run}")]).succeeds();
        pulumi(&sandbox, &["import", "--yes", "--skip-preview", "--file=import.json"])
    }))
}

fn preview(prebuilt: bool) -> Result<Trial> {
    let mut sandbox = sandbox()?;
    sandbox.unset("CARGO_TARGET_DIR");
    new_project(&sandbox);
    sandbox.pulumi(["preview"]).succeeds();
    if prebuilt {
        sandbox.write_project("binary: target/debug/demo");
    }
    Ok(Box::new(move || pulumi(&sandbox, &["preview"])))
}
