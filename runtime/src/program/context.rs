//! What a program or component is handed.

use std::fmt;
use std::panic::Location;
use std::path::Path;
use std::sync::Arc;

use super::guard;
use super::holders::Holder;
use super::state::Run;
use crate::output::callback;
use crate::resource::urn::Urn;
use crate::typing::encode::Encode;
use crate::wire::messages::{Nothing, OneText, method};
use crate::wire::protobuf::Message;
use crate::{Config, Error, IntoValue, Output, Result, lock};

/// The stack, or the component being built, as a place to declare resources in.
///
/// Clone it to use it in a callback. The program does not finish while a clone is alive.
#[derive(Clone)]
pub struct Context {
    pub(crate) parent: Urn,
    _alive: Holder,
}

impl Context {
    pub(crate) fn within(parent: Urn) -> Self {
        Self { _alive: parent.run().contexts.clone(), parent }
    }

    pub(crate) fn run(&self) -> &Arc<Run> {
        self.parent.run()
    }

    /// Makes `value` an output of the stack. It may be a plain value, an `Output`, args or a resource.
    #[track_caller]
    pub fn export(&self, name: impl AsRef<str>, value: impl IntoValue) {
        self.export_value(name.as_ref(), &value);
    }

    #[track_caller]
    fn export_value(&self, name: &str, value: &dyn Encode) {
        self.run().refuse_if_closed(name);
        let value = value.encode().secret_if(guard::handling_secret());
        let replaced = lock(&self.run().progress).exports.insert(name.to_owned(), (value, Location::caller()));
        drop(replaced);
    }

    /// The project's config. [`Config::namespace`] leads to any other.
    pub fn config(&self) -> Config {
        Config::of_project(self.run())
    }

    /// Starts async work that the program waits for. An error or a panic in it fails the run, unless it is
    /// [recovered](Output::recover).
    #[track_caller]
    pub fn spawn<T: Encode>(&self, work: impl Future<Output = Result<T>> + Send + 'static) -> Output<T> {
        Output::of(callback::spawn(self.run(), Location::caller(), Box::pin(async { Ok(work.await?.encode()) })))
    }

    /// The URN of the component being built, or else of the stack.
    pub fn urn(&self) -> Urn {
        self.parent.clone()
    }

    /// The project's name.
    pub fn project(&self) -> &str {
        &self.run().deployment.project
    }

    /// The stack's name.
    pub fn stack(&self) -> &str {
        &self.run().deployment.stack
    }

    /// The organization's name.
    pub fn organization(&self) -> &str {
        &self.run().deployment.organization
    }

    /// The folder that holds `Pulumi.yaml`.
    pub fn root_directory(&self) -> &Path {
        &self.run().deployment.root_directory
    }

    /// Whether this is a preview or an offline plan.
    pub fn is_preview(&self) -> bool {
        self.run().deployment.preview
    }

    /// Fails unless the CLI's version is in `range`, such as `">=3.200.0"`.
    #[track_caller]
    pub fn require_pulumi_version(&self, range: &str) -> impl Future<Output = Result<()>> {
        let (place, request) = (Location::caller(), OneText { text: range.into() }.encoded());
        async move {
            let reply = self.run().call::<Nothing>(method::REQUIRE_VERSION, request).await;
            reply.map(drop).map_err(|status| Error::unplaced(status.message).or_at(place))
        }
    }
}

impl fmt::Debug for Context {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context").field("stack", &self.stack()).field("parent", &self.parent).finish_non_exhaustive()
    }
}
