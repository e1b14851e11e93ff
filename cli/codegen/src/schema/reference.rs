//! The text of a `$ref`.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

/// A reference to a definition, such as `/aws/v7.0.0/schema.json#/types/aws:s3%2FRule:Rule`.
pub(crate) struct Reference<'a> {
    /// The name and version of the package that it names, if any.
    pub package: Option<(&'a str, Cow<'a, str>)>,
    pub target: Target<'a>,
}

pub(crate) enum Target<'a> {
    Type(Cow<'a, str>),
    Resource(Cow<'a, str>),
    Provider,
}

impl<'a> Reference<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        let (document, fragment) = text.split_once('#')?;
        let package = if document.is_empty() { None } else { Some(package_of(document)?) };
        // Early schemas leave the slashes in a token unescaped, so the token is all that follows its section.
        let target = match fragment.trim_start_matches('/').split_once('/') {
            Some(("types", token)) => Target::Type(decode(token)),
            Some(("resources", token)) if token.starts_with("pulumi:providers:") => Target::Provider,
            Some(("resources", token)) => Target::Resource(decode(token)),
            None if fragment.trim_start_matches('/') == "provider" => Target::Provider,
            _ => return None,
        };
        Some(Self { package, target })
    }
}

fn package_of(document: &str) -> Option<(&str, Cow<'_, str>)> {
    let mut segments = document.strip_suffix("/schema.json")?.rsplit('/');
    let version = segments.next()?.strip_prefix('v')?;
    Some((segments.next()?, decode(version)))
}

pub(crate) fn decode(text: &str) -> Cow<'_, str> {
    if text.contains('%') { percent_decode_str(text).decode_utf8_lossy() } else { Cow::Borrowed(text) }
}
