//! A temporary folder with a Pulumi home, a backend and a project.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use rustix::process::Signal;
use stand_in::{Entry, Journal, Knobs};
use tempfile::TempDir;

use crate::locations::{built_binary, checkout, engine_file, target_folder, user_home};
use crate::outcome::{Outcome, Running};
use crate::processes::{self, Process};
use crate::state::State;

/// What cargo needs of the surrounding environment to find its toolchain and reach its registry.
const INHERITED: [&str; 6] = ["CARGO_HOME", "CARGO_HTTP_", "CARGO_NET_", "CARGO_REGISTRIES_", "RUSTUP_", "SSL_CERT_"];

/// Runs commands with the host under test and the stand-in providers on their `PATH`.
pub struct Sandbox {
    root: TempDir,
    /// Where commands run. It starts as an empty folder.
    pub project: PathBuf,
    variables: BTreeMap<OsString, OsString>,
}

impl Default for Sandbox {
    fn default() -> Self {
        Self::new()
    }
}

impl Sandbox {
    /// Has the host, and stand-ins for the package `test` and for each schema in `cloud-types/schemas/`.
    pub fn new() -> Self {
        let root = tempfile::Builder::new().prefix("pulumi-args-").tempdir().unwrap();
        let mut sandbox = Self { project: root.path().join("project"), root, variables: BTreeMap::new() };
        for folder in ["backend", "bin", "home", "project", "tmp"] {
            fs::create_dir(sandbox.path(folder)).unwrap();
        }
        sandbox.set_variables();
        sandbox.install("pulumi-language-rust", &built_binary("host-under-test"));
        sandbox.install_stand_in("test", &checkout().join("tests/engine/schemas/test.json"));
        for name in ["azure-native", "gcp", "google-native"] {
            sandbox.install_stand_in(name, &checkout().join(format!("cloud-types/schemas/{name}.json")));
        }
        sandbox
    }

    fn set_variables(&mut self) {
        self.set("CARGO_HOME", user_home().join(".cargo")).set("RUSTUP_HOME", user_home().join(".rustup"));
        let is_inherited = |name: &OsStr| INHERITED.iter().any(|prefix| name.to_string_lossy().starts_with(prefix));
        self.variables.extend(env::vars_os().filter(|(name, _)| is_inherited(name)));
        let paths =
            [self.path("bin")].into_iter().chain(env::split_paths(&env::var_os("PATH").unwrap()).collect::<Vec<_>>());
        self.set("PATH", env::join_paths(paths).unwrap());
        for (name, path) in
            [("HOME", "home"), ("PULUMI_HOME", "home/.pulumi"), ("TMPDIR", "tmp"), ("STAND_IN_JOURNAL", "journal")]
        {
            self.set(name, self.path(path));
        }
        self.set("PULUMI_BACKEND_URL", format!("file://{}", self.path("backend").display()))
            .set("PULUMI_CONFIG_PASSPHRASE", "")
            .set("PULUMI_SKIP_UPDATE_CHECK", "true")
            .set("PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION", "true")
            .set("PULUMI_DISABLE_REGISTRY_RESOLVE", "true")
            .set("USER", "tester")
            // Every project that a test builds shares this folder, so the runtime is compiled once.
            .set("CARGO_TARGET_DIR", target_folder().join("tmp/projects"))
            .set("CARGO_INCREMENTAL", "0")
            .set("CARGO_PROFILE_DEV_DEBUG", "false");
    }

    /// A path inside the sandbox.
    pub fn path(&self, relative: &str) -> PathBuf {
        self.root.path().join(relative)
    }

    /// Sets a variable for every later command.
    pub fn set(&mut self, name: &str, value: impl AsRef<OsStr>) -> &mut Self {
        self.variables.insert(name.into(), value.as_ref().to_owned());
        self
    }

    /// Takes a variable away from every later command.
    pub fn unset(&mut self, name: &str) -> &mut Self {
        self.variables.remove(OsStr::new(name));
        self
    }

    /// Tells the stand-ins how to misbehave from now on.
    pub fn set_knobs(&mut self, knobs: Knobs) -> &mut Self {
        self.set("STAND_IN_KNOBS", serde_json::to_string(&knobs).unwrap())
    }

    /// Puts a file on the `PATH`, in place of any of that name.
    pub fn install(&self, name: &str, file: &Path) {
        let link = self.path("bin").join(name);
        if link.is_symlink() {
            fs::remove_file(&link).unwrap();
        }
        symlink(file, link).unwrap();
    }

    /// Installs a plugin that `engine/install` built, such as `pulumi-resource-kubernetes`.
    pub fn install_real(&self, name: &str) {
        self.install(name, &engine_file(name));
    }

    /// Makes the stand-in serve the package `name`.
    pub fn install_stand_in(&self, name: &str, schema: &Path) {
        self.install(&format!("pulumi-resource-{name}"), &built_binary("stand-in-provider"));
        self.install(&format!("{name}.schema.json"), schema);
    }

    /// Writes a file of the project.
    pub fn write(&self, relative: &str, contents: impl AsRef<[u8]>) {
        let path = self.project.join(relative);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    /// Reads a file of the project.
    #[track_caller]
    pub fn read(&self, relative: &str) -> String {
        fs::read_to_string(self.project.join(relative)).unwrap_or_else(|error| panic!("{relative}: {error}"))
    }

    /// Writes the `Pulumi.yaml` of a project named `demo`. `options` is YAML on one line, such as `bin: blue`.
    pub fn write_project(&self, options: &str) {
        self.write("Pulumi.yaml", format!("name: demo\nruntime:\n  name: rust\n  options: {{ {options} }}\n"));
    }

    /// Creates and selects the stack `dev`.
    #[track_caller]
    pub fn init_stack(&self) {
        self.pulumi(["stack", "init", "dev"]).succeeds();
    }

    /// Any command, in the project's folder and the sandbox's environment.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(&self.variables).current_dir(&self.project).stdin(Stdio::null());
        command
    }

    /// Runs any command to its end.
    pub fn run(&self, program: impl AsRef<OsStr>, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Outcome {
        Running::start(self.command(program).args(arguments)).finish()
    }

    /// Starts the CLI.
    pub fn start_pulumi(&self, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Running {
        Running::start(self.command(engine_file("pulumi")).args(["--non-interactive", "--color=never"]).args(arguments))
    }

    /// Runs the CLI to its end.
    pub fn pulumi(&self, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Outcome {
        self.start_pulumi(arguments).finish()
    }

    /// `pulumi up` with no preview.
    pub fn up(&self) -> Outcome {
        self.up_with(&[])
    }

    /// `pulumi up` with no preview, and these flags.
    pub fn up_with(&self, flags: &[&str]) -> Outcome {
        self.pulumi(["up", "--yes", "--skip-preview"].iter().chain(flags))
    }

    /// The selected stack's state, with secrets decrypted but still marked.
    #[track_caller]
    pub fn state(&self) -> State {
        State::parse(&self.pulumi(["stack", "export", "--show-secrets"]).succeeds().stdout)
    }

    /// The calls that the stand-ins have had, oldest first.
    pub fn journal(&self) -> Vec<Entry> {
        Journal::new(self.path("journal")).entries().unwrap()
    }

    /// The subjects of the stand-ins' calls of `method`, such as the names of all resources ever deleted.
    pub fn calls(&self, method: &str) -> Vec<String> {
        self.journal().into_iter().filter(|entry| entry.method == method).map(|entry| entry.subject).collect()
    }

    /// The live processes that this sandbox's commands started, at any depth.
    pub fn processes(&self) -> Vec<Process> {
        processes::with_variable("STAND_IN_JOURNAL", &self.path("journal"))
    }

    /// Sends a signal to the one of this sandbox's processes that has this name.
    #[track_caller]
    pub fn signal(&self, name: &str, signal: Signal) {
        self.processes().iter().find(|process| process.name == name).expect("the process is running").signal(signal);
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        for process in self.processes() {
            process.signal(Signal::KILL);
        }
    }
}
