//! What travels with a value: secrecy, dependencies, and where it came from.

use std::sync::Arc;

use super::node::{Node, holds};
use super::path::Step;
use super::text::{Text, sort_unique};

/// A value under its marks. The value is never itself marked.
pub struct Marked {
    pub(crate) marks: Marks,
    pub(crate) value: Node,
}

#[derive(Clone, Default)]
pub(crate) struct Marks {
    pub secret: bool,
    /// URNs, sorted and never empty.
    dependencies: Option<Arc<[Text]>>,
    pub origin: Option<Arc<Origin>>,
}

/// The reply that a value was read from, to name it if it turns out to be missing or mistyped.
pub(crate) struct Origin {
    pub owner: Text,
    pub path: String,
    /// In a preview, a provider leaves out what it cannot know yet.
    pub partial: bool,
}

impl Origin {
    pub const NONE: Self = Self { owner: Text::Static(""), path: String::new(), partial: false };

    pub fn child(&self, step: Step<'_>) -> Self {
        let mut path = self.path.clone();
        step.append_to(&mut path);
        Self { owner: self.owner.clone(), path, partial: self.partial }
    }
}

impl Marks {
    pub const SECRET: Self = Self { secret: true, dependencies: None, origin: None };

    pub fn new(secret: bool, mut dependencies: Vec<Text>) -> Self {
        sort_unique(&mut dependencies);
        Self { secret, dependencies: (!dependencies.is_empty()).then(|| dependencies.into()), origin: None }
    }

    pub fn with_origin(&self, origin: Option<Origin>) -> Self {
        Self { origin: origin.map(Arc::new), ..self.clone() }
    }

    pub fn dependencies(&self) -> &[Text] {
        self.dependencies.as_deref().unwrap_or_default()
    }

    pub(super) fn contents(&self) -> u8 {
        (if self.secret { holds::SECRET } else { 0 }) | if self.dependencies.is_some() { holds::DEPENDENCY } else { 0 }
    }

    fn joined(&self, inner: &Self) -> Self {
        let dependencies = match (&self.dependencies, &inner.dependencies) {
            (Some(a), Some(b)) if !Arc::ptr_eq(a, b) => Self::new(false, [&**a, &**b].concat()).dependencies,
            (a, b) => a.as_ref().or(b.as_ref()).cloned(),
        };
        let origin = inner.origin.as_ref().or(self.origin.as_ref()).cloned();
        Self { secret: self.secret || inner.secret, dependencies, origin }
    }
}

impl Node {
    pub(crate) fn marked(self, marks: &Marks) -> Self {
        match self {
            _ if marks.contents() == 0 && marks.origin.is_none() => self,
            Self::Marked(inner) => {
                Self::Marked(Arc::new(Marked { marks: marks.joined(&inner.marks), value: inner.value.clone() }))
            }
            value => Self::Marked(Arc::new(Marked { marks: marks.clone(), value })),
        }
    }

    pub(crate) fn secret_if(self, secret: bool) -> Self {
        if secret && !self.is_secret() { self.marked(&Marks::SECRET) } else { self }
    }

    /// Whether the value as a whole is marked secret.
    pub(crate) fn is_secret(&self) -> bool {
        matches!(self, Self::Marked(marked) if marked.marks.secret)
    }

    pub(crate) fn top_marks(&self) -> &Marks {
        static NONE: Marks = Marks { secret: false, dependencies: None, origin: None };
        match self {
            Self::Marked(marked) => &marked.marks,
            _ => &NONE,
        }
    }

    /// The secrecy and dependencies of every leaf together: what anything computed from this value must carry.
    pub(crate) fn all_marks(&self) -> Marks {
        let secret = self.holds(holds::SECRET);
        if !self.bare().holds(holds::DEPENDENCY | holds::RESOURCE) {
            return Marks { secret, dependencies: self.top_marks().dependencies.clone(), origin: None };
        }
        let mut urns = Vec::new();
        self.collect_dependencies(&mut urns);
        self.walk(holds::RESOURCE, &mut |node| {
            if let Node::Resource(resource) = node {
                urns.push(resource.identity().urn.clone());
            }
        });
        Marks::new(secret, urns)
    }

    /// The dependencies of outputs in this tree. References to resources are not among them.
    pub(crate) fn collect_dependencies(&self, urns: &mut Vec<Text>) {
        self.walk(holds::DEPENDENCY, &mut |node| urns.extend_from_slice(node.top_marks().dependencies()));
    }

    pub(crate) fn without_secrets(&self) -> Self {
        match self {
            _ if !self.holds(holds::SECRET) => self.clone(),
            Self::Marked(marked) => {
                marked.value.without_secrets().marked(&Marks { secret: false, ..marked.marks.clone() })
            }
            _ => self.with_children(&mut Self::without_secrets),
        }
    }

    /// `message` without the secret texts in this value, for messages that a provider wrote.
    pub(crate) fn redact(&self, message: &str) -> String {
        fn texts<'a>(node: &'a Node, secret: bool, found: &mut Vec<&'a str>) {
            let secret = secret || node.is_secret();
            found.extend(node.as_str().filter(|_| secret));
            let children = node.items().iter().chain(node.entries().iter().map(|entry| &entry.1));
            children.for_each(|child| texts(child, secret, found));
        }
        let mut secrets = Vec::new();
        texts(self, false, &mut secrets);
        // A message may quote one line of a secret, or escape the quotes and line ends between its parts.
        let parts = secrets.iter().flat_map(|secret| secret.split(|c: char| c.is_control() || c == '"' || c == '\\'));
        let mut parts: Vec<_> = parts.map(str::trim).filter(|part| !part.is_empty()).collect();
        parts.sort_by_key(|part| std::cmp::Reverse(part.len()));
        let hidden = parts.into_iter().fold(message.to_owned(), |message, part| message.replace(part, "\0"));
        hidden.replace('\0', "[secret]")
    }
}
