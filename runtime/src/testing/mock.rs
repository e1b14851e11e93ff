//! What stands in for providers in a test.

use std::collections::HashMap;
use std::marker::PhantomData;
use std::panic::Location;

use crate::IntoValue;
use crate::engine::grpc::Status;
use crate::error::{Place, suggestion};
use crate::program::guard::Guard;
use crate::resource::declaration::Declaration;
use crate::typing::check;
use crate::typing::decode::Declared;
use crate::value::node::{Entry, Node};
use crate::value::text::Text;

/// One resource or function call, as its mock sees and answers it. `A` is the type of its args.
#[must_use]
pub struct Mock<A> {
    request: Request,
    args: PhantomData<fn() -> A>,
}

struct Request {
    declaration: &'static Declaration,
    name: String,
    given_id: String,
    inputs: Node,
    answer: Result<Mocked, String>,
}

#[derive(Default)]
pub(crate) struct Mocked {
    pub id: Option<Text>,
    pub outputs: Vec<Entry>,
}

impl<A: Declared> Mock<A> {
    /// The resource's name. Empty for a function.
    pub fn name(&self) -> &str {
        &self.request.name
    }

    /// The id that is being read or imported. Empty otherwise.
    pub fn given_id(&self) -> &str {
        &self.request.given_id
    }

    /// The args as they were sent. [`Inspect`](super::Inspect) reads their outputs.
    ///
    /// # Panics
    ///
    /// For a read, which has no args, if any is required.
    #[track_caller]
    pub fn args(&self) -> A {
        check::read(&self.request.inputs).expect("the inputs are not these args")
    }

    /// Sets an output, by its Rust or wire name. A name that is not declared fails the test.
    pub fn output(mut self, name: &str, value: impl IntoValue) -> Self {
        let properties = || self.request.declaration.outputs.fields().iter().filter(|field| field.is_property());
        match (properties().find(|field| field.name == name || field.wire == name), &mut self.request.answer) {
            (Some(field), Ok(mocked)) => mocked.outputs.push((Text::Static(field.wire), value.to_node())),
            (None, answer) => {
                let hint = suggestion(name, properties().map(|field| field.name));
                *answer = Err(format!("its mock sets `{name}`, which is not one of its outputs{hint}"));
            }
            (Some(_), Err(_)) => {}
        }
        self
    }

    /// Sets the result of a function that returns one value.
    pub fn returns(mut self, value: impl IntoValue) -> Self {
        self.request.answer.iter_mut().for_each(|mocked| mocked.outputs = vec![(Text::Static("res"), value.to_node())]);
        self
    }

    /// Sets the resource's id.
    pub fn id(mut self, id: impl AsRef<str>) -> Self {
        self.request.answer.iter_mut().for_each(|mocked| mocked.id = Some(id.as_ref().into()));
        self
    }

    /// Fails as a provider would, with this message.
    pub fn fail(mut self, message: impl Into<String>) -> Self {
        self.request.answer = Err(message.into());
        self
    }
}

struct Answerer {
    declaration: &'static Declaration,
    answer: Box<dyn Fn(Request) -> Request + Send + Sync>,
    place: Place,
}

#[derive(Default)]
pub(crate) struct Mocks {
    by_token: HashMap<&'static str, Answerer>,
    pub(super) stacks: HashMap<String, Node>,
    pub(super) existing: Vec<(&'static str, String)>,
}

impl Mocks {
    #[track_caller]
    pub(super) fn add<A>(
        &mut self,
        declaration: &'static Declaration,
        answer: impl Fn(Mock<A>) -> Mock<A> + Send + Sync + 'static,
    ) {
        let answer = Box::new(move |request| answer(Mock { request, args: PhantomData }).request);
        self.by_token.insert(declaration.token, Answerer { declaration, answer, place: Location::caller() });
    }

    /// `None` if nothing mocks this.
    pub fn answer(&self, token: &str, name: &str, id: &str, inputs: &Node) -> Result<Option<Mocked>, Status> {
        if token == "pulumi:pulumi:StackReference" {
            let outputs =
                |outputs: &Node| Mocked { id: None, outputs: vec![(Text::Static("outputs"), outputs.clone())] };
            return Ok(self.stacks.get(id).map(outputs));
        }
        let Some(Answerer { declaration, answer, place }) = self.by_token.get(token) else { return Ok(None) };
        let request = Request {
            declaration,
            name: name.to_owned(),
            given_id: id.to_owned(),
            inputs: inputs.clone(),
            answer: Ok(Mocked::default()),
        };
        let answered = Guard::new(place, false).run(|| Ok(answer(request))).map_err(Status::error)?;
        answered.answer.map(Some).map_err(Status::error)
    }

    pub fn exists(&self, token: &str, id: &str) -> bool {
        self.existing.iter().any(|known| known.0 == token && known.1 == id)
    }
}
