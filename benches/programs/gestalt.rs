//! `load_balancers.rs`, written for pulumi-gestalt.

mod azure {
    pulumi_gestalt_rust::include_provider!("azure-native");
}

use azure::containerservice::load_balancer::{self, LoadBalancerArgs};
use azure::resources::resource_group::{self, ResourceGroupArgs};
use azure::types::containerservice::{LabelSelector, LabelSelectorRequirement, Operator};
use pulumi_gestalt_rust::OneOf2;

fn main() {
    let outcome = pulumi_gestalt_rust::run(|ctx| {
        let args = ResourceGroupArgs::builder().location("westeurope").build_struct();
        let group = resource_group::create(ctx, "group", args);
        let mut state = None;
        for index in 0..std::env::args().nth(1).unwrap().parse::<u32>()? {
            let expression = LabelSelectorRequirement::builder()
                .key("zone")
                .operator(OneOf2::right(Box::new(Operator::In)))
                .values(vec!["1".to_owned(), "2".to_owned()])
                .build_struct();
            let selector = LabelSelector::builder()
                .match_labels(vec!["tier=edge".to_owned()])
                .match_expressions(vec![expression])
                .build_struct();
            let args = LoadBalancerArgs::builder()
                .name("kubernetes")
                .primary_agent_pool_name("agentpool1")
                .resource_group_name(group.name.clone())
                .resource_name("clustername1")
                .node_selector(selector)
                .build_struct();
            state = Some(load_balancer::create(ctx, &format!("lb-{index}"), args).provisioning_state);
        }
        ctx.add_export("state", &state.unwrap());
        Ok(())
    });
    outcome.unwrap();
}
