//! The parts of a package schema that say what is valid.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::Value;

pub type Properties = BTreeMap<String, Type>;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Schema {
    #[serde(skip)]
    pub text: String,
    pub version: String,
    pub resources: BTreeMap<String, Resource>,
    pub functions: BTreeMap<String, Function>,
    types: BTreeMap<String, Type>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Resource {
    pub input_properties: Properties,
    pub required_inputs: Vec<String>,
    pub properties: Properties,
    pub required: Vec<String>,
    pub language: Value,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Function {
    pub inputs: Type,
    #[serde(alias = "returnType")]
    pub outputs: Type,
}

/// A property, an element or a named type.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Type {
    #[serde(rename = "type")]
    pub kind: String,
    #[serde(rename = "$ref")]
    pub reference: Option<String>,
    pub items: Option<Box<Type>>,
    pub additional_properties: Option<Box<Type>>,
    pub one_of: Vec<Type>,
    pub properties: Option<Properties>,
    pub required: Vec<String>,
    #[serde(rename = "enum")]
    pub cases: Vec<Case>,
    #[serde(rename = "const")]
    pub constant: Option<Value>,
    pub secret: bool,
}

#[derive(Deserialize)]
pub struct Case {
    pub value: Value,
}

static NO_PROPERTIES: Properties = Properties::new();

impl Type {
    pub fn fields(&self) -> &Properties {
        self.properties.as_ref().unwrap_or(&NO_PROPERTIES)
    }
}

impl Schema {
    pub fn read(path: &Path) -> Result<Self> {
        let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
        Self::parse(text)
    }

    pub fn parse(text: String) -> Result<Self> {
        let mut schema: Self = serde_json::from_str(&text)?;
        // A named object with no properties is not a map.
        for named in schema.types.values_mut().filter(|named| named.kind == "object") {
            named.properties.get_or_insert_default();
        }
        Ok(Self { text, ..schema })
    }

    /// The named type that `ty` refers to, or else `ty` itself.
    pub fn resolve<'a>(&'a self, ty: &'a Type) -> &'a Type {
        let token = ty.reference.as_ref().and_then(|reference| reference.strip_prefix("#/types/"));
        token.and_then(|token| self.types.get(&token.replace("%2F", "/"))).unwrap_or(ty)
    }
}
