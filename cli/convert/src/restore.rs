//! Puts back what Pulumi's YAML converter drops from a resource without a word.
//!
//! A lost alias or `name` would delete the resource, a lost `get` would create it, and a lost `additionalSecretOutputs`
//! would store a secret in the clear.

use std::collections::HashMap;

use serde_json::Value as Json;

use crate::diagnostic::Span;
use crate::syntax::{Block, Declaration, Entry, Expr, Kind, LOGICAL_NAME};

/// The name in PCL of each resource and config key of the YAML program.
type Names = HashMap<String, String>;

/// `resources` is that section of the YAML program.
pub fn restore(declarations: &mut [Declaration], resources: &Json) {
    let blocks =
        declarations.iter_mut().filter_map(|it| if let Declaration::Block(block) = it { Some(block) } else { None });
    let blocks: Vec<_> = blocks.filter(|block| ["resource", "config"].contains(&&*block.kind)).collect();
    let name = |block: &Block| Some((block.logical_name().ok()?.to_owned(), block.labels.first()?.clone()));
    let names: Names = blocks.iter().filter_map(|block| name(block)).collect();
    for block in blocks.into_iter().filter(|block| block.kind == "resource") {
        if let Some(resource) = block.logical_name().ok().and_then(|name| resources.get(name)) {
            restore_resource(block, resource, &names);
        }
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
