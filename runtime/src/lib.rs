//! Write Pulumi programs in Rust.
