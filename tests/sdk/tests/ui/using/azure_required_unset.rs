use pulumi_args_cloud::azure_native::containerservice::LoadBalancer;
use pulumi_args_cloud::azure_native::machinelearningcompute::AcsClusterPropertiesArgs;

fn main() {
    let _ = AcsClusterPropertiesArgs::builder().agent_count(3).build();
    pulumi_args::run(async |ctx| {
        LoadBalancer::new(&ctx, "lb", |a| a.name("kubernetes").resource_group_name("rg1").resource_name("cluster1"));
        Ok(())
    })
}
