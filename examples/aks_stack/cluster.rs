//! The cluster, its node pools and its registry.

use pulumi_args::prelude::*;
use pulumi_args_cloud::azure_native::containerregistry::{Registry, SkuName};
use pulumi_args_cloud::azure_native::containerservice::{
    AgentPool, AgentPoolMode, ListManagedClusterUserCredentials, ManagedCluster, NetworkPlugin, NetworkPluginMode,
    OutboundType, ResourceIdentityType,
};
use pulumi_args_cloud::azure_native::managedidentity::{FederatedIdentityCredential, UserAssignedIdentity};

use crate::Stack;
use crate::access::{ACR_PULL, MANAGED_IDENTITY_OPERATOR, NETWORK_CONTRIBUTOR};
use crate::network::Network;

pub fn create(stack: &Stack, network: &Network) -> ManagedCluster {
    let Stack { ctx, group, settings, .. } = stack;
    let (control_plane, kubelet) = (stack.identity("control-plane"), stack.identity("kubelet"));

    let registry =
        Registry::new(ctx, "images", |a| a.resource_group_name(&group.name).sku_with(|s| s.name(SkuName::Standard)));
    stack.grant("pull-images", &kubelet, ACR_PULL, &registry.id);
    ctx.export("registry", &registry.login_server);

    // No input of the cluster comes from these, but Azure refuses to create it without them.
    let roles = [
        stack.grant("join-subnet", &control_plane, NETWORK_CONTRIBUTOR, &network.nodes.id),
        stack.grant("assign-kubelet", &control_plane, MANAGED_IDENTITY_OPERATOR, &kubelet.id),
    ];
    let cluster = ManagedCluster::new(&ctx.options().depends_on(roles), "cluster", |a| {
        a.resource_group_name(&group.name)
            .dns_prefix("shop")
            .enable_rbac(true)
            .identity_with(|i| {
                i.r#type(ResourceIdentityType::UserAssigned).user_assigned_identities([&control_plane.id])
            })
            .identity_profile_with("kubeletidentity", |i| {
                i.resource_id(&kubelet.id).client_id(&kubelet.client_id).object_id(&kubelet.principal_id)
            })
            .oidc_issuer_profile_with(|o| o.enabled(true))
            .security_profile_with(|s| s.workload_identity_with(|w| w.enabled(true)))
            .network_profile_with(|n| {
                n.network_plugin(NetworkPlugin::Azure)
                    .network_plugin_mode(NetworkPluginMode::Overlay)
                    .outbound_type(OutboundType::UserAssignedNatGateway)
            })
            .agent_pool_profiles_with(|p| {
                p.name("system")
                    .mode(AgentPoolMode::System)
                    .count(2)
                    .vm_size("Standard_D2s_v5")
                    .vnet_subnet_id(&network.nodes.id)
            })
    });

    // The autoscaler changes `count`, and an update must not change it back.
    AgentPool::new(&ctx.options().ignore_changes(["count"]), "apps", |a| {
        a.resource_group_name(&group.name)
            .resource_name(&cluster.name)
            .agent_pool_name("apps")
            .mode(AgentPoolMode::User)
            .vm_size("Standard_D4s_v5")
            .vnet_subnet_id(&network.nodes.id)
            .enable_auto_scaling(true)
            .count(1)
            .min_count(1)
            .max_count(settings.max_nodes)
    });
    cluster
}

/// The identity that pods get when they run as this Kubernetes service account.
pub fn workload_identity(
    stack: &Stack,
    cluster: &ManagedCluster,
    namespace: &str,
    account: &str,
) -> UserAssignedIdentity {
    let identity = stack.identity(account);
    FederatedIdentityCredential::new(&stack.ctx, account, |a| {
        a.resource_group_name(&stack.group.name)
            .resource_name(&identity.name)
            .issuer(field!(cluster.oidc_issuer_profile.issuer_url).required())
            .subject(format!("system:serviceaccount:{namespace}:{account}"))
            .audiences(["api://AzureADTokenExchange"])
    });
    identity
}

/// A kubeconfig file in base64. Its declaration makes it a secret.
pub fn kubeconfig(stack: &Stack, cluster: &ManagedCluster) -> Output<String> {
    let credentials = ListManagedClusterUserCredentials::invoke(&stack.ctx, |a| {
        a.resource_group_name(&stack.group.name).resource_name(&cluster.name)
    });
    field!(credentials.kubeconfigs[0].value)
}
