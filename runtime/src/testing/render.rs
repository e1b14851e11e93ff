//! A plan as text, as JSON and as a Mermaid graph. None of them holds a secret.

use std::collections::{BTreeMap, HashMap};
use std::fmt::{self, Write};

use super::plan::{Plan, PlannedOptions, PlannedResource};
use crate::typing::encode::Encode;
use crate::value::node::Node;
use crate::value::serde::Data;
use crate::value::text::Text;

const BOLD: &str = "1";
const DIM: &str = "2";
const GREEN: &str = "32";
const YELLOW: &str = "33";
const MAGENTA: &str = "35";
const CYAN: &str = "36";

impl Plan {
    /// The plan as JSON, for snapshots. Resources are sorted by URN, and secrets and unknowns are `"[secret]"` and
    /// `"[unknown]"`.
    pub fn to_json(&self) -> String {
        let mut resources: Vec<_> = self.resources.iter().collect();
        resources.sort_by_key(|resource| &resource.urn);
        let resource = |resource: &&PlannedResource| {
            let mut from = resource.input_dependencies.clone();
            from.retain(|_, names| !names.is_empty());
            given([
                ("urn", &resource.urn),
                ("type", &resource.token),
                ("name", &resource.name),
                ("parent", &resource.parent),
                ("component", &resource.component),
                ("read", &resource.read.then_some(&resource.id)),
                ("inputs", &resource.inputs),
                ("dependencies", &resource.dependencies),
                ("inputDependencies", &from),
                ("options", &crate::Value(resource.options.listed())),
            ])
        };
        let resources = crate::Value(Node::list(resources.iter().map(resource).collect()));
        let plan = given([
            ("project", &self.project),
            ("stack", &self.stack),
            ("resources", &resources),
            ("outputs", &self.exports),
        ]);
        serde_json::to_string_pretty(&Data(&masked(&plan))).expect("a masked value is plain data") + "\n"
    }

    /// The plan as a Mermaid flowchart. An arrow leads from a resource to one that needs it, and a dotted line from a
    /// parent to its child.
    pub fn to_mermaid(&self) -> String {
        let mut resources: Vec<_> = self.resources.iter().collect();
        resources.sort_by_key(|resource| &resource.urn);
        let ids: HashMap<_, _> =
            resources.iter().enumerate().map(|(id, resource)| (resource.urn.as_str(), id)).collect();
        // Entity codes keep a name from being read as Mermaid or HTML.
        let escaped = |text: &str| -> String {
            let safe = |c: char| c.is_alphanumeric() || " _-:./".contains(c);
            text.chars().map(|c| if safe(c) { c.to_string() } else { format!("#{};", u32::from(c)) }).collect()
        };
        let mut lines = vec!["flowchart TD".to_owned()];
        for (id, resource) in resources.iter().enumerate() {
            lines.push(format!("    r{id}[\"{}<br>{}\"]", escaped(&resource.name), escaped(&resource.token)));
        }
        for (id, resource) in resources.iter().enumerate() {
            lines.extend(ids.get(resource.parent_urn.as_str()).map(|parent| format!("    r{parent} -.- r{id}")));
            let needed = resource.dependency_urns.iter().filter_map(|urn| ids.get(urn.as_str()));
            lines.extend(needed.map(|needed| format!("    r{needed} --> r{id}")));
        }
        lines.join("\n") + "\n"
    }

    pub(crate) fn to_text(&self, colour: bool) -> String {
        let mut page = Page { text: String::new(), colour };
        page.plan(self).expect("writing to a `String` cannot fail");
        page.text
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_text(false))
    }
}

/// An object of the entries that are not null, false or empty.
fn given<const N: usize>(entries: [(&'static str, &dyn Encode); N]) -> Node {
    let blank = |value: &Node| match value {
        Node::List(_) | Node::Map(_) => value.items().is_empty() && value.entries().is_empty(),
        other => matches!(other, Node::Null | Node::Bool(false)),
    };
    let entries = entries.into_iter().map(|(key, value)| (Text::Static(key), value.encode()));
    Node::map(entries.filter(|(_, value)| !blank(value)).collect())
}

/// Plain data, with words in place of what is not.
fn masked(node: &Node) -> Node {
    match node.bare() {
        _ if node.is_secret() => Node::text("[secret]"),
        data @ (Node::Null | Node::Bool(_) | Node::Integer(_) | Node::Float(_) | Node::Text(_)) => data.clone(),
        container @ (Node::List(_) | Node::Map(_)) => container.with_children(&mut masked),
        other => Node::text(format!("{other:?}")),
    }
}

impl PlannedOptions {
    fn listed(&self) -> Node {
        given([
            ("protect", &self.protect),
            ("retainOnDelete", &self.retain_on_delete),
            ("deleteBeforeReplace", &self.delete_before_replace),
            ("provider", &self.provider),
            ("providers", &self.providers),
            ("version", &self.version),
            ("pluginDownloadURL", &self.plugin_download_url),
            ("import", &self.import),
            ("aliases", &self.aliases),
            ("ignoreChanges", &self.ignore_changes),
            ("replaceOnChanges", &self.replace_on_changes),
            ("hideDiffs", &self.hide_diffs),
            ("secretOutputs", &self.secret_outputs),
            ("deletedWith", &self.deleted_with),
            ("replaceWith", &self.replace_with),
            ("replacementTrigger", &self.replacement_trigger),
            ("timeouts", &self.timeouts),
            ("envVarMappings", &self.env_var_mappings),
            ("hooks", &self.hooks),
        ])
    }
}

struct Page {
    text: String,
    colour: bool,
}

/// Names and keys are the user's data, and must not be able to move the cursor or fake a line.
struct Escaped<'a>(&'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.0.is_empty() && !self.0.contains(char::is_control) {
            f.write_str(self.0)
        } else {
            write!(f, "{:?}", self.0)
        }
    }
}

fn count(number: usize, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}

impl Page {
    fn styled(&mut self, style: &str, text: impl fmt::Display) -> fmt::Result {
        if self.colour { write!(self.text, "\x1b[{style}m{text}\x1b[0m") } else { write!(self.text, "{text}") }
    }

    fn line(&mut self, indent: usize) {
        self.text.push('\n');
        self.text.extend(std::iter::repeat_n(' ', indent));
    }

    fn plan(&mut self, plan: &Plan) -> fmt::Result {
        self.styled(BOLD, format_args!("Plan for the stack {} of {}", Escaped(&plan.stack), Escaped(&plan.project)))?;
        let mut children = BTreeMap::<&str, Vec<_>>::new();
        plan.resources.iter().for_each(|resource| children.entry(&resource.parent_urn).or_default().push(resource));
        let under =
            |urn: &str, indent: usize| children.get(urn).into_iter().flatten().rev().map(move |child| (*child, indent));
        let mut waiting: Vec<_> = under("", 0).collect();
        while let Some((resource, indent)) = waiting.pop() {
            self.text.push('\n');
            self.resource(resource, indent)?;
            waiting.extend(under(&resource.urn, indent + 4));
        }
        if !plan.exports.0.entries().is_empty() {
            self.text.push_str("\n\n");
            self.styled(BOLD, "Outputs")?;
            self.contents(&plan.exports.0, 4)?;
        }
        write!(self.text, "\n\n{}. ", count(plan.resources.len(), "resource"))?;
        if plan.skipped_callbacks > 0 {
            write!(
                self.text,
                "{} on unknown values did not run, and may add more. ",
                count(plan.skipped_callbacks, "callback")
            )?;
        }
        writeln!(self.text, "This is an offline plan: nothing was deployed. `pulumi up` deploys it.")
    }

    fn resource(&mut self, resource: &PlannedResource, indent: usize) -> fmt::Result {
        self.line(indent);
        self.styled(GREEN, format_args!("{} {}", if resource.read { ">" } else { "+" }, Escaped(&resource.name)))?;
        self.styled(CYAN, format_args!("  {}", resource.token))?;
        if let Some(version) = &resource.options.version {
            self.styled(DIM, format_args!("  {}", Escaped(version)))?;
        }
        if resource.read {
            self.styled(
                DIM,
                format_args!("  (read {})", Escaped(if resource.id.is_empty() { "[unknown]" } else { &resource.id })),
            )?;
        }
        for (key, value) in resource.inputs.0.entries() {
            self.entry(
                key,
                value,
                resource.input_dependencies.get(key.as_str()).map_or(&[], Vec::as_slice),
                indent + 4,
            )?;
        }
        let by_input = |name: &&String| resource.input_dependencies.values().any(|names| names.contains(name));
        let explicit: Vec<_> = resource.dependencies.iter().filter(|name| !by_input(name)).collect();
        let mut options = resource.options.clone();
        options.version = None;
        // A provider's declaration may bring dozens of these, and they say nothing about the program.
        options.aliases.retain(|alias| !alias.starts_with("type="));
        let (options, explicit) = (options.listed(), given([("dependsOn", &explicit)]));
        for (option, value) in options.entries().iter().chain(explicit.entries()) {
            self.line(indent + 4);
            self.styled(DIM, format_args!("({option}: {value:?})"))?;
        }
        Ok(())
    }

    fn entry(&mut self, key: &str, value: &Node, from: &[String], indent: usize) -> fmt::Result {
        self.line(indent);
        write!(self.text, "{}:", Escaped(key))?;
        self.value(value, from, indent + 2)
    }

    fn value(&mut self, value: &Node, from: &[String], indent: usize) -> fmt::Result {
        let nested = |node: &Node| !node.is_secret() && (!node.entries().is_empty() || !node.items().is_empty());
        let block = nested(value) && (value.items().is_empty() || value.items().iter().any(nested));
        if !block {
            self.text.push(' ');
            self.inline(value)?;
        }
        if !from.is_empty() {
            let names: Vec<_> = from.iter().map(|name| Escaped(name).to_string()).collect();
            self.styled(DIM, format_args!("  (from {})", names.join(", ")))?;
        }
        if block { self.contents(value, indent) } else { Ok(()) }
    }

    fn inline(&mut self, value: &Node) -> fmt::Result {
        match value.bare() {
            _ if value.is_secret() => self.styled(MAGENTA, "[secret]"),
            Node::Unknown(_) => self.styled(YELLOW, "[unknown]"),
            Node::List(list) => {
                self.text.push('[');
                for (index, item) in list.items.iter().enumerate() {
                    self.text.push_str(if index == 0 { "" } else { ", " });
                    self.inline(item)?;
                }
                self.text.write_char(']')
            }
            other => write!(self.text, "{other:?}"),
        }
    }

    fn contents(&mut self, value: &Node, indent: usize) -> fmt::Result {
        value.entries().iter().try_for_each(|(key, value)| self.entry(key, value, &[], indent))?;
        value
            .items()
            .iter()
            .enumerate()
            .try_for_each(|(index, item)| self.entry(&format!("[{index}]"), item, &[], indent))
    }
}
