//! Every example through its whole life, against stand-ins that reject inputs that break the schema.

use std::fs;

use engine_tests::{Sandbox, checkout, target_folder};

use crate::support::sorted;

const PASSWORD: &str = "correct-horse";

fn lives_a_whole_life(example: &str) {
    let mut sandbox = Sandbox::new();
    // So that the dependencies that `cargo test` built are used again.
    sandbox.set("CARGO_TARGET_DIR", target_folder()).unset("CARGO_PROFILE_DEV_DEBUG");
    let runtime = format!("runtime:\n  name: rust\n  options:\n    example: {example}\n");
    sandbox.write("Pulumi.yaml", format!("name: demo\nmain: {}\n{runtime}", checkout().display()));
    sandbox.init_stack();
    sandbox.pulumi(["config", "set", "--secret", "databasePassword", PASSWORD]).succeeds();

    sandbox.pulumi(["preview"]).succeeds().says("to create");
    assert_eq!(sandbox.calls("Create"), [""; 0]);
    sandbox.up().succeeds();
    let created = sandbox.calls("Create");
    assert!(!created.is_empty());
    sandbox.pulumi(["up", "--yes", "--expect-no-changes"]).succeeds();
    sandbox.pulumi(["stack", "export"]).succeeds().never_says(PASSWORD);
    let state = sandbox.state();
    let mut exports = state.exports().as_object().unwrap().iter();
    let kubeconfig = exports.find(|(name, _)| name.starts_with("kubeconfig"));
    if example.ends_with("_stack") {
        assert!(kubeconfig.unwrap().1["plaintext"].is_string(), "{kubeconfig:?} is not a secret");
        assert!(sandbox.journal().iter().any(|entry| entry.inputs.to_string().contains(PASSWORD)));
    }

    sandbox.pulumi(["config", "set", "environment", "staging"]).succeeds();
    sandbox.up().succeeds();
    let updates: Vec<_> = sandbox.journal().into_iter().filter(|entry| entry.method == "Update").collect();
    assert!(updates.iter().any(|entry| entry.inputs.to_string().contains("staging")), "{updates:?}");
    assert_eq!(sandbox.calls("Delete"), [""; 0]);

    sandbox.pulumi(["destroy", "--yes", "--skip-preview"]).succeeds();
    assert_eq!(sorted(sandbox.calls("Delete")), sorted(created));
    assert_eq!(sandbox.state().names(), [""; 0]);
}

macro_rules! examples {
    ($($example:ident),*) => {
        $(#[test]
        #[ignore = "needs the Pulumi CLI"]
        fn $example() {
            lives_a_whole_life(stringify!($example));
        })*

        #[test]
        fn none_is_left_out() {
            let paths = fs::read_dir(checkout().join("examples")).unwrap().map(|entry| entry.unwrap().path());
            let programs = paths.filter(|path| path.join("main.rs").exists() || path.extension().is_some_and(|extension| extension == "rs"));
            let mut found: Vec<_> = programs.map(|path| path.file_stem().unwrap().to_owned()).collect();
            found.sort();
            assert_eq!(found, [$(stringify!($example)),*]);
        }
    };
}

examples!(
    aks_stack,
    component,
    gke_cluster,
    gke_stack,
    hand_declared,
    instance_group_manager,
    load_balancer,
    ml_cluster
);
