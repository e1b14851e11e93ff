//! Finishes a project that `pulumi new` has just copied from a template.

use std::path::Path;

use anyhow::{Context, Result};
use toml_edit::{Array, Item};

use super::engine::Engine;
use super::manifest::{Manifest, set};
use super::messages::TemplateRequest;
use super::program::Program;
use super::source::add_patches;
use super::workspace::Workspace;

/// Our templates' packages have names like this, as cargo complains of a `${PROJECT}` anywhere in a git dependency.
const PLACEHOLDER_PREFIX: &str = "pulumi-template-";

pub async fn finish_project(request: TemplateRequest, engine: &Engine) -> Result<()> {
    let program = Program::new(&request.info)?;
    if !program.directory.join("Cargo.toml").is_file() {
        return Ok(());
    }
    let mut manifest = Manifest::open(&program.directory)?;
    let name = manifest.package_field("name");
    if name.is_ok_and(|name| name.starts_with(PLACEHOLDER_PREFIX) || name == request.project_name) {
        set(manifest.table(&["package"])?, "name", package_name(&request.project_name));
        manifest.save()?;
    }
    let workspace = match Workspace::read(&program, engine).await {
        Ok(workspace) => workspace,
        Err(_) if join_workspace(&program.directory)? => Workspace::read(&program, engine).await?,
        Err(error) => return Err(error),
    };
    add_patches(&workspace, false)
}

/// Lists `directory` among the members of the workspace around it, as `cargo new` does. False if there is none.
fn join_workspace(directory: &Path) -> Result<bool> {
    let Some(mut root) = Manifest::open_workspace(directory)?.filter(|root| root.directory != directory) else {
        return Ok(false);
    };
    let member = root.relative(directory)?;
    let members = root.table(&["workspace"])?.entry("members").or_insert(Item::Value(Array::new().into()));
    let members = members.as_array_mut().context("`workspace.members` is not a list")?;
    if !members.iter().any(|listed| listed.as_str() == Some(&member)) {
        let indent = members.iter().last().and_then(|last| last.decor().prefix()?.as_str()?.rsplit_once('\n'));
        match indent.map(|(_, indent)| format!("\n{indent}")) {
            Some(prefix) => members.push_formatted(toml_edit::Value::from(member).decorated(prefix, "")),
            None => members.push(member),
        }
    }
    root.save()?;
    Ok(true)
}

/// Pulumi allows dots and a leading digit in a project's name. Cargo does not, and keeps some names for itself.
pub fn package_name(project: &str) -> String {
    let name = project.replace(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_', "-");
    let is_taken = ["build", "deps", "examples", "incremental"].contains(&&*name) || name.starts_with("pulumi-args");
    if is_taken || !name.starts_with(|first: char| first.is_ascii_alphabetic()) {
        format!("infra-{name}")
    } else {
        name
    }
}

#[cfg(test)]
mod tests {
    use super::package_name;

    #[test]
    fn any_project_name_becomes_a_package_name() {
        let names = ["shop", "my_shop-2", "shop.example.com", "2024", "build", "pulumi-args"].map(package_name);
        assert_eq!(names, ["shop", "my_shop-2", "shop-example-com", "infra-2024", "infra-build", "infra-pulumi-args"]);
    }
}
