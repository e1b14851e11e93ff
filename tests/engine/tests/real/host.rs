//! How the host finds, builds and ends a program. These programs have no dependencies, so they build in a moment.

use std::time::Duration;

use engine_tests::{Running, Sandbox, Signal, checkout, wait_until};

use crate::support::assert_no_process_is_left;

fn manifest(name: &str, more: &str) -> String {
    format!("[package]\nname = \"{name}\"\nversion = \"0.1.0\"\nedition = \"2024\"\n{more}")
}

/// A program that runs `statements` and then leaves the completion mark, as the runtime does.
fn program(statements: &str) -> String {
    format!(
        "fn main() {{ {statements}; std::fs::write(std::env::var(\"PULUMI_RUST_COMPLETION_FILE\").unwrap(), \"\").unwrap(); }}"
    )
}

fn announcing(name: &str) -> String {
    program(&format!("println!(\"this is {name}\")"))
}

/// Builds in its own target folder, so that it waits for no other test's lock.
fn lone_project(main: &str) -> Sandbox {
    let mut sandbox = Sandbox::new();
    sandbox.unset("CARGO_TARGET_DIR").write_project("");
    sandbox.write("Cargo.toml", manifest("lone", ""));
    sandbox.write("src/main.rs", main);
    sandbox.init_stack();
    sandbox
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn the_program_gets_the_deployment_but_no_config_and_the_build_gets_neither() {
    let print = r#"for (name, value) in std::env::vars() { println!("{name}={value};") }"#;
    let folder = r#"println!("in {}", std::env::current_dir().unwrap().display())"#;
    let build = r#"assert_eq!((option_env!("PULUMI_MONITOR"), option_env!("PULUMI_STACK")), (None, None))"#;
    let mut sandbox = lone_project(&program(&format!("{print} {folder}; {build}")));
    sandbox.pulumi(["config", "set", "colour", "vermilion"]).succeeds();
    sandbox.set("PULUMI_MONITOR", "outer").set("PULUMI_CONFIG_SECRET_KEYS", "[]");
    let root = sandbox.project.display();
    (sandbox.pulumi(["preview", "--parallel=3"]).succeeds())
        .says("PULUMI_MONITOR=127.0.0.1:")
        .says("PULUMI_ENGINE=127.0.0.1:")
        .says("PULUMI_PROJECT=demo;")
        .says("PULUMI_STACK=dev;")
        .says("PULUMI_ORGANIZATION=organization;")
        .says("PULUMI_DRY_RUN=true;")
        .says("PULUMI_PARALLEL=3;")
        .says(&format!("PULUMI_ROOT_DIRECTORY={root};"))
        .says(&format!("in {root}\n"))
        .never_says("PULUMI_CONFIG_SECRET_KEYS")
        .never_says("vermilion");
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn a_build_shows_its_progress_and_errors_and_an_idle_one_says_nothing() {
    let sandbox = lone_project("fn main() { missing() }");
    sandbox.up().fails().says("cannot find function `missing`").says("src/main.rs:1:13").says("could not build `lone`");
    sandbox.write("src/main.rs", announcing("mended"));
    sandbox.up().succeeds().says("Compiling lone").says("this is mended");
    sandbox.up().succeeds().never_says("Compiling").never_says("Finished");
    sandbox.write("Cargo.toml", "[package");
    sandbox.up().fails().says("Cargo.toml:1:9");
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn each_way_to_exit_is_named() {
    let sandbox = lone_project(&program(
        r#"match &*std::fs::read_to_string("exit").unwrap() {
            "abort" => std::process::abort(),
            code => if let Ok(code) = code.parse() { std::process::exit(code) },
        }"#,
    ));
    for (exit, cause) in [("0", "before `pulumi_args::run` had finished"), ("3", "status 3"), ("abort", "SIGABRT")] {
        sandbox.write("exit", exit);
        sandbox.up().fails().says(cause);
    }
    sandbox.write("exit", "32");
    sandbox.up().fails().never_says("status 32");
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn one_of_several_binaries_must_be_chosen() {
    let sandbox = lone_project(&announcing("main"));
    sandbox.write("src/bin/blue.rs", announcing("blue"));
    sandbox.write("src/bin/broken.rs", "this does not compile");
    sandbox.write("examples/green.rs", announcing("green"));
    sandbox.up().fails().says("several executables").says("options: { package: lone, bin: blue }");

    for (options, name) in [("bin: blue", "blue"), ("example: green", "green")] {
        sandbox.write_project(options);
        sandbox.up().succeeds().says(&format!("this is {name}"));
    }
    for (options, cause) in [
        ("bin: red", "there is no binary `red`"),
        ("bim: blue", "unknown runtime option `bim`"),
        ("bin: 3", "must be text"),
        ("bin: blue, example: green", "only one of"),
        ("package: other", "no package `other`"),
    ] {
        sandbox.write_project(options);
        sandbox.up().fails().says(cause).never_says("this is");
    }
    sandbox.write("Pulumi.yaml", "name: demo\nruntime: rust\nmain: src/bin/blue.rs\n");
    sandbox.up().succeeds().says("this is blue");
    sandbox.write_project("");
    sandbox.write("Cargo.toml", manifest("lone", "default-run = \"lone\"\n"));
    sandbox.up().succeeds().says("this is main");
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn a_workspace_member_is_built_with_its_profile_and_features() {
    let mut sandbox = Sandbox::new();
    sandbox.unset("CARGO_TARGET_DIR");
    sandbox.write("Cargo.toml", "[workspace]\nresolver = \"3\"\nmembers = [\"app\", \"infra\"]\n");
    sandbox.write("app/Cargo.toml", manifest("app", ""));
    sandbox.write("app/src/main.rs", "this does not compile");
    sandbox.write("infra/Cargo.toml", manifest("infra", "[features]\nextra = []\n"));
    let report = r#"println!("debug {}, extra {}", cfg!(debug_assertions), cfg!(feature = "extra"))"#;
    sandbox.write("infra/src/main.rs", program(report));
    sandbox.write_project("");
    sandbox.init_stack();
    sandbox.up().fails().says("package: app").says("package: infra");

    sandbox.write_project("package: infra, profile: release, features: [extra]");
    sandbox.up().succeeds().says("debug false, extra true");

    sandbox.project.push("infra");
    sandbox.write_project("");
    sandbox.up_with(&["--stack=dev"]).succeeds().says("debug true, extra false");
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn a_prebuilt_binary_needs_no_cargo() {
    let mut sandbox = lone_project(&announcing("prebuilt"));
    sandbox.run("rustc", ["src/main.rs", "-o", "program"]).succeeds();
    sandbox.set("PATH", sandbox.path("bin"));
    sandbox.up().fails().says("cannot start `cargo`");
    std::fs::remove_file(sandbox.project.join("Cargo.toml")).unwrap();
    sandbox.write_project("binary: program");
    sandbox.pulumi(["install"]).succeeds();
    sandbox.up().succeeds().says("this is prebuilt");
    sandbox.write_project("binary: absent");
    sandbox.up().fails().says("absent, which is not a file");
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn namesakes_that_share_a_target_folder_each_run_their_own_code() {
    let mut projects = ["first", "second"].map(|name| {
        let sandbox = lone_project(&program(&format!(r#"println!("{name} {{}} {{}}", lone::NAME, helper::NAME)"#)));
        sandbox.write("Cargo.toml", manifest("lone", "[dependencies]\nhelper.path = \"helper\"\n"));
        sandbox.write("helper/Cargo.toml", manifest("helper", ""));
        for library in ["src/lib.rs", "helper/src/lib.rs"] {
            sandbox.write(library, format!("pub const NAME: &str = {name:?};"));
        }
        ([name; 3].join(" "), sandbox)
    });
    let shared = projects[0].1.path("shared-target");
    for (names, sandbox) in &mut projects {
        sandbox.set("CARGO_TARGET_DIR", &shared).run("cargo", ["build"]).succeeds();
        sandbox.up().succeeds().says(names).never_says("did not match");
    }
    let at_once = projects.each_ref().map(|(names, sandbox)| (names, sandbox.start_pulumi(["preview"])));
    for (names, preview) in at_once {
        preview.finish().succeeds().says(names).never_says("Compiling");
    }
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn dependencies_and_plugins_are_listed_with_no_build() {
    let sandbox = lone_project("this does not compile");
    let plugin = |name: &str| format!("[package.metadata.pulumi]\nname = \"{name}\"\nversion = \"4.5.6\"\n");
    let own = "[dependencies]\ndirect.path = \"direct\"\n[dev-dependencies]\ntesting.path = \"testing\"\n";
    sandbox.write("Cargo.toml", manifest("lone", own));
    sandbox.write("direct/Cargo.toml", manifest("direct", "[dependencies]\nindirect.path = \"../indirect\"\n"));
    sandbox.write("indirect/Cargo.toml", manifest("indirect", &plugin("wanted")));
    sandbox.write("testing/Cargo.toml", manifest("testing", &plugin("unwanted")));
    for name in ["direct", "indirect", "testing"] {
        sandbox.write(&format!("{name}/src/lib.rs"), "");
    }
    sandbox.pulumi(["about"]).succeeds().says("written in rust").says("direct  0.1.0").never_says("indirect");
    sandbox.pulumi(["about", "--transitive"]).succeeds().says("indirect  0.1.0").never_says("testing  0.1.0");
    // The CLI lists only plugins that it can find.
    for name in ["wanted", "unwanted"] {
        sandbox.install_stand_in(name, &checkout().join("tests/engine/schemas/test.json"));
    }
    sandbox.pulumi(["plugin", "ls", "--project"]).succeeds().says("wanted  resource").never_says("unwanted");
}

const SLEEP: &str = "std::thread::sleep(std::time::Duration::from_secs(3600))";

/// Starts an update and waits until the process called `sleeper` is there.
fn start_until(sandbox: &Sandbox, sleeper: &str) -> Running {
    let running = sandbox.start_pulumi(["up", "--yes", "--skip-preview"]);
    let is_there = || sandbox.processes().iter().any(|process| process.name == sleeper);
    assert!(wait_until(Duration::from_secs(600), is_there), "{}", running.text());
    running
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn no_process_outlives_an_interrupted_build_or_run() {
    let building = lone_project(&announcing("unreached"));
    building.write("build.rs", format!("fn main() {{ {SLEEP} }}"));
    let running = lone_project(&program(SLEEP));
    for (sandbox, sleeper) in [(&building, "build-script-build"), (&running, "lone")] {
        for (victim, signal) in
            [("pulumi", Signal::INT), ("pulumi-language-rust", Signal::KILL), ("pulumi", Signal::KILL)]
        {
            let update = start_until(sandbox, sleeper);
            sandbox.signal(victim, signal);
            update.finish().fails();
            assert_no_process_is_left(sandbox);
        }
    }
}
