//! Pulumi's wire values, handled as JSON.

use prost_types::value::Kind;
use prost_types::{ListValue, Struct};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

/// A resource's or function's properties.
pub type Object = Map<String, Value>;

/// The key under which a special value says which kind it is.
pub const SIGNATURE_KEY: &str = "4dabf18193072939515e22adb298388d";
/// The signature of a secret.
pub const SECRET: &str = "1b47061264138c4ac30d75fd1eb44270";
pub(crate) const ASSET: &str = "c44067f5952c0a294b673a41bacd8c17";
pub(crate) const ARCHIVE: &str = "0def7320c3a5731c473e5ecbe6d01bc7";
pub(crate) const RESOURCE: &str = "5cf8f73096256a8f31e491e813e4eb8e";
/// The engine sends every unknown to a provider as an unknown string.
pub const UNKNOWN: &str = "04da6b54-80e4-46f7-96ec-b56ff0331ba9";

/// The signature of a special value.
pub fn signature(value: &Value) -> Option<&str> {
    value.get(SIGNATURE_KEY)?.as_str()
}

/// What a secret holds, if this is one.
pub fn secret_content(value: &Value) -> Option<&Value> {
    (signature(value) == Some(SECRET)).then(|| &value["value"])
}

/// Wraps a value as a secret, unless it is one.
pub fn secret(value: Value) -> Value {
    if secret_content(&value).is_some() { value } else { json!({ SIGNATURE_KEY: SECRET, "value": value }) }
}

/// From protobuf. Whole numbers become integers.
pub fn decode(properties: Struct) -> Object {
    properties.fields.into_iter().map(|(name, value)| (name, decode_value(value))).collect()
}

fn decode_value(value: prost_types::Value) -> Value {
    match value.kind {
        None | Some(Kind::NullValue(_)) => Value::Null,
        Some(Kind::BoolValue(flag)) => flag.into(),
        Some(Kind::NumberValue(number)) if number as i64 as f64 == number => (number as i64).into(),
        Some(Kind::NumberValue(number)) => number.into(),
        Some(Kind::StringValue(text)) => text.into(),
        Some(Kind::ListValue(list)) => list.values.into_iter().map(decode_value).collect(),
        Some(Kind::StructValue(fields)) => decode(fields).into(),
    }
}

/// To protobuf.
pub fn encode(properties: Object) -> Struct {
    Struct { fields: properties.into_iter().map(|(name, value)| (name, encode_value(value))).collect() }
}

fn encode_value(value: Value) -> prost_types::Value {
    let kind = match value {
        Value::Null => Kind::NullValue(0),
        Value::Bool(flag) => Kind::BoolValue(flag),
        Value::Number(number) => Kind::NumberValue(number.as_f64().unwrap_or(f64::NAN)),
        Value::String(text) => Kind::StringValue(text),
        Value::Array(items) => Kind::ListValue(ListValue { values: items.into_iter().map(encode_value).collect() }),
        Value::Object(fields) => Kind::StructValue(encode(fields)),
    };
    kind.into()
}

/// Parses JSON that may be nested deeper than `serde_json` allows by default.
pub fn parse_deep_json<T: DeserializeOwned>(text: &str) -> serde_json::Result<T> {
    let mut deserializer = serde_json::Deserializer::from_str(text);
    deserializer.disable_recursion_limit();
    Deserialize::deserialize(&mut deserializer)
}
