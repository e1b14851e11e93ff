//! Puts back what Pulumi's YAML converter drops without a word.
//!
//! A lost alias or `name` would delete the resource, a lost `get` would create it, and a lost `additionalSecretOutputs`
//! would store a secret in the clear.

use std::collections::HashMap;

use pulumi_args_codegen::field_name;
use serde_json::Value as Json;

use crate::diagnostic::{Problem, Span};
use crate::syntax::{Block, Declaration, Entry, Expr, Kind, LOGICAL_NAME};

/// The name in PCL of each resource and config key of the YAML program.
type Names = HashMap<String, String>;

/// `program` has the sections of the YAML program. The problem is what could not be put back.
pub fn restore(declarations: &mut [Declaration], program: &Json) -> Option<Problem> {
    let blocks =
        declarations.iter_mut().filter_map(|it| if let Declaration::Block(block) = it { Some(block) } else { None });
    let blocks: Vec<_> = blocks.filter(|block| ["resource", "config"].contains(&&*block.kind)).collect();
    let name = |block: &Block| Some((block.logical_name().ok()?.to_owned(), block.labels.first()?.clone()));
    let names: Names = blocks.iter().filter_map(|block| name(block)).collect();
    for block in blocks.into_iter().filter(|block| block.kind == "resource") {
        if let Some(resource) = block.logical_name().ok().and_then(|name| program["resources"].get(name)) {
            restore_resource(block, resource, &names);
        }
    }

    let variables = program["variables"].as_object().into_iter().flatten();
    let waiting: HashMap<_, _> = variables.filter_map(|(name, it)| Some((field_name(name), depends_on(it)?))).collect();
    let mut lost = ["variables", "resources", "outputs"].iter().map(|it| count_waiting(&program[it])).sum::<usize>();
    for declaration in declarations {
        if let Declaration::Local(local) = declaration
            && let Some(resources) = waiting.get(&field_name(&local.key))
        {
            let option =
                Entry { key: "dependsOn".into(), value: expression(resources, &names, local.span), span: local.span };
            lost = lost.saturating_sub(add_option(&mut local.value, option).into());
        }
    }
    let message =
        "an `fn::invoke` with `dependsOn` can be converted only as a variable of its own; move it to `variables`";
    (lost > 0).then(|| Span { file: 0, start: 0, end: 0 }.problem(message))
}

/// What `value` waits for, if it is an invoke.
fn depends_on(value: &Json) -> Option<&Json> {
    let mut options = value["fn::invoke"]["options"].as_object()?.iter();
    options.find_map(|(key, resources)| key.eq_ignore_ascii_case("dependsOn").then_some(resources))
}

fn count_waiting(value: &Json) -> usize {
    let inside = value.as_array().into_iter().flatten().chain(value.as_object().into_iter().flat_map(|it| it.values()));
    usize::from(depends_on(value).is_some()) + inside.map(count_waiting).sum::<usize>()
}

/// Whether `expr` is an invoke, or a part of its result, and so has taken the option.
fn add_option(expr: &mut Expr, option: Entry) -> bool {
    match &mut expr.kind {
        Kind::Index(result, _) => add_option(result, option),
        Kind::Call(name, arguments) if name == "invoke" => {
            arguments.resize_with(3, || Expr { kind: Kind::Object(Vec::new()), span: option.span });
            let Kind::Object(options) = &mut arguments[2].kind else { return false };
            options.push(option);
            true
        }
        _ => false,
    }
}

fn restore_resource(block: &mut Block, resource: &Json, names: &Names) {
    let span = block.span;
    let entry = |key: &str, value: &Json| Entry { key: key.to_owned(), value: expression(value, names, span), span };
    if let Some(name) = resource.get("name") {
        block.attributes.retain(|attribute| attribute.key != LOGICAL_NAME);
        block.attributes.push(entry(LOGICAL_NAME, name));
    }
    if let Some(get) = resource.get("get") {
        block.kind = "read".to_owned();
        block.attributes.push(entry("id", &get["id"]));
        block.attributes.extend(get["state"].as_object().into_iter().flatten().map(|(key, value)| entry(key, value)));
    }

    if block.blocks.is_empty() {
        let (labels, attributes, blocks) = Default::default();
        block.blocks.push(Block { kind: "options".to_owned(), labels, attributes, blocks, span });
    }
    let options = &mut block.blocks[0].attributes;
    let default_provider =
        resource.as_object().into_iter().flatten().filter(|it| it.0 == "defaultProvider" && *it.1 == true);
    for (key, value) in resource["options"].as_object().into_iter().flatten().chain(default_provider) {
        // YAML takes these in any case.
        if !options.iter().any(|option| option.key.eq_ignore_ascii_case(key)) {
            options.push(entry(key, value));
        }
    }
}

fn expression(value: &Json, names: &Names, span: Span) -> Expr {
    let kind = match value {
        Json::Null => Kind::Null,
        Json::Bool(value) => Kind::Bool(*value),
        Json::Number(number) => number.as_f64().map_or(Kind::Null, Kind::Number),
        Json::String(text) => interpolation(text, names, span),
        Json::Array(items) => Kind::List(items.iter().map(|item| expression(item, names, span)).collect()),
        Json::Object(entries) if entries.keys().any(|key| key.starts_with("fn::")) => {
            Kind::Unsupported("a `fn::` function in `get` or `options`")
        }
        Json::Object(entries) => {
            let entry =
                |(key, value): (&String, _)| Entry { key: key.clone(), value: expression(value, names, span), span };
            Kind::Object(entries.iter().map(entry).collect())
        }
    };
    Expr { kind, span }
}

fn interpolation(text: &str, names: &Names, span: Span) -> Kind {
    let literal = |text: &str| Expr { kind: Kind::Text(text.to_owned()), span };
    let (mut rest, mut parts) = (text, Vec::new());
    while let Some((before, (reference, after))) =
        rest.split_once("${").and_then(|(a, b)| Some((a, b.split_once('}')?)))
    {
        let mut steps = reference.split('.');
        let kind = match (steps.next().unwrap_or_default(), reference.strip_prefix("pulumi.")) {
            (_, Some(function)) => {
                steps.next();
                Kind::Call(function.to_owned(), Vec::new())
            }
            (root, None) => Kind::Variable(names.get(root).map_or(root, String::as_str).to_owned()),
        };
        let step = |base, key| Expr { kind: Kind::Index(Box::new(base), Box::new(literal(key))), span };
        parts.extend([literal(before), steps.fold(Expr { kind, span }, step)]);
        rest = after;
    }
    parts.push(literal(rest));
    parts.retain(|part| !matches!(&part.kind, Kind::Text(text) if text.is_empty()));
    match parts.len() {
        _ if text.contains("$$") || (text.contains("${") && text.contains('[')) => {
            Kind::Unsupported("`$$` or an index in `get` or `options`")
        }
        0 => Kind::Text(String::new()),
        1 => parts.remove(0).kind,
        _ => Kind::Template(parts),
    }
}
