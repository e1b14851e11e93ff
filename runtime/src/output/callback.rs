//! Runs the user's callbacks under the rules of `Output`.

use std::pin::Pin;
use std::sync::Arc;

use crate::error::Place;
use crate::program::guard::{self, Guard};
use crate::program::state::Run;
use crate::typing::check::{self, Mode};
use crate::typing::shape::Type;
use crate::value::node::{Node, Why};
use crate::value::pending::Resolver;
use crate::{Error, Result};

pub(crate) type Callback = Box<dyn FnOnce(&Node) -> Result<Node> + Send>;

pub(crate) fn apply(input: &Node, ty: &'static Type, place: Place, callback: Callback) -> Node {
    // A callback made inside one that sees a secret may have captured it.
    let inherited = guard::handling_secret();
    input.then(move |value| {
        if let Some(error) = value.take_failure() {
            return Node::tracked_failure(error.or_at(place));
        }
        let mut marks = value.all_marks();
        marks.secret |= inherited;
        let result = match value.unknown().map_or_else(|| readable(&value, ty), |why| Ok(Some(why))) {
            Ok(None) => Guard::new(place, marks.secret).run(|| callback(&value.clone().secret_if(marks.secret))),
            Ok(Some(why)) => {
                Run::current().inspect(|run| run.callback_skipped(why, place));
                Ok(Node::Unknown(why))
            }
            Err(error) => Err(error.or_at(place)),
        };
        result.unwrap_or_else(Node::tracked_failure).marked(&marks)
    })
}

/// `None` if `value` can be read as a `ty`, or why it is not known enough yet.
fn readable(value: &Node, ty: &Type) -> Result<Option<Why>> {
    let origin = value.top_marks().origin.as_deref();
    let problems = check::problems(value, ty, Mode::Read, origin.map_or("", |origin| &origin.path));
    match origin {
        _ if problems.is_empty() => Ok(None),
        Some(origin) if origin.partial && problems.iter().all(|problem| problem.missing) => Ok(Some(Why::NotComputed)),
        _ => Err(Error::unplaced(super::access::complaint(origin, &problems))),
    }
}

pub(crate) fn recover(input: &Node, place: Place, fallback: Box<dyn FnOnce(Error) -> Node + Send>) -> Node {
    let inherited = guard::handling_secret();
    input.then(move |value| match value.take_failure() {
        None => value,
        Some(error) => {
            let marks = value.all_marks();
            let result = Guard::new(place, inherited).run(|| Ok(fallback(error)));
            result.unwrap_or_else(Node::tracked_failure).marked(&marks)
        }
    })
}

/// Runs the user's future as work that the program waits for.
pub(crate) fn spawn(run: &Arc<Run>, place: Place, work: Pin<Box<dyn Future<Output = Result<Node>> + Send>>) -> Node {
    let (resolver, result) = Resolver::new();
    let secret = guard::handling_secret();
    run.spawn(Box::pin(async move {
        resolver.resolve(Guard::new(place, secret).drive(work).await.unwrap_or_else(Node::tracked_failure));
    }));
    result.secret_if(secret)
}
