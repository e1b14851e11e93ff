//! A regional group of virtual machines with a canary: strict enums, and lists built from data.

use pulumi_args::prelude::*;
use pulumi_args_cloud::google_native::compute::beta::{
    DistributionPolicyTargetShape, InstanceGroupManagerUpdatePolicyType, RegionInstanceGroupManager,
    RegionInstanceGroupManagerFailoverAction,
};

const REGION: &str = "europe-west1";

fn main() {
    pulumi_args::run(async |ctx| {
        let environment = ctx.config().get_or("environment", "dev")?;

        let group = RegionInstanceGroupManager::new(&ctx, "web", |a| {
            a.region(REGION)
                .description(format!("Web servers for {environment}"))
                .base_instance_name("web")
                .target_size(6)
                // A strict enum: "NO_FAILOVER" as text does not compile.
                .failover_action(RegionInstanceGroupManagerFailoverAction::NoFailover)
                .named_ports_each([("http", 80), ("https", 443)], |p, (name, port)| p.name(name).port(port))
                .distribution_policy_with(|d| {
                    d.target_shape(DistributionPolicyTargetShape::Even)
                        .zones_each(["b", "c", "d"], |z, letter| z.zone(format!("zones/{REGION}-{letter}")))
                })
                .versions_with(|v| v.name("stable").instance_template("global/instanceTemplates/web-1"))
                .versions_with(|v| {
                    v.name("canary")
                        .instance_template("global/instanceTemplates/web-2")
                        .target_size_with(|s| s.fixed(1))
                })
                .update_policy_with(|u| {
                    u.r#type(InstanceGroupManagerUpdatePolicyType::Proactive)
                        .max_surge_with(|s| s.fixed(3))
                        .max_unavailable_with(|s| s.fixed(0))
                })
        });

        ctx.export("instanceGroup", &group.instance_group);
        ctx.export("stable", field!(group.status.is_stable));
        Ok(())
    })
}
