//! What `pulumi new`, `package add` and `pack-sdk` write. Nothing here compiles the runtime.

use std::fs;

use engine_tests::{Sandbox, checkout};
use serde_json::{Value, json};

use crate::support::{new_project, test_schema};

/// The manifest paths of every copy of `name` that cargo would link.
fn copies_of(sandbox: &Sandbox, name: &str) -> Vec<String> {
    let arguments = ["metadata", "--format-version=1", "--filter-platform=host-tuple"];
    let metadata: Value = serde_json::from_str(&sandbox.run("cargo", arguments).succeeds().stdout).unwrap();
    let packages = metadata["packages"].as_array().unwrap().iter().filter(|package| package["name"] == name);
    packages.map(|package| package["manifest_path"].as_str().unwrap().to_owned()).collect()
}

const PROFILE: &str = "\n[profile.dev.package.pulumi-test]\nincremental = false\n";

fn runtime_folder() -> String {
    checkout().join("runtime").display().to_string()
}

fn handmade_project(manifest: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write_project("");
    sandbox.write("Cargo.toml", manifest);
    sandbox.write("src/main.rs", "this does not compile yet");
    sandbox
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn adding_a_package_keeps_comments_layout_and_line_endings() {
    let runtime = runtime_folder();
    let before = format!(
        "# Ours.\n[package]\nname    = \"shop\"   # aligned\nedition = \"2024\"\n\n\
         [dependencies]\n# The runtime.\npulumi-args = {{ path = \"{runtime}\" }} # local\n\n[features]\n\n# The end.\n"
    );
    let after = before.replace("# local\n", "# local\npulumi-test = { path = \"sdks/test\" }\n").replace(
        "[features]\n",
        &format!("[features]\n\n[patch.crates-io]\npulumi-args = {{ path = \"{runtime}\" }}\n{PROFILE}"),
    );
    let as_on_windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for (before, after) in [(as_on_windows(&before), as_on_windows(&after)), (before, after)] {
        let sandbox = handmade_project(&before);
        for _ in 0..2 {
            sandbox.pulumi(["package", "add", &test_schema()]).succeeds().says("as `pulumi_test`");
            assert_eq!(sandbox.read("Cargo.toml"), after);
        }
        assert_eq!(copies_of(&sandbox, "pulumi-args"), [format!("{runtime}/Cargo.toml")]);
    }
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn install_regenerates_a_plugins_sdk_and_keeps_its_rename() {
    let renamed = "things = { package = \"pulumi-test\", version = \"0.1\", optional = true }";
    let sandbox = handmade_project(&format!("[package]\nname = \"shop\"\n\n[dependencies]\n{renamed}\n"));
    // `pulumi install` looks for the plugin only where a download would have put it.
    let installed = sandbox.path("home/.pulumi/plugins/resource-test-v1.0.0");
    fs::create_dir_all(&installed).unwrap();
    for name in ["pulumi-resource-test", "test.schema.json"] {
        fs::rename(sandbox.path("bin").join(name), installed.join(name)).unwrap();
    }
    let plugin = installed.join("pulumi-resource-test").display().to_string();
    sandbox.pulumi(["package", "add", &plugin]).succeeds().says("as `things`");
    let linked = sandbox.read("Cargo.toml");
    let expected = "things = { package = \"pulumi-test\", version = \"1.0.0\", optional = true, path = \"sdks/test\" }";
    assert!(linked.contains(expected), "{linked}");

    fs::remove_dir_all(sandbox.project.join("sdks")).unwrap();
    sandbox.pulumi(["install"]).succeeds();
    assert!(sandbox.read("sdks/test/Cargo.toml").contains("[package.metadata.pulumi]"));
    assert_eq!(sandbox.read("Cargo.toml"), linked);
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn an_sdk_is_not_incremental_unless_the_manifest_says_so() {
    let cases = [
        ("[profile.dev]\ndebug = false\n", false),
        ("[profile]\ndev = { package = { other = { debug = false } } }\n", false),
        ("[profile.dev]\npackage.pulumi-test.opt-level = 1\n", false),
        ("[profile.dev.package.pulumi-test]\nincremental = true\n", true),
    ];
    for (profile, incremental) in cases {
        let sandbox = handmade_project(&format!("[package]\nname = \"shop\"\n\n{profile}"));
        sandbox.pulumi(["package", "add", &test_schema()]).succeeds();
        let manifest: toml::Table = sandbox.read("Cargo.toml").parse().unwrap();
        assert_eq!(
            manifest["profile"]["dev"]["package"]["pulumi-test"]["incremental"],
            incremental.into(),
            "{profile}"
        );
    }
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn sdks_follow_a_relative_path_or_a_git_branch() {
    let git = "{ git = \"file:///absent\", branch = \"team/next\" }";
    for source in ["{ path = \"../vendored/runtime\" }", git] {
        let sandbox =
            handmade_project(&format!("[package]\nname = \"shop\"\n[dependencies]\npulumi-args = {source}\n"));
        std::os::unix::fs::symlink(checkout(), sandbox.path("vendored")).unwrap();
        let added = sandbox.pulumi(["package", "add", &test_schema()]);
        let manifest = sandbox.read("Cargo.toml");
        assert!(manifest.ends_with(&format!("[patch.crates-io]\npulumi-args = {source}\n{PROFILE}")), "{manifest}");
        // Only the download that follows the linking needs the repository.
        if source == git {
            added.fails().says("`cargo fetch` failed")
        } else {
            added.succeeds()
        };
    }
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn a_package_is_added_to_the_crate_that_main_names() {
    let sandbox = Sandbox::new();
    sandbox.write("Pulumi.yaml", "name: demo\nruntime: rust\nmain: infra\n");
    sandbox.write("infra/Cargo.toml", "[package]\nname = \"infra\"\n");
    sandbox.write("infra/src/main.rs", "");
    sandbox.pulumi(["package", "add", &test_schema()]).succeeds();
    assert!(sandbox.read("infra/Cargo.toml").contains("pulumi-test = { path = \"../sdks/test\" }"));
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn a_package_brings_the_sdks_whose_types_it_uses() {
    let scaling = json!({ "$ref": "/test/v1.0.0/schema.json#/types/test:index:Scaling" });
    let pool = json!({ "inputProperties": { "scaling": scaling } });
    let sandbox = handmade_project("[package]\nname = \"shop\"\n");
    let schema = json!({ "name": "pools", "version": "2.0.0", "resources": { "pools:index:Pool": pool } });
    sandbox.write("pools.json", schema.to_string());
    sandbox.pulumi(["package", "add", "./pools.json"]).succeeds();
    let sibling = sandbox.project.join("sdks/test/Cargo.toml").display().to_string();
    assert_eq!(copies_of(&sandbox, "pulumi-test"), [sibling]);
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn a_source_without_our_crates_is_refused_and_nothing_changes() {
    let manifest = "[package]\nname = \"shop\"\n";
    let mut sandbox = handmade_project(manifest);
    sandbox.set("PULUMI_ARGS_SOURCE", sandbox.path("home"));
    sandbox.pulumi(["package", "add", &test_schema()]).fails().says("cannot find the crate `pulumi-args`");
    assert_eq!(sandbox.read("Cargo.toml"), manifest);
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn a_new_project_joins_the_workspace_around_it() {
    let mut sandbox = Sandbox::new();
    let root = "[workspace]\nresolver = \"3\"\nmembers = [\n    # The shop itself.\n    \"app\",\n]\n";
    sandbox.write("Cargo.toml", root);
    sandbox.write("app/Cargo.toml", "[package]\nname = \"app\"\n");
    sandbox.write("app/src/main.rs", "");
    sandbox.project.push("infra");
    fs::create_dir(&sandbox.project).unwrap();
    new_project(&sandbox, "rust", "2nd.shop").succeeds();
    sandbox.pulumi(["package", "add", &test_schema()]).succeeds();

    let patch = format!("\n[patch.crates-io]\npulumi-args = {{ path = \"{}\" }}\n", runtime_folder());
    assert_eq!(
        sandbox.read("../Cargo.toml"),
        root.replace("\"app\",\n", "\"app\",\n    \"infra\",\n") + &patch + PROFILE
    );
    let manifest = sandbox.read("Cargo.toml");
    assert!(manifest.contains("name = \"infra-2nd-shop\"") && !manifest.contains("patch"), "{manifest}");
    assert_eq!(copies_of(&sandbox, "pulumi-args").len(), 1);
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn packed_crates_work_as_path_dependencies_anywhere() {
    let mut sandbox = Sandbox::new();
    sandbox.pulumi(["package", "gen-sdk", &test_schema(), "--language=rust", "--out=../generated"]).succeeds();
    for folder in [runtime_folder(), "../generated/rust".to_owned()] {
        sandbox.set("PULUMI_DEV", "true").pulumi(["package", "pack-sdk", "rust", &folder]).succeeds();
    }
    fs::rename(&sandbox.project, sandbox.path("artifacts")).unwrap();
    sandbox.write("src/main.rs", "");
    sandbox.write(
        "Cargo.toml",
        "[package]\nname = \"user\"\n[dependencies]\npulumi-test.path = \"../artifacts/pulumi-test-1.0.0\"\n\
         [patch.crates-io]\npulumi-args.path = \"../artifacts/pulumi-args-0.1.0\"\n",
    );
    for name in ["pulumi-args", "pulumi-args-macros"] {
        let packed = sandbox.path(&format!("artifacts/{name}-0.1.0/Cargo.toml"));
        assert_eq!(copies_of(&sandbox, name), [packed.display().to_string()]);
    }
}
