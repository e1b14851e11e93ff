//! `LoadBalancer`, and everything that it needs.

use pulumi_args::{Either, Output, PulumiArgs, PulumiEnum, PulumiFunction, PulumiObject, PulumiResource, Urn};

use crate::azure_native::VERSION;

/// One of the standard load balancers of an AKS cluster that has several.
///
/// AKS picks a load balancer for each Kubernetes service and each node by the selectors here.
#[derive(Clone, Debug, PulumiResource)]
#[pulumi(token = "azure-native:containerservice:LoadBalancer", version = VERSION, args = LoadBalancerArgs)]
#[pulumi(aliases(
    "azure-native:containerservice/v20240302preview:LoadBalancer",
    "azure-native:containerservice/v20240402preview:LoadBalancer",
    "azure-native:containerservice/v20240502preview:LoadBalancer",
    "azure-native:containerservice/v20240602preview:LoadBalancer",
    "azure-native:containerservice/v20240702preview:LoadBalancer",
    "azure-native:containerservice/v20240902preview:LoadBalancer"
))]
pub struct LoadBalancer {
    /// Its identity in the stack.
    pub urn: Urn,
    /// The id that the provider gave it.
    pub id: Output<String>,
    /// Whether AKS may put services on it of its own accord. If not, a service must ask for it by name.
    pub allow_service_placement: Output<Option<bool>>,
    /// Its name in the cluster. The default one is called `kubernetes`.
    pub name: Output<String>,
    /// Which nodes may be its back ends.
    pub node_selector: Output<Option<LabelSelectorResponse>>,
    /// The pool whose nodes are always its back ends, whatever `node_selector` says.
    pub primary_agent_pool_name: Output<String>,
    /// How far Azure has got with it, such as `Succeeded`.
    pub provisioning_state: Output<String>,
    /// Which services it may carry, by their own labels.
    pub service_label_selector: Output<Option<LabelSelectorResponse>>,
    /// Which services it may carry, by the labels of their namespace.
    pub service_namespace_selector: Output<Option<LabelSelectorResponse>>,
    /// Who made it and who last changed it.
    pub system_data: Output<SystemDataResponse>,
    /// Its type in Azure Resource Manager.
    pub r#type: Output<String>,
}

/// The inputs of a [`LoadBalancer`].
#[derive(Clone, Debug, PulumiArgs)]
pub struct LoadBalancerArgs {
    /// Whether AKS may put services on it of its own accord. If not, a service must ask for it by name.
    pub allow_service_placement: Option<Output<bool>>,
    /// The last part of its Azure id. If unset, the provider makes one from the resource's name.
    pub load_balancer_name: Option<Output<String>>,
    /// Its name in the cluster. The default one is called `kubernetes`.
    pub name: Output<String>,
    /// Which nodes may be its back ends.
    pub node_selector: Option<Output<LabelSelectorArgs>>,
    /// The pool whose nodes are always its back ends, whatever `node_selector` says.
    pub primary_agent_pool_name: Output<String>,
    /// The resource group that holds the cluster.
    pub resource_group_name: Output<String>,
    /// The name of the cluster.
    pub resource_name: Output<String>,
    /// Which services it may carry, by their own labels.
    pub service_label_selector: Option<Output<LabelSelectorArgs>>,
    /// Which services it may carry, by the labels of their namespace.
    pub service_namespace_selector: Option<Output<LabelSelectorArgs>>,
}

/// Looks up a [`LoadBalancer`] that already exists.
#[derive(Clone, Debug, PulumiFunction)]
#[pulumi(token = "azure-native:containerservice:getLoadBalancer", version = VERSION, args = GetLoadBalancerArgs)]
pub struct GetLoadBalancer {
    /// Whether AKS may put services on it of its own accord. If not, a service must ask for it by name.
    pub allow_service_placement: Output<Option<bool>>,
    /// Its Azure id.
    pub id: Output<String>,
    /// Its name in the cluster. The default one is called `kubernetes`.
    pub name: Output<String>,
    /// Which nodes may be its back ends.
    pub node_selector: Output<Option<LabelSelectorResponse>>,
    /// The pool whose nodes are always its back ends, whatever `node_selector` says.
    pub primary_agent_pool_name: Output<String>,
    /// How far Azure has got with it, such as `Succeeded`.
    pub provisioning_state: Output<String>,
    /// Which services it may carry, by their own labels.
    pub service_label_selector: Output<Option<LabelSelectorResponse>>,
    /// Which services it may carry, by the labels of their namespace.
    pub service_namespace_selector: Output<Option<LabelSelectorResponse>>,
    /// Who made it and who last changed it.
    pub system_data: Output<SystemDataResponse>,
    /// Its type in Azure Resource Manager.
    pub r#type: Output<String>,
}

/// The inputs of [`GetLoadBalancer`].
#[derive(Clone, Debug, PulumiArgs)]
pub struct GetLoadBalancerArgs {
    /// The last part of its Azure id.
    pub load_balancer_name: Output<String>,
    /// The resource group that holds the cluster.
    pub resource_group_name: Output<String>,
    /// The name of the cluster.
    pub resource_name: Output<String>,
}

/// How a label is tested.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PulumiEnum)]
pub enum Operator {
    /// The label has one of the values.
    In,
    /// The label has none of the values.
    NotIn,
    /// The label is there, with any value.
    Exists,
    /// The label is not there.
    DoesNotExist,
}

/// Picks Kubernetes objects by their labels. An object must pass every test.
#[derive(Clone, Debug, PulumiArgs)]
pub struct LabelSelectorArgs {
    /// Tests with an operator.
    pub match_expressions: Option<Output<Vec<LabelSelectorRequirementArgs>>>,
    /// Labels that must be there, each written `key=value`.
    pub match_labels: Option<Output<Vec<String>>>,
}

/// One test of a label.
#[derive(Clone, Debug, PulumiArgs)]
pub struct LabelSelectorRequirementArgs {
    /// The label's name.
    pub key: Option<Output<String>>,
    /// How it is tested.
    pub operator: Option<Output<Either<String, Operator>>>,
    /// What `In` and `NotIn` compare it with. The other operators take none.
    pub values: Option<Output<Vec<String>>>,
}

/// One test of a label.
#[derive(Clone, Debug, PulumiObject)]
pub struct LabelSelectorRequirementResponse {
    /// The label's name.
    pub key: Option<String>,
    /// How it is tested.
    pub operator: Option<String>,
    /// What `In` and `NotIn` compare it with. The other operators take none.
    pub values: Option<Vec<String>>,
}

/// Picks Kubernetes objects by their labels. An object must pass every test.
#[derive(Clone, Debug, PulumiObject)]
pub struct LabelSelectorResponse {
    /// Tests with an operator.
    pub match_expressions: Option<Vec<LabelSelectorRequirementResponse>>,
    /// Labels that must be there, each written `key=value`.
    pub match_labels: Option<Vec<String>>,
}

/// Who made a resource and who last changed it.
#[derive(Clone, Debug, PulumiObject)]
pub struct SystemDataResponse {
    /// When it was made, in UTC.
    pub created_at: Option<String>,
    /// Who made it.
    pub created_by: Option<String>,
    /// What kind of identity made it, such as `User` or `Application`.
    pub created_by_type: Option<String>,
    /// When it was last changed, in UTC.
    pub last_modified_at: Option<String>,
    /// Who last changed it.
    pub last_modified_by: Option<String>,
    /// What kind of identity last changed it.
    pub last_modified_by_type: Option<String>,
}
