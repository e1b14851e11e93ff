//! Resolves what Pulumi adds to Markdown: shortcodes, blocks of examples, and names spelt for each language.

use std::borrow::Cow;

use crate::model::{Package, Role};
use crate::naming::{field_name, type_name};
use crate::schema::member_name;
use crate::schema::reference::decode;

pub(super) fn resolve<'a>(package: &Package, description: &'a str) -> Cow<'a, str> {
    let mut text = Cow::from(description);
    if !text.bytes().all(|byte| byte == b'\n' || (b' '..=b'~').contains(&byte)) {
        text = text.replace("\r\n", "\n").replace('\t', "    ").replace(['\r', '\u{2028}', '\u{2029}'], "\n").into();
        text.to_mut().retain(|character| character == '\n' || !is_invisible(character));
    }
    if !text.contains(['<', '{']) {
        return text;
    }
    let text = text.replace("<break>", "\n");
    let text = replace_spans(&text, "{{% examples %}}", "{{% /examples %}}", |_| String::new());
    let text =
        replace_spans(&text, "<!--Start PulumiCodeChooser -->", "<!--End PulumiCodeChooser -->", |_| String::new());
    let text = replace_spans(&text, "<span pulumi-lang-", "</span>", spelling);
    let shortcode = |inside: &str| inside.trim().strip_prefix("ref ").map(|target| name_of(package, target.trim()));
    replace_spans(&text, "{{%", "%}}", |inside| shortcode(inside).map(|name| format!("`{name}`")).unwrap_or_default())
        .into()
}

/// Control characters, and those that rustc and clippy refuse because they hide or reorder text.
pub(super) fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

fn replace_spans(mut text: &str, open: &str, close: &str, replace: impl Fn(&str) -> String) -> String {
    let mut result = String::new();
    while let Some((before, (inside, after))) = text.split_once(open).and_then(|(a, b)| Some((a, b.split_once(close)?)))
    {
        result.extend([before, &replace(inside)]);
        text = after;
    }
    result + text
}

/// Python spells properties as Rust does. It drops the module from a resource's name, which reads well too.
fn spelling(span: &str) -> String {
    let python = span.split_once("python=\"").and_then(|(_, rest)| rest.split_once('"'));
    python.or(span.rsplit_once("\">").map(|(attributes, text)| (text, attributes))).unwrap_or_default().0.to_owned()
}

/// The Rust name for a target such as `#/resources/acme:index:Bucket/inputProperties/maxSize`.
fn name_of(package: &Package, target: &str) -> String {
    let path: Vec<Cow<'_, str>> =
        target.rsplit('#').next().unwrap_or_default().split('/').skip(1).map(decode).collect();
    let path: Vec<&str> = path.iter().map(AsRef::as_ref).collect();
    let provider = package.schema().provider_token();
    let (section, token, rest) = match &path[..] {
        ["provider", rest @ ..] => ("resources", provider.as_str(), rest),
        [section, token, rest @ ..] => (*section, *token, rest),
        _ => return type_name(target),
    };
    let roles: &[Role] = match (section, rest.first().copied()) {
        ("resources", Some("inputProperties")) => &[Role::ResourceArgs],
        ("resources", _) => &[Role::Resource],
        ("functions", Some("inputs")) => &[Role::FunctionArgs],
        ("functions", _) => &[Role::Function],
        _ => &[Role::Enum, Role::Output, Role::Input],
    };
    // The target may be in another package, or cut from this one.
    let item = roles.iter().find_map(|&role| package.find(token, role)).map(|id| &package[id]);
    let name = item.map_or_else(|| type_name(member_name(token)), |item| item.name.clone());
    let Some(property) = rest.last() else { return name };
    let field = item.and_then(|item| item.field(property));
    format!("{name}::{}", field.map_or_else(|| field_name(property), |field| field.name.clone()))
}
