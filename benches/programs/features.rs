//! Uses one feature of the runtime at one size, and fails unless the result is right.

use pulumi_args::prelude::*;
use pulumi_args::testing::{Inspect, Test};
use pulumi_args::{Result, run};
use pulumi_args_cloud::azure_native::containerservice::{GetLoadBalancer, LoadBalancer, LoadBalancerArgs, Operator};

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().collect();
    let size: usize = arguments[2].parse()?;
    match arguments[1].as_str() {
        "plan" => run(async |ctx| many(&ctx, size)),
        "mocks" => mocks(size)?,
        "transforms" => transforms(size)?,
        "serde" => serde(size)?,
        "outputs" => run(async |ctx| outputs(&ctx, size)),
        "invokes" => run(async |ctx| invokes(&ctx, size)),
        "maps" => run(async |ctx| maps(&ctx, size)),
        "chain" => run(async |ctx| chain(&ctx, size)),
        "string" => run(async |ctx| string(&ctx, size)),
        other => panic!("no workload is called {other}"),
    }
    Ok(())
}

/// A load balancer whose selector has this many expressions.
fn args(expressions: usize) -> LoadBalancerArgs {
    LoadBalancerArgs::builder()
        .name("kubernetes")
        .primary_agent_pool_name("agentpool1")
        .resource_group_name("rg1")
        .resource_name("clustername1")
        .node_selector_with(|s| {
            s.match_expressions_each(0..expressions, |e, index| {
                e.key(format!("zone-{index}")).operator(Operator::In).values(["1", "2"])
            })
        })
        .build()
}

fn many(ctx: &Context, count: usize) -> Result<()> {
    let state = |index| LoadBalancer::new(ctx, format!("lb-{index}"), |_| args(1)).provisioning_state;
    ctx.export("states", Output::all((0..count).map(state)));
    Ok(())
}

fn mocked() -> Test {
    Test::update().mock::<LoadBalancer>(|lb| lb.output("provisioning_state", "Succeeded"))
}

fn mocks(count: usize) -> Result<()> {
    let plan = mocked().run(async |ctx| many(&ctx, count))?;
    assert_eq!(plan.export::<Vec<String>>("states").value(), vec!["Succeeded"; count]);
    Ok(())
}

fn transforms(count: usize) -> Result<()> {
    let plan = mocked().run(async |ctx| {
        ctx.transform_resources(|resource| {
            let args: LoadBalancerArgs = resource.args()?;
            resource.set_args(args.to_builder().allow_service_placement(true));
            Ok(())
        });
        many(&ctx, count)
    })?;
    assert!(plan.args::<LoadBalancer>(&format!("lb-{}", count - 1)).allow_service_placement.value());
    Ok(())
}

fn serde(expressions: usize) -> Result<()> {
    let expressions = vec![r#"{"key":"zone","operator":"In","values":["1","2"]}"#; expressions].join(",");
    let required = r#""name":"a","primaryAgentPoolName":"b","resourceGroupName":"c","resourceName":"d""#;
    let json = format!(r#"{{{required},"nodeSelector":{{"matchExpressions":[{expressions}]}}}}"#);
    let loaded: LoadBalancerArgs = serde_json::from_str(&json)?;
    assert_eq!(serde_json::to_string(&loaded)?.len(), json.len());
    Ok(())
}

/// Has the monitor echo a large object, and reads all of it as typed structs.
fn outputs(ctx: &Context, expressions: usize) -> Result<()> {
    let selector = LoadBalancer::new(ctx, "lb", |_| args(expressions)).node_selector;
    expect(ctx, selector.map(|selector| selector.unwrap().match_expressions.unwrap().len()), expressions)
}

fn invokes(ctx: &Context, count: usize) -> Result<()> {
    let look_up = |index| {
        GetLoadBalancer::invoke(ctx, |a| {
            a.load_balancer_name(format!("lb-{index}")).resource_group_name("rg1").resource_name("clustername1")
        })
    };
    let states = Output::all((0..count).map(|index| look_up(index).provisioning_state));
    expect(ctx, states.map(|states| states.len()), count)
}

fn maps(ctx: &Context, length: usize) -> Result<()> {
    let start = LoadBalancer::new(ctx, "lb", |_| args(1)).id.map(|_| 0_usize);
    expect(ctx, (0..length).fold(start, |count, _| count.map(|count| count + 1)), length)
}

/// Each resource takes an output of the one before it.
fn chain(ctx: &Context, length: usize) -> Result<()> {
    let last = (0..length).fold(Output::new("first"), |name, index| {
        LoadBalancer::new(ctx, format!("lb-{index}"), |_| args(1).to_builder().name(name)).name
    });
    expect(ctx, last.map(|name| name.len()), "first".len())
}

fn string(ctx: &Context, mebibytes: usize) -> Result<()> {
    let lb = LoadBalancer::new(ctx, "lb", |_| args(1).to_builder().name("x".repeat(mebibytes << 20)));
    expect(ctx, lb.name.map(|name| name.len()), mebibytes << 20)
}

/// The benchmark looks for this export.
fn expect(ctx: &Context, found: Output<usize>, expected: usize) -> Result<()> {
    ctx.export("state", found.map(move |found| if found == expected { "Succeeded" } else { "Wrong" }));
    Ok(())
}
