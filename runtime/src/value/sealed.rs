//! A node that rustc's drop check does not enter.
//!
//! A node can refer to its run, so the check would walk every type in the runtime, Tokio and `h2`, once for each
//! `Output<T>` in each generic function. That is a twelfth of the time that a declaration takes to check.

use std::mem::ManuallyDrop;
use std::ops::Deref;

use super::node::Node;

pub(crate) struct Sealed(ManuallyDrop<Node>);

impl Sealed {
    pub fn new(node: Node) -> Self {
        Self(ManuallyDrop::new(node))
    }

    pub fn open(mut self) -> Node {
        std::mem::take(&mut self.0)
    }
}

impl Deref for Sealed {
    type Target = Node;

    fn deref(&self) -> &Node {
        &self.0
    }
}

impl Drop for Sealed {
    fn drop(&mut self) {
        *self.0 = Node::Null;
    }
}
