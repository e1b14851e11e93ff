//! The objects inside the outputs of an `OperationalizationCluster`.

use pulumi_args::{PulumiObject, Secret};

/// The container service behind a cluster.
#[derive(Clone, Debug, PulumiObject)]
pub struct AcsClusterPropertiesResponse {
    /// How many machines run containers.
    pub agent_count: Option<i64>,
    /// The size of each of those machines.
    pub agent_vm_size: Option<String>,
    /// The cluster's host name.
    pub cluster_fqdn: String,
    /// How many machines run the control plane.
    pub master_count: Option<i64>,
    /// The settings of Kubernetes.
    pub orchestrator_properties: Option<KubernetesClusterPropertiesResponse>,
    /// What schedules the containers.
    pub orchestrator_type: String,
    /// The services that Azure installs beside yours.
    pub system_services: Option<Vec<SystemServiceResponse>>,
}

/// An Application Insights component.
#[derive(Clone, Debug, PulumiObject)]
pub struct AppInsightsPropertiesResponse {
    /// Its Azure id.
    pub resource_id: Option<String>,
}

/// How the number of a web service's replicas follows its load.
#[derive(Clone, Debug, PulumiObject)]
pub struct AutoScaleConfigurationResponse {
    /// The most replicas of each service.
    pub max_replicas: Option<i64>,
    /// The fewest replicas of each service.
    pub min_replicas: Option<i64>,
    /// How often the load is looked at.
    pub refresh_period_in_seconds: Option<i64>,
    /// Whether services scale at all.
    pub status: Option<String>,
    /// How busy a replica should be, in percent.
    pub target_utilization: Option<f64>,
}

/// A container registry.
#[derive(Clone, Debug, PulumiObject)]
pub struct ContainerRegistryPropertiesResponse {
    /// Its Azure id.
    pub resource_id: Option<String>,
}

/// One cause of an error.
#[derive(Clone, Debug, PulumiObject)]
pub struct ErrorDetailResponse {
    /// Its name, for programs.
    pub code: String,
    /// Its text, for people.
    pub message: String,
}

/// An error that Azure met.
#[derive(Clone, Debug, PulumiObject)]
pub struct ErrorResponseResponse {
    /// Its name, for programs.
    pub code: String,
    /// Its causes.
    pub details: Option<Vec<ErrorDetailResponse>>,
    /// Its text, for people.
    pub message: String,
}

/// An entry in a cluster's list of errors.
#[derive(Clone, Debug, PulumiObject)]
pub struct ErrorResponseWrapperResponse {
    /// The error.
    pub error: Option<ErrorResponseResponse>,
}

/// Settings that all the web services of a cluster share.
#[derive(Clone, Debug, PulumiObject)]
pub struct GlobalServiceConfigurationResponse {
    /// How they scale.
    pub auto_scale: Option<AutoScaleConfigurationResponse>,
    /// The revision of these settings.
    pub etag: Option<String>,
    /// The keys that callers must present.
    pub service_auth: Option<ServiceAuthConfigurationResponse>,
    /// How they serve HTTPS.
    pub ssl: Option<SslConfigurationResponse>,
}

/// The settings of Kubernetes.
#[derive(Clone, Debug, PulumiObject)]
pub struct KubernetesClusterPropertiesResponse {
    /// Who Kubernetes signs in to Azure as.
    pub service_principal: Option<ServicePrincipalPropertiesResponse>,
}

/// The two keys that a cluster's web services accept.
#[derive(Clone, Debug, PulumiObject)]
pub struct ServiceAuthConfigurationResponse {
    /// The hash of the first key.
    pub primary_auth_key_hash: String,
    /// The hash of the second key.
    pub secondary_auth_key_hash: String,
}

/// The credentials of a service principal.
#[derive(Clone, Debug, PulumiObject)]
pub struct ServicePrincipalPropertiesResponse {
    /// Its application id.
    pub client_id: String,
    /// Its password.
    #[pulumi(secret)]
    pub secret: Secret<String>,
}

/// How web services serve HTTPS.
#[derive(Clone, Debug, PulumiObject)]
pub struct SslConfigurationResponse {
    /// The certificate, as PEM.
    pub cert: Option<String>,
    /// The host name that the certificate is for.
    pub cname: Option<String>,
    /// The private key, as PEM.
    #[pulumi(secret)]
    pub key: Option<Secret<String>>,
    /// Whether HTTPS is on.
    pub status: Option<String>,
}

/// A storage account.
#[derive(Clone, Debug, PulumiObject)]
pub struct StorageAccountPropertiesResponse {
    /// Its Azure id.
    pub resource_id: Option<String>,
}

/// A service that Azure installs on a cluster.
#[derive(Clone, Debug, PulumiObject)]
pub struct SystemServiceResponse {
    /// Where it listens.
    pub public_ip_address: String,
    /// What it does.
    pub system_service_type: String,
    /// Its version.
    pub version: String,
}
