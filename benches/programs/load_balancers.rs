//! Declares a resource group and as many load balancers as its argument says.

use pulumi_args_cloud::azure_native::containerservice::{LoadBalancer, Operator};
use pulumi_args_cloud::azure_native::resources::ResourceGroup;

fn main() {
    pulumi_args::run(async |ctx| {
        let group = ResourceGroup::new(&ctx, "group", |a| a.location("westeurope"));
        let mut state = None;
        for index in 0..std::env::args().nth(1).unwrap().parse::<u32>()? {
            let lb = LoadBalancer::new(&ctx, format!("lb-{index}"), |a| {
                a.name("kubernetes")
                    .primary_agent_pool_name("agentpool1")
                    .resource_group_name(&group.name)
                    .resource_name("clustername1")
                    .node_selector_with(|s| {
                        s.match_labels(["tier=edge"])
                            .match_expressions_with(|e| e.key("zone").operator(Operator::In).values(["1", "2"]))
                    })
            });
            state = Some(lb.provisioning_state);
        }
        ctx.export("state", state.unwrap());
        Ok(())
    })
}
