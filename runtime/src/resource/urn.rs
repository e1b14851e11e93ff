//! The handle that every resource carries.

use std::fmt;
use std::sync::{Arc, Mutex, OnceLock};

use super::declaration::Role;
use super::options::Providers;
use crate::program::state::Run;
use crate::typing::shape::{Shape, Source};
use crate::value::marks::Marks;
use crate::value::node::Node;
use crate::value::text::Text;
use crate::{IntoValue, Output, Result, lock};

pub(crate) const STACK_TOKEN: &str = "pulumi:pulumi:Stack";

/// A resource's identity. It is accepted wherever an `Output<String>` is, as the text of the URN.
#[derive(Clone)]
pub struct Urn(pub(super) Arc<Record>);

pub(super) struct Record {
    pub run: Arc<Run>,
    pub token: Text,
    pub name: Text,
    pub role: Role,
    /// Its place in the order of declaration.
    pub sequence: usize,
    /// Settles once the engine has answered, and by then `identity` is set unless it has failed.
    pub registered: Node,
    pub identity: OnceLock<Identity>,
    /// The outputs that this program has for it: a pending reply, or a component's own map.
    pub outputs: OnceLock<(&'static Shape, Node)>,
    pub args: Option<Node>,
    pub providers: Providers,
    /// Kept only for a component, which stands for them as a dependency.
    pub children: Mutex<Vec<Urn>>,
}

#[derive(Clone)]
pub(crate) struct Identity {
    pub urn: Text,
    /// Text, unknown, or null for a component.
    pub id: Node,
}

impl Urn {
    /// The resource's name in the program.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The resource's type token.
    pub fn token(&self) -> &str {
        &self.0.token
    }

    /// The text of the URN.
    pub fn output(&self) -> Output<String> {
        Output::of(self.identified(|identity| Node::Text(identity.urn.clone())))
    }

    /// A resource that the engine or a provider has named.
    pub(crate) fn referenced(run: &Arc<Run>, identity: Identity) -> Self {
        let mut parts = identity.urn.splitn(4, "::").skip(2);
        let token = parts.next().and_then(|types| types.rsplit('$').next()).unwrap_or_default();
        Self(Arc::new(Record {
            run: run.clone(),
            token: token.into(),
            name: parts.next().unwrap_or_default().into(),
            // Its children are not ours to know, so it stands for itself.
            role: if identity.id.is_null() { Role::Remote } else { Role::Custom },
            sequence: 0,
            registered: Node::Null,
            identity: identity.into(),
            outputs: OnceLock::new(),
            args: None,
            providers: Providers::default(),
            children: Mutex::default(),
        }))
    }

    pub(crate) fn run(&self) -> &Arc<Run> {
        &self.0.run
    }

    pub(crate) fn args(&self) -> Option<&Node> {
        self.0.args.as_ref()
    }

    pub(crate) fn is_stack(&self) -> bool {
        self.token() == STACK_TOKEN
    }

    pub(crate) fn label(&self) -> String {
        format!("{} `{}`", self.token(), self.name())
    }

    pub(crate) fn identity(&self) -> &Identity {
        self.0.identity.get().expect("a reference is made only to a resource that is registered")
    }

    pub(crate) async fn registered(&self) -> Result<&Identity> {
        if self.0.identity.get().is_none() {
            self.run().succeeded(&self.0.registered).await?;
        }
        Ok(self.identity())
    }

    fn when_registered(&self, make: impl FnOnce(Self) -> Node + Send + 'static) -> Node {
        let resource = self.clone();
        self.0.registered.then(move |reply| if let Node::Failed(_) = reply { reply } else { make(resource) })
    }

    fn identified(&self, part: fn(&Identity) -> Node) -> Node {
        self.when_registered(move |resource| {
            let identity = resource.identity();
            part(identity).marked(&Marks::new(false, vec![identity.urn.clone()]))
        })
    }

    pub(crate) fn id(&self) -> Node {
        self.identified(|identity| identity.id.clone())
    }

    pub(crate) fn reference(&self) -> Node {
        self.when_registered(Node::Resource)
    }

    /// The field at `index` of this resource as a `shape`.
    pub(crate) fn field(&self, shape: &'static Shape, index: u16) -> Node {
        let field = &shape.fields()[usize::from(index)];
        let same = |own: &'static Shape| own.name == shape.name && own.fields().len() == shape.fields().len();
        match (self.0.outputs.get().filter(|(own, _)| std::ptr::eq(*own, shape) || same(own)), field.source) {
            (Some((_, Node::Pending(reply, _))), _) => Node::Pending(reply.clone(), Some(index)),
            (_, Source::Urn) => self.output().node.open(),
            (_, Source::Id) => self.id(),
            (Some((_, failed @ Node::Failed(_))), _) => failed.clone(),
            (Some((_, outputs)), _) => outputs.get(field.wire).clone(),
            (None, _) => super::function::fetch_state(self, shape).reply_field(index),
        }
    }

    pub(super) fn adopt(&self, child: &Self) {
        if self.0.role == Role::Component && !self.is_stack() {
            lock(&self.0.children).push(child.clone());
        }
    }
}

impl Node {
    pub(crate) fn as_resource(&self) -> Option<&Urn> {
        match self.bare() {
            Self::Resource(resource) => Some(resource),
            _ => None,
        }
    }

    /// One field of this pending reply.
    pub(crate) fn reply_field(&self, index: u16) -> Self {
        match self {
            Self::Pending(reply, _) => Self::Pending(reply.clone(), Some(index)),
            other => other.clone(),
        }
    }
}

/// What a resource is as an input.
pub fn reference(urn: &Urn) -> Node {
    urn.reference()
}

#[diagnostic::do_not_recommend]
impl IntoValue for Urn {
    type Form = Output<String>;

    fn to_node(&self) -> Node {
        self.output().node.open()
    }
}

impl fmt::Debug for Urn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Urn({})", self.label())
    }
}
