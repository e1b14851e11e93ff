//! The parts of the package schema format that declarations need, as the JSON has them.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a package schema")]
pub(crate) struct PackageSpec {
    pub name: String,
    pub version: Option<String>,
    pub namespace: Option<String>,
    pub description: Option<String>,
    pub license: Option<String>,
    #[serde(rename = "pluginDownloadURL")]
    pub plugin_download_url: Option<String>,
    pub meta: Option<MetaSpec>,
    #[serde(default)]
    pub language: Value,
    pub config: Option<ConfigSpec>,
    pub provider: Option<ResourceSpec>,
    #[serde(default)]
    pub types: Entries<DefinitionSpec>,
    #[serde(default)]
    pub resources: Entries<ResourceSpec>,
    #[serde(default)]
    pub functions: Entries<FunctionSpec>,
    pub parameterization: Option<ParameterizationSpec>,
    pub extension_parameterization: Option<ParameterizationSpec>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object")]
pub(crate) struct MetaSpec {
    pub module_format: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object")]
pub(crate) struct ParameterizationSpec {
    pub base_provider: BaseProviderSpec,
    pub parameter: Option<String>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
pub(crate) struct BaseProviderSpec {
    pub name: String,
    pub version: String,
    pub parameterization: Option<Value>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
pub(crate) struct ConfigSpec {
    #[serde(default)]
    pub variables: Entries<TypeSpec>,
    /// The format's name for the list of required variables.
    pub defaults: Option<Vec<String>>,
}

/// An object type, an enum, or the inputs or results of a function.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a type definition")]
pub(crate) struct DefinitionSpec {
    #[serde(rename = "type")]
    pub kind: Option<String>,
    pub description: Option<String>,
    pub properties: Entries<TypeSpec>,
    pub required: Option<Vec<String>>,
    #[serde(rename = "enum")]
    pub values: Option<Vec<EnumValueSpec>>,
    pub is_overlay: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an enum value")]
pub(crate) struct EnumValueSpec {
    pub name: Option<String>,
    pub value: Value,
    pub description: Option<String>,
    pub deprecation_message: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a resource")]
pub(crate) struct ResourceSpec {
    pub description: Option<String>,
    pub deprecation_message: Option<String>,
    pub properties: Entries<TypeSpec>,
    pub required: Option<Vec<String>>,
    pub input_properties: Entries<TypeSpec>,
    pub required_inputs: Option<Vec<String>>,
    pub aliases: Option<Vec<AliasSpec>>,
    pub methods: Entries<String>,
    pub is_component: bool,
    pub is_overlay: bool,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a type token, or an object with one as its `type`")]
pub(crate) enum AliasSpec {
    Object { r#type: Option<String> },
    Token(String),
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a function")]
pub(crate) struct FunctionSpec {
    pub description: Option<String>,
    pub deprecation_message: Option<String>,
    pub inputs: Option<DefinitionSpec>,
    pub outputs: Option<ReturnSpec>,
    pub is_overlay: bool,
}

#[derive(Deserialize)]
#[serde(from = "EitherReturnSpec")]
pub(crate) enum ReturnSpec {
    Object(DefinitionSpec),
    Value(TypeSpec),
}

/// The keys of both forms of a function's `outputs`, read in one pass so that errors keep their path.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object or a type")]
struct EitherReturnSpec {
    description: Option<String>,
    properties: Option<Entries<TypeSpec>>,
    required: Option<Vec<String>>,
    #[serde(rename = "type")]
    kind: Option<String>,
    #[serde(rename = "$ref")]
    reference: Option<String>,
    items: Option<Box<TypeSpec>>,
    additional_properties: Option<Box<TypeSpec>>,
    one_of: Option<Vec<TypeSpec>>,
    discriminator: Option<Box<DiscriminatorSpec>>,
}

impl From<EitherReturnSpec> for ReturnSpec {
    fn from(spec: EitherReturnSpec) -> Self {
        let EitherReturnSpec { kind, reference, items, additional_properties, one_of, discriminator, .. } = spec;
        let names_a_type = reference.is_some()
            || one_of.is_some()
            || additional_properties.is_some()
            || kind.as_deref().is_some_and(|kind| kind != "object");
        if spec.properties.is_none() && names_a_type {
            let rest = TypeSpec::default();
            return Self::Value(TypeSpec {
                kind,
                reference,
                items,
                additional_properties,
                one_of,
                discriminator,
                ..rest
            });
        }
        let (description, properties, required) =
            (spec.description, spec.properties.unwrap_or_default(), spec.required);
        Self::Object(DefinitionSpec { description, properties, required, ..DefinitionSpec::default() })
    }
}

/// A use of a type, with what a property adds to it.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a type")]
pub(crate) struct TypeSpec {
    #[serde(rename = "type")]
    pub kind: Option<String>,
    #[serde(rename = "$ref")]
    pub reference: Option<String>,
    pub items: Option<Box<TypeSpec>>,
    pub additional_properties: Option<Box<TypeSpec>>,
    pub one_of: Option<Vec<TypeSpec>>,
    pub discriminator: Option<Box<DiscriminatorSpec>>,
    pub plain: bool,
    pub description: Option<String>,
    pub deprecation_message: Option<String>,
    #[serde(rename = "const")]
    pub constant: Option<Box<Value>>,
    pub default: Option<Box<Value>>,
    pub default_info: Option<Box<DefaultSpec>>,
    pub secret: bool,
    pub replace_on_changes: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object")]
pub(crate) struct DiscriminatorSpec {
    pub property_name: String,
    #[serde(default)]
    pub mapping: Entries<String>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
pub(crate) struct DefaultSpec {
    pub environment: Option<Vec<String>>,
}

/// A JSON object sorted by key. Most have a handful of keys, for which a tree map would allocate a whole node.
pub(crate) struct Entries<T>(Vec<(String, T)>);

impl<T> Entries<T> {
    pub fn get(&self, key: &str) -> Option<&T> {
        self.0.binary_search_by(|(other, _)| other.as_str().cmp(key)).ok().map(|index| &self.0[index].1)
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &T)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value))
    }

    pub fn keys(&self) -> impl ExactSizeIterator<Item = &str> {
        self.iter().map(|(key, _)| key)
    }
}

impl<T> Default for Entries<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Entries<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(EntriesVisitor(PhantomData))
    }
}

struct EntriesVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for EntriesVisitor<T> {
    type Value = Entries<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    // Go writes an empty map as null.
    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(Entries::default())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut entries: Vec<(String, T)> = Vec::new();
        while let Some(entry) = map.next_entry()? {
            entries.push(entry);
        }
        entries.sort_by(|a, b| a.0.cmp(&b.0));
        match entries.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            Some(pair) => Err(serde::de::Error::custom(format_args!("the key `{}` appears twice", pair[0].0))),
            None => Ok(Entries(entries)),
        }
    }
}
