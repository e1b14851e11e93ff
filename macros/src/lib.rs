//! The derives of `pulumi-args`.
