//! Resource options.

use std::fmt;
use std::panic::Location;
use std::sync::Arc;
use std::time::Duration;

use super::alias::Alias;
use super::declaration::Declaration;
use super::paths::{Path, PathOption};
use super::urn::Urn;
use crate::callbacks::hook::Moment;
use crate::typing::forms::Form;
use crate::value::dynamic::Forms;
use crate::value::node::Node;
use crate::value::text::Text;
use crate::wire::messages::{Callback, Pair, Timeouts};
use crate::{AnyResource, Context, Error, Input, IntoValue, PulumiResource};

/// A place for resources, with options. Start one with [`Scope::options`](crate::Scope::options).
///
/// One value can be used for any number of resources, and `.options()` on it makes a copy to add to. Options that take
/// a list or a resource add to what is there on each call.
#[derive(Clone)]
#[must_use]
pub struct Options {
    pub(crate) context: Context,
    pub(crate) settings: Arc<Settings>,
}

/// Providers by package. A later entry overrides an earlier one.
pub(crate) type Providers = Option<Arc<Vec<(&'static str, Node)>>>;

#[derive(Clone, Default)]
pub(crate) struct Settings {
    pub depends_on: Vec<Node>,
    pub providers: Vec<(&'static str, Node)>,
    pub protect: Option<bool>,
    pub retain_on_delete: Option<bool>,
    pub delete_before_replace: Option<bool>,
    pub version: Option<Text>,
    pub download_url: Option<Text>,
    pub aliases: Vec<Alias>,
    pub import: Option<Node>,
    pub timeouts: Option<Timeouts>,
    pub deleted_with: Option<Node>,
    pub replace_with: Vec<Node>,
    pub replacement_trigger: Option<Node>,
    pub paths: Vec<Path>,
    pub env_var_mappings: Vec<Pair>,
    /// Each settles to the hook's name once the engine knows it.
    pub hooks: Vec<(Moment, Node)>,
    pub transforms: Vec<Callback>,
}

/// A resource, or a list of them.
#[diagnostic::on_unimplemented(
    message = "expected a resource or a list of resources, not `{Self}`",
    note = "pass the resource itself, such as `&group`; an output that is used as an input is a dependency already"
)]
pub trait Resources {}

#[diagnostic::do_not_recommend]
impl<R: PulumiResource> Resources for R {}
#[diagnostic::do_not_recommend]
impl Resources for AnyResource {}
#[diagnostic::do_not_recommend]
impl Resources for Forms<()> {}
#[diagnostic::do_not_recommend]
impl<R: Resources> Resources for Vec<R> {}
#[diagnostic::do_not_recommend]
impl<R: Resources> Resources for Option<R> {}
#[diagnostic::do_not_recommend]
impl<F: Form<Plain: Resources>, Rest> Resources for Forms<(F, Rest)> where Forms<Rest>: Resources {}

impl Options {
    pub(crate) fn new(parent: Urn, settings: Arc<Settings>) -> Self {
        Self { context: Context::within(parent), settings }
    }

    pub(crate) fn with(mut self, change: impl FnOnce(&mut Settings)) -> Self {
        change(Arc::make_mut(&mut self.settings));
        self
    }

    /// Puts the resource under `parent`, whose providers and protection it inherits. The parent is part of the URN, so
    /// changing it needs an [`alias`](Self::alias).
    pub fn parent(self, parent: &impl PulumiResource) -> Self {
        Self::new(parent.urn().clone(), self.settings)
    }

    /// Waits for a resource, a list of them, or an output of either. A component stands for the resources that have
    /// been declared in it so far.
    pub fn depends_on(self, resources: impl IntoValue<Form: Form<Plain: Resources>>) -> Self {
        self.with(|settings| settings.depends_on.push(resources.to_node()))
    }

    /// Uses `provider`, or an output of one, for everything of its package here and below. Call it once per package.
    #[track_caller]
    pub fn provider<P: PulumiResource>(self, provider: impl IntoValue<Form: Form<Plain = P>>) -> Self {
        self.add_provider(P::DECLARATION, provider.to_node())
    }

    #[track_caller]
    fn add_provider(self, declaration: &'static Declaration, provider: Node) -> Self {
        if !declaration.is_provider() {
            self.context.run().halt(Error::new(format_args!("{} is not a provider", declaration.token)));
        }
        self.with(|settings| settings.providers.push((declaration.provider_package(), provider)))
    }

    /// Refuses to delete the resource. Children inherit it unless they set it themselves.
    pub fn protect(self, protect: bool) -> Self {
        self.with(|settings| settings.protect = Some(protect))
    }

    /// Only forgets the resource when it is deleted, and leaves it in the cloud. Children inherit it.
    pub fn retain_on_delete(self, retain: bool) -> Self {
        self.with(|settings| settings.retain_on_delete = Some(retain))
    }

    /// On a replacement, deletes the old resource before creating the new one.
    pub fn delete_before_replace(self, delete_first: bool) -> Self {
        self.with(|settings| settings.delete_before_replace = Some(delete_first))
    }

    /// The version of the default provider, in place of the declared one.
    pub fn version(self, version: impl AsRef<str>) -> Self {
        self.with(|settings| settings.version = Some(version.as_ref().into()))
    }

    /// Where the default provider is downloaded from, in place of the declared address.
    pub fn plugin_download_url(self, url: impl AsRef<str>) -> Self {
        self.with(|settings| settings.download_url = Some(url.as_ref().into()))
    }

    /// Adds an earlier identity of the resource.
    pub fn alias(self, alias: Alias) -> Self {
        self.with(|settings| settings.aliases.push(alias))
    }

    /// Adopts the resource that exists under `id`, and creates none.
    pub fn import(self, id: impl Input<String>) -> Self {
        self.with(|settings| settings.import = Some(id.to_node()))
    }

    /// Skips the delete call when `resource` is being deleted too. Children inherit it.
    pub fn deleted_with(self, resource: impl Input<AnyResource>) -> Self {
        self.with(|settings| settings.deleted_with = Some(resource.to_node()))
    }

    /// Replaces the resource whenever one of these is replaced.
    pub fn replace_with(self, resources: impl IntoValue<Form: Form<Plain: Resources>>) -> Self {
        self.with(|settings| settings.replace_with.push(resources.to_node()))
    }

    /// Replaces the resource whenever `value` changes.
    pub fn replacement_trigger(self, value: impl IntoValue) -> Self {
        self.with(|settings| settings.replacement_trigger = Some(value.to_node()))
    }

    /// On a provider: when the engine's variable `source` is set, the provider sees its value as `target`.
    pub fn env_var_mapping(self, source: impl AsRef<str>, target: impl AsRef<str>) -> Self {
        self.with(|settings| {
            settings.env_var_mappings.push(Pair { key: source.as_ref().into(), value: target.as_ref().into() })
        })
    }

    /// How long the provider may take to create the resource.
    pub fn create_timeout(self, limit: Duration) -> Self {
        self.timeout(limit, |timeouts| &mut timeouts.create)
    }

    /// How long the provider may take to update the resource.
    pub fn update_timeout(self, limit: Duration) -> Self {
        self.timeout(limit, |timeouts| &mut timeouts.update)
    }

    /// How long the provider may take to delete the resource.
    pub fn delete_timeout(self, limit: Duration) -> Self {
        self.timeout(limit, |timeouts| &mut timeouts.delete)
    }

    /// How long the provider may take to read the resource.
    pub fn read_timeout(self, limit: Duration) -> Self {
        self.timeout(limit, |timeouts| &mut timeouts.read)
    }

    fn timeout(self, limit: Duration, which: fn(&mut Timeouts) -> &mut Text) -> Self {
        self.with(|settings| {
            *which(settings.timeouts.get_or_insert_default()) = format!("{}s", limit.as_secs_f64()).into()
        })
    }

    /// Keeps the deployed values of these inputs, whatever the program says.
    ///
    /// A path is like `node_pools[*].node_count` or `tags["cost.center"]`, in Rust or wire names. It is checked against
    /// the resource before anything is sent.
    #[track_caller]
    pub fn ignore_changes(self, paths: impl IntoIterator<Item: AsRef<str>>) -> Self {
        self.paths(PathOption::IgnoreChanges, paths)
    }

    /// Replaces the resource when one of these properties changes. Paths are as for
    /// [`ignore_changes`](Self::ignore_changes).
    #[track_caller]
    pub fn replace_on_changes(self, paths: impl IntoIterator<Item: AsRef<str>>) -> Self {
        self.paths(PathOption::ReplaceOnChanges, paths)
    }

    /// Leaves the details of changes to these properties out of the display. Paths are as for
    /// [`ignore_changes`](Self::ignore_changes).
    #[track_caller]
    pub fn hide_diffs(self, paths: impl IntoIterator<Item: AsRef<str>>) -> Self {
        self.paths(PathOption::HideDiffs, paths)
    }

    /// Stores these outputs as secrets. The engine encrypts only whole outputs, so a nested path covers all of the
    /// output that it starts with.
    #[track_caller]
    pub fn secret_outputs(self, paths: impl IntoIterator<Item: AsRef<str>>) -> Self {
        self.paths(PathOption::SecretOutputs, paths)
    }

    #[track_caller]
    fn paths(self, option: PathOption, paths: impl IntoIterator<Item: AsRef<str>>) -> Self {
        let place = Location::caller();
        self.with(|settings| {
            settings.paths.extend(paths.into_iter().map(|path| Path { option, text: path.as_ref().into(), place }))
        })
    }
}

impl Settings {
    /// The providers of a resource under `parent` with these options.
    pub(crate) fn providers_under(settings: Option<&Arc<Self>>, parent: &Urn) -> Providers {
        let inherited = &parent.0.providers;
        match settings.filter(|settings| !settings.providers.is_empty()) {
            None => inherited.clone(),
            Some(own) => {
                Some(Arc::new(inherited.iter().flat_map(|all| all.iter()).chain(&own.providers).cloned().collect()))
            }
        }
    }
}

impl fmt::Debug for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Options").field("parent", &self.context.parent).finish_non_exhaustive()
    }
}
