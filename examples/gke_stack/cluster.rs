//! The cluster, its node pool and its registry.

use pulumi_args::prelude::*;
use pulumi_args_cloud::gcp::artifactregistry::{Repository, RepositoryIamMember};
use pulumi_args_cloud::gcp::container::{Cluster, NodePool};
use pulumi_args_cloud::gcp::projects;
use pulumi_args_cloud::gcp::serviceaccount::{self, Account};

use crate::Stack;
use crate::network::{Network, POD_RANGE, SERVICE_RANGE};

pub fn create(Stack { ctx, settings, client }: &Stack, network: &Network) -> Cluster {
    let nodes = Account::new(ctx, "shop-nodes", |a| a.display_name("The nodes of the shop's cluster"));
    let node_role = projects::IAMMember::new(ctx, "run-nodes", |a| {
        a.project(&client.project).role("roles/container.defaultNodeServiceAccount").member(&nodes.member)
    });

    let registry =
        Repository::new(ctx, "images", |a| a.repository_id("shop").location(&settings.region).format("DOCKER"));
    RepositoryIamMember::new(ctx, "pull-images", |a| {
        a.repository(&registry.name)
            .location(&registry.location)
            .role("roles/artifactregistry.reader")
            .member(&nodes.member)
    });
    ctx.export("registry", &registry.registry_uri);

    // The pool is a resource of its own, because a change to inline `node_pools` recreates the cluster.
    let cluster = Cluster::new(ctx, "cluster", |a| {
        a.location(&settings.region)
            .network(&network.vpc.id)
            .subnetwork(&network.nodes.id)
            .initial_node_count(1)
            .remove_default_node_pool(true)
            .ip_allocation_policy_with(|p| {
                p.cluster_secondary_range_name(POD_RANGE).services_secondary_range_name(SERVICE_RANGE)
            })
            .private_cluster_config_with(|p| p.enable_private_nodes(true))
            .workload_identity_config_with(|w| w.workload_pool(interpolate!("{}.svc.id.goog", client.project)))
            .release_channel_with(|c| c.channel("REGULAR"))
            .deletion_protection(settings.is_production())
            .resource_labels([("environment", &settings.environment)])
    });
    NodePool::new(&ctx.options().depends_on(node_role), "apps", |a| {
        a.cluster(&cluster.id)
            .initial_node_count(1)
            .autoscaling_with(|s| s.total_min_node_count(1).total_max_node_count(settings.max_nodes))
            .node_config_with(|n| {
                n.machine_type("e2-standard-4")
                    .service_account(&nodes.email)
                    .oauth_scopes(["https://www.googleapis.com/auth/cloud-platform"])
                    .workload_metadata_config_with(|m| m.mode("GKE_METADATA"))
            })
    });
    cluster
}

/// The Google account that pods act as when they run as this Kubernetes service account.
pub fn workload_identity(Stack { ctx, .. }: &Stack, cluster: &Cluster, namespace: &str, account: &str) -> Account {
    let name = format!("{namespace}-{account}");
    let identity = Account::new(ctx, &name, |a| a);
    let pool = field!(cluster.workload_identity_config.workload_pool).required();
    serviceaccount::IAMMember::new(ctx, &name, |a| {
        a.service_account_id(&identity.name)
            .role("roles/iam.workloadIdentityUser")
            .member(interpolate!("serviceAccount:{pool}[{namespace}/{account}]"))
    });
    identity
}

/// A kubeconfig file that holds no token, which would expire: `kubectl` gets one from Google's plugin.
pub fn kubeconfig(cluster: &Cluster) -> Output<String> {
    let server = map! {
        "server" => interpolate!("https://{}", cluster.endpoint),
        "certificate-authority-data" => field!(cluster.master_auth.cluster_ca_certificate),
    };
    let plugin = map! { "apiVersion" => "client.authentication.k8s.io/v1beta1", "command" => "gke-gcloud-auth-plugin" };
    let file = map! {
        "apiVersion" => "v1",
        "kind" => "Config",
        "current-context" => "gke",
        "contexts" => [map! { "name" => "gke", "context" => map! { "cluster" => "gke", "user" => "gke" } }],
        "clusters" => [map! { "name" => "gke", "cluster" => server }],
        "users" => [map! { "name" => "gke", "user" => map! { "exec" => plugin } }],
    };
    to_json(file).as_secret()
}
