//! A whole GKE stack: a network, a cluster, a registry, and the bucket, secret and database of one application.
//!
//! The application reaches the bucket and the secret as an account of its own, with no key to leak. Before `pulumi up`,
//! set the database's password: `pulumi config set --secret databasePassword`.

mod cluster;
mod data;
mod network;

use pulumi_args::prelude::*;
use pulumi_args_cloud::gcp::organizations::GetClientConfig;

/// The stack's config.
#[derive(Clone, Debug, PulumiArgs)]
struct Settings {
    #[pulumi(default = "dev")]
    environment: String,
    #[pulumi(default = "europe-west1")]
    region: String,
    #[pulumi(default = 5)]
    max_nodes: i64,
}

impl Settings {
    fn is_production(&self) -> bool {
        self.environment == "prod"
    }
}

/// What every part of the stack needs.
struct Stack {
    ctx: Context,
    settings: Settings,
    client: GetClientConfig,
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
        let stack = Stack { settings: ctx.config().read()?, client: GetClientConfig::invoke(&ctx, |a| a), ctx };

        let network = network::create(&stack);
        let cluster = cluster::create(&stack, &network);
        let application = cluster::workload_identity(&stack, &cluster, "shop", "web");
        data::storage(&stack, &application);
        data::database(&stack, &network, &application, &database_password(&stack.ctx)?);

        stack.ctx.export("serviceAccount", &application.email);
        stack.ctx.export("kubeconfig", cluster::kubeconfig(&cluster));
        Ok(())
    })
}
