//! Resources that exist already: reading one, and asking whether there is one.

use std::sync::Arc;

use super::declaration::{Declaration, Role};
use super::dependencies;
use super::function::Request;
use super::register::{Job, protected};
use super::reply::{Absent, Contents};
use super::resolve::{Target, plain_text};
use super::urn::Urn;
use crate::Result;
use crate::error::Place;
use crate::program::scope::Site;
use crate::typing::shape::Field;
use crate::value::node::{Node, Why};
use crate::value::text::Text;
use crate::wire::UNKNOWN;
use crate::wire::encode::Dependencies;
use crate::wire::messages::{Existence, Exists, Read, Register, WasRead, method};
use crate::wire::protobuf::{Encoded, Message};

#[track_caller]
pub(super) fn read(
    site: Site<'_>,
    declaration: &'static Declaration,
    name: &str,
    id: Node,
    state: Node,
    place: Place,
) -> Urn {
    let mut job = Job::new(site.parent.run(), Some(site), declaration, name, None, place);
    let (resource, state) = (job.resource.clone(), protected_later(state));
    let id = id.secret_if(crate::program::guard::handling_secret());
    resource.run().spawn(Box::pin(async move {
        let outcome = job.read(&id, &state).await;
        job.finish(outcome);
    }));
    resource
}

/// Like `protected`, for a map that may itself be an output. Its marks move to its entries, which are what is sent.
fn protected_later(state: Node) -> Node {
    let secret = crate::program::guard::handling_secret();
    state.then_on_top(move |state| {
        let entries = protected(state.clone().secret_if(secret));
        entries.bare().with_children(&mut |value| value.clone().marked(&state.top_marks().with_origin(None)))
    })
}

impl Job {
    async fn read(&mut self, id: &Node, state: &Node) -> Result<Contents> {
        let (run, sequence) = (&self.run().clone(), self.resource.0.sequence);
        if self.declaration.role != Role::Custom {
            return Err(self.error("a component has no id, so it cannot be read"));
        }
        let (parent, state) = self.prerequisites(state).await?;
        let depends_on = self.settings.as_ref().map_or(&[][..], |settings| &settings.depends_on);
        let mut urns = dependencies::explicit(run, depends_on, sequence).await?;
        let known_id = plain_text(run, id, "the id to read").await?;
        id.substituted().collect_dependencies(&mut urns);
        let target = Target::of(run, self.declaration, &self.resource.0.providers, self.settings.as_deref()).await?;
        let mut options = Register { secret_outputs: self.flagged(Field::is_secret), ..Register::default() };
        self.paths.drain(..).for_each(|path| path.add_to(&mut options));
        let request = Read {
            // Without all of its properties the provider could find some other resource.
            id: known_id
                .clone()
                .filter(|_| state.unknown().is_none() || !run.deployment.preview)
                .unwrap_or(Text::Static(UNKNOWN)),
            token: Text::Static(self.declaration.token),
            name: self.resource.0.name.clone(),
            parent,
            state: self.encode(&state, Dependencies::Beside)?,
            dependencies: dependencies::union(urns, &dependencies::per_property(&state, Some(sequence)).await?),
            provider: target.provider,
            version: target.version,
            download_url: target.download_url,
            package_ref: target.package_ref,
            secret_outputs: options.secret_outputs.clone(),
            accepts_secrets: true,
            accepts_resources: true,
            accepts_bytes: true,
        };
        let reply = run.call::<WasRead>(method::READ, request.encoded()).await;
        let reply = reply.map_err(|status| self.error(state.redact(&status.message)))?;
        let unread = request.id.as_str() == UNKNOWN;
        let absent = match self.skipped(reply.failed, reply.unknown) {
            Some(skipped) => skipped,
            None if unread => Absent::Unknown(Why::NotComputed),
            None if run.deployment.preview => Absent::UnknownOnTop,
            None => Absent::Input(state),
        };
        // Older engines do not send the id back.
        let id = if reply.id.is_empty() && matches!(absent, Absent::Input(_)) { request.id } else { reply.id };
        let body = if reply.failed || unread { Encoded::default() } else { reply.outputs };
        Ok(Contents { body, secret_outputs: options.secret_outputs, ..self.identified(reply.urn, id, absent) })
    }
}

pub(super) fn exists(site: Site<'_>, declaration: &'static Declaration, id: Node, state: Node, place: Place) -> Node {
    let both = Node::map(vec![(Text::Static("id"), id), (Text::Static("state"), protected_later(state))]);
    Request::new(site, declaration, both, place).start(|request: Arc<Request>| {
        Box::pin(async move {
            let prepared = request.prepare().await?;
            let marks = prepared.coarse_marks();
            if let Some(why) = prepared.not_yet(&request.run) {
                return Ok(Node::Unknown(why).marked(&marks));
            }
            let message = Exists {
                token: Text::Static(declaration.token),
                id: prepared.args.get("id").as_str().unwrap_or_default().into(),
                parent: prepared.parent,
                state: request.encode(prepared.args.get("state"), Dependencies::Beside)?,
                provider: prepared.target.provider,
                version: prepared.target.version,
                download_url: prepared.target.download_url,
                package_ref: prepared.target.package_ref,
            };
            let reply: Existence = request.send(method::EXISTS, message.encoded(), &prepared.args).await?;
            Ok(if reply.unknown { Node::Unknown(Why::StepSkipped) } else { Node::Bool(reply.exists) }.marked(&marks))
        })
    })
}
