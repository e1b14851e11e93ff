//! Clusters that serve machine learning models.
//!
//! The last provider to have this service is 2.38.0, so its resource asks for that version. The engine runs it beside
//! the one that the other services use.

pub mod enums;
pub mod inputs;
pub mod outputs;

use std::collections::BTreeMap;

use pulumi_args::{Either, Output, PulumiArgs, PulumiResource, Urn};

pub use self::enums::*;
pub use self::inputs::*;
pub use self::outputs::*;

/// A cluster that serves machine learning models as web services.
#[derive(Clone, Debug, PulumiResource)]
#[pulumi(token = "azure-native:machinelearningcompute:OperationalizationCluster")]
#[pulumi(version = "2.38.0", args = OperationalizationClusterArgs)]
#[pulumi(aliases(
    "azure-native:machinelearningcompute/v20170601preview:OperationalizationCluster",
    "azure-native:machinelearningcompute/v20170801preview:OperationalizationCluster"
))]
pub struct OperationalizationCluster {
    /// Its identity in the stack.
    pub urn: Urn,
    /// The id that the provider gave it.
    pub id: Output<String>,
    /// Where its services send their telemetry.
    pub app_insights: Output<Option<AppInsightsPropertiesResponse>>,
    /// Where it runs.
    pub cluster_type: Output<String>,
    /// The registry that holds its images.
    pub container_registry: Output<Option<ContainerRegistryPropertiesResponse>>,
    /// The machines behind it. A cluster of the type `ACS` needs this.
    pub container_service: Output<Option<AcsClusterPropertiesResponse>>,
    /// When it was made.
    pub created_on: Output<String>,
    /// What it is for.
    pub description: Output<Option<String>>,
    /// Settings that all its web services share.
    pub global_service_configuration: Output<Option<GlobalServiceConfigurationResponse>>,
    /// Its region.
    pub location: Output<String>,
    /// When it was last changed.
    pub modified_on: Output<String>,
    /// Its name in Azure.
    pub name: Output<String>,
    /// What went wrong, if `provisioning_state` is `Failed`.
    pub provisioning_errors: Output<Vec<ErrorResponseWrapperResponse>>,
    /// How far Azure has got with it, such as `Succeeded`.
    pub provisioning_state: Output<String>,
    /// The account that holds its data.
    pub storage_account: Output<Option<StorageAccountPropertiesResponse>>,
    /// Its tags.
    pub tags: Output<Option<BTreeMap<String, String>>>,
    /// Its type in Azure Resource Manager.
    pub r#type: Output<String>,
}

/// The inputs of an [`OperationalizationCluster`].
#[derive(Clone, Debug, PulumiArgs)]
pub struct OperationalizationClusterArgs {
    /// Where its services send their telemetry.
    pub app_insights: Option<Output<AppInsightsPropertiesArgs>>,
    /// Its name in Azure. If unset, the provider makes one from the resource's name.
    pub cluster_name: Option<Output<String>>,
    /// Where it runs.
    pub cluster_type: Output<Either<String, ClusterType>>,
    /// The registry that holds its images.
    pub container_registry: Option<Output<ContainerRegistryPropertiesArgs>>,
    /// The machines behind it. A cluster of the type `ACS` needs this.
    pub container_service: Option<Output<AcsClusterPropertiesArgs>>,
    /// What it is for.
    pub description: Option<Output<String>>,
    /// Settings that all its web services share.
    pub global_service_configuration: Option<Output<GlobalServiceConfigurationArgs>>,
    /// Its region.
    pub location: Option<Output<String>>,
    /// The resource group that holds it.
    pub resource_group_name: Output<String>,
    /// The account that holds its data.
    pub storage_account: Option<Output<StorageAccountPropertiesArgs>>,
    /// Its tags.
    pub tags: Option<Output<BTreeMap<String, String>>>,
}
