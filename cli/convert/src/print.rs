//! Puts the statements together as a file.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use crate::code::{Need, code};
use crate::program::{Converter, Statement};
use crate::{Conversion, Purpose, Sdk};

const BODY_INDENT: usize = 8;

impl Converter<'_> {
    pub fn finish(mut self) -> Conversion {
        let (statements, needs) = live_statements(std::mem::take(&mut self.statements));
        let (mut sdks, mut crates) = (BTreeMap::new(), BTreeSet::new());
        for need in &needs {
            match need {
                Need::Sdk { crate_name, feature } => {
                    let new = || Sdk { schema: self.packages.schemas[crate_name].clone(), features: BTreeSet::new() };
                    sdks.entry(crate_name.clone()).or_insert_with(new).features.extend(feature.clone());
                }
                Need::Crate(name, version) => crates.extend([(*name, *version)]),
                _ => {}
            }
        }

        let body = body(statements);
        let mut source =
            if matches!(self.purpose, Purpose::Import(_)) { self.instructions(&sdks, &needs) } else { String::new() };
        source += &imports(&needs, uses_prelude(&body) || !self.components.is_empty());
        source.extend(self.components.into_values());
        if needs.contains(&Need::Deprecated) {
            source += "#[allow(deprecated)]\n";
        }
        let context = if needs.contains(&Need::Variable("ctx".into())) { "ctx" } else { "_ctx" };
        let _ = write!(
            source,
            "fn main() {{\n    pulumi_args::run(async |{context}| {{\n{body}        Ok(())\n    }})\n}}\n"
        );
        Conversion { source, diagnostics: self.diagnostics, sdks, crates, packages: self.packages.into_used() }
    }

    /// What has to be done before pasted code builds and runs.
    fn instructions(&self, sdks: &BTreeMap<String, Sdk>, needs: &BTreeSet<Need>) -> String {
        let mut lines = Vec::new();
        let features =
            needs.iter().filter_map(|need| if let Need::CloudFeature(it) = need { Some(&**it) } else { None });
        let features = Vec::from_iter(features);
        if !features.is_empty() {
            // Not `cargo add`, which looks for a patched crate in the registry.
            lines.push(format!("In Cargo.toml, `pulumi-args-cloud` needs the features {features:?}."));
        }
        for (crate_name, Sdk { schema, features }) in sdks {
            lines.push(format!("This needs the `{}` SDK. If the project does not have it yet:", schema.name()));
            let plugin = schema.plugin();
            let version = plugin.version.as_ref().map_or(String::new(), |version| format!("@{version}"));
            let parameters = if plugin.name == schema.name() { "" } else { " PARAMETERS" };
            lines.push(format!("    pulumi package add {}{version}{parameters}", plugin.name));
            if !features.is_empty() {
                lines.push(format!("    cargo add {crate_name} -F {}", Vec::from_iter(features.clone()).join(",")));
            }
        }
        if !self.expected.is_empty() {
            let names = Vec::from_iter(self.expected.clone()).join("`, `");
            lines.push(format!("It uses resources that your program declares: `{names}`."));
        }
        if !self.secrets.is_empty() {
            lines.push("Secrets are read from config. `pulumi stack export --show-secrets` shows their values.".into());
            let command = |(key, place)| format!("    pulumi config set --secret {key}  # {place}");
            lines.extend(self.secrets.iter().map(command));
        }
        let comments: String =
            lines.iter().map(|line| format!("// {}\n", line.replace(char::is_control, " "))).collect();
        if comments.is_empty() { comments } else { comments + "\n" }
    }
}

/// Drops the variables that nothing reads, and gathers what the rest needs.
fn live_statements(statements: Vec<Statement>) -> (Vec<Statement>, BTreeSet<Need>) {
    let (mut live, mut needs) = (Vec::new(), BTreeSet::new());
    for mut statement in statements.into_iter().rev() {
        statement.variable = statement.variable.filter(|name| needs.remove(&Need::Variable(name.clone())));
        if statement.variable.is_some() || statement.has_effect {
            needs.extend(std::mem::take(&mut statement.code.needs));
            live.push(statement);
        }
    }
    live.reverse();
    (live, needs)
}

fn body(statements: Vec<Statement>) -> String {
    let (mut body, mut previous_was_long) = (String::new(), false);
    let mut statements = statements.into_iter().peekable();
    while statements.peek().is_some() {
        // Options stay together with the resource that they are for.
        let options = statements.next_if(|statement| statement.variable.as_deref() == Some("options"));
        let mut text = String::new();
        for Statement { variable, code, .. } in options.into_iter().chain(statements.next()) {
            text += &" ".repeat(BODY_INDENT);
            let binding = variable.map_or(String::new(), |name| format!("let {name} = "));
            code![binding, code, ";\n"].write(&mut text, BODY_INDENT);
        }
        let is_long = text.lines().nth(1).is_some();
        if !body.is_empty() && (is_long || previous_was_long) {
            body.push('\n');
        }
        body += &text;
        previous_was_long = is_long;
    }
    if previous_was_long { body + "\n" } else { body }
}

/// Whether any name or trait method of the prelude appears outside a string.
fn uses_prelude(body: &str) -> bool {
    const NAMES: &str = "Alias AnyResource Archive Asset Either Empty Output Secret StackReference Value \
        field! interpolate! list! map! to_json( .options( ::read( ::read_with( ::exists( ::exists_with(";
    let unescaped = body.replace("\\\\", "").replace("\\\"", "").replace("fs::read(", "");
    let code: String = unescaped.split('"').step_by(2).collect();
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    NAMES.split(' ').any(|name| {
        code.match_indices(name).any(|(at, _)| {
            let (before, after) = (&code[..at], &code[at + name.len()..]);
            let continues = name.starts_with(is_word) && (before.ends_with(is_word) || before.ends_with([':', '.']));
            let goes_on = name.ends_with(is_word) && after.starts_with(is_word);
            !continues && !goes_on
        })
    })
}

fn imports(needs: &BTreeSet<Need>, with_prelude: bool) -> String {
    let paths = needs.iter().filter_map(|need| if let Need::Import(path) = need { Some(&**path) } else { None });
    let mut modules = BTreeMap::<_, Vec<_>>::new();
    for (module, name) in
        paths.chain(with_prelude.then_some("pulumi_args::prelude::*")).filter_map(|path| path.rsplit_once("::"))
    {
        modules.entry((!module.starts_with("std"), module)).or_default().push(name);
    }
    let mut groups = [String::new(), String::new()];
    for ((is_outside_std, module), names) in modules {
        let names = if let [name] = names[..] { name.to_owned() } else { format!("{{{}}}", names.join(", ")) };
        groups[usize::from(is_outside_std)] += &format!("use {module}::{names};\n");
    }
    groups.into_iter().filter(|group| !group.is_empty()).map(|group| group + "\n").collect()
}
