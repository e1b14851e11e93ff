//! A component that groups several resources, and its unit tests: `cargo test --example component`.

use pulumi_args::Result;
use pulumi_args::prelude::*;
use pulumi_args_cloud::azure_native::containerservice::{LoadBalancer, Operator};
use pulumi_args_cloud::azure_native::resources::ResourceGroup;

#[derive(Clone, Debug, PulumiArgs)]
struct TeamIngressArgs {
    resource_group_name: Output<String>,
    cluster_name: Output<String>,
    /// Plain, not an `Output`, because it decides which resources there are.
    teams: Vec<String>,
    #[pulumi(default = "system")]
    pool: Output<String>,
}

/// One load balancer for each team, which carries only the services in that team's namespaces.
#[derive(Clone, Debug, PulumiResource)]
#[pulumi(token = "examples:index:TeamIngress", args = TeamIngressArgs, component)]
struct TeamIngress {
    urn: Urn,
    load_balancer_ids: Output<Vec<String>>,
}

impl Component for TeamIngress {
    fn construct(ctx: &Context, name: &str, args: TeamIngressArgs) -> Result<Self> {
        let load_balancer = |team: &String| {
            LoadBalancer::new(ctx, format!("{name}-{team}"), |a| {
                a.name(team)
                    .resource_group_name(&args.resource_group_name)
                    .resource_name(&args.cluster_name)
                    .primary_agent_pool_name(&args.pool)
                    .service_namespace_selector_with(|s| {
                        s.match_expressions_with(|e| e.key("team").operator(Operator::In).values([team]))
                    })
            })
        };
        let load_balancer_ids = args.teams.iter().map(|team| load_balancer(team).id).collect();
        Ok(Self { urn: ctx.urn(), load_balancer_ids })
    }
}

async fn program(ctx: Context) -> Result<()> {
    let environment = ctx.config().get_or("environment", "dev")?;

    let group = ResourceGroup::new(&ctx, "group", |a| a.location("westeurope").tags([("environment", &environment)]));

    let ingress = TeamIngress::new(&ctx.options().protect(environment == "prod"), "ingress", |a| {
        a.resource_group_name(&group.name).cluster_name("clustername1").teams(["shop", "search"])
    });

    ctx.export("loadBalancers", &ingress.load_balancer_ids);
    Ok(())
}

fn main() {
    pulumi_args::run(program)
}

#[cfg(test)]
mod tests {
    use pulumi_args::testing::{Inspect, Test};

    use super::*;

    fn update() -> Test {
        Test::update().mock::<ResourceGroup>(|group| group.output("name", "group-4f2a"))
    }

    #[test]
    fn each_team_gets_a_load_balancer_for_its_own_namespaces() -> Result<()> {
        let plan = update().run(program)?;

        let shop = plan.args::<LoadBalancer>("ingress-shop");
        assert_eq!(shop.resource_group_name.value(), "group-4f2a");
        assert_eq!(shop.primary_agent_pool_name.value(), "system");
        let teams = field!(shop.service_namespace_selector.match_expressions[0].values);
        assert_eq!(teams.required().value(), ["shop"]);
        assert_eq!(plan.export::<Vec<String>>("loadBalancers").value(), ["ingress-shop-id", "ingress-search-id"]);
        Ok(())
    }

    #[test]
    fn a_first_preview_shows_every_load_balancer() -> Result<()> {
        let plan = Test::preview().run(program)?;

        let search = plan.resource::<LoadBalancer>("ingress-search");
        assert_eq!(search.parent.as_deref(), Some("ingress"));
        assert_eq!(search.dependencies, ["group"]);
        assert!(!plan.export::<Vec<String>>("loadBalancers").is_known());
        Ok(())
    }

    #[test]
    fn only_production_is_protected() -> Result<()> {
        for (environment, protected) in [("prod", true), ("dev", false)] {
            let plan = update().config("environment", environment).run(program)?;
            assert_eq!(plan.resource::<LoadBalancer>("ingress-shop").options.protect, protected);
        }
        Ok(())
    }

    #[test]
    fn a_refusal_by_the_provider_fails_the_update() {
        let test = update().mock::<LoadBalancer>(|load_balancer| load_balancer.fail("over quota"));
        assert!(test.run(program).unwrap_err().to_string().contains("over quota"));
    }
}
