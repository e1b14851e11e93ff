//! Files and bundles of files, as inputs.

use std::path::Path;

use super::node::Node;
use super::text::Text;
use crate::{Input, IntoValue};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AssetKind {
    Asset,
    Archive,
}

/// The contents of one file. A property of this type also takes an [`Archive`].
#[derive(Clone, Debug)]
pub struct Asset(pub(crate) Node);

/// A bundle of files.
#[derive(Clone, Debug)]
pub struct Archive(pub(crate) Node);

fn with_source(kind: AssetKind, key: &'static str, source: Node) -> Node {
    // The engine reads an asset's parts as plain text, so marks and unknowns move to the outside.
    source.then_known(move |source| Node::asset(kind, vec![(Text::Static(key), unmarked(source))]))
}

fn unmarked(node: &Node) -> Node {
    node.bare().with_children(&mut unmarked)
}

fn with_path(kind: AssetKind, path: &Path) -> Node {
    match path.to_str() {
        Some(path) => with_source(kind, "path", Node::text(path)),
        None => Node::failed(format!("the path {} is not UTF-8", path.display())),
    }
}

impl Asset {
    /// A file that holds `text`.
    pub fn text(text: impl Input<String>) -> Self {
        Self(with_source(AssetKind::Asset, "text", text.to_node()))
    }

    /// The file at `path`. A relative path starts from the program's directory.
    pub fn file(path: impl AsRef<Path>) -> Self {
        Self(with_path(AssetKind::Asset, path.as_ref()))
    }

    /// The file that the engine downloads from `url`.
    pub fn remote(url: impl Input<String>) -> Self {
        Self(with_source(AssetKind::Asset, "uri", url.to_node()))
    }
}

impl Archive {
    /// The folder, or the `.zip`, `.tar` or `.tar.gz` file, at `path`.
    pub fn file(path: impl AsRef<Path>) -> Self {
        Self(with_path(AssetKind::Archive, path.as_ref()))
    }

    /// The archive that the engine downloads from `url`.
    pub fn remote(url: impl Input<String>) -> Self {
        Self(with_source(AssetKind::Archive, "uri", url.to_node()))
    }

    /// An archive of these files, by their names inside it. `.into()` makes a nested archive one of them.
    pub fn of<N: AsRef<str>>(files: impl IntoIterator<Item = (N, Asset)>) -> Self {
        let files = files.into_iter().map(|(name, file)| (name.as_ref().into(), file.to_node())).collect();
        Self(with_source(AssetKind::Archive, "assets", Node::map(files)))
    }
}

impl From<Archive> for Asset {
    fn from(archive: Archive) -> Self {
        Self(archive.0)
    }
}
