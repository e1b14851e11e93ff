//! What `cargo metadata` says about a project, and which of its executables is the Pulumi program.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;

use super::cargo::Cargo;
use super::engine::Engine;
use super::program::{Program, Wanted};

#[derive(Deserialize)]
pub struct Workspace {
    #[serde(rename = "workspace_root")]
    pub root: PathBuf,
    pub target_directory: PathBuf,
    /// Where intermediate files go, by default the target folder.
    pub build_directory: PathBuf,
    packages: Vec<Package>,
    workspace_members: Vec<String>,
    /// The members that a bare `cargo build` would build from the program's folder.
    workspace_default_members: Vec<String>,
    resolve: Option<Resolve>,
}

#[derive(Deserialize)]
pub struct Package {
    pub id: String,
    pub name: String,
    pub version: String,
    pub manifest_path: PathBuf,
    pub metadata: serde_json::Value,
    pub dependencies: Vec<Dependency>,
    targets: Vec<Target>,
    default_run: Option<String>,
}

/// A dependency as its package declares it.
#[derive(Deserialize)]
pub struct Dependency {
    pub name: String,
    pub source: Option<String>,
    pub path: Option<PathBuf>,
}

#[derive(Deserialize)]
pub struct Target {
    pub name: String,
    kind: Vec<String>,
    src_path: PathBuf,
}

#[derive(Deserialize)]
struct Resolve {
    nodes: Vec<Node>,
}

#[derive(Deserialize)]
struct Node {
    id: String,
    deps: Vec<Edge>,
}

#[derive(Deserialize)]
struct Edge {
    pkg: String,
    dep_kinds: Vec<EdgeKind>,
}

#[derive(Deserialize)]
struct EdgeKind {
    /// `dev`, `build`, or none for an ordinary dependency.
    kind: Option<String>,
}

impl Package {
    pub fn directory(&self) -> &Path {
        self.manifest_path.parent().expect("a manifest is in a folder")
    }
}

impl Target {
    /// `bin` or `example` for an executable.
    pub fn kind(&self) -> &str {
        self.kind.first().map_or("", String::as_str)
    }
}

impl Workspace {
    /// Reads only the workspace's own manifests.
    pub async fn read(program: &Program, engine: &Engine) -> Result<Self> {
        Self::ask(Self::metadata(program).args(["--no-deps"]), engine).await
    }

    /// Also resolves and downloads dependencies, but builds nothing.
    pub async fn resolve(program: &Program, engine: &Engine) -> Result<Self> {
        let cargo = Self::metadata(program).args(["--filter-platform=host-tuple"]);
        Self::ask(cargo.option("features", &program.features), engine).await
    }

    fn metadata(program: &Program) -> Cargo {
        Cargo::new(&program.directory, "metadata").args(["--format-version=1"])
    }

    async fn ask(cargo: Cargo, engine: &Engine) -> Result<Self> {
        serde_json::from_str(&cargo.output(engine).await?).context("cannot understand `cargo metadata`")
    }

    pub fn members(&self) -> impl Iterator<Item = &Package> {
        self.packages.iter().filter(|package| self.workspace_members.contains(&package.id))
    }

    /// The package that holds the program, which may be clear even where its executable is not.
    pub fn package(&self, program: &Program) -> Result<&Package> {
        let candidates = self.candidates(program)?;
        match candidates[..] {
            [(first, _), ..] if candidates.iter().all(|(package, _)| package.id == first.id) => Ok(first),
            _ => Err(self.refusal(program, &candidates)),
        }
    }

    /// The program's executable. This never guesses, since another program would delete this one's resources.
    pub fn executable(&self, program: &Program) -> Result<(&Package, &Target)> {
        match &self.candidates(program)?[..] {
            &[only] => Ok(only),
            candidates => Err(self.refusal(program, candidates)),
        }
    }

    fn candidates(&self, program: &Program) -> Result<Vec<(&Package, &Target)>> {
        let is_near = |package: &Package| match &program.package {
            Some(name) => package.name == *name,
            None => self.workspace_default_members.contains(&package.id),
        };
        if let Some(name) = &program.package {
            ensure!(self.members().any(is_near), "the workspace at {} has no package `{name}`", self.root.display());
        }
        let fitting = self.executables().filter(|(package, target)| match &program.wanted {
            Some(Wanted::Bin(name)) => target.kind() == "bin" && target.name == *name,
            Some(Wanted::Example(name)) => target.kind() == "example" && target.name == *name,
            Some(Wanted::Source(path)) => is_same_file(path, &target.src_path),
            None => target.kind() == "bin" && package.default_run.as_ref().is_none_or(|name| target.name == *name),
        });
        let (near, far): (Vec<_>, Vec<_>) = fitting.partition(|(package, _)| is_near(package));
        let may_look_further = near.is_empty() && program.wanted.is_some() && program.package.is_none();
        Ok(if may_look_further { far } else { near })
    }

    fn executables(&self) -> impl Iterator<Item = (&Package, &Target)> {
        let targets = self.members().flat_map(|package| package.targets.iter().map(move |target| (package, target)));
        targets.filter(|(_, target)| matches!(target.kind(), "bin" | "example"))
    }

    fn refusal(&self, program: &Program, candidates: &[(&Package, &Target)]) -> anyhow::Error {
        let problem = match (&program.wanted, candidates) {
            (_, [_, ..]) => "several executables could be the Pulumi program".to_owned(),
            (Some(Wanted::Bin(name)), _) => format!("there is no binary `{name}`"),
            (Some(Wanted::Example(name)), _) => format!("there is no example `{name}`"),
            (Some(Wanted::Source(path)), _) => format!("{} is not the root file of a binary", path.display()),
            (None, _) => format!("the cargo project at {} has no binary", program.directory.display()),
        };
        let choices = if candidates.is_empty() { &self.executables().collect::<Vec<_>>() } else { candidates };
        if choices.is_empty() {
            return anyhow::anyhow!("{problem}; add a `src/main.rs` that calls `pulumi_args::run`");
        }
        let choices = choices.iter().map(|(package, target)| {
            format!("\n  options: {{ package: {}, {}: {} }}", package.name, target.kind(), target.name)
        });
        anyhow::anyhow!("{problem}; choose one under `runtime` in Pulumi.yaml:{}", choices.collect::<String>())
    }

    /// The packages that are linked into the program, beginning with its own.
    pub fn linked(&self, program: &Program, transitive: bool) -> Result<Vec<&Package>> {
        let root = self.package(program)?;
        let is_example = self.candidates(program)?.iter().any(|(_, target)| target.kind() == "example");
        let Some(resolve) = &self.resolve else { bail!("`cargo metadata` gave no dependency graph") };
        let edges: BTreeMap<_, _> = resolve.nodes.iter().map(|node| (&node.id, &node.deps)).collect();

        let mut reached = BTreeSet::new();
        let mut pending = vec![&root.id];
        while let Some(id) = pending.pop() {
            let is_linked = |edge: &EdgeKind| match edge.kind.as_deref() {
                None => true,
                Some(kind) => kind == "dev" && is_example && *id == root.id,
            };
            for edge in edges.get(id).copied().into_iter().flatten() {
                let is_new = edge.dep_kinds.iter().any(is_linked) && edge.pkg != root.id && reached.insert(&edge.pkg);
                if is_new && transitive {
                    pending.push(&edge.pkg);
                }
            }
        }
        Ok([root].into_iter().chain(self.packages.iter().filter(|package| reached.contains(&package.id))).collect())
    }
}

/// Whether both paths exist and lead to one place.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}
