//! Turning any text into a legal Rust identifier. Only ASCII letters and digits survive.

use serde_json::Value;

const KEYWORDS: &[&str] = &[
    "abstract", "as", "async", "await", "become", "box", "break", "const", "continue", "do", "dyn", "else", "enum",
    "extern", "false", "final", "fn", "for", "gen", "if", "impl", "in", "let", "loop", "macro", "match", "mod", "move",
    "mut", "override", "priv", "pub", "ref", "return", "static", "struct", "trait", "true", "try", "type", "typeof",
    "unsafe", "unsized", "use", "virtual", "where", "while", "yield",
];

const NEVER_RAW: &[&str] = &["crate", "self", "super"];

/// Names that a generated module or crate already uses, and folder names that Windows refuses.
const RESERVED_MODULES: &[&str] = &[
    "enums",
    "inputs",
    "outputs",
    "unions",
    "lib",
    "std",
    "pulumi_args",
    "diagnostic",
    "rustfmt",
    "aux",
    "con",
    "nul",
    "prn",
];

/// Calls `visit` with each word: `podCIDRs` is `pod` and `CIDRs`, `IPv6Address` is `IPv6` and `Address`.
fn for_each_word(text: &str, mut visit: impl FnMut(&str)) {
    for run in alphanumeric_runs(text) {
        let bytes = run.as_bytes();
        let is = |index: usize, test: fn(&u8) -> bool| bytes.get(index).is_some_and(test);
        let mut start = 0;
        for index in (1..bytes.len()).filter(|&index| bytes[index].is_ascii_uppercase()) {
            let ends_acronym = match bytes.get(index + 1) {
                Some(b's') => !is(index + 2, u8::is_ascii_lowercase),
                Some(b'v') => is(index + 2, u8::is_ascii_digit),
                _ => !is(index + 1, u8::is_ascii_lowercase),
            };
            if !(is(index - 1, u8::is_ascii_uppercase) && ends_acronym) {
                visit(&run[start..index]);
                start = index;
            }
        }
        visit(&run[start..]);
    }
}

fn alphanumeric_runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|run| !run.is_empty())
}

fn snake_case(text: &str) -> String {
    let mut name = String::with_capacity(text.len() + 4);
    for_each_word(text, |word| {
        if !name.is_empty() {
            name.push('_');
        }
        name.push_str(word);
    });
    name.make_ascii_lowercase();
    start_with_letter(name, "n", "unnamed")
}

fn start_with_letter(name: String, before_digit: &str, if_empty: &str) -> String {
    match name.bytes().next() {
        None => if_empty.to_owned(),
        Some(first) if first.is_ascii_digit() => format!("{before_digit}{name}"),
        Some(_) => name,
    }
}

/// Appends a word with a capital, keeping digits apart so that `1.2` and `12` differ.
fn push_capitalized(name: &mut String, word: &str) {
    if name.ends_with(|c: char| c.is_ascii_digit()) && word.starts_with(|c: char| c.is_ascii_digit()) {
        name.push('_');
    }
    let start = name.len();
    name.push_str(word);
    name[start..=start].make_ascii_uppercase();
}

/// The name of a field or method.
pub fn field_name(wire_name: &str) -> String {
    let name = snake_case(wire_name);
    match name.as_str() {
        word if NEVER_RAW.contains(&word) => name + "_",
        word if KEYWORDS.binary_search(&word).is_ok() => format!("r#{name}"),
        _ => name,
    }
}

/// The wire name that the derives give a field with no `rename`.
pub(crate) fn implied_wire_name(field_name: &str) -> String {
    let mut words = field_name.trim_start_matches("r#").split('_');
    let mut wire_name = words.next().unwrap_or_default().to_owned();
    for mut characters in words.map(str::chars) {
        wire_name.extend(characters.next().into_iter().flat_map(char::to_uppercase));
        wire_name.push_str(characters.as_str());
    }
    wire_name
}

/// The name of a module, which is also its folder.
pub(crate) fn module_name(segment: &str) -> String {
    let name = snake_case(segment);
    let is_device = name.len() == 4 && ["com", "lpt"].contains(&&name[..3]) && name.as_bytes()[3].is_ascii_digit();
    let is_taken = is_device || [KEYWORDS, NEVER_RAW, RESERVED_MODULES].iter().any(|words| words.contains(&&*name));
    if is_taken { name + "_" } else { name }
}

/// The name of a type. It keeps the provider's capitals, since providers declare both `IPRule` and `IpRule`.
pub fn type_name(text: &str) -> String {
    let mut name = String::with_capacity(text.len());
    alphanumeric_runs(text).for_each(|run| push_capitalized(&mut name, run));
    if name == "Self" { name + "Type" } else { start_with_letter(name, "N", "Unnamed") }
}

/// The name of an enum's variant, from the name that the schema gives it or else from its value.
pub(crate) fn variant_name(given: Option<&str>, value: &Value) -> String {
    let text = match (given.filter(|given| !given.is_empty()), value) {
        (Some(given), _) => given.to_owned(),
        (None, Value::String(text)) => text.clone(),
        (None, other) => other.as_f64().map_or_else(|| other.to_string(), |number| number.to_string()),
    };
    let only_symbols = alphanumeric_runs(&text).next().is_none();
    let mut spelled = String::with_capacity(text.len());
    for (index, character) in text.char_indices() {
        let is_sign = character == '-' && index == 0;
        match symbol_name(character).filter(|_| only_symbols || is_sign || "*+#".contains(character)) {
            Some(word) => spelled.extend([" ", word, " "]),
            None => spelled.push(character),
        }
    }
    let mut name = String::with_capacity(spelled.len());
    for_each_word(&spelled, |word| push_capitalized(&mut name, &word.to_ascii_lowercase()));
    if name == "Self" {
        name + "_"
    } else {
        start_with_letter(name, "V", if text.is_empty() { "Empty" } else { "Unnamed" })
    }
}

fn symbol_name(symbol: char) -> Option<&'static str> {
    Some(match symbol {
        '*' => "Asterisk",
        '+' => "Plus",
        '-' => "Minus",
        '#' => "Sharp",
        '<' => "Less",
        '>' => "Greater",
        '=' => "Equal",
        '!' => "Not",
        '~' => "Tilde",
        '/' => "Slash",
        '.' => "Dot",
        ',' => "Comma",
        ':' => "Colon",
        ';' => "Semicolon",
        '|' => "Pipe",
        '%' => "Percent",
        '_' => "Underscore",
        ' ' => "Space",
        '\t' => "Tab",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn fields_are_snake_case_with_acronyms_kept_whole() {
        assert!(KEYWORDS.is_sorted());
        for (wire_name, expected) in [
            ("podCIDRs", "pod_cidrs"),
            ("enableNodePublicIP", "enable_node_public_ip"),
            ("publicIPAddress", "public_ip_address"),
            ("clusterIPsEnabled", "cluster_ips_enabled"),
            ("enableIPv6Only", "enable_ipv6_only"),
            ("sha256Hash", "sha256_hash"),
            ("the-input", "the_input"),
            ("$ref", "r#ref"),
            ("gen", "r#gen"),
            ("Self", "self_"),
            ("802dot1x", "n802dot1x"),
            ("名前", "unnamed"),
        ] {
            assert_eq!(field_name(wire_name), expected);
        }
    }

    #[test]
    fn variants_are_named_after_their_values() {
        for (value, expected) in [
            (json!("*"), "Asterisk"),
            (json!("4"), "V4"),
            (json!("GMT+1"), "GmtPlus1"),
            (json!("Standard_LRS"), "StandardLrs"),
            (json!("NO_FAILOVER"), "NoFailover"),
            (json!("TLS1_2"), "Tls1_2"),
            (json!("<="), "LessEqual"),
            (json!(""), "Empty"),
            (json!("Self"), "Self_"),
            (json!(2.0), "V2"),
            (json!(-0.5), "Minus0_5"),
            (json!(true), "True"),
        ] {
            assert_eq!(variant_name(None, &value), expected);
        }
    }
}
