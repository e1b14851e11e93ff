//! Rust source as a tree that knows where its lines may break, and what it needs around it.
//!
//! rustfmt has the last word, but it leaves alone `map!` and any statement with a string too long for one line, as most
//! cloud ids are. So this layout follows its style.

use std::collections::BTreeSet;

const LINE_WIDTH: usize = 100;
/// The most that rustfmt keeps on one line of a chain of calls, or of a list.
const SHORT_WIDTH: usize = 60;
const INDENT: usize = 4;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Variable(String),
    Import(String),
    Sdk { crate_name: String, feature: Option<String> },
    CloudFeature(String),
    Crate(&'static str, &'static str),
    Deprecated,
}

#[derive(Clone, Default)]
pub struct Code {
    layout: Layout,
    /// On one line.
    width: usize,
    /// Those of the whole tree. Its branches have none of their own.
    pub needs: BTreeSet<Need>,
}

#[derive(Clone, Default)]
enum Layout {
    #[default]
    Nothing,
    Text(String),
    Sequence(Vec<Code>),
    List(&'static str, Vec<Code>, &'static str),
    /// A receiver, and the calls on it.
    Chain(Vec<Code>),
    /// Parameters and body.
    Closure(Vec<Code>),
}

impl<T: Into<String>> From<T> for Code {
    fn from(text: T) -> Self {
        let text = text.into();
        Self { width: text.chars().count(), layout: Layout::Text(text), needs: BTreeSet::new() }
    }
}

/// Joins text and code.
macro_rules! code {
    ($($part:expr),* $(,)?) => { $crate::code::Code::sequence(vec![$($crate::code::Code::from($part)),*]) };
}
pub(crate) use code;

impl Code {
    fn of(mut parts: Vec<Self>, extra_width: usize, layout: impl FnOnce(Vec<Self>) -> Layout) -> Self {
        let needs = parts.iter_mut().flat_map(|part| std::mem::take(&mut part.needs)).collect();
        Self { width: extra_width + parts.iter().map(|part| part.width).sum::<usize>(), layout: layout(parts), needs }
    }

    pub fn sequence(parts: Vec<Self>) -> Self {
        Self::of(parts, 0, Layout::Sequence)
    }

    pub fn list(open: &'static str, items: Vec<Self>, close: &'static str) -> Self {
        let punctuation = open.len() + close.len() + 2 * items.len().saturating_sub(1);
        Self::of(items, punctuation, |items| Layout::List(open, items, close))
    }

    pub fn call(function: impl Into<Self>, arguments: impl Into<Vec<Self>>) -> Self {
        code![function.into(), Self::list("(", arguments.into(), ")")]
    }

    pub fn closure(parameters: &str, body: Self) -> Self {
        Self::of(vec![format!("|{parameters}| ").into(), body], 0, Layout::Closure)
    }

    pub fn string(text: &str) -> Self {
        format!("{text:?}").into()
    }

    pub fn variable(name: &str) -> Self {
        Self::from(name).needing(Need::Variable(name.to_owned()))
    }

    /// The last name of `path`, with a `use` for it.
    pub fn imported(path: &str) -> Self {
        Self::from(path.rsplit("::").next().unwrap_or(path)).needing(Need::Import(path.to_owned()))
    }

    pub fn method(self, name: impl Into<Self>, arguments: impl Into<Vec<Self>>) -> Self {
        let mut call = Self::call(code![".", name.into()], arguments);
        let Self { layout: Layout::Chain(mut links), width, mut needs } = self else {
            return Self::of(vec![self, call], 0, Layout::Chain);
        };
        needs.extend(std::mem::take(&mut call.needs));
        let width = width + call.width;
        links.push(call);
        Self { layout: Layout::Chain(links), width, needs }
    }

    pub fn needing(mut self, needs: impl Into<Option<Need>>) -> Self {
        self.needs.extend(needs.into());
        self
    }

    pub fn needing_all(mut self, other: &Self) -> Self {
        self.needs.extend(other.needs.iter().cloned());
        self
    }

    pub fn width(&self) -> usize {
        self.width
    }

    /// Appends this to `out`, whose last line is indented by `indent`.
    pub fn write(&self, out: &mut String, indent: usize) {
        let new_line = |out: &mut String, indent: usize| out.extend(["\n", &" ".repeat(indent)]);
        match &self.layout {
            _ if self.fits(out) => self.write_flat(out),
            Layout::Nothing | Layout::Text(_) => self.write_flat(out),
            Layout::Sequence(parts) => parts.iter().for_each(|part| part.write(out, indent)),
            Layout::List("(", items, close) if hugs_last(items, out) => {
                out.push('(');
                for (index, item) in items.iter().enumerate() {
                    out.push_str(if index > 0 { ", " } else { "" });
                    item.write(out, indent);
                }
                out.push_str(close);
            }
            Layout::List(open, items, close) => {
                // rustfmt would keep a macro's last comma even where it joins the lines again.
                let is_macro = out.ends_with('!') || *open == "list![";
                out.push_str(open.trim_end());
                for (index, item) in items.iter().enumerate() {
                    new_line(out, indent + INDENT);
                    item.write(out, indent + INDENT);
                    out.push_str(if is_macro && index + 1 == items.len() { "" } else { "," });
                }
                new_line(out, indent);
                out.push_str(close.trim_start());
            }
            Layout::Chain(links) => {
                let attached = if links.len() == 2 || links[0].width <= INDENT { 2 } else { 1 };
                links[..attached].iter().for_each(|link| link.write(out, indent));
                // After a call that ends on a line of its own, rustfmt does not indent the rest.
                let closed = out[line_start(out)..].trim_start().chars().all(|letter| ")]}".contains(letter));
                let indent = if closed { indent } else { indent + INDENT };
                for link in &links[attached..] {
                    new_line(out, indent);
                    link.write(out, indent);
                }
            }
            Layout::Closure(parts) => {
                parts[0].write_flat(out);
                out.push('{');
                new_line(out, indent + INDENT);
                parts[1].write(out, indent + INDENT);
                new_line(out, indent);
                out.push('}');
            }
        }
    }

    fn fits(&self, out: &str) -> bool {
        matches!(&self.layout, Layout::List(_, items, _) if items.is_empty())
            || (column(out) + self.width < LINE_WIDTH && self.is_short())
    }

    fn is_short(&self) -> bool {
        match &self.layout {
            Layout::Nothing | Layout::Text(_) => true,
            Layout::Chain(links) if links.len() > 2 && self.width > SHORT_WIDTH => false,
            Layout::List(open, items, _) if *open != "(" && items.len() > 1 && self.width > SHORT_WIDTH => false,
            Layout::Sequence(parts) | Layout::List(_, parts, _) | Layout::Chain(parts) | Layout::Closure(parts) => {
                parts.iter().all(Self::is_short)
            }
        }
    }

    fn write_flat(&self, out: &mut String) {
        match &self.layout {
            Layout::Nothing => {}
            Layout::Text(text) => out.push_str(text),
            Layout::Sequence(parts) | Layout::Chain(parts) | Layout::Closure(parts) => {
                parts.iter().for_each(|part| part.write_flat(out));
            }
            Layout::List(open, items, close) => {
                out.push_str(open);
                for (index, item) in items.iter().enumerate() {
                    out.push_str(if index > 0 { ", " } else { "" });
                    item.write_flat(out);
                }
                out.push_str(close);
            }
        }
    }

    pub fn flat(&self) -> String {
        let mut text = String::new();
        self.write_flat(&mut text);
        text
    }
}

/// Whether the last argument starts on the line of the call and breaks inside itself.
fn hugs_last(arguments: &[Code], out: &str) -> bool {
    match arguments {
        [before @ .., Code { layout: Layout::Closure(parts), .. }] => {
            column(out) + before.iter().map(|argument| argument.width + 2).sum::<usize>() + parts[0].width < LINE_WIDTH
        }
        [only] => matches!(only.layout, Layout::List(..) | Layout::Sequence(_)),
        _ => false,
    }
}

fn line_start(out: &str) -> usize {
    out.rfind('\n').map_or(0, |at| at + 1)
}

fn column(out: &str) -> usize {
    out.len() - line_start(out)
}
