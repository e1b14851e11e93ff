//! Finds the Pulumi YAML program that is being converted, for the parts that its converter leaves out of the PCL.

use std::path::PathBuf;
use std::{env, fs};

use serde_json::Value;

use crate::host::project_file;

/// The program of the YAML project called `name`.
///
/// The request names only the PCL's folder. The source is the project around the CLI's working directory.
pub fn program_of(name: &str) -> Option<Value> {
    #[cfg(unix)]
    let of_parent = fs::read_link(format!("/proc/{}/cwd", std::os::unix::process::parent_id())).ok();
    #[cfg(not(unix))]
    let of_parent = None;
    let start: PathBuf = of_parent.or_else(|| env::var_os("PWD").map(PathBuf::from))?;
    let (root, project) = start.ancestors().find_map(|folder| Some((folder, project_file::read(folder)?)))?;
    if project["name"] != name || (project["runtime"] != "yaml" && project["runtime"]["name"] != "yaml") {
        return None;
    }
    let main = root.join(project["main"].as_str().unwrap_or_default());
    project_file::read_first(&main, &["Main.json", "Main.yaml", "Pulumi.yaml"])
}
