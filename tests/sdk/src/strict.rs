//! Awkward declarations, which must compile in silence under strict lints.
#![forbid(missing_docs, deprecated)]
#![deny(warnings, clippy::pedantic, clippy::nursery)]

use pulumi_args::prelude::*;

type Maybe<T> = Option<T>;

/// Has every awkward name.
#[derive(Clone, Debug, PulumiArgs)]
pub struct Awkward {
    /// Raw.
    pub r#type: String,
    pub(crate) build: Option<Output<bool>>,
    builder: Option<Output<bool>>,
    self_: Option<Output<bool>>,
    clone: Option<Output<bool>>,
    to_port: ::core::option::Option<i32>,
    #[pulumi(optional)]
    from_port: Maybe<i32>,
    tags: Option<Output<Empty>>,
    tags_with: Option<Output<bool>>,
    #[deprecated = "use `tags`"]
    labels: Option<Output<Empty>>,
    #[cfg(any())]
    disabled: Output<String>,
    #[cfg_attr(all(), pulumi(rename = "conditional"))]
    renamed: Option<Output<bool>>,
}

/// Has no fields.
#[derive(Clone, Debug, PulumiArgs)]
pub struct Empty {}

/// Is old, as is one of its values.
#[derive(Clone, Debug, PulumiEnum)]
#[deprecated]
pub enum Old {
    /// Older still.
    #[deprecated]
    #[pulumi(rename = "*")]
    Star,
}
