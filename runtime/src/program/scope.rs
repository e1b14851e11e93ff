//! Where a resource lives, and where a log line belongs.

use std::panic::Location;
use std::sync::Arc;

use super::guard;
use super::state::Run;
use crate::resource::options::Settings;
use crate::resource::urn::Urn;
use crate::value::node::{Node, holds};
use crate::value::text::Text;
use crate::wire::messages::{Log, Nothing, method};
use crate::wire::protobuf::Message;
use crate::{AnyResource, Context, Error, Input, Options, PulumiResource};

/// A place to declare resources and call functions: the [`Context`], a component or any other resource, or one of
/// those with [`Options`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a place for a resource",
    label = "expected `&ctx`, a component, or `&ctx.options()…`"
)]
pub trait Scope {
    #[doc(hidden)]
    fn site(&self) -> Site<'_>;

    /// This place with options, to be set by the methods of [`Options`].
    fn options(&self) -> Options {
        let Site { parent, settings } = self.site();
        Options::new(parent.clone(), settings.cloned().unwrap_or_default())
    }

    /// Writes a line to the engine's display, beside this resource. A secret message is shown as `[secret]`.
    ///
    /// [`Level::Error`] also fails the run.
    #[track_caller]
    fn log(&self, level: Level, message: impl Input<String>)
    where
        Self: Sized,
    {
        let resource = self.site().parent;
        let message = message.to_node().secret_if(guard::handling_secret());
        match level {
            Level::Error => fail_with(resource, message),
            _ => resource.run().log(level, message, Some(resource.clone())),
        }
    }
}

/// How serious a log line is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Shown only with `--debug`.
    Debug,
    /// Shown.
    Info,
    /// Shown and highlighted.
    Warning,
    /// Fails the run.
    Error,
}

#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub(crate) parent: &'a Urn,
    pub(crate) settings: Option<&'a Arc<Settings>>,
}

impl<'a> Site<'a> {
    pub(crate) fn under(parent: &'a Urn) -> Self {
        Self { parent, settings: None }
    }
}

macro_rules! scopes {
    ($([$($generics:tt)*] $type:ty, |$scope:ident| $site:expr;)*) => {$(
        #[diagnostic::do_not_recommend]
        impl<$($generics)*> Scope for $type {
            fn site(&self) -> Site<'_> {
                let $scope = self;
                $site
            }
        }
    )*};
}

scopes! {
    [] Context, |context| Site::under(&context.parent);
    [] Options, |options| Site { parent: &options.context.parent, settings: Some(&options.settings) };
    [] AnyResource, |resource| Site::under(&resource.urn);
    [R: PulumiResource] R, |resource| Site::under(resource.urn());
    // So that `&ctx` also works in a function that was given `ctx: &Context`.
    [] &Context, |context| Context::site(context);
    [] &Options, |options| Options::site(options);
}

fn shown(message: &Node) -> Text {
    match message.bare() {
        Node::Text(text) if !message.holds(holds::SECRET) => text.clone(),
        _ => format!("{message:?}").into(),
    }
}

#[track_caller]
fn fail_with(resource: &Urn, message: Node) {
    let (run, place, label) = (resource.run().clone(), Location::caller(), resource.label());
    message.when_settled(Box::new(move |message| {
        let error = message.take_failure().unwrap_or_else(|| Error::unplaced(format!("{label}: {}", shown(&message))));
        run.fail(error.or_at(place));
    }));
}

impl Run {
    pub(crate) fn log(self: &Arc<Self>, level: Level, message: Node, resource: Option<Urn>) {
        let run = self.clone();
        self.spawn(Box::pin(async move {
            let message = match run.succeeded(&message).await {
                Ok(message) => shown(&message),
                Err(error) => return run.fail(error),
            };
            let mut urn = Text::default();
            if let Some(resource) = resource.filter(|resource| !resource.is_stack()) {
                // A resource that failed has no URN, and the line still goes out.
                urn = resource.registered().await.map(|identity| identity.urn.clone()).unwrap_or_default();
            }
            run.send_log(level, message, urn).await;
        }));
    }

    pub(crate) async fn send_log(self: &Arc<Self>, level: Level, message: Text, urn: Text) {
        let _turn = self.log_turn.lock().await;
        let request = Log { severity: level as u64, message: message.clone(), urn };
        if self.call::<Nothing>(method::LOG, request.encoded()).await.is_err() && level != Level::Debug {
            eprintln!("{}: {message}", level.word());
        }
    }
}

impl Level {
    pub(crate) const ALL: [Self; 4] = [Self::Debug, Self::Info, Self::Warning, Self::Error];

    pub(crate) fn word(self) -> &'static str {
        ["debug", "info", "warning", "error"][self as usize]
    }
}
