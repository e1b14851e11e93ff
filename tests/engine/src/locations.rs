//! Where the engine, the checkout and the built binaries are.

use std::env;
use std::path::{Path, PathBuf};

/// The root of this repository.
pub fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("this crate is two folders deep")
}

pub(crate) fn user_home() -> PathBuf {
    env::home_dir().expect("there is a home folder")
}

/// One of the files that `engine/install` builds, such as `pulumi`.
pub fn engine_file(name: &str) -> PathBuf {
    let default = || user_home().join(".cache/pulumi-args/engine");
    let folder = env::var_os("PULUMI_ARGS_ENGINE_DIR").map_or_else(default, PathBuf::from);
    let (path, shown) = (folder.join(name), folder.display());
    assert!(path.exists(), "{name} is not in {shown}; run `engine/install {shown} engine kubernetes yaml`");
    path
}

/// The folder of the profile that the running test was built in, such as `target/debug`.
fn profile_folder() -> PathBuf {
    let executable = env::current_exe().expect("the test has an executable");
    let folder = executable.parent().expect("an executable is in a folder");
    if folder.ends_with("deps") { folder.with_file_name("") } else { folder.to_owned() }
}

/// The cargo target folder that the running test was built in.
pub fn target_folder() -> PathBuf {
    profile_folder().with_file_name("")
}

/// One of this crate's binaries.
pub fn built_binary(name: &str) -> PathBuf {
    let path = profile_folder().join(name);
    assert!(path.exists(), "{} is missing; run `cargo build --package engine-tests`", path.display());
    path
}
