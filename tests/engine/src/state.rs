//! A stack's exported state.

use serde_json::{Value, json};
use stand_in::wire;

/// The resources of a stack, as `pulumi stack export` gives them.
#[derive(Debug)]
pub struct State {
    /// The stack, its providers and its other resources.
    pub resources: Vec<Value>,
}

/// How the state shows a secret with this content.
pub fn secret(content: impl Into<Value>) -> Value {
    json!({ wire::SIGNATURE_KEY: wire::SECRET, "plaintext": content.into().to_string() })
}

fn name_of(resource: &Value) -> &str {
    resource["urn"].as_str().and_then(|urn| urn.splitn(4, "::").nth(3)).expect("a resource has a URN")
}

impl State {
    pub(crate) fn parse(text: &str) -> Self {
        let mut export: Value = wire::parse_deep_json(text).unwrap();
        Self { resources: export["deployment"]["resources"].as_array_mut().map(std::mem::take).unwrap_or_default() }
    }

    /// The sorted names of all resources but the stack and its providers.
    pub fn names(&self) -> Vec<&str> {
        let is_builtin =
            |resource: &&Value| resource["type"].as_str().is_some_and(|token| token.starts_with("pulumi:"));
        let mut names: Vec<_> = self.resources.iter().filter(|resource| !is_builtin(resource)).map(name_of).collect();
        names.sort_unstable();
        names
    }

    /// The resource of this name.
    #[track_caller]
    pub fn resource(&self, name: &str) -> &Value {
        let found = self.resources.iter().find(|resource| name_of(resource) == name);
        found.unwrap_or_else(|| panic!("no resource `{name}` among {:?}", self.names()))
    }

    /// The stack's outputs.
    #[track_caller]
    pub fn exports(&self) -> &Value {
        &self.resources.iter().find(|resource| resource["type"] == "pulumi:pulumi:Stack").expect("a stack")["outputs"]
    }
}
