//! Code that changes resources or function calls on their way through the engine.

use std::panic::Location;
use std::sync::Arc;

use super::hook::Moment;
use crate::engine::deployment::Feature;
use crate::error::Place;
use crate::program::guard::Guard;
use crate::program::state::Run;
use crate::resource::declaration::package_of;
use crate::resource::options::Settings;
use crate::resource::resolve::{all_providers, provider_for};
use crate::resource::urn::{Identity, Urn};
use crate::typing::check;
use crate::typing::decode::Declared;
use crate::value::node::{Node, Why};
use crate::value::text::Text;
use crate::wire::decode;
use crate::wire::encode::{self, Dependencies};
use crate::wire::messages::{
    Callback, Register, TransformInvokeOptions, TransformInvokeRequest, TransformOptions, TransformRequest,
    Transformed, method,
};
use crate::wire::protobuf::{Encoded, Malformed, Message};
use crate::{Context, Error, IntoValue, Options, Result, Value, lock};

/// A resource or function call, as a transform sees and changes it.
#[derive(Debug)]
pub struct Transform {
    token: String,
    name: String,
    inputs: Value,
    options: Options,
}

impl Transform {
    /// The resource's type token or the function's token, to compare with `Foo::TOKEN`.
    pub fn token(&self) -> &str {
        &self.token
    }

    /// The resource's name. Empty for a function.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The input with this wire name, if it is set.
    pub fn input(&self, name: &str) -> Option<Value> {
        self.inputs.get(name)
    }

    /// Sets the input with this wire name. [`Unset`](crate::Unset) removes it.
    pub fn set_input(&mut self, name: &str, value: impl IntoValue) {
        self.inputs.0 = Node::map([self.inputs.0.entries(), &[(name.into(), value.to_node())]].concat());
    }

    /// The inputs as args. An error if they are not of that type.
    #[track_caller]
    pub fn args<A: Declared>(&self) -> Result<A> {
        check::read(&self.inputs.0)
    }

    /// Replaces the inputs that `A` declares, and keeps any others.
    pub fn set_args<A: Declared>(&mut self, args: impl IntoValue<Form = A>) {
        let args = Value(args.to_node());
        A::SHAPE.fields().iter().for_each(|field| self.set_input(field.wire, args.get(field.wire)));
    }

    /// Adds to the options. A function has only a provider, a version and a download address, and the parent is fixed.
    pub fn options(&mut self, change: impl FnOnce(Options) -> Options) {
        self.options = change(self.options.clone());
    }
}

type Code = Arc<dyn Fn(&mut Transform) -> Result<()> + Send + Sync>;

fn kept(run: &Run, code: impl Fn(&mut Transform) -> Result<()> + Clone + Send + Sync + 'static) -> Code {
    run.contexts.excuse(&code);
    Arc::new(code)
}

impl Options {
    /// Passes the resource, and everything below it, through `code` before the engine acts on it.
    #[track_caller]
    pub fn transform(self, code: impl Fn(&mut Transform) -> Result<()> + Clone + Send + Sync + 'static) -> Self {
        let run = self.context.run();
        let callback = add(run, Kind::Resource, kept(run, code), Location::caller());
        self.with(|settings| settings.transforms.push(callback))
    }
}

impl Context {
    /// Passes every resource that is declared from here on through `code`, those of remote components included.
    #[track_caller]
    pub fn transform_resources(&self, code: impl Fn(&mut Transform) -> Result<()> + Clone + Send + Sync + 'static) {
        add_to_stack(self.run(), Kind::Resource, kept(self.run(), code), Location::caller());
    }

    /// Passes every function call from here on through `code`, which must not itself wait for a function.
    #[track_caller]
    pub fn transform_functions(&self, code: impl Fn(&mut Transform) -> Result<()> + Clone + Send + Sync + 'static) {
        add_to_stack(self.run(), Kind::Function, kept(self.run(), code), Location::caller());
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Resource,
    Function,
}

#[inline]
fn add(run: &Arc<Run>, kind: Kind, code: Code, place: Place) -> Callback {
    let feature = if kind == Kind::Resource { Feature::TRANSFORMS } else { Feature::INVOKE_TRANSFORMS };
    run.add_callback(
        feature,
        place,
        Arc::new(move |run, request| Box::pin(answer(run, request, kind, code.clone(), place))),
    )
}

#[inline]
fn add_to_stack(run: &Arc<Run>, kind: Kind, code: Code, place: Place) {
    let method = if kind == Kind::Resource { method::TRANSFORM_RESOURCES } else { method::TRANSFORM_FUNCTIONS };
    let request = add(run, kind, code, place).encoded();
    let in_place = run.announce(method, request, run.callbacks.in_place(), Node::Null, place);
    lock(&run.callbacks.0).in_place = in_place;
}

fn unreadable(_: Malformed) -> Error {
    Error::unplaced("the transform's request cannot be read".into())
}

async fn answer(run: Arc<Run>, request: Vec<u8>, kind: Kind, code: Code, place: Place) -> Result<Vec<u8>> {
    let request = match kind {
        Kind::Resource => TransformRequest::decode(&request).map_err(unreadable)?,
        Kind::Function => {
            let call = TransformInvokeRequest::decode(&request).map_err(unreadable)?;
            TransformRequest { token: call.token, inputs: call.args, options: call.options, ..Default::default() }
        }
    };
    let given = decode::object(&request.inputs.0, &run, Why::NotComputed);
    let parent = Urn::referenced(&run, Identity { urn: request.parent.clone(), id: Node::Null });
    let mut transform = Transform {
        token: request.token.to_string(),
        name: request.name.to_string(),
        inputs: Value(given.clone()),
        options: Options::new(parent, Arc::default()),
    };
    let redacted = |error: Error| error.clone().reworded(given.redact(error.message()));
    Guard::new(place, false).run(|| code(&mut transform)).map_err(redacted)?;
    let inputs =
        encode::object(&run.succeeded(&transform.inputs.0).await?, Dependencies::Inline).map_err(Error::unplaced)?;
    let settings = &transform.options.settings;
    let package =
        run.callbacks.declaration(&request.token).map_or(package_of(&request.token), |known| known.provider_package());
    let target = TransformInvokeOptions {
        provider: provider_for(&run, &settings.providers, package).await?,
        version: settings.version.clone().unwrap_or_default(),
        download_url: settings.download_url.clone().unwrap_or_default(),
    };
    let added = match kind {
        Kind::Resource => added_options(&run, settings, &request, target).await?.encoded(),
        Kind::Function => target.encoded(),
    };
    // Protobuf merges messages that follow each other, so the options that the transform left alone come back intact.
    Ok(Transformed { inputs: Some(inputs), options: Some(Encoded([request.options.0, added].concat())) }.encoded())
}

async fn added_options(
    run: &Arc<Run>,
    settings: &Settings,
    resource: &TransformRequest,
    target: TransformInvokeOptions,
) -> Result<TransformOptions> {
    let mut options = Register {
        provider: target.provider,
        version: target.version,
        download_url: target.download_url,
        ..Default::default()
    };
    settings.fill(run, run.declared_so_far(), &mut options).await?;
    for path in &settings.paths {
        let label = || format!("{} `{}`", resource.token, resource.name);
        path.check(run.callbacks.declaration(&resource.token), &label)?
            .into_iter()
            .for_each(|path| path.add_to(&mut options));
    }
    if !resource.custom {
        options.providers = all_providers(run, &settings.providers).await?;
    }
    Ok(TransformOptions::of(options))
}

/// The options that a registration and a transform both have, under the same names.
macro_rules! shared_options {
    (lists: $($list:ident),*; texts: $($text:ident),*; optional: $($optional:ident),*;) => {
        impl TransformOptions {
            fn of(request: Register) -> Self {
                let delete_before_replace = request.delete_before_replace_set.then_some(request.delete_before_replace);
                Self { $($list: request.$list,)* $($text: request.$text,)* $($optional: request.$optional,)* hooks: request.hooks, delete_before_replace }
            }

            /// Does what the engine does with them, for the offline engine.
            pub(crate) fn add_to(mut self, request: &mut Register) {
                $(request.$list.append(&mut self.$list);)*
                $(if !self.$text.is_empty() {
                    request.$text = self.$text;
                })*
                $(request.$optional = self.$optional.or(request.$optional.take());)*
                if let Some(delete_first) = self.delete_before_replace {
                    (request.delete_before_replace, request.delete_before_replace_set) = (delete_first, true);
                }
                for (moment, _) in Moment::ALL {
                    let added: Vec<Text> = self.hooks.as_mut().map(|hooks| std::mem::take(moment.list(hooks))).unwrap_or_default();
                    moment.list(request.hooks.get_or_insert_default()).extend(added);
                }
            }
        }
    };
}

shared_options! {
    lists: dependencies, ignore_changes, replace_on_changes, aliases, secret_outputs, providers, hide_diffs, replace_with;
    texts: version, provider, download_url, deleted_with, import_id;
    optional: protect, timeouts, retain_on_delete, replacement_trigger;
}
