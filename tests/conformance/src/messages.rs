//! The runner's `LanguageTest` service, as of Pulumi 3.277.0.

use std::collections::BTreeMap;

use prost::Message;

pub const LIST: &str = "/pulumirpc.testing.LanguageTest/GetLanguageTests";
pub const PREPARE: &str = "/pulumirpc.testing.LanguageTest/PrepareLanguageTests";
pub const RUN: &str = "/pulumirpc.testing.LanguageTest/RunLanguageTest";

/// The names of the tests, or the folders of an override.
#[derive(PartialEq, Message)]
pub struct Texts {
    #[prost(string, repeated, tag = 1)]
    pub texts: Vec<String>,
}

#[derive(Message)]
pub struct Prepare {
    #[prost(string, tag = 1)]
    pub language: String,
    #[prost(string, tag = 2)]
    pub host_address: String,
    #[prost(string, tag = 3)]
    pub snapshot_directory: String,
    #[prost(string, tag = 4)]
    pub temporary_directory: String,
    #[prost(string, tag = 5)]
    pub runtime_directory: String,
    #[prost(string, tag = 6)]
    pub runtime_version: String,
    #[prost(btree_map = "string, message", tag = 9)]
    pub overrides: BTreeMap<String, Texts>,
}

#[derive(Message)]
pub struct Prepared {
    #[prost(string, tag = 1)]
    pub token: String,
}

#[derive(Message)]
pub struct Run {
    #[prost(string, tag = 1)]
    pub token: String,
    #[prost(string, tag = 2)]
    pub test: String,
}

#[derive(Message)]
pub struct Ran {
    #[prost(bool, tag = 1)]
    pub success: bool,
    #[prost(string, repeated, tag = 2)]
    pub messages: Vec<String>,
    #[prost(bytes, tag = 3)]
    pub stdout: Vec<u8>,
    #[prost(bytes, tag = 4)]
    pub stderr: Vec<u8>,
}
