//! The eight overloads that Pulumi's Kotlin SDK has for a GKE cluster's `nodePools`.

use pulumi_args::prelude::*;
use pulumi_args_cloud::gcp::container::{Cluster, ClusterArgs, ClusterNodePoolArgs};
use pulumi_args_wire::Monitor;
use serde_json::json;

use crate::harness::{run, source, source_urn};

type Configure = fn(Builder<ClusterNodePoolArgs>) -> Builder<ClusterNodePoolArgs>;

const OF_OUTPUTS: [&str; 3] = ["Output<List<T>>", "vararg Output<T>", "List<Output<T>>"];

#[test]
fn all_eight_forms_send_the_same_pools() {
    let outcome = run(Monitor::default(), async |ctx| {
        let (web, batch): (Configure, Configure) = (|p| p.name("web").node_count(2), |p| p.name("batch"));
        let pools = [web, batch].map(|configure| configure(ClusterNodePoolArgs::builder()).build());
        let plan = source(&ctx, "plan").value;
        let outputs = pools.clone().map(|pool| plan.map(|_| pool));
        let list = pools.to_vec();

        let cluster = ClusterArgs::builder;
        let forms = [
            ("List<T>", cluster().node_pools(&list)),
            ("vararg T", cluster().node_pools([&pools[0], &pools[1]])),
            ("Output<List<T>>", cluster().node_pools(plan.map(|_| list))),
            ("vararg Output<T>", cluster().node_pools([&outputs[0], &outputs[1]])),
            ("List<Output<T>>", cluster().node_pools(Vec::from(outputs))),
            ("lambda", cluster().node_pools_with(|p| p.name("web").node_count(2))),
            ("vararg lambda", cluster().node_pools_with(web).node_pools_with(batch)),
            ("List<lambda>", cluster().node_pools_each(vec![web, batch], |p, configure| configure(p))),
        ];
        for (name, args) in forms {
            Cluster::new(&ctx, name, |_| args);
        }
        Ok(())
    });

    let outcome = outcome.succeeded();
    let forms: Vec<_> = outcome.names().into_iter().filter(|name| *name != "plan").collect();
    assert_eq!(forms.len(), 8);
    let pools = [json!({"name": "web", "nodeCount": 2}), json!({"name": "batch"})];
    for form in forms {
        let expected = if form == "lambda" { &pools[..1] } else { &pools };
        assert_eq!(outcome.inputs(form), json!({ "nodePools": expected }), "{form}");
        let dependencies = Vec::from_iter(OF_OUTPUTS.contains(&form).then(|| source_urn("plan")));
        assert_eq!(outcome.resource(form).property_dependencies["nodePools"].urns, dependencies, "{form}");
    }
}
