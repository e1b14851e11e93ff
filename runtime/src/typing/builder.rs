//! The one builder behind every struct of args.
//!
//! A derive emits only the setters, on a type that the builder dereferences to. All else that a builder can do is
//! compiled once, here, which saves a fifth of the time that a declaration takes to check.

use std::any::Any;
use std::borrow::BorrowMut;
use std::fmt;
use std::marker::PhantomData;
use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use super::check::{self, Mode};
use super::decode::{Declared, PulumiValue};
use super::encode::{Encode, IntoValue};
use super::object::{Defaults, object, pairs_as_maps};
use super::shape::{Shape, Type};
use super::state::{Complete, Finished, Fresh, Resume};
use crate::value::node::Node;

/// A struct of args: what `#[derive(PulumiArgs)]` makes of a struct. The derive also adds `builder`.
pub trait PulumiArgs: Declared {
    /// Starts a builder with these values, to make a changed copy.
    fn to_builder(&self) -> Builder<Self, Complete> {
        Builder::resume(Steps::default().then(Change::All(self.to_node())))
    }
}

impl<A: Declared + Finished<Complete>> PulumiArgs for A {}

/// Builds an `A`. The setters of `FooArgs` are listed under `FooArgsBuilder`, and `S` records which of the required
/// ones have been called.
///
/// A setter returns a new builder and leaves this one as it is, so one builder can be the base of several. Once the
/// required properties are set, setters and resources take the builder itself.
#[must_use = "a setter returns a new builder, and does not change this one"]
pub struct Builder<A, S = Fresh> {
    draft: Draft,
    args: PhantomData<fn() -> (A, S)>,
}

struct Draft {
    steps: Steps,
    setters: OnceLock<Box<dyn Any + Send + Sync>>,
}

impl<A, S> Builder<A, S> {
    /// Finishes the args.
    #[track_caller]
    pub fn build(&self) -> A
    where
        A: Finished<S> + Declared,
    {
        A::from_node(&self.draft.steps.checked(A::SHAPE, &A::TYPE), false)
    }
}

/// A builder with nothing set.
pub fn start<A>() -> Builder<A> {
    Builder::resume(Steps::default())
}

impl<A, S> Resume for Builder<A, S> {
    fn resume(steps: Steps) -> Self {
        Self { draft: Draft { steps, setters: OnceLock::new() }, args: PhantomData }
    }
}

impl<A: Declared<Self>, S> Deref for Builder<A, S> {
    type Target = A::Setters;

    fn deref(&self) -> &Self::Target {
        let setters = self.draft.setters(|steps| Box::new(A::ARGS.1(Open(steps, Self::resume))));
        setters.downcast_ref().expect("a builder's setters are made by this function alone")
    }
}

impl Draft {
    fn setters(&self, make: fn(Steps) -> Box<dyn Any + Send + Sync>) -> &dyn Any {
        &**self.setters.get_or_init(|| make(self.steps.clone()))
    }
}

impl<A: Finished<S> + Declared, S> IntoValue for Builder<A, S> {
    type Form = A;

    fn to_node(&self) -> Node {
        self.draft.steps.assemble(A::SHAPE, Defaults::All)
    }
}

/// Names what is set and hides every value, as the `Debug` of an `Output` does.
impl<A: Declared, S> fmt::Debug for Builder<A, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (shape, mut slots) = (A::SHAPE, self.draft.steps.slots(A::SHAPE));
        let mut builder = f.debug_struct(&format!("{}Builder", shape.name));
        slots.retain(|slot| !slot.value.is_null() || slot.added.is_some());
        for slot in slots {
            builder.field(shape.fields()[slot.index].name, &format_args!(".."));
        }
        builder.finish()
    }
}

/// What the setters of the builder `B` hold. Each of them is one call of a method here.
///
/// They have as few bounds as they can, which rustc proves for every setter, and as little code, which it compiles for
/// every closure.
pub struct Open<B>(Steps, fn(Steps) -> B);

impl<B> Open<B> {
    /// For the setter of a required property, which leads to the builder `R`.
    pub fn to<R: Resume>(&self) -> Open<R> {
        Open(self.0.clone(), R::resume)
    }

    pub fn set(&self, index: usize, value: impl IntoValue) -> B {
        self.1(self.0.set(index, &value))
    }

    pub fn nest<A, V: IntoValue>(&self, index: usize, fill: impl FnOnce(Builder<A>) -> V) -> B {
        self.set(index, fill(start()))
    }

    pub fn push<A, V: IntoValue>(&self, index: usize, fill: impl FnOnce(Builder<A>) -> V) -> B {
        self.add(index, fill(start()))
    }

    fn add(&self, index: usize, element: impl IntoValue) -> B {
        self.1(self.0.add(index, &element))
    }

    pub fn insert<A, V: IntoValue>(&self, index: usize, key: &str, fill: impl FnOnce(Builder<A>) -> V) -> B {
        self.add(index, (key, fill(start())))
    }

    pub fn extend<A, I: IntoIterator, V: IntoValue>(
        &self,
        index: usize,
        items: I,
        mut fill: impl FnMut(Builder<A>, I::Item) -> V,
    ) -> B {
        let added = items.into_iter().map(|item| fill(start(), item).to_node()).collect();
        self.1(self.0.then(Change::Add(index, added)))
    }
}

/// The calls made on a builder, latest first.
///
/// Behind `dyn`, so that rustc does not walk all that a node can hold to see that each builder is `Send`.
#[derive(Clone, Default)]
pub struct Steps(Option<Arc<dyn BorrowMut<Step> + Send + Sync>>);

struct Step {
    change: Change,
    earlier: Steps,
}

enum Change {
    /// Every field, from finished args.
    All(Node),
    Set(usize, Node),
    /// Elements of a list, or pairs of a map.
    Add(usize, Vec<Node>),
}

/// In a loop, since a long list built by `_with` would overflow the stack.
impl Drop for Steps {
    fn drop(&mut self) {
        while let Some(step) = self.0.as_mut().and_then(Arc::get_mut) {
            self.0 = step.borrow_mut().earlier.0.take();
        }
    }
}

/// What the steps come to for one field.
struct Slot<'a> {
    index: usize,
    value: &'a Node,
    /// Latest first.
    added: Option<Vec<Node>>,
    /// An earlier step no longer counts.
    replaced: bool,
}

impl Steps {
    fn then(&self, change: Change) -> Self {
        Self(Some(Arc::new(Step { change, earlier: self.clone() })))
    }

    fn set(&self, index: usize, value: &dyn Encode) -> Self {
        self.then(Change::Set(index, value.encode()))
    }

    fn add(&self, index: usize, element: &dyn Encode) -> Self {
        self.then(Change::Add(index, vec![element.encode()]))
    }

    /// Sorted by index.
    fn slots(&self, shape: &'static Shape) -> Vec<Slot<'_>> {
        let (mut slots, mut steps) = (Vec::new(), self);
        while let Some(step) = &steps.0 {
            let step = (**step).borrow();
            match &step.change {
                Change::Set(index, value) => Slot::at(&mut slots, *index).set(value),
                Change::Add(index, added) => Slot::at(&mut slots, *index).add(added),
                Change::All(args) => {
                    for (index, field) in shape.fields().iter().enumerate() {
                        Slot::at(&mut slots, index).set(args.get(field.wire));
                    }
                }
            }
            steps = &step.earlier;
        }
        slots
    }

    fn assemble(&self, shape: &'static Shape, defaults: Defaults) -> Node {
        let (fields, mut slots) = (shape.fields(), self.slots(shape));
        let mut slots = slots.as_mut_slice();
        object(fields, defaults, &mut |index| match slots {
            [slot, ..] if slot.index == index => {
                slots.split_off_first_mut().map_or(Node::Null, |slot| slot.take_node(fields[index].ty))
            }
            _ => Node::Null,
        })
    }

    #[track_caller]
    fn checked(&self, shape: &'static Shape, ty: &Type) -> Node {
        let node = self.assemble(shape, Defaults::Required);
        let problems = check::problems(&node, ty, Mode::Read, "");
        assert!(problems.is_empty(), "cannot build `{}`: {}", shape.name, check::summary(&problems));
        node
    }
}

impl<'a> Slot<'a> {
    fn at(slots: &mut Vec<Self>, index: usize) -> &mut Self {
        let mut position = 0;
        while position < slots.len() && slots[position].index < index {
            position += 1;
        }
        if position == slots.len() || slots[position].index != index {
            slots.insert(position, Self { index, value: &crate::value::node::NULL, added: None, replaced: false });
        }
        &mut slots[position]
    }

    fn set(&mut self, value: &'a Node) {
        if !self.replaced {
            (self.value, self.replaced) = (value, true);
        }
    }

    fn add(&mut self, added: &[Node]) {
        if !self.replaced {
            self.added.get_or_insert_default().extend(added.iter().rev().cloned());
        }
    }

    fn take_node(&mut self, ty: &'static Type) -> Node {
        let base = pairs_as_maps(self.value.clone(), ty);
        // No elements still make a list: an empty one is sent, and an unset one is not.
        let Some(mut added) = self.added.take() else { return base };
        added.reverse();
        let added = pairs_as_maps(Node::list(added), ty);
        base.then_on_top(move |base| match base.bare() {
            Node::Null => added.marked(base.top_marks()),
            Node::List(_) => Node::list([base.items(), added.items()].concat()).marked(base.top_marks()),
            Node::Map(_) => Node::map([base.entries(), added.entries()].concat()).marked(base.top_marks()),
            // The sum of an unknown and anything is unknown, but it depends on both.
            _ => Node::list(vec![base, added]).then_known(Node::clone),
        })
    }
}
