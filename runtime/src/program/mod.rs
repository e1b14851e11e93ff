//! A program's life, from `run` to the moment that the engine is told it has finished.

pub(crate) mod context;
pub(crate) mod drive;
pub(crate) mod entry;
pub(crate) mod guard;
mod holders;
pub(crate) mod scope;
pub(crate) mod state;
