//! `cargo check` of the same structs under each builder derive.

use anyhow::{Context, Result, ensure};
use pulumi_args_codegen::{NoOtherPackages, Schema, declarations};

use super::Contender::{self, Bon, DeriveBuilder, NoBuilder, Ours, TypedBuilder};
use super::{Row, Trial};
use crate::project::{self, Project};

const CONTENDERS: &[Contender] = &[Ours, Bon, TypedBuilder, DeriveBuilder, NoBuilder];
const ARGS_DERIVE: &str = "#[derive(Clone, Debug, PulumiArgs)]";

pub fn rows() -> Vec<Row> {
    let row = |name: &'static str, work, structs: fn() -> Result<String>| {
        Row::comparing(name, work, CONTENDERS, move |contender| prepare(name, contender, &structs()?))
    };
    vec![
        row("derive-real", "`cargo check` of 339 real input structs", real),
        row("derive-wide", "`cargo check` of a real struct of 221 fields", wide),
        row("derive-required", "`cargo check` of 20 structs of 21 required fields", required),
    ]
}

/// The input structs and enums that these members of a provider use, as the generator prints them.
fn inputs(provider: &str, members: &[&str]) -> Result<String> {
    let all = declarations(&Schema::parse(&project::schema(provider)?)?, &mut NoOtherPackages, members)?;
    let wanted = all.split("\n\n").filter(|item| item.contains(ARGS_DERIVE) || item.contains("PulumiEnum)]"));
    Ok(wanted.map(|item| format!("{item}\n\n")).collect())
}

fn real() -> Result<String> {
    let structs = inputs("gcp", &["container:Cluster", "container:NodePool"])?
        + &inputs("azure-native", &["containerservice:LoadBalancer"])?;
    let count = structs.matches(ARGS_DERIVE).count();
    ensure!(count == 339, "the schemas now give {count} structs");
    Ok(structs)
}

fn wide() -> Result<String> {
    let structs = inputs("gcp", &["pulumi:providers:gcp"])?;
    let count = structs.split("\n\n").map(|item| item.matches("\n    pub ").count()).max().context("no structs")?;
    ensure!(count == 221, "the provider now has {count} inputs");
    Ok(structs)
}

fn required() -> Result<String> {
    let fields: String = (0..21).map(|index| format!("    pub field{index}: Output<String>,\n")).collect();
    Ok((0..20).map(|index| format!("{ARGS_DERIVE}\npub struct Shape{index}Args {{\n{fields}}}\n\n")).collect())
}

/// How a peer is asked for what ours always gives: setters that convert, and optional fields that may be left out.
struct Peer {
    dependency: &'static str,
    on_struct: &'static str,
    on_optional_field: &'static str,
}

fn peer(contender: Contender) -> Option<Peer> {
    let (dependency, on_struct, on_optional_field) = match contender {
        Bon => ("bon = \"=3.11.0\"", "#[derive(Clone, Debug, bon::Builder)] #[builder(on(_, into))]", ""),
        TypedBuilder => (
            "typed-builder = \"=0.23.2\"",
            "#[derive(Clone, Debug, typed_builder::TypedBuilder)] #[builder(field_defaults(setter(into)))]",
            "#[builder(default, setter(strip_option))]",
        ),
        DeriveBuilder => (
            "derive_builder = \"=0.20.2\"",
            "#[derive(Clone, Debug, derive_builder::Builder)] #[builder(setter(into, strip_option))]",
            "#[builder(default)]",
        ),
        NoBuilder => ("", "#[derive(Clone, Debug)]", ""),
        _ => return None,
    };
    Some(Peer { dependency, on_struct, on_optional_field })
}

impl Peer {
    fn rewrite(&self, structs: &str) -> String {
        // The formatter puts a long type on the line after its field's name.
        let structs = structs.replace(":\n        ", ": ").replace(", PulumiEnum", "");
        let lines = structs.lines().filter(|line| !line.trim_start().starts_with("#[pulumi("));
        let rewritten = lines.map(|line| match line {
            ARGS_DERIVE => format!("{}\n", self.on_struct),
            _ if line.starts_with("    pub ") && line.contains(": Option<") => {
                format!("{}{line}\n", self.on_optional_field)
            }
            _ => format!("{line}\n"),
        });
        rewritten.collect()
    }
}

fn prepare(row: &str, contender: Contender, structs: &str) -> Result<Trial> {
    let (dependency, structs) = match peer(contender) {
        Some(peer) => (peer.dependency, peer.rewrite(structs)),
        None => ("", structs.to_owned()),
    };
    let imports =
        "#![allow(deprecated, unused_imports)]\nuse std::collections::BTreeMap;\nuse pulumi_args::prelude::*;";
    let name = format!("{row}-{}", contender.name().replace(' ', "-"));
    let project = Project::ours(&name, "lib.rs", &format!("{imports}\n\n{structs}"), dependency)?;
    project.cargo(&["check"])?;
    Ok(Box::new(move || project.compile_afresh("check")))
}
