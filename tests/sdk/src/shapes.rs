//! A made-up provider that has one of everything.

use std::collections::BTreeMap;

use pulumi_args::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PulumiEnum)]
pub enum Tier {
    Basic,
    #[pulumi(rename = "premium-v2")]
    Premium,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PulumiEnum)]
pub enum Copies {
    #[pulumi(value = 1)]
    One,
    #[pulumi(value = 3)]
    Three,
}

#[derive(Clone, Debug, PulumiArgs)]
pub struct AuthArgs {
    pub user: Output<String>,
    #[pulumi(secret)]
    pub password: Option<Output<String>>,
}

#[derive(Clone, Debug, PulumiArgs)]
pub struct PoolArgs {
    pub name: Output<String>,
    #[pulumi(default = 2)]
    pub node_count: Option<Output<i64>>,
    #[pulumi(rename = "enableNodePublicIP")]
    pub enable_node_public_ip: Option<Output<bool>>,
    pub auth: Option<Output<AuthArgs>>,
}

#[derive(Clone, Debug, PulumiArgs)]
pub struct CircleArgs {
    #[pulumi(constant = "circle")]
    pub kind: Output<String>,
    pub size: Output<f64>,
}

#[derive(Clone, Debug, PulumiArgs)]
pub struct SquareArgs {
    #[pulumi(constant = "square")]
    pub kind: Output<String>,
    pub size: Output<f64>,
}

#[derive(Clone, Debug, PulumiUnion)]
#[pulumi(tag = "kind")]
pub enum Outline {
    Circle(CircleArgs),
    Square(SquareArgs),
}

#[derive(Clone, Debug, PartialEq, PulumiUnion)]
pub enum Port {
    Number(i64),
    Name(String),
    Several(Vec<String>),
}

#[derive(Clone, Debug, PulumiArgs)]
pub struct RuleArgs {
    pub name: Option<Output<String>>,
    pub all_of: Option<Output<Vec<RuleArgs>>>,
    pub not: Option<Box<RuleArgs>>,
}

#[derive(Clone, Debug, PulumiArgs)]
pub struct ServerArgs {
    pub name: Option<Output<String>>,
    pub size: Option<Output<i64>>,
    pub ratio: Option<Output<f64>>,
    pub public: Option<Output<bool>>,
    pub tier: Option<Output<Either<String, Tier>>>,
    pub strict_tier: Option<Output<Tier>>,
    pub copies: Option<Output<Copies>>,
    pub auth: Option<Output<AuthArgs>>,
    pub zones: Option<Output<Vec<String>>>,
    pub ports: Option<Output<Vec<i64>>>,
    pub pools: Option<Output<Vec<PoolArgs>>>,
    pub pools_by_name: Option<Output<BTreeMap<String, PoolArgs>>>,
    pub tags: Option<Output<BTreeMap<String, String>>>,
    pub tables: Option<Output<Vec<BTreeMap<String, i64>>>>,
    pub outline: Option<Output<Outline>>,
    pub port: Option<Output<Port>>,
    pub rule: Option<Output<RuleArgs>>,
    pub extra: Option<Output<Value>>,
    pub content: Option<Output<Asset>>,
    pub peer: Option<Output<Server>>,
    pub region: Option<String>,
    pub hosts: Option<Vec<Output<String>>>,
    pub pin: Option<Secret<String>>,
}

#[derive(Clone, Debug, PulumiObject)]
#[pulumi(args = AuthArgs)]
pub struct Auth {
    pub user: String,
    pub password: Option<Secret<String>>,
}

#[derive(Clone, Debug, PulumiObject)]
pub struct Endpoint {
    pub ip: String,
    pub fqdn: String,
    pub port: Option<i64>,
    pub token: Option<Secret<String>>,
}

#[derive(Clone, Debug, PulumiResource)]
#[pulumi(token = "acme:index:Server", version = "1.2.0", args = ServerArgs)]
pub struct Server {
    pub urn: Urn,
    pub id: Output<String>,
    pub name: Output<String>,
    pub size: Output<Option<i64>>,
    pub serial: Output<i64>,
    pub auth: Output<Option<Auth>>,
    pub endpoint: Output<Endpoint>,
    pub backups: Output<Option<Vec<Endpoint>>>,
    pub tags: Output<Option<BTreeMap<String, String>>>,
    pub outline: Output<Option<Outline>>,
    pub extra: Output<Value>,
    #[pulumi(secret)]
    pub key: Output<String>,
}

#[derive(Clone, Debug, PulumiArgs)]
pub struct ProviderArgs {
    pub region: Option<Output<String>>,
}

#[derive(Clone, Debug, PulumiResource)]
#[pulumi(token = "pulumi:providers:acme", version = "1.2.0", args = ProviderArgs)]
pub struct Provider {
    pub urn: Urn,
    pub id: Output<String>,
}

#[derive(Clone, Debug, PulumiResource)]
#[pulumi(token = "other:index:Thing", args = NoArgs)]
pub struct Thing {
    pub urn: Urn,
}

#[derive(Clone, Debug, PulumiArgs)]
pub struct ListKeysArgs {
    pub server: Output<String>,
}

#[derive(Clone, Debug, PulumiFunction)]
#[pulumi(token = "acme:index:listKeys", version = "1.2.0", args = ListKeysArgs)]
pub struct ListKeys {
    pub primary: Output<String>,
    pub secondary: Output<Option<String>>,
}

#[derive(Clone, Debug, PulumiFunction)]
#[pulumi(token = "acme:index:listZones", args = NoArgs, returns = Vec<String>)]
pub struct ListZones;

#[derive(Clone, Debug, PulumiFunction)]
#[pulumi(token = "acme:index:Server/reboot", args = NoArgs, receiver = Server, method = reboot)]
pub struct Reboot {
    pub status: Output<String>,
}

#[derive(Clone, Debug, PulumiArgs)]
pub struct PairArgs {
    pub prefix: Output<String>,
    #[pulumi(default = 2)]
    pub count: i64,
}

/// A component of `count` servers.
#[derive(Clone, Debug, PulumiResource)]
#[pulumi(token = "acme:index:Pair", args = PairArgs, component)]
pub struct Pair {
    pub urn: Urn,
    pub names: Output<Vec<String>>,
    #[pulumi(secret)]
    pub prefix: Output<String>,
}

impl Component for Pair {
    fn construct(ctx: &Context, name: &str, args: PairArgs) -> pulumi_args::Result<Self> {
        let server = |index| {
            Server::new(ctx, format!("{name}-{index}"), |a| a.name(interpolate!("{}{index}", args.prefix))).name
        };
        let names = (0..usize::try_from(args.count)?).map(server).collect();
        Ok(Self { urn: ctx.urn(), names, prefix: args.prefix })
    }
}
