//! What a program asked the offline engine for.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use crate::callbacks::hook::Moment;
use crate::program::state::Run;
use crate::typing::check;
use crate::typing::decode::Declared;
use crate::value::node::Node;
use crate::value::text::Text;
use crate::wire::decode;
use crate::wire::messages::{Alias, Pair, Register};
use crate::{Level, Output, PulumiFunction, PulumiResource, PulumiValue, Value};

/// Everything that a program asked for. Its `Display` is the text that `cargo run` prints.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    pub(crate) project: String,
    pub(crate) stack: String,
    pub(crate) resources: Vec<PlannedResource>,
    pub(crate) calls: Vec<PlannedCall>,
    pub(crate) exports: Value,
    pub(crate) logs: Vec<LogLine>,
    pub(crate) skipped_callbacks: usize,
}

/// A resource, as the engine received it. Other resources are named by their names.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PlannedResource {
    /// Its URN.
    pub urn: String,
    /// Its type token.
    pub token: String,
    /// Its name.
    pub name: String,
    /// Its id. Empty for a component, or if it is not known.
    pub id: String,
    /// The name of its parent, unless that is the stack.
    pub parent: Option<String>,
    /// Whether it is a component, local or remote.
    pub component: bool,
    /// Whether it was read, and so is not managed.
    pub read: bool,
    /// Its inputs, by wire name.
    pub inputs: Value,
    /// Its outputs, by wire name.
    pub outputs: Value,
    /// The resources that it waits for, sorted.
    pub dependencies: Vec<String>,
    /// The resources that each input came from, by the input's wire name.
    pub input_dependencies: BTreeMap<String, Vec<String>>,
    /// Its options, with those that it inherits.
    pub options: PlannedOptions,
    pub(super) parent_urn: String,
    pub(super) dependency_urns: Vec<Text>,
}

/// The options of a resource, named as in [`Options`](crate::Options). Paths are in wire names.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct PlannedOptions {
    /// Whether it is protected.
    pub protect: bool,
    /// Whether it is left in the cloud when deleted.
    pub retain_on_delete: bool,
    /// Whether it is deleted before it is replaced.
    pub delete_before_replace: bool,
    /// The name of its explicit provider.
    pub provider: Option<String>,
    /// For a component, the names of its providers by package.
    pub providers: BTreeMap<String, String>,
    /// The version of its default provider.
    pub version: Option<String>,
    /// Where its default provider is downloaded from.
    pub plugin_download_url: Option<String>,
    /// The id that it imports.
    pub import: Option<String>,
    /// Each alias as a URN, or as its changes, such as `name=old`.
    pub aliases: Vec<String>,
    /// The inputs whose changes are ignored.
    pub ignore_changes: Vec<String>,
    /// The properties whose changes replace it.
    pub replace_on_changes: Vec<String>,
    /// The properties whose changes are not shown.
    pub hide_diffs: Vec<String>,
    /// The outputs that are stored as secrets.
    pub secret_outputs: Vec<String>,
    /// The name of the resource that it is deleted with.
    pub deleted_with: Option<String>,
    /// The names of the resources that it is replaced with.
    pub replace_with: Vec<String>,
    /// The value whose change replaces it, or null.
    pub replacement_trigger: Value,
    /// Its timeouts by operation, such as `create` to `300s`.
    pub timeouts: BTreeMap<String, String>,
    /// The variables that a provider sees under other names.
    pub env_var_mappings: BTreeMap<String, String>,
    /// The names of its hooks, by moment, such as `before_create`.
    pub hooks: BTreeMap<String, Vec<String>>,
}

/// A call of a function or method that reached the engine.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PlannedCall {
    /// The function's token.
    pub token: String,
    /// Its arguments, by wire name.
    pub args: Value,
}

/// A line that the program logged.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LogLine {
    /// How serious it is.
    pub level: Level,
    /// Its text.
    pub message: String,
    /// The URN of its resource. Empty for the stack.
    pub urn: String,
}

impl Plan {
    /// Every resource but the stack itself, in the order that the engine received them.
    pub fn resources(&self) -> &[PlannedResource] {
        &self.resources
    }

    /// The resource of the type `R` with this name.
    ///
    /// # Panics
    ///
    /// Unless there is exactly one.
    #[track_caller]
    pub fn resource<R: PulumiResource>(&self, name: &str) -> &PlannedResource {
        self.find(R::TOKEN, name)
    }

    #[track_caller]
    fn find(&self, token: &str, name: &str) -> &PlannedResource {
        let of_type = || self.resources.iter().filter(|resource| resource.token == token);
        match of_type().filter(|resource| resource.name == name).collect::<Vec<_>>()[..] {
            [only] => only,
            _ => panic!(
                "expected one {token} named `{name}`, among {:?}",
                of_type().map(|r| &r.name).collect::<Vec<_>>()
            ),
        }
    }

    /// The inputs of the resource of the type `R` with this name, as they were sent.
    #[track_caller]
    pub fn args<R: PulumiResource>(&self, name: &str) -> R::Args {
        typed(&self.resource::<R>(name).inputs)
    }

    /// The arguments of each call of `F`, in order.
    #[track_caller]
    pub fn calls_of<F: PulumiFunction>(&self) -> Vec<F::Args> {
        self.calls.iter().filter(|call| call.token == F::TOKEN).map(|call| typed(&call.args)).collect()
    }

    /// Every call of a function or method, in order.
    pub fn calls(&self) -> &[PlannedCall] {
        &self.calls
    }

    /// The stack output with this name. [`Inspect`](super::Inspect) reads it.
    pub fn export<T: PulumiValue>(&self, name: &str) -> Output<T> {
        Output::of(self.exports.0.get(name).clone())
    }

    /// What the program logged, in order.
    pub fn logs(&self) -> &[LogLine] {
        &self.logs
    }
}

#[track_caller]
fn typed<A: Declared>(inputs: &Value) -> A {
    check::read(&inputs.0).expect("the inputs are not these args")
}

pub(super) fn name_of(urn: &str) -> &str {
    urn.splitn(4, "::").nth(3).unwrap_or(urn)
}

pub(super) fn names(urns: &[Text]) -> Vec<String> {
    let mut names: Vec<_> = urns.iter().map(|urn| name_of(urn).to_owned()).collect();
    names.sort();
    names
}

impl PlannedResource {
    pub(crate) fn of(
        run: &Arc<Run>,
        request: Register,
        urn: &str,
        id: &str,
        parent: Option<&Self>,
        (inputs, outputs): (Node, Node),
        read: bool,
    ) -> Self {
        let input_dependencies = request.property_dependencies.iter();
        Self {
            urn: urn.to_owned(),
            token: request.token.to_string(),
            name: request.name.to_string(),
            id: if id == crate::wire::UNKNOWN { String::new() } else { id.to_owned() },
            parent: parent.map(|parent| parent.name.clone()),
            parent_urn: parent.map(|parent| parent.urn.clone()).unwrap_or_default(),
            component: !request.custom,
            read,
            inputs: Value(inputs),
            outputs: Value(outputs),
            dependencies: names(&request.dependencies),
            dependency_urns: request.dependencies.clone(),
            input_dependencies: input_dependencies
                .map(|entry| (entry.property.to_string(), names(&entry.on.urns)))
                .collect(),
            options: PlannedOptions::of(
                run,
                request,
                parent.map_or(&PlannedOptions::default(), |parent| &parent.options),
            ),
        }
    }
}

impl PlannedOptions {
    fn of(run: &Arc<Run>, request: Register, parent: &Self) -> Self {
        let given = |text: &str| (!text.is_empty()).then(|| text.to_owned());
        let texts = |texts: &[Text]| texts.iter().map(Text::to_string).collect::<Vec<_>>();
        let provider_name = |reference: &str| name_of(reference.rsplit_once("::").unwrap_or_default().0).to_owned();
        let pairs = |pairs: &[Pair], value: &dyn Fn(&str) -> String| {
            pairs.iter().map(|p| (p.key.to_string(), value(&p.value))).collect()
        };
        let (timeouts, mut hooks) = (request.timeouts.unwrap_or_default(), request.hooks.unwrap_or_default());
        let timeouts = [
            ("create", timeouts.create),
            ("update", timeouts.update),
            ("delete", timeouts.delete),
            ("read", timeouts.read),
        ];
        let hooks = Moment::ALL.iter().map(|(moment, name)| (name.to_string(), texts(moment.list(&mut hooks))));
        Self {
            protect: request.protect.unwrap_or(parent.protect),
            retain_on_delete: request.retain_on_delete.unwrap_or(parent.retain_on_delete),
            delete_before_replace: request.delete_before_replace,
            provider: given(&provider_name(&request.provider)),
            providers: pairs(&request.providers, &provider_name),
            version: given(&request.version),
            plugin_download_url: given(&request.download_url),
            import: given(&request.import_id),
            aliases: request.aliases.iter().map(describe_alias).collect(),
            ignore_changes: texts(&request.ignore_changes),
            replace_on_changes: texts(&request.replace_on_changes),
            hide_diffs: texts(&request.hide_diffs),
            secret_outputs: texts(&request.secret_outputs),
            deleted_with: given(name_of(&request.deleted_with)).or_else(|| parent.deleted_with.clone()),
            replace_with: names(&request.replace_with),
            replacement_trigger: Value(
                request.replacement_trigger.map_or(Node::Null, |value| decode::value(&value.0, run)),
            ),
            timeouts: timeouts
                .into_iter()
                .filter_map(|(operation, limit)| Some((operation.to_owned(), given(&limit)?)))
                .collect(),
            env_var_mappings: pairs(&request.env_var_mappings, &str::to_owned),
            hooks: hooks.filter(|(_, names)| !names.is_empty()).collect(),
        }
    }
}

fn describe_alias(alias: &Alias) -> String {
    let Some(spec) = &alias.spec else { return alias.urn.to_string() };
    let parent = if spec.no_parent { "none" } else { name_of(&spec.parent) };
    let changes = [
        ("name", &*spec.name),
        ("type", &spec.token),
        ("stack", &spec.stack),
        ("project", &spec.project),
        ("parent", parent),
    ];
    let changes = changes.iter().filter(|(_, value)| !value.is_empty()).map(|(key, value)| format!("{key}={value}"));
    changes.collect::<Vec<_>>().join(" ")
}

impl fmt::Display for LogLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match name_of(&self.urn) {
            "" => write!(f, "{}: {}", self.level.word(), self.message),
            name => write!(f, "{}: {name}: {}", self.level.word(), self.message),
        }
    }
}
