//! A load balancer for an AKS cluster, and the resource group that holds the cluster.

use pulumi_args_cloud::azure_native::containerservice::LoadBalancer;
use pulumi_args_cloud::azure_native::resources::ResourceGroup;

fn main() {
    pulumi_args::run(async |ctx| {
        let environment = ctx.config().get_or("environment", "dev")?;

        let group = ResourceGroup::new(&ctx, "group", |a| {
            a.resource_group_name("rg1").location("westeurope").tags([("environment", environment)])
        });

        let load_balancer = LoadBalancer::new(&ctx, "loadBalancer", |a| {
            a.name("kubernetes")
                .load_balancer_name("kubernetes")
                .primary_agent_pool_name("agentpool1")
                .resource_group_name(&group.name)
                .resource_name("clustername1")
                .allow_service_placement(true)
        });

        ctx.export("state", &load_balancer.provisioning_state);
        Ok(())
    })
}
