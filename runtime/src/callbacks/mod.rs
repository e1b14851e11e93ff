//! Functions of the program that the engine calls: hooks and transforms.

pub(crate) mod hook;
mod server;
pub(crate) mod transform;

use std::collections::HashMap;
use std::pin::Pin;
use std::sync::{Arc, Mutex};

use crate::engine::Engine;
use crate::engine::deployment::Feature;
use crate::error::Place;
use crate::program::state::Run;
use crate::resource::declaration::Declaration;
use crate::value::node::Node;
use crate::value::pending::Resolver;
use crate::value::text::Text;
use crate::wire::messages::{Callback, Nothing};
use crate::{Error, Result, lock};

pub(crate) type Reply = Pin<Box<dyn Future<Output = Result<Vec<u8>>> + Send>>;
type Handler = Arc<dyn Fn(Arc<Run>, Vec<u8>) -> Reply + Send + Sync>;

#[derive(Default)]
pub(crate) struct Callbacks(Mutex<Registry>);

#[derive(Default)]
struct Registry {
    /// A handler's token is its index.
    handlers: Vec<Handler>,
    address: Option<Text>,
    /// Settles once the engine has every stack transform so far.
    in_place: Node,
    /// By token, to check the paths that a transform adds.
    declarations: HashMap<&'static str, &'static Declaration>,
}

impl Callbacks {
    pub fn clear(&self) {
        let registry = std::mem::take(&mut *lock(&self.0));
        drop(registry);
    }

    /// What a request that is made now must wait for.
    pub fn in_place(&self) -> Node {
        lock(&self.0).in_place.clone()
    }

    /// Like `in_place`, for a resource that a transform may later see.
    pub fn note_declared(&self, declaration: &'static Declaration) -> Node {
        let mut registry = lock(&self.0);
        if !registry.handlers.is_empty() {
            registry.declarations.insert(declaration.token, declaration);
        }
        registry.in_place.clone()
    }

    fn declaration(&self, token: &str) -> Option<&'static Declaration> {
        lock(&self.0).declarations.get(token).copied()
    }
}

impl Run {
    /// Inline, like all that leads to the server, so that only a program with callbacks compiles one.
    #[inline]
    fn add_callback(self: &Arc<Self>, feature: Feature, place: Place, handler: Handler) -> Callback {
        let mut registry = lock(&self.callbacks.0);
        let started = self.deployment.require(feature).and_then(|()| {
            if registry.address.is_none() && matches!(self.engine, Engine::Live(_)) {
                registry.address =
                    Some(server::start(self).map_err(|error| format!("cannot serve callbacks: {error}"))?);
            }
            Ok(())
        });
        if let Err(why) = started {
            self.halt(Error::unplaced(why).or_at(place));
        }
        registry.handlers.push(handler);
        let token = (registry.handlers.len() - 1).to_string().into();
        Callback { target: registry.address.clone().unwrap_or_default(), token, accepts_bytes: true }
    }

    pub(crate) async fn run_callback(self: &Arc<Self>, token: &str, request: Vec<u8>) -> Result<Vec<u8>> {
        let handler = token.parse().ok().and_then(|index: usize| lock(&self.callbacks.0).handlers.get(index).cloned());
        handler.ok_or_else(|| Error::unplaced("no callback has this token".into()))?(self.clone(), request).await
    }

    /// Tells the engine of a callback once `after` has settled. The result settles to `then`.
    fn announce(
        self: &Arc<Self>,
        method: &'static str,
        request: Vec<u8>,
        after: Node,
        then: Node,
        place: Place,
    ) -> Node {
        let ((resolver, result), run) = (Resolver::new(), self.clone());
        self.spawn(Box::pin(async move {
            let outcome = async {
                run.succeeded(&after).await?;
                run.call::<Nothing>(method, request)
                    .await
                    .map_err(|status| Error::unplaced(status.message).or_at(place))
            };
            resolver.resolve(outcome.await.map_or_else(Node::tracked_failure, |_| then));
        }));
        result
    }
}
