//! Components written in the program.

use std::panic::Location;

use super::declaration::{PulumiResource, from_urn};
use super::register::register;
use super::urn::Urn;
use crate::error::Place;
use crate::program::guard::{self, Guard};
use crate::typing::encode::Encode;
use crate::value::failure::Failure;
use crate::value::node::{Node, holds};
use crate::wire::encode::{self, Dependencies};
use crate::wire::messages::{Nothing, RegisterOutputs, method};
use crate::wire::protobuf::Message;
use crate::{Context, Error, PulumiValue, Result, Scope};

/// How a component is built. Its struct derives `PulumiResource` with `#[pulumi(component)]`, and is then created with
/// `new` like any resource.
#[diagnostic::on_unimplemented(
    message = "the component `{Self}` does not say how it is built",
    note = "add `impl Component for {Self}` with a `construct` function"
)]
pub trait Component: PulumiResource {
    /// Declares the children under `ctx` and returns the outputs, with `urn: ctx.urn()`.
    ///
    /// Children inherit the component's providers. Put `name` in their names, so that two instances do not clash.
    fn construct(ctx: &Context, name: &str, args: Self::Args) -> Result<Self>;
}

/// The body of a component's `new`. `outputs` gives its fields as an object.
#[track_caller]
pub fn construct<C: Component>(scope: &dyn Scope, name: &str, args: &dyn Encode, outputs: fn(&C) -> Node) -> C {
    let (place, args) = (Location::caller(), args.encode());
    let resource = register(scope.site(), C::DECLARATION, name, args.clone(), place);
    let secret = guard::handling_secret();
    let built = Guard::new(place, secret).run(|| {
        let component = C::construct(&Context::within(resource.clone()), name, C::Args::from_node(&args, secret))?;
        match std::sync::Arc::ptr_eq(&component.urn().0, &resource.0) {
            true => Ok(outputs(&component).with_children(&mut |output| output.clone().secret_if(secret))),
            false => Err(Error::unplaced("`construct` must return the component with `urn: ctx.urn()`".into())),
        }
    });
    finish(&resource, C::DECLARATION.outputs, built, place);
    // Made again from its outputs, so that the fields carry their declared secret marks.
    from_urn(resource)
}

fn finish(resource: &Urn, shape: &'static crate::typing::shape::Shape, built: Result<Node>, place: Place) {
    let outputs = match built {
        Ok(outputs) => {
            register_outputs(resource, outputs.clone(), place);
            outputs
        }
        Err(error) => {
            let error = error.noting(|| format!("while building {}, at {place}", resource.label()));
            resource.run().fail(error.clone());
            Node::Failed(Failure::new(error))
        }
    };
    resource.0.outputs.get_or_init(|| (shape, outputs));
}

pub(crate) fn register_outputs(resource: &Urn, outputs: Node, place: Place) {
    let resource = resource.clone();
    resource.clone().run().spawn(Box::pin(async move {
        if let Err(error) = send_outputs(&resource, &outputs, place).await {
            resource.run().fail(error);
        }
    }));
}

async fn send_outputs(resource: &Urn, outputs: &Node, place: Place) -> Result<()> {
    let (run, urn) = (resource.run(), resource.registered().await?.urn.clone());
    let outputs = run.settled(outputs).await;
    if let Some(error) = outputs.take_failure() {
        let path = outputs.path_to(holds::FAILURE);
        return Err(error.noting(|| format!("needed by the output `{path}` of {}, at {place}", resource.label())));
    }
    let own = |why: String| Error::unplaced(format!("the outputs of {}: {why}", resource.label())).or_at(place);
    let request = RegisterOutputs { urn, outputs: Some(encode::object(&outputs, Dependencies::Beside).map_err(own)?) };
    let reply = run.call::<Nothing>(method::REGISTER_OUTPUTS, request.encoded()).await;
    reply.map(drop).map_err(|status| own(outputs.redact(&status.message)))
}
