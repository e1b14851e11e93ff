//! Crates as a user would start them, in a cache folder outside the checkout.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use crate::measure::{self, Usage};

const GESTALT: &str = "0.0.12";

pub fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("this crate is inside the checkout")
}

pub fn scratch() -> Result<PathBuf> {
    if let Some(folder) = env::var_os("PULUMI_ARGS_BENCH_DIR") {
        return Ok(std::path::absolute(folder)?);
    }
    let cache = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cache")));
    Ok(cache.context("set PULUMI_ARGS_BENCH_DIR to a scratch folder")?.join("pulumi-args/bench"))
}

/// One of the checked-in schemas, whole.
pub fn schema(provider: &str) -> Result<String> {
    Ok(fs::read_to_string(checkout().join(format!("cloud-types/schemas/{provider}.json")))?)
}

/// Leaves a file that already has this text alone, so that cargo finds it fresh.
pub fn write(path: &Path, text: &str) -> Result<()> {
    if fs::read_to_string(path).ok().as_deref() != Some(text) {
        fs::create_dir_all(path.parent().context("a file needs a folder")?)?;
        fs::write(path, text)?;
    }
    Ok(())
}

#[derive(Clone, Copy)]
pub enum Profile {
    Debug,
    Release,
}

/// A crate with one source file. The crates of one family share a target folder, and so their dependencies.
pub struct Project {
    name: String,
    folder: PathBuf,
    target: PathBuf,
    source: PathBuf,
}

impl Project {
    /// A crate that depends on the checkout's `pulumi-args`, and on what these lines of a manifest name.
    pub fn ours(name: &str, file: &str, source: &str, dependencies: &str) -> Result<Self> {
        let runtime = json!(checkout().join("runtime"));
        Self::new("ours", name, file, source, &format!("pulumi-args.path = {runtime}\n{dependencies}\n"))
    }

    /// A program that has the Azure shapes too.
    pub fn ours_on_azure(name: &str, source: &str, dependencies: &str) -> Result<Self> {
        let cloud = json!(checkout().join("cloud-types"));
        let cloud = format!("pulumi-args-cloud = {{ path = {cloud}, features = [\"azure-native\"] }}");
        Self::ours(name, "main.rs", source, &format!("{cloud}\n{dependencies}"))
    }

    /// A crate whose build script has pulumi-gestalt generate this schema.
    pub fn gestalt(name: &str, file: &str, source: &str, schema: &str) -> Result<Self> {
        let dependencies = format!(
            "bon = \"3\"\npulumi_gestalt_rust = \"={GESTALT}\"\n\n\
             [build-dependencies]\npulumi_gestalt_build = \"={GESTALT}\"\n"
        );
        let project = Self::new("gestalt", name, file, source, &dependencies)?;
        let script = "fn main() { pulumi_gestalt_build::generate_from_schema(\"schema.json\".as_ref()).unwrap() }\n";
        write(&project.folder.join("build.rs"), script)?;
        // Our side of a row does not compile the provider's own resource either.
        let mut whole: Value = serde_json::from_str(schema)?;
        whole.as_object_mut().context("not a schema")?.retain(|key, _| key != "provider" && key != "config");
        write(&project.folder.join("schema.json"), &whole.to_string())?;
        Ok(project)
    }

    fn new(family: &str, name: &str, file: &str, source: &str, dependencies: &str) -> Result<Self> {
        let (family, name) = (scratch()?.join(family), name.replace('-', "_"));
        let folder = family.join(&name);
        let project = Self { source: folder.join("src").join(file), target: family.join("target"), folder, name };
        let package = format!("name = \"{}\"\nversion = \"0.1.0\"\nedition = \"2024\"", project.name);
        let manifest = format!("[workspace]\n\n[package]\n{package}\n\n[dependencies]\n{dependencies}");
        write(&project.folder.join("Cargo.toml"), &manifest)?;
        write(&project.source, source)?;
        Ok(project)
    }

    pub fn cargo(&self, arguments: &[&str]) -> Result<(Usage, String)> {
        self.cargo_in(&self.target, arguments)
    }

    fn cargo_in(&self, target: &Path, arguments: &[&str]) -> Result<(Usage, String)> {
        let mut cargo = measure::command(env!("CARGO"))?;
        cargo.args(arguments).args(["--color", "never"]).current_dir(&self.folder).env("CARGO_TARGET_DIR", target);
        let tuning = ["CARGO_PROFILE_", "CARGO_INCREMENTAL", "RUSTFLAGS", "RUSTC_WRAPPER"];
        for (name, _) in env::vars().filter(|(name, _)| tuning.iter().any(|start| name.starts_with(start))) {
            cargo.env_remove(name);
        }
        measure::run(&mut cargo)
    }

    /// Builds the program, and gives its path.
    pub fn build(&self, profile: Profile) -> Result<PathBuf> {
        let (profile, folder) = match profile {
            Profile::Debug => ("dev", "debug"),
            Profile::Release => ("release", "release"),
        };
        self.cargo(&["build", "--profile", profile])?;
        Ok(self.target.join(folder).join(&self.name))
    }

    /// Builds the crate and all its dependencies in an empty target folder.
    pub fn build_cold(&self) -> Result<Usage> {
        let target = self.folder.join("cold");
        if target.exists() {
            fs::remove_dir_all(&target)?;
        }
        let (usage, _) = self.cargo_in(&target, &["build", "--offline"])?;
        fs::remove_dir_all(target)?;
        Ok(usage)
    }

    /// Compiles this crate alone as if for the first time. A build script does not run again.
    pub fn compile_afresh(&self, command: &str) -> Result<Usage> {
        for cache in fs::read_dir(self.target.join("debug/incremental"))? {
            let cache = cache?;
            if cache.file_name().to_string_lossy().starts_with(&format!("{}-", self.name)) {
                fs::remove_dir_all(cache.path())?;
            }
        }
        self.compile_saved(command, &fs::read_to_string(&self.source)?)
    }

    /// Saves the source and compiles it, which must be all that cargo finds to do.
    pub fn compile_saved(&self, command: &str, source: &str) -> Result<Usage> {
        fs::write(&self.source, source)?;
        let (usage, log) = self.cargo(&[command, "--offline"])?;
        let steps =
            log.lines().filter_map(|line| line.strip_prefix("   Compiling ").or(line.strip_prefix("    Checking ")));
        let compiled: Vec<_> = steps.filter_map(|step| step.split(' ').next()).collect();
        ensure!(compiled == [&self.name], "cargo should have compiled only {}, but did {compiled:?}", self.name);
        Ok(usage)
    }
}
