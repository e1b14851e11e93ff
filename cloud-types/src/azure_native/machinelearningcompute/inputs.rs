//! The objects inside the inputs of an `OperationalizationCluster`.

use pulumi_args::{Either, Output, PulumiArgs};

use super::enums::*;

/// The container service behind a cluster.
#[derive(Clone, Debug, PulumiArgs)]
pub struct AcsClusterPropertiesArgs {
    /// How many machines run containers.
    #[pulumi(default = 2)]
    pub agent_count: Option<Output<i64>>,
    /// The size of each of those machines.
    #[pulumi(default = "Standard_D3_v2")]
    pub agent_vm_size: Option<Output<Either<String, AgentVMSizeTypes>>>,
    /// How many machines run the control plane.
    #[pulumi(default = 1)]
    pub master_count: Option<Output<i64>>,
    /// The settings of Kubernetes.
    pub orchestrator_properties: Option<Output<KubernetesClusterPropertiesArgs>>,
    /// What schedules the containers.
    pub orchestrator_type: Output<Either<String, OrchestratorType>>,
    /// The services that Azure installs beside yours.
    pub system_services: Option<Output<Vec<SystemServiceArgs>>>,
}

/// An Application Insights component.
#[derive(Clone, Debug, PulumiArgs)]
pub struct AppInsightsPropertiesArgs {
    /// Its Azure id.
    pub resource_id: Option<Output<String>>,
}

/// How the number of a web service's replicas follows its load.
#[derive(Clone, Debug, PulumiArgs)]
pub struct AutoScaleConfigurationArgs {
    /// The most replicas of each service.
    #[pulumi(default = 100)]
    pub max_replicas: Option<Output<i64>>,
    /// The fewest replicas of each service.
    #[pulumi(default = 1)]
    pub min_replicas: Option<Output<i64>>,
    /// How often the load is looked at.
    pub refresh_period_in_seconds: Option<Output<i64>>,
    /// Whether services scale at all.
    #[pulumi(default = "Disabled")]
    pub status: Option<Output<Either<String, Status>>>,
    /// How busy a replica should be, in percent.
    pub target_utilization: Option<Output<f64>>,
}

/// A container registry.
#[derive(Clone, Debug, PulumiArgs)]
pub struct ContainerRegistryPropertiesArgs {
    /// Its Azure id.
    pub resource_id: Option<Output<String>>,
}

/// Settings that all the web services of a cluster share.
#[derive(Clone, Debug, PulumiArgs)]
pub struct GlobalServiceConfigurationArgs {
    /// How they scale.
    pub auto_scale: Option<Output<AutoScaleConfigurationArgs>>,
    /// The revision of these settings that an update is meant for.
    pub etag: Option<Output<String>>,
    /// The keys that callers must present.
    pub service_auth: Option<Output<ServiceAuthConfigurationArgs>>,
    /// How they serve HTTPS.
    pub ssl: Option<Output<SslConfigurationArgs>>,
}

/// The settings of Kubernetes.
#[derive(Clone, Debug, PulumiArgs)]
pub struct KubernetesClusterPropertiesArgs {
    /// Who Kubernetes signs in to Azure as.
    pub service_principal: Option<Output<ServicePrincipalPropertiesArgs>>,
}

/// The two keys that a cluster's web services accept.
#[derive(Clone, Debug, PulumiArgs)]
pub struct ServiceAuthConfigurationArgs {
    /// The hash of the first key.
    pub primary_auth_key_hash: Output<String>,
    /// The hash of the second key.
    pub secondary_auth_key_hash: Output<String>,
}

/// The credentials of a service principal.
#[derive(Clone, Debug, PulumiArgs)]
pub struct ServicePrincipalPropertiesArgs {
    /// Its application id.
    pub client_id: Output<String>,
    /// Its password. The provider does not mark this as a secret, so give one, as `require_secret` returns.
    pub secret: Output<String>,
}

/// How web services serve HTTPS.
#[derive(Clone, Debug, PulumiArgs)]
pub struct SslConfigurationArgs {
    /// The certificate, as PEM.
    pub cert: Option<Output<String>>,
    /// The host name that the certificate is for.
    pub cname: Option<Output<String>>,
    /// The private key, as PEM. The provider does not mark this as a secret, so give one, as `require_secret` returns.
    pub key: Option<Output<String>>,
    /// Whether HTTPS is on.
    #[pulumi(default = "Enabled")]
    pub status: Option<Output<Either<String, Status>>>,
}

/// A storage account.
#[derive(Clone, Debug, PulumiArgs)]
pub struct StorageAccountPropertiesArgs {
    /// Its Azure id.
    pub resource_id: Option<Output<String>>,
}

/// A service that Azure installs on a cluster.
#[derive(Clone, Debug, PulumiArgs)]
pub struct SystemServiceArgs {
    /// What it does.
    pub system_service_type: Output<Either<String, SystemServiceType>>,
}
