//! Programs written with the builders send what Pulumi's Python SDK sent for the same inputs.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use pulumi_args::prelude::*;
use pulumi_args_cloud::azure_native::containerservice::*;
use pulumi_args_cloud::azure_native::machinelearningcompute::*;
use pulumi_args_cloud::gcp::container::{Cluster, ClusterNodePoolArgs};
use pulumi_args_cloud::gcp::secretmanager::SecretVersion;
use pulumi_args_cloud::google_native::compute::beta::*;
use pulumi_args_wire::Monitor;
use pulumi_args_wire::messages::{Alias, AliasSpec, Register};
use serde_json::{Value as Json, json};

use crate::harness::{as_json, as_struct, run, sorted, source};

fn cases() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("cases")
}

/// A test is named after its case.
fn assert_sends_its_case(program: impl FnOnce(&Context)) {
    let test = std::thread::current().name().unwrap().trim_start_matches("recorded::").replace('_', "-");
    let case: Json = serde_json::from_slice(&fs::read(cases().join(format!("{test}.json"))).unwrap()).unwrap();
    let monitor = Monitor { preview: case["mode"] == "preview", ..Monitor::default() };
    let outcome = run(monitor, async |ctx| {
        program(&ctx);
        Ok(())
    });
    let sent = describe(outcome.succeeded().resource(case["given"]["name"].as_str().unwrap()));
    let expected = normalized(case["expect"].clone());
    assert!(sent == expected, "sent:\n{sent:#}\nexpected:\n{expected:#}");
}

/// A request, in the form of a case's `expect`.
fn describe(request: &Register) -> Json {
    let alias = |alias: &Alias| {
        let token = alias.spec.as_ref().unwrap().token.clone();
        let spec = AliasSpec { token: token.clone(), ..AliasSpec::default() };
        assert_eq!(*alias, Alias { spec: Some(spec), ..Alias::default() }, "only the type should differ");
        json!({"spec": {"parentUrn": "", "type": token}})
    };
    let per_property = request.property_dependencies.iter().map(|(name, on)| (name, json!({"urns": sorted(&on.urns)})));
    json!({
        "type": request.token,
        "name": request.name,
        "custom": request.custom,
        "version": request.version,
        "object": as_json(&request.object),
        "dependencies": sorted(&request.dependencies),
        "propertyDependencies": BTreeMap::from_iter(per_property),
        "additionalSecretOutputs": sorted(&request.additional_secret_outputs),
        "replaceOnChanges": sorted(&request.replace_on_changes),
        "aliases": Vec::from_iter(request.aliases.iter().map(alias)),
    })
}

/// The recordings have their sets sorted already, but write `2` as `2.0`.
fn normalized(expected: Json) -> Json {
    as_json(&as_struct(expected))
}

#[test]
fn every_case_has_a_test() {
    let names = fs::read_dir(cases()).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
    let tests: Vec<_> = names.filter_map(|name| Some(name.strip_suffix(".json")?.replace('-', "_"))).collect();
    assert_eq!(tests.len(), 13);
    for test in tests {
        assert!(include_str!("recorded.rs").contains(&format!("#[test]\nfn {test}()")), "no test for {test}");
    }
}

/// The four required inputs, to which each case adds.
fn load_balancer() -> LoadBalancerArgs {
    let required = LoadBalancerArgs::builder().name("kubernetes").primary_agent_pool_name("agentpool1");
    required.resource_group_name("rg1").resource_name("clustername1").build()
}

#[test]
fn azure_load_balancer_example() {
    assert_sends_its_case(|ctx| {
        LoadBalancer::new(ctx, "loadBalancer", |a| {
            a.allow_service_placement(true)
                .load_balancer_name("kubernetes")
                .name("kubernetes")
                .primary_agent_pool_name("agentpool1")
                .resource_group_name("rg1")
                .resource_name("clustername1")
        });
    });
}

#[test]
fn azure_load_balancer_every_field() {
    assert_sends_its_case(|ctx| {
        let args = load_balancer()
            .to_builder()
            .allow_service_placement(false)
            .load_balancer_name("internal")
            .node_selector_with(|s| {
                s.match_expressions_with(|e| {
                    e.key("kubernetes.io/os").operator(Operator::In).values(["linux", "windows"])
                })
                .match_expressions_with(|e| e.key("cpu-count").operator("Gt").values(["8"]))
                .match_labels(["tier=edge"])
            })
            .service_label_selector_with(|s| {
                s.match_expressions_with(|e| e.key("legacy").operator(Operator::DoesNotExist))
                    .match_labels(["app=shop", "env=prod"])
            })
            .service_namespace_selector_with(|s| {
                s.match_expressions_with(|e| e.key("team").operator("NotIn").values(["sandbox"]))
                    .match_labels(["exposed=true"])
            });
        LoadBalancer::new(ctx, "loadBalancer", |_| args);
    });
}

#[test]
fn azure_empty_versus_unset() {
    assert_sends_its_case(|ctx| {
        let args = load_balancer()
            .to_builder()
            .allow_service_placement(false)
            .load_balancer_name("")
            .node_selector_with(|s| s.match_expressions(Empty))
            .service_label_selector_with(|s| s);
        LoadBalancer::new(ctx, "loadBalancer", |_| args);
    });
}

#[test]
fn azure_dependencies_per_property() {
    assert_sends_its_case(|ctx| {
        let [pool, group, cluster, network] =
            ["agentPool", "group", "cluster", "network"].map(|name| source(ctx, name));
        let pool_name = pool.value.map(|_| "agentpool1");
        LoadBalancer::new(&ctx.options().depends_on(&network), "loadBalancer", |a| {
            a.name("kubernetes")
                .primary_agent_pool_name(&pool_name)
                .resource_group_name(group.value.map(|_| "rg1"))
                .resource_name(cluster.value.map(|_| "clustername1"))
                .node_selector_with(|s| {
                    s.match_expressions_with(|e| {
                        e.key(pool.value.map(|_| "pool"))
                            .operator(cluster.value.map(|_| Operator::In))
                            .values([&pool_name])
                    })
                })
        });
    });
}

#[test]
fn azure_secret_in_nested_list() {
    assert_sends_its_case(|ctx| {
        let values = list!["public", Output::secret("hidden")];
        let args = load_balancer()
            .to_builder()
            .node_selector_with(|s| {
                s.match_expressions_with(|e| e.key("tenant").operator(Operator::In).values(values))
                    .match_labels(["tier=edge"])
            })
            .service_label_selector_with(|s| s.match_labels(Output::secret(["a=1", "b=2"])));
        LoadBalancer::new(ctx, "loadBalancer", |_| args);
    });
}

#[test]
fn azure_secret_unknown() {
    assert_sends_its_case(|ctx| {
        let name = source(ctx, "vault").id.as_secret();
        LoadBalancer::new(ctx, "loadBalancer", |_| load_balancer().to_builder().load_balancer_name(name));
    });
}

#[test]
fn azure_unknown_in_nested_list() {
    assert_sends_its_case(|ctx| {
        let values = list!["known", source(ctx, "agentPool").id];
        let known = LabelSelectorRequirementArgs::builder().key("pool").operator(Operator::In).values(values);
        let expressions = list![known, Output::<LabelSelectorRequirementArgs>::unknown()];
        let args = load_balancer()
            .to_builder()
            .node_selector_with(|s| s.match_expressions(expressions))
            .allow_service_placement(Output::<bool>::unknown());
        LoadBalancer::new(ctx, "loadBalancer", |_| args);
    });
}

#[test]
fn azure_ml_cluster_defaults() {
    assert_sends_its_case(|ctx| {
        OperationalizationCluster::new(ctx, "mlCluster", |a| {
            a.cluster_type(ClusterType::Acs)
                .resource_group_name("rg1")
                .container_service_with(|c| c.orchestrator_type(OrchestratorType::Kubernetes))
        });
    });
}

#[test]
fn azure_ml_cluster_every_field() {
    const GROUP: &str = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg1";
    let id = |path| format!("{GROUP}/providers/Microsoft.{path}");
    assert_sends_its_case(|ctx| {
        let service = AcsClusterPropertiesArgs::builder()
            .agent_count(5)
            .agent_vm_size(AgentVMSizeTypes::StandardD2V2)
            .master_count(3)
            .orchestrator_properties_with(|o| {
                o.service_principal_with(|p| p.client_id("client-1").secret("example-only"))
            })
            .orchestrator_type("Kubernetes")
            .system_services_with(|s| s.system_service_type(SystemServiceType::ScoringFrontEnd))
            .system_services_with(|s| s.system_service_type(SystemServiceType::None))
            .system_services_with(|s| s.system_service_type("CustomFrontEnd"));
        let scaling = AutoScaleConfigurationArgs::builder()
            .max_replicas(20)
            .min_replicas(0)
            .refresh_period_in_seconds(10)
            .status(Status::Enabled)
            .target_utilization(72.5);
        let configuration = GlobalServiceConfigurationArgs::builder()
            .auto_scale(scaling)
            .etag("etag-1")
            .service_auth_with(|s| s.primary_auth_key_hash("hash-1").secondary_auth_key_hash("hash-2"))
            .ssl_with(|s| {
                s.cert("example-cert").cname("scoring.example.com").key("example-key").status(Status::Disabled)
            });
        OperationalizationCluster::new(ctx, "mlCluster", |a| {
            a.app_insights_with(|i| i.resource_id(id("Insights/components/insights1")))
                .cluster_name("scoring")
                .cluster_type(ClusterType::Acs)
                .container_registry_with(|r| r.resource_id(id("ContainerRegistry/registries/registry1")))
                .container_service(service)
                .description("Scoring cluster")
                .global_service_configuration(configuration)
                .location("westeurope")
                .resource_group_name("rg1")
                .storage_account_with(|s| s.resource_id(id("Storage/storageAccounts/storage1")))
                .tags([("env", "prod"), ("cost_center", "42")])
        });
    });
}

#[test]
fn gcp_cluster_node_pools_mixed() {
    assert_sends_its_case(|ctx| {
        let default = ClusterNodePoolArgs::builder().name("default").node_count(1).node_config_with(|n| {
            n.machine_type("e2-medium")
                .labels([("pool_role", "system")])
                .taints_with(|t| t.effect("NO_SCHEDULE").key("dedicated").value("system"))
        });
        let batch = source(ctx, "poolPlan").value.map(|_| {
            ClusterNodePoolArgs::builder()
                .name("batch")
                .autoscaling_with(|s| s.min_node_count(0).max_node_count(10))
                .node_config_with(|n| n.spot(true))
        });
        let account = source(ctx, "account").value.map(|_| "nodes@example.iam.gserviceaccount.com");
        Cluster::new(ctx, "primary", |a| {
            a.name("primary")
                .location("europe-west1")
                .deletion_protection(false)
                .node_pools(list![default, batch])
                .node_pools_with(|p| p.name("web").node_config_with(|n| n.service_account(account)))
        });
    });
}

#[test]
fn gcp_cluster_node_pools_output_list() {
    assert_sends_its_case(|ctx| {
        let pools = source(ctx, "poolPlan").value.map(|_| {
            let pool = ClusterNodePoolArgs::builder;
            vec![pool().name("a").node_count(1), pool().name("b").node_locations(["europe-west1-b", "europe-west1-c"])]
        });
        Cluster::new(ctx, "primary", |a| a.location("europe-west1").node_pools(pools));
    });
}

#[test]
fn gcp_schema_secret_input() {
    assert_sends_its_case(|ctx| {
        let secret = source(ctx, "secret").value.map(|_| "projects/demo/secrets/api-key");
        SecretVersion::new(ctx, "apiKey", |a| a.secret(secret).secret_data("example-only").enabled(true));
    });
}

#[test]
fn google_native_instance_group_manager_every_field() {
    let template = |number| format!("projects/demo/global/instanceTemplates/web-{number}");
    assert_sends_its_case(|ctx| {
        let properties = InstancePropertiesPatchArgs::builder()
            .labels([("tier", "web")])
            .metadata([("startup-script", "#!/bin/sh\necho ready")]);
        let lifecycle = InstanceGroupManagerInstanceLifecyclePolicyArgs::builder()
            .default_action_on_failure(InstanceGroupManagerInstanceLifecyclePolicyDefaultActionOnFailure::Repair)
            .force_update_on_repair(InstanceGroupManagerInstanceLifecyclePolicyForceUpdateOnRepair::Yes);
        let preserved = StatefulPolicyPreservedStateArgs::builder()
            .disks([("data", "NEVER")])
            .external_ips([("nic0", "NEVER")])
            .internal_ips([("nic0", "ON_PERMANENT_INSTANCE_DELETION")]);
        let update = InstanceGroupManagerUpdatePolicyArgs::builder()
            .instance_redistribution_type(InstanceGroupManagerUpdatePolicyInstanceRedistributionType::None)
            .max_surge_with(|s| s.fixed(3))
            .max_unavailable_with(|s| s.percent(20))
            .min_ready_sec(30)
            .minimal_action(InstanceGroupManagerUpdatePolicyMinimalAction::Refresh)
            .most_disruptive_allowed_action(InstanceGroupManagerUpdatePolicyMostDisruptiveAllowedAction::Replace)
            .replacement_method(InstanceGroupManagerUpdatePolicyReplacementMethod::Substitute)
            .r#type(InstanceGroupManagerUpdatePolicyType::Proactive);
        RegionInstanceGroupManager::new(ctx, "webGroup", |a| {
            a.all_instances_config_with(|c| c.properties(properties))
                .auto_healing_policies_with(|p| {
                    p.health_check("projects/demo/global/healthChecks/web").initial_delay_sec(300)
                })
                .base_instance_name("web")
                .description("Web servers")
                .distribution_policy_with(|d| {
                    d.target_shape(DistributionPolicyTargetShape::AnySingleZone)
                        .zones_each(["zones/europe-west1-b", "zones/europe-west1-c"], |z, zone| z.zone(zone))
                })
                .failover_action(RegionInstanceGroupManagerFailoverAction::NoFailover)
                .instance_flexibility_policy_with(|f| f.instance_selection_lists([("preferred", "n2-standard-4")]))
                .instance_lifecycle_policy(lifecycle)
                .instance_template(template(1))
                .list_managed_instances_results(RegionInstanceGroupManagerListManagedInstancesResults::Paginated)
                .name("web-group")
                .named_ports_each([("http", 80), ("https", 443)], |p, (name, port)| p.name(name).port(port))
                .project("demo")
                .region("europe-west1")
                .request_id("3f0c6a52-7a1e-4f0b-9c55-0d8a1b2c3d4e")
                .service_account("mig@demo.iam.gserviceaccount.com")
                .standby_policy_with(|s| {
                    s.initial_delay_sec(60).mode(InstanceGroupManagerStandbyPolicyMode::ScaleOutPool)
                })
                .stateful_policy_with(|s| s.preserved_state(preserved))
                .target_pools(["projects/demo/regions/europe-west1/targetPools/web"])
                .target_size(6)
                .target_stopped_size(1)
                .target_suspended_size(0)
                .update_policy(update)
                .versions_with(|v| v.instance_template(template(1)).name("stable"))
                .versions_with(|v| v.instance_template(template(2)).name("canary").target_size_with(|s| s.fixed(1)))
        });
    });
}
