//! Code that runs before or after the engine changes a resource, or when that fails.

use std::panic::Location;
use std::pin::Pin;
use std::sync::Arc;

use crate::engine::deployment::Feature;
use crate::error::Place;
use crate::program::guard::Guard;
use crate::program::state::Run;
use crate::value::node::{Node, Why};
use crate::value::text::Text;
use crate::wire::decode;
use crate::wire::messages::{ErrorHookRequest, HookNames, HookReply, HookRequest, RegisterHook, method};
use crate::wire::protobuf::{Encoded, Malformed, Message};
use crate::{Context, Error, Options, Result, Value};

/// A hook that has a name but no code yet.
#[derive(Clone, Debug)]
#[must_use]
pub struct NewHook {
    name: String,
    in_previews: bool,
    ignore_errors: bool,
}

/// Code that runs around a create, update or delete. Attach it with [`Options::before_create`] and its siblings.
///
/// A delete hook must stay registered after its resource has left the program, and `pulumi destroy` runs it only with
/// `--run-program`.
#[derive(Clone, Debug)]
pub struct Hook(Node);

/// Code that runs when a create, update or delete fails, and may ask for another try. Attach it with
/// [`Options::on_error`].
#[derive(Clone, Debug)]
pub struct ErrorHook(Node);

/// What a hook is told. A value is null where the step has none.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct HookEvent {
    /// The resource's URN.
    pub urn: String,
    /// Its id, which is empty before it is created.
    pub id: String,
    /// Its name.
    pub name: String,
    /// Its type token.
    pub token: String,
    /// The inputs that it is getting.
    pub new_inputs: Value,
    /// The inputs that it had.
    pub old_inputs: Value,
    /// The outputs that it has after the step.
    pub new_outputs: Value,
    /// The outputs that it had.
    pub old_outputs: Value,
    /// For an error hook: `create`, `update` or `delete`.
    pub failed_operation: String,
    /// For an error hook: the provider's errors so far, the latest first.
    pub errors: Vec<String>,
}

/// What an error hook decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnError {
    /// Tries the operation again.
    Retry,
    /// Lets the failure stand.
    Fail,
}

type Code = Arc<dyn Fn(HookEvent) -> Pin<Box<dyn Future<Output = Result<OnError>> + Send>> + Send + Sync>;

impl Hook {
    /// Starts a hook. The name is stored in the state, and must be unique in the program.
    pub fn named(name: impl Into<String>) -> NewHook {
        NewHook { name: name.into(), in_previews: false, ignore_errors: false }
    }
}

impl NewHook {
    /// Runs it in previews too.
    pub fn in_previews(self) -> Self {
        Self { in_previews: true, ..self }
    }

    /// Makes its failure a warning.
    pub fn ignore_errors(self) -> Self {
        Self { ignore_errors: true, ..self }
    }

    /// Gives it its code. An error or a panic in that fails the update.
    #[track_caller]
    pub fn register<F>(self, ctx: &Context, code: impl Fn(HookEvent) -> F + Clone + Send + Sync + 'static) -> Hook
    where
        F: Future<Output = Result<()>> + Send + 'static,
    {
        ctx.run().contexts.excuse(&code);
        let code: Code = Arc::new(move |event| {
            let work = code(event);
            Box::pin(async { work.await.map(|()| OnError::Fail) })
        });
        Hook(self.announce(ctx.run(), false, code, Location::caller()))
    }

    /// Makes it an error hook with this code.
    #[track_caller]
    pub fn register_for_errors<F>(
        self,
        ctx: &Context,
        code: impl Fn(HookEvent) -> F + Clone + Send + Sync + 'static,
    ) -> ErrorHook
    where
        F: Future<Output = Result<OnError>> + Send + 'static,
    {
        ctx.run().contexts.excuse(&code);
        ErrorHook(self.announce(ctx.run(), true, Arc::new(move |event| Box::pin(code(event))), Location::caller()))
    }

    #[inline]
    fn announce(self, run: &Arc<Run>, for_errors: bool, code: Code, place: Place) -> Node {
        let (feature, method) = match for_errors {
            true => (Feature::ERROR_HOOKS, method::REGISTER_ERROR_HOOK),
            false => (Feature::HOOKS, method::REGISTER_HOOK),
        };
        let handler =
            move |run, request| -> super::Reply { Box::pin(answer(run, request, for_errors, code.clone(), place)) };
        let (name, callback) = (Text::from(self.name), run.add_callback(feature, place, Arc::new(handler)));
        let request = RegisterHook {
            name: name.clone(),
            callback,
            in_previews: self.in_previews,
            ignore_errors: self.ignore_errors,
        };
        run.announce(method, request.encoded(), Node::Null, Node::Text(name), place)
    }
}

async fn answer(run: Arc<Run>, request: Vec<u8>, for_errors: bool, code: Code, place: Place) -> Result<Vec<u8>> {
    let event =
        event(&run, &request, for_errors).map_err(|_| Error::unplaced("the hook's request cannot be read".into()))?;
    let seen = [&event.new_inputs, &event.old_inputs, &event.new_outputs, &event.old_outputs];
    let seen = Node::list(seen.map(|value| value.0.clone()).to_vec());
    let reply = match Guard::new(place, false).drive(Box::pin(async move { code(event).await })).await {
        Ok(decision) => HookReply { retry: decision == OnError::Retry, error: Text::default() },
        Err(error) => HookReply { retry: false, error: seen.redact(&error.to_string()).into() },
    };
    Ok(reply.encoded())
}

fn event(run: &Arc<Run>, bytes: &[u8], for_errors: bool) -> Result<HookEvent, Malformed> {
    let mut request = HookRequest::decode(bytes)?;
    let mut failure = if for_errors { ErrorHookRequest::decode(bytes)? } else { ErrorHookRequest::default() };
    if for_errors {
        (request.new_outputs, request.old_outputs) = (None, failure.old_outputs.take());
    }
    let value = |bytes: Option<Encoded>| {
        Value(bytes.map_or(Node::Null, |bytes| decode::object(&bytes.0, run, Why::NotComputed)))
    };
    Ok(HookEvent {
        urn: request.urn.to_string(),
        id: request.id.to_string(),
        name: request.name.to_string(),
        token: request.token.to_string(),
        new_inputs: value(request.new_inputs),
        old_inputs: value(request.old_inputs),
        new_outputs: value(request.new_outputs),
        old_outputs: value(request.old_outputs),
        failed_operation: failure.operation.to_string(),
        errors: failure.errors.iter().map(Text::to_string).collect(),
    })
}

macro_rules! moments {
    ($($(#[$doc:meta])* $moment:ident $name:ident($hook:ty);)*) => {
        #[derive(Clone, Copy)]
        pub(crate) enum Moment {
            $($moment),*
        }

        impl Moment {
            pub const ALL: &[(Self, &str)] = &[$((Self::$moment, stringify!($name))),*];

            pub fn list(self, names: &mut HookNames) -> &mut Vec<Text> {
                match self {
                    $(Self::$moment => &mut names.$name),*
                }
            }
        }

        impl Options {
            $($(#[$doc])*
            pub fn $name(self, hook: &$hook) -> Self {
                self.with(|settings| settings.hooks.push((Moment::$moment, hook.0.clone())))
            })*
        }
    };
}

moments! {
    /// Runs `hook` before the resource is created.
    BeforeCreate before_create(Hook);
    /// Runs `hook` after the resource is created.
    AfterCreate after_create(Hook);
    /// Runs `hook` before the resource is updated.
    BeforeUpdate before_update(Hook);
    /// Runs `hook` after the resource is updated.
    AfterUpdate after_update(Hook);
    /// Runs `hook` before the resource is deleted.
    BeforeDelete before_delete(Hook);
    /// Runs `hook` after the resource is deleted.
    AfterDelete after_delete(Hook);
    /// Runs `hook` when the provider fails to create, update or delete the resource.
    Failure on_error(ErrorHook);
}
