//! A whole AKS stack: a network, a cluster, a registry, and the storage, vault and database of one application.
//!
//! The application reaches storage and the vault as an identity of its own, with no key to leak. Before `pulumi up`, set
//! the database's password: `pulumi config set --secret databasePassword`.

mod access;
mod cluster;
mod data;
mod network;

use pulumi_args::prelude::*;
use pulumi_args_cloud::azure_native::authorization::GetClientConfig;
use pulumi_args_cloud::azure_native::resources::ResourceGroup;

/// The stack's config.
#[derive(Clone, Debug, PulumiArgs)]
struct Settings {
    #[pulumi(default = "dev")]
    environment: String,
    #[pulumi(default = "westeurope")]
    location: String,
    #[pulumi(default = 5)]
    max_nodes: i64,
}

/// What every part of the stack needs.
struct Stack {
    ctx: Context,
    settings: Settings,
    group: ResourceGroup,
    account: GetClientConfig,
}

/// An update needs the password. A preview can do without, so the plan shows before any config is set.
fn database_password(ctx: &Context) -> pulumi_args::Result<Output<String>> {
    if ctx.is_preview() {
        Ok(ctx.config().get_secret("databasePassword")?.unwrap_or(Output::unknown().as_secret()))
    } else {
        ctx.config().require_secret("databasePassword")
    }
}

fn main() {
    pulumi_args::run(async |ctx| {
        let settings: Settings = ctx.config().read()?;
        let group = ResourceGroup::new(&ctx, "shop", |a| {
            a.location(&settings.location).tags([("environment", &settings.environment)])
        });
        let account = GetClientConfig::invoke(&ctx, |a| a);
        let stack = Stack { ctx, settings, group, account };

        let network = network::create(&stack);
        let cluster = cluster::create(&stack, &network);
        let application = cluster::workload_identity(&stack, &cluster, "shop", "web");
        data::storage(&stack, &application);
        data::database(&stack, &network, &application, &database_password(&stack.ctx)?);

        stack.ctx.export("clientId", &application.client_id);
        stack.ctx.export("kubeconfigBase64", cluster::kubeconfig(&stack, &cluster));
        Ok(())
    })
}
