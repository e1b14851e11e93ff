//! Declaring a resource, and the task that registers it.

use std::panic::Location;
use std::sync::{Arc, Mutex, OnceLock};

use super::declaration::{Declaration, PulumiResource, Role, from_urn};
use super::dependencies;
use super::options::Settings;
use super::package::Package;
use super::paths::Checked;
use super::reply::{Absent, Contents};
use super::resolve::{Target, all_providers, listed};
use super::urn::{Identity, Record, STACK_TOKEN, Urn};
use crate::engine::deployment::Feature;
use crate::error::Place;
use crate::program::guard;
use crate::program::scope::Site;
use crate::program::state::Run;
use crate::typing::decode::Declared;
use crate::typing::encode::Encode;
use crate::typing::shape::Field;
use crate::value::failure::Failure;
use crate::value::marks::Marks;
use crate::value::node::{Node, Why, holds};
use crate::value::pending::Resolver;
use crate::value::text::Text;
use crate::wire::encode::{self, Dependencies};
use crate::wire::messages::{Alias, AliasSpec, Register, Registered, method};
use crate::wire::protobuf::{Encoded, Message};
use crate::{Error, NoArgs, Result, Scope};

/// The body of a resource's `new`.
#[track_caller]
pub fn create<R: PulumiResource>(scope: &dyn Scope, name: &str, args: &dyn Encode) -> R {
    from_urn(register(scope.site(), R::DECLARATION, name, args.encode(), Location::caller()))
}

#[track_caller]
pub(super) fn register(site: Site<'_>, declaration: &'static Declaration, name: &str, args: Node, place: Place) -> Urn {
    Job::new(site.parent.run(), Some(site), declaration, name, Some(protected(args)), place).start()
}

pub(crate) fn declare_stack(run: &Arc<Run>, place: Place) -> Urn {
    const STACK: &Declaration = &Declaration {
        token: STACK_TOKEN,
        package: Package::new("", ""),
        role: Role::Component,
        inputs: <NoArgs as Declared>::SHAPE,
        outputs: <NoArgs as Declared>::SHAPE,
        aliases: &[],
        replace_on_changes: &[],
    };
    let name = format!("{}-{}", run.deployment.project, run.deployment.stack);
    Job::new(run, None, STACK, &name, Some(Node::Null), place).start()
}

/// Inside a callback that was handed a secret, any input may be that secret, so all of them are sent as one.
pub(super) fn protected(args: Node) -> Node {
    match guard::handling_secret() || args.is_secret() {
        true => args.bare().with_children(&mut |value| value.clone().secret_if(true)),
        false => args,
    }
}

/// A resource on its way to the engine.
pub(super) struct Job {
    pub resource: Urn,
    pub declaration: &'static Declaration,
    pub settings: Option<Arc<Settings>>,
    pub paths: Vec<Checked>,
    parent: Option<Urn>,
    /// The stack's transforms that must be in place first.
    after: Node,
    place: Place,
    resolver: Option<Resolver>,
}

impl Job {
    #[track_caller]
    pub fn new(
        run: &Arc<Run>,
        site: Option<Site<'_>>,
        declaration: &'static Declaration,
        name: &str,
        args: Option<Node>,
        place: Place,
    ) -> Self {
        let (resolver, registered) = Resolver::new();
        let settings = site.and_then(|site| site.settings);
        let outputs = OnceLock::new();
        if declaration.role != Role::Component {
            outputs.get_or_init(|| (declaration.outputs, registered.clone()));
        }
        let resource = Urn(Arc::new(Record {
            run: run.clone(),
            token: Text::Static(declaration.token),
            name: name.into(),
            role: declaration.role,
            sequence: run.next_declaration(name),
            registered,
            identity: OnceLock::new(),
            outputs,
            args,
            providers: site.and_then(|site| Settings::providers_under(settings, site.parent)),
            children: Mutex::default(),
        }));
        let mut paths = Vec::new();
        for path in settings.iter().flat_map(|settings| &settings.paths) {
            path.check(Some(declaration), &|| resource.label())
                .map_or_else(|error| run.halt(error), |checked| paths.extend(checked));
        }
        if name.is_empty() {
            run.halt(Error::unplaced(format!("a {} needs a name", declaration.token)).or_at(place));
        }
        let parent = site.map(|site| site.parent.clone()).inspect(|parent| parent.adopt(&resource));
        let after = run.callbacks.note_declared(declaration);
        Self {
            resource,
            declaration,
            settings: settings.cloned(),
            paths,
            parent,
            after,
            place,
            resolver: Some(resolver),
        }
    }

    fn start(mut self) -> Urn {
        let resource = self.resource.clone();
        resource.run().spawn(Box::pin(async move {
            let outcome = self.send().await;
            self.finish(outcome);
        }));
        resource
    }

    pub fn run(&self) -> &Arc<Run> {
        self.resource.run()
    }

    /// An error that is this resource's own.
    pub fn error(&self, message: impl std::fmt::Display) -> Error {
        Error::unplaced(format!("{}: {message}", self.resource.label())).or_at(self.place)
    }

    /// An error that reached this resource, or its `property`, from elsewhere.
    pub fn stopped_by(&self, error: Error, property: &str) -> Error {
        let property = if property.is_empty() { String::new() } else { format!("`{property}` of ") };
        error.noting(|| format!("needed by {property}{}, at {}", self.resource.label(), self.place))
    }

    pub fn finish(mut self, outcome: Result<Contents>) {
        let reply = outcome.map(Contents::into_node).unwrap_or_else(|error| {
            let error = if error.is_placed() { error } else { self.stopped_by(error, "") };
            self.run().fail(error.clone());
            Node::Failed(Failure::new(error))
        });
        if let Some(resolver) = self.resolver.take() {
            resolver.resolve(reply);
        }
    }

    /// Waits for what must come first, and gives the parent's URN and the settled `inputs`.
    pub async fn prerequisites(&self, inputs: &Node) -> Result<(Text, Node)> {
        let run = self.run();
        let parent = match &self.parent {
            Some(parent) => parent.registered().await?.urn.clone(),
            None => Text::default(),
        };
        run.succeeded(&self.after).await?;
        let inputs = run.settled(inputs).await;
        if let Some(error) = inputs.take_failure() {
            return Err(self.stopped_by(error, &inputs.path_to(holds::FAILURE)));
        }
        run.halted_by().map_or(Ok((parent, inputs)), Err)
    }

    pub fn encode(&self, inputs: &Node, dependencies: Dependencies) -> Result<Option<Encoded>> {
        encode::object(inputs, dependencies).map(Some).map_err(|why| self.error(why))
    }

    /// The wire names of the declared outputs that `flag` picks.
    pub fn flagged(&self, flag: fn(&Field) -> bool) -> Vec<Text> {
        let mut names = Vec::new();
        for field in self.declaration.outputs.fields() {
            if flag(field) && field.is_property() {
                names.push(Text::Static(field.wire));
            }
        }
        names
    }

    /// The reply for a resource that the engine has named, with nothing in it yet.
    pub fn identified(&self, urn: Text, id: Text, absent: Absent) -> Contents {
        let id = match (self.declaration.role, &absent) {
            (Role::Custom, _) if !id.is_empty() && id.as_str() != crate::wire::UNKNOWN => Node::Text(id),
            (Role::Custom, Absent::Unknown(why)) => Node::Unknown(*why),
            (Role::Custom, _) => Node::UNKNOWN,
            _ => Node::Null,
        };
        if matches!(id, Node::Unknown(_)) {
            self.run().note_unborn(&urn);
        }
        let marks = Marks::new(false, vec![urn.clone()]);
        let identity = self.resource.0.identity.get_or_init(|| Identity { urn, id });
        let fields = self.declaration.outputs.fields();
        let contents = Contents::new(self.run(), Text::Static(self.declaration.token), fields, absent, marks);
        Contents { name: Some(self.resource.0.name.clone()), identity: Some(identity.clone()), ..contents }
    }

    /// What an absent output means if the engine failed or skipped the step.
    pub fn skipped(&self, failed: bool, unknown: bool) -> Option<Absent> {
        if failed {
            self.run().step_failed();
        }
        (failed || unknown).then_some(Absent::Unknown(Why::StepSkipped))
    }

    async fn send(&mut self) -> Result<Contents> {
        let run = &self.run().clone();
        let (parent, inputs) = self.prerequisites(self.resource.args().unwrap_or(&Node::Null)).await?;
        if inputs.holds(holds::UNEXPLAINED_UNKNOWN)
            && !run.deployment.preview
            && self.declaration.role != Role::Component
        {
            return Err(self.withheld(&inputs));
        }
        let mut request = Box::pin(self.request(parent, &inputs)).await?;
        let _open = run.open_requests.acquire().await;
        let inline = self.declaration.role == Role::Remote && run.deployment.supports(Feature::OUTPUT_VALUES);
        request.inputs = self.encode(&inputs, if inline { Dependencies::Inline } else { Dependencies::Beside })?;
        let (encoded, secret_outputs) = (request.encoded(), std::mem::take(&mut request.secret_outputs));
        drop(request);
        let reply: Registered =
            run.call(method::REGISTER, encoded).await.map_err(|status| self.error(inputs.redact(&status.message)))?;
        let absent = match self.skipped(reply.failed, reply.unknown) {
            Some(skipped) => skipped,
            None if run.deployment.preview => Absent::Unknown(Why::NotComputed),
            None => Absent::Input(inputs),
        };
        let contents = self.identified(reply.urn, reply.id, absent);
        let body = if reply.failed { Encoded::default() } else { reply.outputs };
        Ok(Contents { body, property_dependencies: reply.property_dependencies, secret_outputs, ..contents })
    }

    /// The engine would drop the unknown without a word, and the provider would take the property for unset.
    fn withheld(&self, inputs: &Node) -> Error {
        let path = inputs.path_to(holds::UNEXPLAINED_UNKNOWN);
        let error = self.error(format_args!("`{path}` is unknown in a real update, so the resource was not sent"));
        self.run().incomplete(error.clone());
        error
    }

    async fn request(&mut self, parent: Text, inputs: &Node) -> Result<Box<Register>> {
        let (run, declaration, record) = (self.resource.run(), self.declaration, &*self.resource.0);
        let mut request = Box::new(Register {
            token: Text::Static(declaration.token),
            name: record.name.clone(),
            parent,
            custom: declaration.role == Role::Custom,
            remote: declaration.role == Role::Remote,
            secret_outputs: self.flagged(Field::is_secret),
            replace_on_changes: self.flagged(|field| field.replaces),
            accepts_secrets: true,
            accepts_resources: true,
            accepts_partial_values: true,
            accepts_result: true,
            accepts_bytes: true,
            alias_specs: true,
            ..Register::default()
        });
        request.replace_on_changes.extend(declaration.replace_on_changes.iter().copied().map(Text::Static));
        std::mem::take(&mut self.paths).into_iter().for_each(|path| path.add_to(&mut request));
        if let Some(settings) = &self.settings {
            Box::pin(settings.fill(run, record.sequence, &mut request)).await?;
            if declaration.is_provider() {
                request.env_var_mappings = settings.env_var_mappings.clone();
            } else if !settings.env_var_mappings.is_empty() {
                return Err(self.error("`env_var_mapping` is only for providers"));
            }
        }
        for token in declaration.aliases {
            let spec = AliasSpec { token: Text::Static(token), ..AliasSpec::default() };
            request.aliases.push(Alias { urn: Text::default(), spec: Some(spec) });
        }
        if declaration.role != Role::Component {
            let target = Target::of(run, declaration, &record.providers, self.settings.as_deref()).await?;
            (request.provider, request.version) = (target.provider, target.version);
            (request.download_url, request.package_ref) = (target.download_url, target.package_ref);
        }
        if declaration.role != Role::Custom {
            request.providers = all_providers(run, listed(&record.providers)).await?;
        }
        let references = (declaration.role != Role::Remote).then_some(record.sequence);
        request.property_dependencies = dependencies::per_property(inputs, references).await?;
        request.dependencies =
            dependencies::union(std::mem::take(&mut request.dependencies), &request.property_dependencies);
        Ok(request)
    }
}
