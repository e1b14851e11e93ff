//! The few line breaks that rustfmt makes in declarations, so that it need not be run.

use std::fmt::Write;

/// The `rustfmt.toml` that the layout follows.
pub(super) const RUSTFMT_SETTINGS: &str = "max_width = 120\nuse_small_heuristics = \"Max\"\n";
pub(super) const WIDTH: usize = 120;
pub(super) const INDENT: &str = "    ";

/// The longest list element that rustfmt packs several to a line.
const SHORT_ELEMENT: usize = 10;

/// Prints `pub struct Name {` or the like, with the closing brace too if there is nothing to go inside.
pub(super) fn open_item(out: &mut String, keyword: &str, name: &str, is_empty: bool) {
    let length = "pub ".len() + keyword.len() + " ".len() + name.len();
    out.extend(["pub ", keyword, " ", name]);
    out.push_str(match (is_empty, keyword) {
        (true, "struct") if length + " {}".len() > WIDTH => "\n{}\n",
        (true, "struct") if length + " {}".len() > WIDTH - 2 => " {\n}\n",
        (true, _) => " {}\n",
        (false, _) if length + " {".len() > WIDTH => "\n{\n",
        (false, _) => " {\n",
    });
}

pub(super) fn field(out: &mut String, name: &str, ty: &str) {
    out.extend([INDENT, "pub ", name, ":"]);
    let start = INDENT.len() + "pub : ".len() + name.len();
    if start + ty.len() < WIDTH {
        return out.extend([" ", ty, ",\n"]);
    }
    let breaks = |text: &str| text.matches('\n').count();
    let below = |text: &str| format!("\n{INDENT}{INDENT}{text},\n");
    out.push_str(&match (fit_type(ty, start, 1), fit_type(ty, 2 * INDENT.len(), 2)) {
        (Some(beside), Some(next)) if breaks(&next) == 0 || breaks(&beside) > breaks(&next) + 1 => below(&next),
        (Some(beside), _) => format!(" {beside},\n"),
        (None, next) => below(next.as_deref().unwrap_or(ty)),
    });
}

pub(super) fn tuple_variant(out: &mut String, name: &str, ty: &str) {
    let fits = INDENT.len() + name.len() + "(),".len() + ty.len() <= WIDTH;
    let _ = match fit_type(ty, 2 * INDENT.len(), 2).filter(|_| !fits) {
        Some(ty) => writeln!(out, "{INDENT}{name}(\n{INDENT}{INDENT}{ty},\n{INDENT}),"),
        None => writeln!(out, "{INDENT}{name}({ty}),"),
    };
}

/// Breaks a type that starts at `column` and is followed by a comma. Gives `None` if a name in it cannot fit.
fn fit_type(ty: &str, column: usize, depth: usize) -> Option<String> {
    if column + ty.len() < WIDTH {
        return Some(ty.to_owned());
    }
    let (head, arguments) = ty.strip_suffix('>')?.split_once('<').filter(|(head, _)| column + head.len() < WIDTH)?;
    // Only maps and `Either` have two arguments, and their first is a plain name.
    let arguments = match arguments.split_once(", ") {
        Some((first, second)) if !first.contains('<') => vec![first, second],
        _ => vec![arguments],
    };
    let indent = INDENT.repeat(depth + 1);
    let mut text = format!("{head}<\n");
    for argument in arguments {
        text.extend([&indent, &fit_type(argument, indent.len(), depth + 1)?, ",\n"]);
    }
    Some(text + &INDENT.repeat(depth) + ">")
}

/// One entry of `#[pulumi(…)]`.
pub(super) enum Entry {
    /// A word, or a name and a literal.
    Simple(String),
    /// A name and a path, a type or a negative number. rustfmt leaves an attribute that has one as it is.
    Verbatim(String),
    /// A name and a list of string literals.
    List(&'static str, Vec<String>),
}

impl Entry {
    fn on_one_line(&self) -> String {
        match self {
            Self::Simple(text) | Self::Verbatim(text) => text.clone(),
            Self::List(name, literals) => format!("{name}({})", literals.join(", ")),
        }
    }
}

/// What an attribute is on.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum On {
    Item,
    Field,
    Variant,
}

/// Prints the entries as one attribute if they fit on a line, or else as one attribute each.
pub(super) fn attributes(out: &mut String, on: On, entries: &[Entry]) {
    let indent = if on == On::Item { "" } else { INDENT };
    if entries.is_empty() {
        return;
    }
    let line = entries.iter().map(Entry::on_one_line).collect::<Vec<_>>().join(", ");
    // rustfmt keeps a column free on a field, and another for a list that is the only entry.
    let reserved = usize::from(on == On::Field) + usize::from(matches!(entries, [Entry::List(..)]));
    let fits = indent.len() + "#[pulumi()]".len() + line.chars().count() + reserved <= WIDTH;
    match entries {
        _ if fits => out.extend([indent, "#[pulumi(", &line, ")]\n"]),
        [Entry::Verbatim(_)] => out.extend([indent, "#[pulumi(", &line, ")]\n"]),
        [Entry::Simple(_)] => out.extend([indent, "#[pulumi(\n", indent, INDENT, &line, "\n", indent, ")]\n"]),
        [Entry::List(name, literals)] => {
            let inner = [indent, INDENT].concat();
            let lines = match literals.iter().all(|literal| literal.len() <= SHORT_ELEMENT) {
                true => fill(literals, &inner),
                false => format!("{inner}{}", literals.join(&format!(",\n{inner}"))),
            };
            out.extend([indent, "#[pulumi(", name, "(\n", &lines, "\n", indent, "))]\n"]);
        }
        _ => entries.chunks(1).for_each(|entry| attributes(out, on, entry)),
    }
}

/// Prints `use path::{A, B};` for names that are already sorted.
pub(super) fn import(out: &mut String, path: &str, names: &[&str]) {
    let line = format!("use {path}::{{{}}};\n", names.join(", "));
    match names {
        [] => {}
        [name] => out.extend(["use ", path, "::", name, ";\n"]),
        _ if line.len() < WIDTH => out.push_str(&line),
        _ => out.extend(["use ", path, "::{\n", &fill(names, INDENT), ",\n};\n"]),
    }
}

/// Packs elements into lines, with a comma after each but the last.
fn fill(elements: &[impl AsRef<str>], indent: &str) -> String {
    let (mut text, mut column) = (indent.to_owned(), indent.len());
    for (index, element) in elements.iter().map(AsRef::as_ref).enumerate() {
        if index > 0 && column + ", ".len() + element.len() + ",".len() >= WIDTH {
            text.extend([",\n", indent]);
            column = indent.len();
        } else if index > 0 {
            text.push_str(", ");
            column += ", ".len();
        }
        text.push_str(element);
        column += element.len();
    }
    text
}
