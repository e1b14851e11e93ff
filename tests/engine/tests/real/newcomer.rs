//! From an empty folder to a deployment, with our crates taken from where a user would take them.

use std::fs;
use std::path::PathBuf;

use engine_tests::{Sandbox, checkout, engine_file, target_folder};

use crate::kubernetes::{assert_guestbook_is_rendered, use_hand_written_guestbook};
use crate::support::new_project;

/// An empty folder with the same path on every run, so that cargo can reuse what it built from there.
fn stable_folder(name: &str) -> PathBuf {
    let folder = target_folder().join("tmp").join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// Commits the checkout as it is now. The same files give the same commit.
fn git_url(sandbox: &mut Sandbox) -> String {
    let repository = stable_folder("repository");
    for role in ["AUTHOR", "COMMITTER"] {
        for (field, value) in [("NAME", "Test"), ("EMAIL", "test@example.com"), ("DATE", "2020-01-01T00:00:00Z")] {
            sandbox.set(&format!("GIT_{role}_{field}"), value);
        }
    }
    sandbox.run("git", ["init".as_ref(), "--bare".as_ref(), repository.as_os_str()]).succeeds();
    let places = [format!("--git-dir={}", repository.display()), format!("--work-tree={}", checkout().display())];
    for command in [["add", "--all"], ["commit", "--message=Snapshot"]] {
        sandbox.run("git", places.iter().map(String::as_str).chain(command)).succeeds();
    }
    format!("file://{}", repository.display())
}

/// The folder where the output of `cargo package` is unpacked.
fn packaged_crates(sandbox: &Sandbox) -> PathBuf {
    let (folder, crates) = (stable_folder("packaged"), ["pulumi-args", "pulumi-args-macros", "pulumi-args-cloud"]);
    let mut arguments = vec![
        format!("--manifest-path={}/Cargo.toml", checkout().display()),
        format!("--target-dir={}", sandbox.path("packaging").display()),
    ];
    arguments.extend(crates.map(|name| format!("--package={name}")));
    let flags = ["package", "--allow-dirty", "--no-verify"].into_iter();
    sandbox.run("cargo", flags.chain(arguments.iter().map(String::as_str))).succeeds();
    for name in crates {
        let archive = sandbox.path(&format!("packaging/package/{name}-{}.crate", env!("CARGO_PKG_VERSION")));
        // Without `-m` the files keep one fixed date, and cargo would miss that they changed.
        sandbox.run("tar", ["-xmf".as_ref(), archive.as_os_str(), "-C".as_ref(), folder.as_os_str()]).succeeds();
    }
    folder
}

/// Follows `docs/projects.md` up to a program that uses the generated Kubernetes SDK.
fn write_guestbook(sandbox: &Sandbox) {
    sandbox.install_real("pulumi-resource-kubernetes");
    new_project(sandbox, "rust", "demo").succeeds();
    let schema = engine_file("kubernetes.schema.json").display().to_string();
    sandbox.pulumi(["package", "add", &schema]).succeeds().says("cargo add pulumi-kubernetes --features");
    sandbox.write("src/main.rs", include_str!("../../guestbook/main.rs"));
    sandbox.write("src/guestbook.rs", include_str!("../../src/bin/scenarios/guestbook.rs"));
}

fn enable_modules(sandbox: &Sandbox) {
    sandbox.run("cargo", ["add", "pulumi-kubernetes", "--features", "apps-v1,core-v1"]).succeeds();
}

#[track_caller]
fn assert_survives_a_move(sandbox: &mut Sandbox) {
    let moved = sandbox.path("tmp/moved elsewhere");
    fs::rename(&sandbox.project, &moved).unwrap();
    sandbox.project = moved;
    sandbox.up_with(&["--stack=dev", "--expect-no-changes"]).succeeds().says("Compiling demo");
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn a_host_installed_from_git_deploys_a_guestbook_from_that_commit() {
    let mut sandbox = Sandbox::new();
    let (url, tools) = (git_url(&mut sandbox), sandbox.path("tools").display().to_string());
    sandbox.run("cargo", ["install", "--debug", "--git", &url, "--root", &tools, "pulumi-language-rust"]).succeeds();
    sandbox.install("pulumi-language-rust", &sandbox.path("tools/bin/pulumi-language-rust"));

    write_guestbook(&sandbox);
    let manifest = sandbox.read("Cargo.toml");
    assert!(manifest.contains(&format!("pulumi-args = {{ git = \"{url}\", rev = \"")), "{manifest}");
    sandbox.up().fails().says("apps-v1");
    enable_modules(&sandbox);
    sandbox.pulumi(["up", "--yes"]).succeeds().never_says("was not used in the crate graph");
    assert_guestbook_is_rendered(&sandbox);
    sandbox.pulumi(["about"]).succeeds().says("pulumi-args").says("pulumi-kubernetes");
    assert_survives_a_move(&mut sandbox);

    sandbox.write("src/guestbook.rs", "pub fn declare(");
    sandbox.up_with(&["--stack=dev"]).fails().says("unclosed delimiter").says("could not build `demo`");
    assert_guestbook_is_rendered(&sandbox);
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn packaged_crates_take_over_a_stack_from_hand_written_shapes_with_no_changes() {
    let mut sandbox = Sandbox::new();
    let source = packaged_crates(&sandbox);
    sandbox.set("PULUMI_ARGS_SOURCE", source);
    write_guestbook(&sandbox);
    enable_modules(&sandbox);
    let generated_project = sandbox.read("Pulumi.yaml");

    use_hand_written_guestbook(&mut sandbox);
    sandbox.up().succeeds();
    sandbox.write("Pulumi.yaml", generated_project);
    sandbox
        .unset("PULUMI_ARGS_SOURCE")
        .pulumi(["up", "--yes", "--expect-no-changes"])
        .succeeds()
        .says("Compiling demo");
    assert_guestbook_is_rendered(&sandbox);
    assert_survives_a_move(&mut sandbox);
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn each_template_deploys() {
    let templates = [
        ("rust", "greeting", &[][..]),
        ("azure-rust", "resourceGroup", &["group"]),
        ("gcp-rust", "bucketUrl", &["bucket"]),
    ];
    for (template, export, resources) in templates {
        let sandbox = Sandbox::new();
        new_project(&sandbox, template, &format!("from.{template}")).succeeds();
        sandbox.up().succeeds().never_says("was not used in the crate graph").never_says("src/main.rs");
        let state = sandbox.state();
        assert_eq!(state.names(), resources);
        assert!(state.exports()[export].is_string(), "{:?}", state.exports());
    }
}
