//! Calls that ask a provider something: functions, methods, and the state behind a reference.

use std::panic::Location;
use std::pin::Pin;
use std::sync::Arc;

use super::declaration::{Declaration, PulumiFunction};
use super::dependencies;
use super::options::{Providers, Settings};
use super::register::protected;
use super::reply::{Absent, Contents};
use super::resolve::Target;
use super::urn::Urn;
use crate::engine::deployment::Feature;
use crate::error::Place;
use crate::program::scope::Site;
use crate::program::state::Run;
use crate::typing::decode::Declared;
use crate::typing::encode::Encode;
use crate::typing::shape::Shape;
use crate::value::marks::Marks;
use crate::value::node::{Node, Why, holds};
use crate::value::pending::Resolver;
use crate::value::text::Text;
use crate::wire::decode;
use crate::wire::encode::{self, Dependencies};
use crate::wire::messages::{Call, Called, Invoke, Invoked, Pair, PropertyDependencies, method};
use crate::wire::protobuf::{Encoded, Message};
use crate::{Error, Output, PulumiValue, Result, Scope};

/// A call on its way, to be read as the function's struct of results or as its one value.
pub struct Answer(Node);

impl Answer {
    pub fn fields<F: Declared>(self) -> F {
        F::from_node(&self.0, false)
    }

    pub fn value<T>(self) -> Output<T> {
        Output::of(self.0.reply_field(0))
    }
}

/// The body of a function's `invoke`.
#[track_caller]
pub fn invoke<F: PulumiFunction>(scope: &dyn Scope, args: &dyn Encode) -> Answer {
    start_invoke(scope.site(), F::DECLARATION, args, Location::caller())
}

fn start_invoke(site: Site<'_>, declaration: &'static Declaration, args: &dyn Encode, place: Place) -> Answer {
    Answer(Request::new(site, declaration, protected(args.encode()), place).start(|request| Box::pin(request.invoke())))
}

/// The body of a method.
#[track_caller]
pub fn call<F: PulumiFunction>(receiver: &Urn, args: &dyn Encode) -> Answer {
    start_call(receiver, F::DECLARATION, args, Location::caller())
}

fn start_call(receiver: &Urn, declaration: &'static Declaration, args: &dyn Encode, place: Place) -> Answer {
    let mut entries = protected(args.encode()).entries().to_vec();
    entries.push((Text::Static("__self__"), receiver.reference()));
    Answer(
        Request::new(Site::under(receiver), declaration, Node::map(entries), place)
            .start(|request| Box::pin(request.call())),
    )
}

pub(super) struct Request {
    pub run: Arc<Run>,
    declaration: &'static Declaration,
    parent: Urn,
    settings: Option<Arc<Settings>>,
    providers: Providers,
    args: Node,
    sequence: usize,
    /// The stack's transforms that must be in place first.
    after: Node,
    place: Place,
}

pub(super) struct Prepared {
    pub args: Node,
    pub parent: Text,
    pub target: Target,
    /// From `depends_on`.
    explicit: Vec<Text>,
    /// From the arguments too.
    all: Vec<Text>,
}

impl Prepared {
    /// What a result carries when the engine does not say which arguments each part came from.
    pub fn coarse_marks(&self) -> Marks {
        Marks::new(self.args.holds(holds::SECRET), self.all.clone())
    }

    /// Why the provider cannot be asked yet. The engine would drop an unknown argument and ask anyway.
    pub fn not_yet(&self, run: &Run) -> Option<Why> {
        let unborn = if run.deployment.preview { Why::NotComputed } else { Why::StepSkipped };
        self.args.unknown().or_else(|| run.any_unborn(&self.all).then_some(unborn))
    }
}

type Work = Pin<Box<dyn Future<Output = Result<Node>> + Send>>;

impl Request {
    pub fn new(site: Site<'_>, declaration: &'static Declaration, args: Node, place: Place) -> Self {
        let run = site.parent.run().clone();
        Self {
            declaration,
            parent: site.parent.clone(),
            settings: site.settings.cloned(),
            providers: Settings::providers_under(site.settings, site.parent),
            args,
            sequence: run.declared_so_far(),
            after: run.callbacks.in_place(),
            place,
            run,
        }
    }

    /// A failure here can be recovered, which a resource's cannot.
    pub fn start(self, work: impl FnOnce(Arc<Self>) -> Work) -> Node {
        let ((resolver, result), run, place) = (Resolver::new(), self.run.clone(), self.place);
        let work = work(Arc::new(self));
        run.spawn(Box::pin(async move {
            resolver.resolve(work.await.unwrap_or_else(|error| Node::tracked_failure(error.or_at(place))));
        }));
        result
    }

    pub async fn prepare(&self) -> Result<Prepared> {
        let run = &self.run;
        run.succeeded(&self.after).await?;
        let args = run.settled(&self.args).await;
        if let Some(error) = args.take_failure() {
            let (path, token) = (args.path_to(holds::FAILURE), self.declaration.token);
            return Err(error.noting(|| format!("needed by `{path}` of {token}, at {}", self.place)));
        }
        let depends_on = self.settings.as_ref().map_or(&[][..], |settings| &settings.depends_on);
        let explicit = dependencies::explicit(run, depends_on, self.sequence).await?;
        let all = dependencies::union(explicit.clone(), &dependencies::per_property(&args, Some(self.sequence)).await?);
        let parent = if self.parent.is_stack() { Text::default() } else { self.parent.registered().await?.urn.clone() };
        let target = Target::of(run, self.declaration, &self.providers, self.settings.as_deref()).await?;
        run.halted_by().map_or(Ok(Prepared { args, parent, target, explicit, all }), Err)
    }

    fn error(&self, message: &str) -> Error {
        Error::unplaced(format!("{}: {message}", self.declaration.token))
    }

    pub fn encode(&self, args: &Node, dependencies: Dependencies) -> Result<Option<Encoded>> {
        encode::object(args, dependencies).map(Some).map_err(|why| self.error(&why))
    }

    pub async fn send<R: Message>(&self, method: &'static str, message: Vec<u8>, args: &Node) -> Result<R> {
        self.run.call(method, message).await.map_err(|status| self.error(&args.redact(&status.message)))
    }

    fn refuse_if(&self, rejected: &[Pair], args: &Node) -> Result<()> {
        let reason = |pair: &Pair| {
            if pair.key.is_empty() { pair.value.to_string() } else { format!("`{}`: {}", pair.key, pair.value) }
        };
        let reasons: Vec<_> = rejected.iter().map(reason).collect();
        if reasons.is_empty() { Ok(()) } else { Err(self.error(&args.redact(&reasons.join("; ")))) }
    }

    fn reply(
        &self,
        body: Encoded,
        absent: Absent,
        marks: Marks,
        property_dependencies: Vec<PropertyDependencies>,
    ) -> Node {
        // A provider whose own config is unknown answers with an empty object.
        let unconfigured = body.0.is_empty() && self.run.deployment.preview && matches!(absent, Absent::Input(_));
        let absent = if unconfigured { Absent::Unknown(Why::NotComputed) } else { absent };
        let (token, fields) = (Text::Static(self.declaration.token), self.declaration.outputs.fields());
        Contents { body, property_dependencies, ..Contents::new(&self.run, token, fields, absent, marks) }.into_node()
    }

    /// Whether any part of `result` may come from a secret argument without being marked.
    ///
    /// Most providers accept secrets and leave it to the SDK to mark their results, and the engine does not say which
    /// do. One that tracks each value shows it, by a result that depends on some of the arguments but not on all.
    fn may_repeat_secret(&self, args: &Node, result: &Encoded) -> bool {
        if !args.holds(holds::SECRET) {
            return false;
        }
        let (mut given, mut returned) = (Vec::new(), Vec::new());
        args.collect_dependencies(&mut given);
        decode::object(&result.0, &self.run, Why::NotComputed).collect_dependencies(&mut returned);
        returned.is_empty() || given.iter().all(|urn| returned.iter().any(|other| other.as_str() == urn.as_str()))
    }

    async fn invoke(self: Arc<Self>) -> Result<Node> {
        let prepared = self.prepare().await?;
        let coarse = prepared.coarse_marks();
        if let Some(why) = prepared.not_yet(&self.run) {
            return Ok(self.reply(Encoded::default(), Absent::Unknown(why), coarse, Vec::new()));
        }
        let per_value = self.run.deployment.supports(Feature::INVOKE_OUTPUT_VALUES);
        let Prepared { args, parent, target, explicit, all } = prepared;
        let message = Invoke {
            token: Text::Static(self.declaration.token),
            args: self.encode(&args, if per_value { Dependencies::Inline } else { Dependencies::Beside })?,
            provider: target.provider,
            version: target.version,
            download_url: target.download_url,
            package_ref: target.package_ref,
            depends_on: all,
            parent,
            accepts_resources: true,
            accepts_bytes: true,
            accepts_output_values: per_value,
        };
        let reply: Invoked = self.send(method::INVOKE, message.encoded(), &args).await?;
        self.refuse_if(&reply.rejected, &args)?;
        let (absent, marks) = match reply.unknown {
            true => (Absent::Unknown(Why::StepSkipped), coarse),
            false if per_value && !reply.result.0.is_empty() => {
                (Absent::Input(Node::Null), Marks::new(self.may_repeat_secret(&args, &reply.result), explicit))
            }
            false => (Absent::Input(Node::Null), coarse),
        };
        Ok(self.reply(reply.result, absent, marks, Vec::new()))
    }

    async fn call(self: Arc<Self>) -> Result<Node> {
        let Prepared { args, parent: receiver, target, .. } = self.prepare().await?;
        let deployment = &self.run.deployment;
        let (inline, per_value) =
            (deployment.supports(Feature::OUTPUT_VALUES), deployment.supports(Feature::CALL_OUTPUT_VALUES));
        let message = Call {
            token: Text::Static(self.declaration.token),
            args: self.encode(&args, if inline { Dependencies::Inline } else { Dependencies::Beside })?,
            arg_dependencies: dependencies::per_property(&args, None).await?,
            provider: target.provider,
            version: target.version,
            download_url: target.download_url,
            package_ref: target.package_ref,
            accepts_bytes: true,
            accepts_output_values: per_value,
        };
        let reply: Called = self.send(method::CALL, message.encoded(), &args).await?;
        self.refuse_if(&reply.rejected, &args)?;
        let absent = if deployment.preview { Absent::UnknownOnTop } else { Absent::Input(Node::Null) };
        let marks = Marks::new(self.may_repeat_secret(&args, &reply.result), vec![receiver]);
        Ok(self.reply(reply.result, absent, marks, if per_value { Vec::new() } else { reply.property_dependencies }))
    }
}

/// The outputs of a resource that this program was only given a reference to, as a pending reply.
pub(super) fn fetch_state(resource: &Urn, shape: &'static Shape) -> Node {
    let (run, identity) = (resource.run(), resource.identity());
    let key = format!("state of {} as {} with {} fields", identity.urn, shape.name, shape.fields().len());
    run.once(key, || {
        let ((resolver, result), resource) = (Resolver::new(), resource.clone());
        run.spawn(Box::pin(async move {
            let failed = |why| Node::failed(format!("cannot get the outputs of {}: {why}", resource.label()));
            resolver.resolve(get_resource(&resource, shape).await.unwrap_or_else(failed));
        }));
        result
    })
}

async fn get_resource(resource: &Urn, shape: &'static Shape) -> Result<Node, String> {
    let (run, identity) = (resource.run(), resource.identity());
    let args = Node::map(vec![(Text::Static("urn"), Node::Text(identity.urn.clone()))]);
    let message = Invoke {
        token: Text::Static("pulumi:pulumi:getResource"),
        args: Some(encode::object(&args, Dependencies::Beside)?),
        accepts_resources: true,
        accepts_bytes: true,
        ..Invoke::default()
    };
    let reply: Invoked = run.call(method::INVOKE, message.encoded()).await.map_err(|status| status.message)?;
    let absent = if run.deployment.preview { Absent::Unknown(Why::NotComputed) } else { Absent::Input(Node::Null) };
    let marks = Marks::new(false, vec![identity.urn.clone()]);
    let contents = Contents::new(run, resource.0.token.clone(), shape.fields(), absent, marks);
    let (name, identity) = (Some(resource.0.name.clone()), Some(identity.clone()));
    Ok(Contents { body: reply.result, under: Some("state"), name, identity, ..contents }.into_node())
}
