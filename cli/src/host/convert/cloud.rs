//! What a project's own copy of `pulumi-args-cloud` declares, so that an import can use it in place of an SDK.

use std::collections::{BTreeSet, HashMap};
use std::fs;

use anyhow::{Context, Result};
use pulumi_args_codegen::Schema;

use crate::host::engine::Engine;
use crate::host::manifest::Manifest;
use crate::host::messages::ProgramInfo;
use crate::host::program::Program;
use crate::host::workspace::Workspace;

pub struct CloudTypes {
    manifest: Manifest,
    /// The Rust source of each provider's module.
    sources: HashMap<String, String>,
    /// The crates that the project depends on.
    dependencies: BTreeSet<String>,
}

impl CloudTypes {
    /// `GenerateProgram` names no project, but the CLI starts the host in it.
    pub async fn of_this_project(engine: &Engine) -> Result<Self> {
        let directory = std::env::current_dir()?.display().to_string();
        let info = ProgramInfo {
            root_directory: directory.clone(),
            program_directory: directory,
            entry_point: ".".into(),
            options: None,
        };
        let program = Program::new(&info)?;
        let workspace = Workspace::resolve(&program, engine).await?;
        let linked = workspace.linked(&program, false)?;
        let cloud = linked.iter().find(|package| package.name == "pulumi-args-cloud").context("it is not used")?;
        let manifest = Manifest::open(&cloud.manifest_path.with_file_name(""))?;

        let (root, mut sources) = (manifest.directory.join("src"), HashMap::<_, String>::new());
        for entry in walkdir::WalkDir::new(&root).min_depth(2) {
            let path = entry?.into_path();
            if let Some(module) = path.strip_prefix(&root)?.iter().next().filter(|_| path.is_file()) {
                *sources.entry(module.to_string_lossy().into_owned()).or_default() += &fs::read_to_string(&path)?;
            }
        }
        Ok(Self { manifest, sources, dependencies: linked.iter().map(|package| package.name.clone()).collect() })
    }

    /// The feature that holds a resource, if the crate has it for this very version and the project has no SDK for it.
    pub fn feature_of(&self, schema: &Schema, token: &str, module: &str) -> Option<String> {
        let source = self.sources.get(&schema.name().replace('-', "_"))?;
        let is_declared = [format!("token = {token:?}"), format!("{:?}", schema.version()?)];
        if self.dependencies.contains(&schema.crate_name()) || !is_declared.iter().all(|text| source.contains(text)) {
            return None;
        }
        let features = [format!("{}-{module}", schema.name()), schema.name().to_owned()];
        features.into_iter().find(|feature| self.manifest.get(&["features", feature]).is_some())
    }
}
