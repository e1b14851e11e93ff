//! A remote component. It gives its inputs to one child, named `<name>-child`, and returns that child's outputs.

use std::collections::BTreeMap;

use prost::Message;
use prost_types::Struct;
use pulumi_args_grpc::{Client, Status};

use crate::provider::Provider;
use crate::wire::{UNKNOWN, decode, encode};

const REGISTER: &str = "/pulumirpc.ResourceMonitor/RegisterResource";

#[derive(Message)]
pub struct ConstructRequest {
    #[prost(string, tag = 6)]
    monitor: String,
    #[prost(string, tag = 7)]
    token: String,
    #[prost(string, tag = 8)]
    name: String,
    #[prost(string, tag = 9)]
    parent: String,
    #[prost(message, required, tag = 10)]
    inputs: Struct,
    #[prost(btree_map = "string, string", tag = 13)]
    providers: BTreeMap<String, String>,
}

/// `ConstructResponse` and `RegisterResourceOutputsRequest`.
#[derive(Clone, Message)]
pub struct Constructed {
    #[prost(string, tag = 1)]
    urn: String,
    #[prost(message, required, tag = 2)]
    outputs: Struct,
}

#[derive(Message)]
struct Registration {
    #[prost(string, tag = 1)]
    token: String,
    #[prost(string, tag = 2)]
    name: String,
    #[prost(string, tag = 3)]
    parent: String,
    #[prost(bool, tag = 4)]
    custom: bool,
    #[prost(message, required, tag = 5)]
    inputs: Struct,
    #[prost(bool, tag = 13)]
    accept_secrets: bool,
    #[prost(btree_map = "string, string", tag = 22)]
    providers: BTreeMap<String, String>,
    #[prost(bool, tag = 32)]
    supports_result_reporting: bool,
}

#[derive(Message)]
struct Registered {
    #[prost(string, tag = 1)]
    urn: String,
    #[prost(message, required, tag = 3)]
    outputs: Struct,
}

pub async fn construct(provider: &Provider, request: ConstructRequest) -> Result<Constructed, Status> {
    let ConstructRequest { monitor, token, name, parent, inputs, providers } = request;
    let resource = provider.resource(&token)?;
    let child_token = resource.language["stand-in"]["child"].as_str();
    let child_token = child_token.ok_or_else(|| Status::invalid_argument(format!("{token} names no child")))?;
    let monitor = Client::new(&monitor)?;

    let child_name = format!("{name}-child");
    let component: Registered =
        monitor.call(REGISTER, Registration { token, name, parent, providers, ..Registration::default() }).await?;
    let child = Registration {
        token: child_token.to_owned(),
        name: child_name,
        parent: component.urn.clone(),
        custom: true,
        inputs,
        accept_secrets: true,
        providers: BTreeMap::new(),
        supports_result_reporting: true,
    };
    let mut known = decode(monitor.call::<_, Registered>(REGISTER, child).await?.outputs);

    // As in Pulumi's own SDKs, a child that failed or is only previewed leaves its outputs unknown.
    let outputs = resource.properties.keys().map(|key| (key.clone(), known.remove(key).unwrap_or(UNKNOWN.into())));
    let constructed = Constructed { urn: component.urn, outputs: encode(outputs.collect()) };
    monitor.call::<_, ()>("/pulumirpc.ResourceMonitor/RegisterResourceOutputs", constructed.clone()).await?;
    Ok(constructed)
}
