//! Reading a package schema.

mod cut;
mod header;
pub(crate) mod reference;
pub(crate) mod spec;

use std::path::Path;
use std::sync::Arc;

use regex_lite::Regex;
use serde::de::DeserializeOwned;

pub use self::cut::cut;
use self::header::Header;
pub(crate) use self::header::{check_name, check_version};
use self::spec::PackageSpec;
use crate::error::{Error, Place, suggestion};
use crate::metadata::PluginMetadata;
use crate::naming;

/// A provider's package schema. Cloning it is cheap.
#[derive(Clone)]
pub struct Schema {
    pub(crate) spec: Arc<PackageSpec>,
    pub(crate) header: Header,
    module_format: ModuleFormat,
}

/// How a token's middle part gives its module.
#[derive(Clone)]
enum ModuleFormat {
    Whole,
    /// What every Terraform provider uses. It is matched by hand, as a regex takes longer than all the other work.
    BeforeLastSlash,
    Pattern(Regex),
}

impl Schema {
    /// Parses a schema's JSON.
    pub fn parse(json: &str) -> Result<Self, Error> {
        let spec: PackageSpec = from_json(json)?;
        let module_format = match spec.meta.as_ref().and_then(|meta| meta.module_format.as_deref()) {
            None | Some("" | "(.*)") => ModuleFormat::Whole,
            Some("(.*)(?:/[^/]*)") => ModuleFormat::BeforeLastSlash,
            Some(pattern) => {
                ModuleFormat::Pattern(Regex::new(pattern).map_err(|error| Error::new("#/meta/moduleFormat", error))?)
            }
        };
        Ok(Self { header: Header::of(&spec, spec.version.as_deref())?, spec: Arc::new(spec), module_format })
    }

    /// Reads and parses a JSON file.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        Self::parse(&std::fs::read_to_string(path).map_err(|error| Error::file(path, error))?)
    }

    /// Sets the version, which the schemas in providers' repositories leave out.
    pub fn with_version(self, version: &str) -> Result<Self, Error> {
        Ok(Self { header: Header::of(&self.spec, Some(version))?, ..self })
    }

    /// The package's name.
    pub fn name(&self) -> &str {
        &self.spec.name
    }

    /// The package's version, with no `v`.
    pub fn version(&self) -> Option<&str> {
        self.header.version.as_deref()
    }

    /// The package's namespace.
    pub fn namespace(&self) -> Option<&str> {
        self.spec.namespace.as_deref().filter(|namespace| !namespace.is_empty())
    }

    /// The name of the package's crate.
    pub fn crate_name(&self) -> String {
        naming::crate_name(self.namespace(), self.name())
    }

    /// The folder under `sdks/` where the Pulumi CLI puts the package's SDK.
    pub fn folder_name(&self) -> String {
        self.namespace().map_or_else(|| self.name().to_owned(), |namespace| format!("{namespace}-{}", self.name()))
    }

    /// The plugin that serves the package.
    pub fn plugin(&self) -> &PluginMetadata {
        &self.header.plugin
    }

    /// The token of the package's provider resource.
    pub fn provider_token(&self) -> String {
        format!("pulumi:providers:{}", self.name())
    }

    /// The token of the resource or function that `name` means.
    ///
    /// The name is a token, or `module:Name`, `module::Name` or `Name` in any case, if only one member has it.
    pub fn find(&self, name: &str) -> Result<String, Error> {
        let provider = self.provider_token();
        let tokens = || self.spec.resources.keys().chain(self.spec.functions.keys()).chain([provider.as_str()]);
        if tokens().any(|token| token == name) {
            return Ok(name.to_owned());
        }
        let reduce = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        let qualified = name.strip_prefix(self.name()).and_then(|rest| rest.strip_prefix(':'));
        let short = qualified.filter(|rest| rest.contains(':') && !rest.starts_with(':')).unwrap_or(name);
        let (module, member) = short.rsplit_once(':').map_or((None, short), |(module, member)| (Some(module), member));
        let (module, member) =
            (module.map(|module| reduce(if module == "index" { "" } else { module })), reduce(member));
        let member_of = |token| if token == provider { "Provider" } else { member_name(token) };
        let matches: Vec<&str> = tokens()
            .filter(|token| reduce(member_of(token)) == member)
            .filter(|token| module.as_ref().is_none_or(|module| *module == reduce(self.module_of(token))))
            .collect();
        match matches[..] {
            [token] => Ok(token.to_owned()),
            [] => {
                let hint = match name.split(':').count() {
                    3 if qualified.is_some() => suggestion(name, tokens()),
                    _ => suggestion(&member, tokens().map(member_name)),
                };
                Err(Error::new(name, format!("`{}` has no such resource or function{hint}", self.name())))
            }
            _ => Err(Error::new(name, format!("this could mean any of {}", matches.join(", ")))),
        }
    }

    /// The module of a token, with `/` between its levels. It is empty for the package's root.
    pub(crate) fn module_of<'a>(&'a self, token: &'a str) -> &'a str {
        if token.starts_with("pulumi:providers:") {
            return "";
        }
        let middle = token.split(':').nth(1).unwrap_or_default();
        let module = match &self.module_format {
            ModuleFormat::Whole => middle,
            ModuleFormat::BeforeLastSlash => middle.rsplit_once('/').map_or("", |(module, _)| module),
            ModuleFormat::Pattern(regex) => regex.captures(middle).and_then(|c| c.get(1)).map_or("", |m| m.as_str()),
        };
        // Providers give no short names for Rust. Python's suit it: `networking/v1` for `networking.k8s.io/v1`.
        let module = self.spec.language["python"]["moduleNameOverrides"][module].as_str().unwrap_or(module);
        if module == "index" { "" } else { module }
    }
}

/// The last part of a token.
pub(crate) fn member_name(token: &str) -> &str {
    token.rsplit(':').next().unwrap_or(token)
}

fn from_json<T: DeserializeOwned>(json: &str) -> Result<T, Error> {
    let json = json.trim_start_matches('\u{feff}');
    serde_json::from_str(json).map_err(|error| {
        // Tracking the path slows parsing down, so it is done again only to place an error.
        let traced = serde_path_to_error::deserialize::<_, T>(&mut serde_json::Deserializer::from_str(json));
        let mut path = Place::root("").to_string();
        for segment in traced.err().iter().flat_map(|traced| traced.path()) {
            match segment {
                serde_path_to_error::Segment::Seq { index } => path += &format!("/{index}"),
                serde_path_to_error::Segment::Map { key } => path += &format!("/{}", key.replace('/', "%2F")),
                _ => {}
            }
        }
        Error::new(path, error)
    })
}
