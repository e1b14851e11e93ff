//! The messages of the `ResourceProvider` service, with only the fields that the stand-in uses.

use prost::Message;
use prost_types::Struct;

/// `PluginInfo` and `GetSchemaResponse`.
#[derive(Message)]
pub struct Text {
    #[prost(string, tag = 1)]
    pub text: String,
}

#[derive(Message)]
pub struct ConfigureResponse {
    #[prost(bool, tag = 1)]
    pub accept_secrets: bool,
    #[prost(bool, tag = 2)]
    pub supports_preview: bool,
    #[prost(bool, tag = 3)]
    pub accept_resources: bool,
}

#[derive(Message)]
pub struct CheckRequest {
    #[prost(message, required, tag = 3)]
    pub news: Struct,
    #[prost(string, tag = 7)]
    pub token: String,
}

/// `CheckResponse` and `InvokeResponse`.
#[derive(Message)]
pub struct Checked {
    #[prost(message, required, tag = 1)]
    pub properties: Struct,
    #[prost(message, repeated, tag = 2)]
    pub failures: Vec<CheckFailure>,
}

#[derive(Message)]
pub struct CheckFailure {
    #[prost(string, tag = 1)]
    pub property: String,
    #[prost(string, tag = 2)]
    pub reason: String,
}

#[derive(Message)]
pub struct InvokeRequest {
    #[prost(string, tag = 1)]
    pub token: String,
    #[prost(message, required, tag = 2)]
    pub args: Struct,
}

#[derive(Message)]
pub struct CreateRequest {
    #[prost(message, required, tag = 2)]
    pub inputs: Struct,
    #[prost(double, tag = 3)]
    pub timeout: f64,
    #[prost(bool, tag = 4)]
    pub preview: bool,
    #[prost(string, tag = 5)]
    pub name: String,
    #[prost(string, tag = 6)]
    pub token: String,
}

/// `CreateResponse` and `ReadResponse`. Only the second has inputs.
#[derive(Message)]
pub struct Found {
    #[prost(string, tag = 1)]
    pub id: String,
    #[prost(message, tag = 2)]
    pub outputs: Option<Struct>,
    #[prost(message, tag = 3)]
    pub inputs: Option<Struct>,
}

#[derive(Message)]
pub struct ReadRequest {
    #[prost(string, tag = 1)]
    pub id: String,
    #[prost(string, tag = 5)]
    pub name: String,
    #[prost(string, tag = 6)]
    pub token: String,
}

#[derive(Message)]
pub struct UpdateRequest {
    #[prost(string, tag = 1)]
    pub id: String,
    #[prost(message, required, tag = 4)]
    pub inputs: Struct,
    #[prost(double, tag = 5)]
    pub timeout: f64,
    #[prost(bool, tag = 7)]
    pub preview: bool,
    #[prost(string, tag = 9)]
    pub name: String,
    #[prost(string, tag = 10)]
    pub token: String,
}

#[derive(Message)]
pub struct UpdateResponse {
    #[prost(message, required, tag = 1)]
    pub outputs: Struct,
}

#[derive(Message)]
pub struct DeleteRequest {
    #[prost(string, tag = 1)]
    pub id: String,
    #[prost(double, tag = 4)]
    pub timeout: f64,
    #[prost(string, tag = 6)]
    pub name: String,
}
