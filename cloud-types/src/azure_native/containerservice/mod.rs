//! Azure Kubernetes Service.
//!
//! Clusters, their node pools and their credentials need the feature `azure-native-containerservice`.

#[cfg(feature = "azure-native-containerservice")]
mod generated;
mod load_balancer;

#[cfg(feature = "azure-native-containerservice")]
pub use self::generated::*;
// By name, since both halves declare a `SystemDataResponse` and a name takes precedence over a glob.
pub use self::load_balancer::{
    GetLoadBalancer, GetLoadBalancerArgs, GetLoadBalancerArgsBuilder, LabelSelectorArgs, LabelSelectorArgsBuilder,
    LabelSelectorRequirementArgs, LabelSelectorRequirementArgsBuilder, LabelSelectorRequirementResponse,
    LabelSelectorResponse, LoadBalancer, LoadBalancerArgs, LoadBalancerArgsBuilder, Operator, SystemDataResponse,
};
