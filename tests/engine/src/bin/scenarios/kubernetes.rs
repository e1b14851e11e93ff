//! The few Kubernetes shapes that the tests use, declared by hand.

use std::collections::BTreeMap;

use pulumi_args::prelude::*;

#[derive(Clone, Debug, PulumiResource)]
#[pulumi(token = "pulumi:providers:kubernetes", args = ProviderArgs)]
pub struct Provider {
    pub urn: Urn,
    pub id: Output<String>,
}

#[derive(Clone, Debug, PulumiArgs)]
pub struct ProviderArgs {
    pub render_yaml_to_directory: Option<Output<String>>,
}

#[derive(Clone, Debug, PulumiResource)]
#[pulumi(token = "kubernetes:core/v1:ConfigMap", args = ConfigMapArgs)]
pub struct ConfigMap {
    pub urn: Urn,
    pub id: Output<String>,
    pub metadata: Output<ObjectMeta>,
}

#[derive(Clone, Debug, PulumiArgs)]
pub struct ConfigMapArgs {
    #[pulumi(constant = "v1")]
    pub api_version: Output<String>,
    #[pulumi(constant = "ConfigMap")]
    pub kind: Output<String>,
    pub metadata: Option<Output<ObjectMetaArgs>>,
    pub data: Option<Output<BTreeMap<String, String>>>,
}

#[derive(Clone, Debug, PulumiResource)]
#[pulumi(token = "kubernetes:core/v1:Service", args = ServiceArgs)]
pub struct Service {
    pub urn: Urn,
    pub id: Output<String>,
    pub metadata: Output<ObjectMeta>,
}

#[derive(Clone, Debug, PulumiArgs)]
pub struct ServiceArgs {
    #[pulumi(constant = "v1")]
    pub api_version: Output<String>,
    #[pulumi(constant = "Service")]
    pub kind: Output<String>,
    pub metadata: Option<Output<ObjectMetaArgs>>,
    pub spec: Option<Output<ServiceSpecArgs>>,
}

#[derive(Clone, Debug, PulumiResource)]
#[pulumi(token = "kubernetes:apps/v1:Deployment", args = DeploymentArgs)]
pub struct Deployment {
    pub urn: Urn,
    pub id: Output<String>,
    pub metadata: Output<ObjectMeta>,
}

#[derive(Clone, Debug, PulumiArgs)]
pub struct DeploymentArgs {
    #[pulumi(constant = "apps/v1")]
    pub api_version: Output<String>,
    #[pulumi(constant = "Deployment")]
    pub kind: Output<String>,
    pub metadata: Option<Output<ObjectMetaArgs>>,
    pub spec: Option<Output<DeploymentSpecArgs>>,
}

#[derive(Clone, Debug, PulumiResource)]
#[pulumi(token = "kubernetes:yaml/v2:ConfigGroup", args = ConfigGroupArgs, remote)]
pub struct ConfigGroup {
    pub urn: Urn,
    pub resources: Output<Option<Vec<Value>>>,
}

#[derive(Clone, Debug, PulumiArgs)]
pub struct ConfigGroupArgs {
    pub yaml: Option<Output<String>>,
}

#[derive(Clone, Debug, PulumiObject)]
pub struct ObjectMeta {
    pub name: String,
}

#[derive(Clone, Debug, PulumiArgs)]
pub struct ObjectMetaArgs {
    pub name: Option<Output<String>>,
    pub labels: Option<Output<BTreeMap<String, String>>>,
}

#[derive(Clone, Debug, PulumiArgs)]
pub struct ServiceSpecArgs {
    pub selector: Option<Output<BTreeMap<String, String>>>,
    pub ports: Option<Output<Vec<ServicePortArgs>>>,
}

#[derive(Clone, Debug, PulumiArgs)]
pub struct ServicePortArgs {
    pub port: Output<i64>,
}

#[derive(Clone, Debug, PulumiArgs)]
pub struct DeploymentSpecArgs {
    pub replicas: Option<Output<i64>>,
    pub selector: Output<LabelSelectorArgs>,
    pub template: Output<PodTemplateArgs>,
}

#[derive(Clone, Debug, PulumiArgs)]
pub struct LabelSelectorArgs {
    pub match_labels: Option<Output<BTreeMap<String, String>>>,
}

#[derive(Clone, Debug, PulumiArgs)]
pub struct PodTemplateArgs {
    pub metadata: Option<Output<ObjectMetaArgs>>,
    pub spec: Option<Output<PodSpecArgs>>,
}

#[derive(Clone, Debug, PulumiArgs)]
pub struct PodSpecArgs {
    pub containers: Output<Vec<ContainerArgs>>,
}

#[derive(Clone, Debug, PulumiArgs)]
pub struct ContainerArgs {
    pub name: Output<String>,
    pub image: Option<Output<String>>,
    pub ports: Option<Output<Vec<ContainerPortArgs>>>,
    pub env_from: Option<Output<Vec<EnvFromArgs>>>,
}

#[derive(Clone, Debug, PulumiArgs)]
pub struct ContainerPortArgs {
    pub container_port: Output<i64>,
}

#[derive(Clone, Debug, PulumiArgs)]
pub struct EnvFromArgs {
    pub config_map_ref: Option<Output<ConfigMapRefArgs>>,
}

#[derive(Clone, Debug, PulumiArgs)]
pub struct ConfigMapRefArgs {
    pub name: Option<Output<String>>,
}
