//! The load balancer program: building it, building it again, and running it.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use prost_types::value::Kind;
use prost_types::{Struct, Value};
use pulumi_args_wire::Journal;

use super::Contender::{self, Gestalt, Go, Ours};
use super::{Row, Trial};
use crate::project::{self, Profile, Project};
use crate::{measure, monitor};

const REGISTRATIONS: usize = 10_000;
const GO_MODULE: &str = "module bench\n\ngo 1.25\n\nrequire github.com/pulumi/pulumi/sdk/v3 v3.277.0\n";
/// What the feature `azure-native` gives.
const MEMBERS: &[&str] = &[
    "containerservice:LoadBalancer",
    "containerservice:getLoadBalancer",
    "machinelearningcompute:OperationalizationCluster",
    "resources:ResourceGroup",
];

pub fn rows() -> Vec<Row> {
    let rebuild_row = |name, work, count, per_function| {
        Row::comparing(name, work, &[Ours, Gestalt], move |who| rebuild(who, count, per_function))
    };
    let register_row =
        |name, work, profile| Row::comparing(name, work, &[Ours, Gestalt, Go], move |who| register(who, profile));
    vec![
        Row::comparing("cold-build", "Cold debug build of the load balancer program", &[Ours, Gestalt], cold_build),
        rebuild_row("rebuild-small", "Rebuild after a one-line edit, 10 resources", 10, 10),
        rebuild_row("rebuild-medium", "The same, 100 resources in one function", 100, 100),
        rebuild_row("rebuild-large", "The same, 1,000 resources in functions of 10", 1_000, 10),
        rebuild_row("rebuild-flat", "The same, 1,000 resources in one function", 1_000, 1_000),
        register_row("register-debug", "Registering 10,000 load balancers, debug build", Profile::Debug),
        register_row("register-release", "Registering 10,000 load balancers, release build", Profile::Release),
    ]
}

fn source(contender: Contender) -> &'static str {
    match contender {
        Ours => include_str!("../../programs/load_balancers.rs"),
        Go => include_str!("../../programs/load_balancers.go"),
        _ => include_str!("../../programs/gestalt.rs"),
    }
}

fn project(contender: Contender, name: &str, source: &str) -> Result<Project> {
    match contender {
        Ours => Project::ours_on_azure(name, source, ""),
        _ => Project::gestalt(
            name,
            "main.rs",
            source,
            &pulumi_args_codegen::cut(&project::schema("azure-native")?, MEMBERS)?,
        ),
    }
}

fn cold_build(contender: Contender) -> Result<Trial> {
    let project = project(contender, "load_balancers", source(contender))?;
    project.cargo(&["fetch"])?;
    Ok(Box::new(move || project.build_cold()))
}

/// The program with its loop written out, `per_function` resources to a function, and the middle one edited.
fn written_out(source: &str, count: usize, per_function: usize, edit: usize) -> Result<String> {
    let (before, rest) = source.split_once("        for index in ").context("no loop")?;
    let (body, after) =
        rest.split_once("{\n").and_then(|(_, rest)| rest.split_once("\n        }\n")).context("no body")?;
    let resource = |index: usize| {
        let pool = format!("agentpool{}", if index == count / 2 { edit } else { 0 });
        format!("{{\n{}\n}}\n", body.replace("{index}", &index.to_string()).replace("agentpool1", &pool))
    };
    let [context, group, state] = match source.contains("pulumi_gestalt_rust") {
        true => ["&pulumi_gestalt_rust::Context", "resource_group::ResourceGroupResult", "pulumi_gestalt_rust::Output"],
        false => ["&pulumi_args::Context", "ResourceGroup", "pulumi_args::Output"],
    };
    let (mut calls, mut functions) = (String::new(), String::new());
    for first in (0..count).step_by(per_function) {
        let resources: String = (first..first + per_function).map(resource).collect();
        calls += &format!("state = part{first}(&ctx, &group);\n");
        functions += &format!(
            "fn part{first}(ctx: {context}, group: &{group}) -> Option<{state}<String>> {{\n\
             let mut state;\n{resources}state\n}}\n"
        );
    }
    Ok(format!("#![allow(unused_assignments)]\n{before}{calls}{after}{functions}"))
}

fn rebuild(contender: Contender, count: usize, per_function: usize) -> Result<Trial> {
    let text = move |edit| written_out(source(contender), count, per_function, edit);
    let project = project(contender, &format!("written_out_{count}_{per_function}"), &text(0)?)?;
    project.build(Profile::Debug)?;
    let mut edit = 0;
    Ok(Box::new(move || {
        edit += 1;
        project.compile_saved("build", &text(edit)?)
    }))
}

fn register(contender: Contender, profile: Profile) -> Result<Trial> {
    let program = match contender {
        Go => build_go().context("Go must be installed, or left out with --only")?,
        _ => project(contender, "load_balancers", source(contender))?.build(profile)?,
    };
    Ok(Box::new(move || {
        let (usage, journal) = monitor::run(measure::command(&program)?.arg(REGISTRATIONS.to_string()))?;
        check_registrations(&journal).map(|()| usage)
    }))
}

fn build_go() -> Result<PathBuf> {
    let folder = project::scratch()?.join("go");
    project::write(&folder.join("go.mod"), GO_MODULE)?;
    project::write(&folder.join("main.go"), source(Go))?;
    measure::run(measure::command("go")?.args(["build", "-mod=mod", "-o", "program"]).current_dir(&folder))?;
    Ok(folder.join("program"))
}

/// Every contender must have sent every resource, with the same inputs.
fn check_registrations(journal: &Journal) -> Result<()> {
    let expected =
        ["kubernetes", "zone", "In", "1", "2", "tier=edge", "agentpool1", monitor::GROUP_NAME, "clustername1"];
    let sent: Vec<_> = journal.resources.iter().filter(|resource| resource.name.starts_with("lb-")).collect();
    ensure!(sent.len() == REGISTRATIONS, "the program registered {} load balancers", sent.len());
    for resource in sent {
        ensure!(texts_of(&resource.object) == expected, "{} has the inputs {:?}", resource.name, resource.object);
    }
    Ok(())
}

/// The text in an object at any depth, in the order of its keys.
fn texts_of(object: &Struct) -> Vec<&str> {
    fn texts(value: &Value) -> Vec<&str> {
        match &value.kind {
            Some(Kind::StringValue(text)) => vec![text],
            Some(Kind::ListValue(list)) => list.values.iter().flat_map(texts).collect(),
            Some(Kind::StructValue(object)) => texts_of(object),
            _ => Vec::new(),
        }
    }
    object.fields.values().flat_map(texts).collect()
}
