//! The package of `schemas/test.json`, and a component made of it.

use std::collections::BTreeMap;

use pulumi_args::prelude::*;

#[derive(Clone, Debug, PulumiArgs)]
pub struct TestProviderArgs {
    pub region: Option<Output<String>>,
    #[pulumi(secret)]
    pub token: Option<Output<String>>,
}

#[derive(Clone, Debug, PulumiResource)]
#[pulumi(token = "pulumi:providers:test", version = "1.0.0", args = TestProviderArgs)]
pub struct TestProvider {
    pub urn: Urn,
    pub id: Output<String>,
}

#[derive(Clone, Debug, PulumiArgs)]
pub struct ScalingArgs {
    pub desired_size: Option<Output<i64>>,
    pub max_size: Option<Output<i64>>,
    #[pulumi(rename = "enableNodePublicIP")]
    pub enable_node_public_ip: Option<Output<bool>>,
    #[pulumi(secret)]
    pub join_token: Option<Output<String>>,
}

#[derive(Clone, Debug, PulumiObject)]
pub struct Endpoint {
    pub ip: String,
    pub fqdn: String,
}

#[derive(Clone, Debug, PulumiArgs)]
pub struct ThingArgs {
    pub text: Option<Output<String>>,
    pub number: Option<Output<i64>>,
    #[pulumi(secret)]
    pub password: Option<Output<String>>,
    pub subnets: Option<Output<Vec<String>>>,
    pub tags: Option<Output<BTreeMap<String, String>>>,
    pub scaling_config: Option<Output<ScalingArgs>>,
    pub anything: Option<Output<Value>>,
    pub file: Option<Output<Asset>>,
    pub bundle: Option<Output<Archive>>,
    /// Not in the schema, so the provider rejects it.
    pub colour: Option<Output<String>>,
}

#[derive(Clone, Debug, PulumiResource)]
#[pulumi(token = "test:index:Thing", version = "1.0.0", args = ThingArgs)]
pub struct Thing {
    pub urn: Urn,
    pub id: Output<String>,
    pub text: Output<String>,
    pub number: Output<Option<i64>>,
    #[pulumi(secret)]
    pub password: Output<Option<String>>,
    pub anything: Output<Option<Value>>,
    pub address: Output<String>,
    pub serial: Output<i64>,
    pub endpoint: Output<Endpoint>,
}

/// A thing with no inputs.
#[track_caller]
pub fn thing(scope: &dyn Scope, name: &str) -> Thing {
    Thing::new(scope, name, |a| a)
}

#[derive(Clone, Debug, PulumiArgs)]
pub struct TextArgs {
    pub text: Output<String>,
}

/// A remote component with one child, `<name>-child`.
#[derive(Clone, Debug, PulumiResource)]
#[pulumi(token = "test:index:Group", version = "1.0.0", args = TextArgs, remote)]
pub struct Group {
    pub urn: Urn,
    pub text: Output<String>,
    pub address: Output<String>,
}

/// A local component with one child, `<name>-inner`.
#[derive(Clone, Debug, PulumiResource)]
#[pulumi(token = "demo:index:Wrapper", args = TextArgs, component)]
pub struct Wrapper {
    pub urn: Urn,
    pub text: Output<String>,
}

impl Component for Wrapper {
    fn construct(ctx: &Context, name: &str, args: TextArgs) -> pulumi_args::Result<Self> {
        let inner = Thing::new(ctx, format!("{name}-inner"), |a| a.text(&args.text));
        Ok(Self { urn: ctx.urn(), text: inner.text })
    }
}

#[derive(Clone, Debug, PulumiArgs)]
pub struct ListKeysArgs {
    pub owner: Output<String>,
}

#[derive(Clone, Debug, PulumiFunction)]
#[pulumi(token = "test:index:listKeys", version = "1.0.0", args = ListKeysArgs)]
pub struct ListKeys {
    pub owner: Output<String>,
    pub primary: Output<String>,
}
