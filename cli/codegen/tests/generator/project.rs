//! Cargo projects around generated SDKs, and the schema files that they are made from.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;

/// A folder that keeps its path between runs, so that cargo reuses what it built there.
pub fn project_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("generated").join(name);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// Makes `folder` a workspace of these crates that takes the runtime from this checkout, as a user's project does.
pub fn write_workspace(folder: &Path, members: &[&str]) {
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap();
    let runtime = checkout.join("runtime");
    let patch = format!("[patch.crates-io]\npulumi-args = {{ path = {runtime:?} }}\n");
    fs::write(folder.join("Cargo.toml"), format!("[workspace]\nresolver = \"3\"\nmembers = {members:?}\n\n{patch}"))
        .unwrap();
    // The same versions as the workspace's are already on this machine.
    fs::copy(checkout.join("Cargo.lock"), folder.join("Cargo.lock")).unwrap();
}

/// Runs cargo with warnings from rustdoc denied. Gives its output, as an error if it failed.
pub fn cargo(folder: &Path, arguments: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO"));
    command.args(arguments.split_whitespace()).current_dir(folder);
    command.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("projects"));
    let output = command.env("CARGO_TERM_COLOR", "never").env("RUSTDOCFLAGS", "-D warnings").output().unwrap();
    let text = [output.stderr, output.stdout].map(|bytes| String::from_utf8_lossy(&bytes).into_owned()).concat();
    if output.status.success() { Ok(text) } else { Err(text) }
}

#[track_caller]
pub fn assert_cargo(folder: &Path, arguments: &str) -> String {
    cargo(folder, arguments).unwrap_or_else(|output| panic!("`cargo {arguments}` failed in {folder:?}:\n{output}"))
}

/// The text of a `.json` or `.json.gz` file.
pub fn read_schema(path: &Path) -> Option<String> {
    let name = path.file_name()?.to_str()?;
    if !name.ends_with(".json.gz") {
        return name.ends_with(".json").then(|| fs::read_to_string(path).unwrap());
    }
    let mut json = String::new();
    flate2::read::GzDecoder::new(fs::File::open(path).unwrap()).read_to_string(&mut json).unwrap();
    Some(json)
}
