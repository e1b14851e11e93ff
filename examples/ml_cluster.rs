//! A machine learning cluster: nested objects, enums that also take text, and defaults.

use pulumi_args::prelude::*;
use pulumi_args_cloud::azure_native::machinelearningcompute::{
    AgentVMSizeTypes, ClusterType, OperationalizationCluster, OrchestratorType, Status, SystemServiceType,
};
use pulumi_args_cloud::azure_native::resources::ResourceGroup;

fn main() {
    pulumi_args::run(async |ctx| {
        let environment = ctx.config().get_or("environment", "dev")?;
        // `None` leaves a property unset, so the count falls back to the provider's default.
        let agent_count: Option<i64> = ctx.config().get("agentCount")?;

        let group = ResourceGroup::new(&ctx, "group", |a| a.location("westeurope"));

        let cluster = OperationalizationCluster::new(&ctx, "scoring", |a| {
            a.resource_group_name(&group.name)
                .cluster_type(ClusterType::Acs)
                .tags([("environment", environment)])
                .container_service_with(|c| {
                    // Without `orchestrator_type`, this does not compile.
                    c.orchestrator_type(OrchestratorType::Kubernetes)
                        .agent_count(agent_count)
                        .agent_vm_size(AgentVMSizeTypes::StandardD4V2)
                        .system_services_with(|s| s.system_service_type(SystemServiceType::ScoringFrontEnd))
                        .system_services_with(|s| s.system_service_type("BatchFrontEnd"))
                })
                .global_service_configuration_with(|g| {
                    g.auto_scale_with(|s| s.status(Status::Enabled).max_replicas(20).target_utilization(70))
                })
        });

        ctx.export("host", field!(cluster.container_service.cluster_fqdn));
        Ok(())
    })
}
