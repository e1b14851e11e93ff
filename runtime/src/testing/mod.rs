//! Unit tests for programs and components, on the offline engine.
//!
//! Each [`Test`] has an engine of its own, so tests run in parallel under plain `cargo test`.

pub(crate) mod mock;
pub(crate) mod plan;
mod render;

use std::collections::BTreeMap;
use std::panic::Location;

pub use self::mock::Mock;
use self::mock::Mocks;
pub use self::plan::{LogLine, Plan, PlannedCall, PlannedOptions, PlannedResource};
use crate::config::files::blank_deployment;
use crate::engine::Engine;
use crate::engine::deployment::{Deployment, Setting, working_directory};
use crate::engine::offline::Offline;
use crate::error::Place;
use crate::program::drive::{Program, drive, tokio_runtime};
use crate::program::entry::messages;
use crate::program::state::Run;
use crate::typing::check;
use crate::value::node::{Node, holds};
use crate::value::serde::Data;
use crate::{Context, Error, Input, IntoValue, Output, PulumiFunction, PulumiResource, PulumiValue, Result, Value};

/// One run of a program against mocks, in the stack `test` of the project `project`.
#[must_use]
pub struct Test {
    deployment: Deployment,
    config: Vec<(String, Setting)>,
    mocks: Mocks,
}

impl Test {
    /// A first preview: every output is unknown unless a mock sets it.
    pub fn preview() -> Self {
        Self {
            deployment: blank_deployment("project", "test", working_directory()),
            config: Vec::new(),
            mocks: Mocks::default(),
        }
    }

    /// A real update: a resource's outputs are its inputs and whatever a mock sets, and its id is `<name>-id`.
    /// Functions, reads and stack references need a mock.
    pub fn update() -> Self {
        let mut test = Self::preview();
        test.deployment.preview = false;
        test
    }

    /// Names the project and the stack.
    pub fn stack(mut self, project: &str, stack: &str) -> Self {
        (self.deployment.project, self.deployment.stack) = (project.to_owned(), stack.to_owned());
        self
    }

    /// Sets a config key, which is the project's unless it has a namespace, as in `gcp:region`.
    pub fn config(self, key: &str, value: impl IntoValue) -> Self {
        self.set(key, &value.to_node())
    }

    /// Sets a config key as `--secret` does.
    pub fn secret_config(self, key: &str, value: impl IntoValue) -> Self {
        self.set(key, &value.to_node().secret_if(true))
    }

    fn set(mut self, key: &str, value: &Node) -> Self {
        let text = value.as_str().map(str::to_owned).or_else(|| serde_json::to_string(&Data(value)).ok());
        self.config.push((key.to_owned(), Setting { text, secret: value.holds(holds::SECRET) }));
        self
    }

    /// Answers for every resource of the type `R` that is created or read.
    pub fn mock<R: PulumiResource>(
        mut self,
        answer: impl Fn(Mock<R::Args>) -> Mock<R::Args> + Send + Sync + 'static,
    ) -> Self {
        self.mocks.add(R::DECLARATION, answer);
        self
    }

    /// Answers every call of the function or method `F`.
    pub fn mock_function<F: PulumiFunction>(
        mut self,
        answer: impl Fn(Mock<F::Args>) -> Mock<F::Args> + Send + Sync + 'static,
    ) -> Self {
        self.mocks.add(F::DECLARATION, answer);
        self
    }

    /// Gives the outputs that a [`StackReference`](crate::StackReference) to `stack` reads.
    pub fn mock_stack(mut self, stack: &str, outputs: impl Input<BTreeMap<String, Value>>) -> Self {
        self.mocks.stacks.insert(stack.to_owned(), Output::<BTreeMap<String, Value>>::from_input(outputs).node.open());
        self
    }

    /// Makes [`exists`](PulumiResource::exists) true for this id. For any other it is false, or unknown in a preview.
    pub fn existing<R: PulumiResource>(mut self, id: &str) -> Self {
        self.mocks.existing.push((R::TOKEN, id.to_owned()));
        self
    }

    /// Runs `program` to its end. The error is what a real run would have reported.
    ///
    /// It starts a runtime of its own, so call it from a plain `#[test]`.
    #[track_caller]
    pub fn run(self, program: impl AsyncFnOnce(Context) -> Result<()>) -> Result<Plan> {
        self.start(Box::new(|context| Box::pin(program(context))), Location::caller())
    }

    fn start(mut self, program: Program<'_>, place: Place) -> Result<Plan> {
        for (key, setting) in self.config {
            let key = if key.contains(':') { key } else { format!("{}:{key}", self.deployment.project) };
            self.deployment.config.insert(key, setting);
        }
        tokio_runtime()?.block_on(async {
            let run = Run::new(Engine::Offline(Offline::with(self.mocks)), self.deployment);
            let outcome = drive(&run, program, place, false).await;
            let plan = run.take_plan();
            outcome.map(|()| plan).map_err(|failed| Error::unplaced(messages(&failed).join("\n")))
        })
    }
}

/// Looks inside an output, for assertions on a [`Plan`] or after [`Test::run`] has returned.
pub trait Inspect<T> {
    /// The value, secret or not.
    ///
    /// # Panics
    ///
    /// If it is unknown, failed, unset or not a `T`.
    fn value(&self) -> T;

    /// Whether every part of it is known.
    fn is_known(&self) -> bool;

    /// Whether any part of it is secret.
    fn is_secret(&self) -> bool;

    /// The names of the resources that it came from, sorted. A plan has them per input, in
    /// [`PlannedResource::input_dependencies`].
    fn dependencies(&self) -> Vec<String>;
}

macro_rules! inspect {
    ($($type:ty),*) => {$(
        impl<T: PulumiValue> Inspect<T> for $type {
            #[track_caller]
            fn value(&self) -> T {
                match check::read(&self.to_node().substituted()) {
                    Ok(value) => value,
                    Err(error) => panic!("{}", error.message()),
                }
            }

            fn is_known(&self) -> bool {
                Value(self.to_node().substituted()).is_known()
            }

            fn is_secret(&self) -> bool {
                self.to_node().substituted().holds(holds::SECRET)
            }

            fn dependencies(&self) -> Vec<String> {
                plan::names(self.to_node().substituted().all_marks().dependencies())
            }
        }
    )*};
}

inspect!(Output<T>, Option<Output<T>>);
