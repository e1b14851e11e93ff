//! Compute Engine.

pub mod beta;
