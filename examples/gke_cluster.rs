//! A GKE cluster and its node pools.
//!
//! Each pool is a `NodePool` resource. A cluster also takes pools inline, in `node_pools`, but a change to those
//! recreates the whole cluster.

use pulumi_args::prelude::*;
use pulumi_args_cloud::gcp::container::{Cluster, NodePool, NodePoolNodeConfigArgs};

fn main() {
    pulumi_args::run(async |ctx| {
        let environment = ctx.config().get_or("environment", "dev")?;

        let cluster = Cluster::new(&ctx, "primary", |a| {
            a.location("europe-west1")
                .initial_node_count(1)
                .remove_default_node_pool(true)
                .release_channel_with(|c| c.channel("REGULAR"))
                .deletion_protection(environment == "prod")
                .resource_labels([("environment", &environment)])
        });

        // Args are ordinary values, so pools can share them and change a copy.
        let nodes = NodePoolNodeConfigArgs::builder().machine_type("e2-standard-4").disk_size_gb(50).build();

        NodePool::new(&ctx, "web", |a| a.cluster(&cluster.id).node_count(2).node_config(&nodes));

        NodePool::new(&ctx, "batch", |a| {
            a.cluster(&cluster.id).autoscaling_with(|s| s.min_node_count(0).max_node_count(10)).node_config(
                nodes.to_builder().spot(true).taints_with(|t| t.key("work").value("batch").effect("NO_SCHEDULE")),
            )
        });

        ctx.export("endpoint", interpolate!("https://{}", cluster.endpoint));
        Ok(())
    })
}
