//! The fields of the monitor's messages that the tests look at, under the numbers that Pulumi gives them.

#![allow(missing_docs, reason = "Pulumi's protocol describes these")]

use std::collections::BTreeMap;

use prost::Message;
use prost_types::Struct;

#[derive(Clone, Message)]
pub struct DeploymentInfo {
    #[prost(string, tag = "1")]
    pub project: String,
    #[prost(string, tag = "2")]
    pub stack: String,
    #[prost(string, tag = "3")]
    pub organization: String,
    #[prost(bool, tag = "6")]
    pub dry_run: bool,
    #[prost(int32, repeated, tag = "8")]
    pub features: Vec<i32>,
}

#[derive(Clone, Message)]
pub struct Register {
    #[prost(string, tag = "1")]
    pub token: String,
    #[prost(string, tag = "2")]
    pub name: String,
    #[prost(string, tag = "3")]
    pub parent: String,
    #[prost(bool, tag = "4")]
    pub custom: bool,
    #[prost(message, required, tag = "5")]
    pub object: Struct,
    #[prost(string, repeated, tag = "7")]
    pub dependencies: Vec<String>,
    #[prost(btree_map = "string, message", tag = "9")]
    pub property_dependencies: BTreeMap<String, Urns>,
    #[prost(string, tag = "11")]
    pub version: String,
    #[prost(bool, tag = "13")]
    pub accept_secrets: bool,
    #[prost(string, repeated, tag = "14")]
    pub additional_secret_outputs: Vec<String>,
    #[prost(bool, tag = "19")]
    pub supports_partial_values: bool,
    #[prost(bool, tag = "21")]
    pub accept_resources: bool,
    #[prost(string, repeated, tag = "23")]
    pub replace_on_changes: Vec<String>,
    #[prost(message, repeated, tag = "26")]
    pub aliases: Vec<Alias>,
    #[prost(string, tag = "27")]
    pub deleted_with: String,
    #[prost(bool, tag = "28")]
    pub alias_specs: bool,
    #[prost(bool, tag = "32")]
    pub supports_result_reporting: bool,
    #[prost(bool, tag = "42")]
    pub accepts_byte_string: bool,
}

#[derive(Clone, PartialEq, Message)]
pub struct Urns {
    #[prost(string, repeated, tag = "1")]
    pub urns: Vec<String>,
}

#[derive(Clone, PartialEq, Message)]
pub struct Alias {
    #[prost(string, tag = "1")]
    pub urn: String,
    #[prost(message, optional, tag = "2")]
    pub spec: Option<AliasSpec>,
}

#[derive(Clone, PartialEq, Message)]
pub struct AliasSpec {
    #[prost(string, tag = "1")]
    pub name: String,
    #[prost(string, tag = "2")]
    pub token: String,
    #[prost(string, tag = "3")]
    pub stack: String,
    #[prost(string, tag = "4")]
    pub project: String,
    #[prost(string, tag = "5")]
    pub parent_urn: String,
    #[prost(bool, tag = "6")]
    pub no_parent: bool,
}

#[derive(Clone, Message)]
pub struct Registered {
    #[prost(string, tag = "1")]
    pub urn: String,
    #[prost(string, tag = "2")]
    pub id: String,
    #[prost(message, required, tag = "3")]
    pub object: Struct,
    /// `Result`, whose only other value is `FAIL`.
    #[prost(bool, tag = "7")]
    pub failed: bool,
}

#[derive(Clone, Message)]
pub struct RegisterOutputs {
    #[prost(string, tag = "1")]
    pub urn: String,
    #[prost(message, required, tag = "2")]
    pub outputs: Struct,
}

#[derive(Clone, Message)]
pub struct Invoke {
    #[prost(string, tag = "1")]
    pub token: String,
    #[prost(message, required, tag = "2")]
    pub args: Struct,
    #[prost(string, repeated, tag = "13")]
    pub depends_on: Vec<String>,
    #[prost(bool, tag = "16")]
    pub accept_output_values: bool,
}

#[derive(Clone, Message)]
pub struct Invoked {
    #[prost(message, required, tag = "1")]
    pub result: Struct,
}

#[derive(Clone, Message)]
pub struct Call {
    #[prost(string, tag = "1")]
    pub token: String,
    #[prost(message, required, tag = "2")]
    pub args: Struct,
    #[prost(btree_map = "string, message", tag = "3")]
    pub arg_dependencies: BTreeMap<String, Urns>,
    #[prost(bool, tag = "21")]
    pub accept_output_values: bool,
}

#[derive(Clone, Message)]
pub struct Called {
    #[prost(message, required, tag = "1")]
    pub result: Struct,
    #[prost(btree_map = "string, message", tag = "2")]
    pub return_dependencies: BTreeMap<String, Urns>,
}

#[derive(Clone, Message)]
pub struct Log {
    #[prost(string, tag = "2")]
    pub message: String,
}
