//! The beta API of Compute Engine.
//!
//! Its enums are strict: a setter takes a variant, and text is a compile error.

pub mod enums;
pub mod inputs;
pub mod outputs;

use pulumi_args::{Output, PulumiArgs, PulumiResource, Urn};

pub use self::enums::*;
pub use self::inputs::*;
pub use self::outputs::*;

/// Keeps a group of like virtual machines running across the zones of one region.
#[derive(Clone, Debug, PulumiResource)]
#[pulumi(token = "google-native:compute/beta:RegionInstanceGroupManager")]
#[pulumi(version = "0.32.0", args = RegionInstanceGroupManagerArgs)]
pub struct RegionInstanceGroupManager {
    /// Its identity in the stack.
    pub urn: Urn,
    /// The id that the provider gave it.
    pub id: Output<String>,
    /// What every instance gets on top of its template.
    pub all_instances_config: Output<InstanceGroupManagerAllInstancesConfigResponse>,
    /// When an instance counts as broken and is made again. A group takes one policy at most.
    pub auto_healing_policies: Output<Vec<InstanceGroupManagerAutoHealingPolicyResponse>>,
    /// What the instances' names start with. Each gets a random ending.
    pub base_instance_name: Output<String>,
    /// When it was made, in RFC 3339.
    pub creation_timestamp: Output<String>,
    /// How many instances are in the middle of each action.
    pub current_actions: Output<InstanceGroupManagerActionsSummaryResponse>,
    /// What it is for.
    pub description: Output<String>,
    /// Which zones it uses, and how it spreads over them.
    pub distribution_policy: Output<DistributionPolicyResponse>,
    /// What it does when a zone fails.
    pub failover_action: Output<String>,
    /// A hash of its settings, which guards against concurrent changes.
    pub fingerprint: Output<String>,
    /// The machine types that it may use in place of the template's.
    pub instance_flexibility_policy: Output<InstanceGroupManagerInstanceFlexibilityPolicyResponse>,
    /// The URL of the instance group that it manages, which a backend service takes.
    pub instance_group: Output<String>,
    /// How it repairs instances.
    pub instance_lifecycle_policy: Output<InstanceGroupManagerInstanceLifecyclePolicyResponse>,
    /// The URL of the template for new instances. `versions` overrides it.
    pub instance_template: Output<String>,
    /// Its type in the Compute API.
    pub kind: Output<String>,
    /// Whether the API lists its instances in pages.
    pub list_managed_instances_results: Output<String>,
    /// Its name in the project.
    pub name: Output<String>,
    /// Names for the ports that the instances serve, which load balancers refer to.
    pub named_ports: Output<Vec<NamedPortResponse>>,
    /// Its project. A change replaces the group.
    #[pulumi(replace_on_changes)]
    pub project: Output<String>,
    /// Its region. A change replaces the group.
    #[pulumi(replace_on_changes)]
    pub region: Output<String>,
    /// A UUID by which the API recognizes a repeated request.
    pub request_id: Output<Option<String>>,
    /// Its URL.
    pub self_link: Output<String>,
    /// The account that the manager acts as. The instances run as the one in their template.
    pub service_account: Output<String>,
    /// How it uses stopped and suspended instances.
    pub standby_policy: Output<InstanceGroupManagerStandbyPolicyResponse>,
    /// What an instance keeps when it is made again.
    pub stateful_policy: Output<StatefulPolicyResponse>,
    /// Whether it has reached the state that was asked for.
    pub status: Output<InstanceGroupManagerStatusResponse>,
    /// The URLs of the target pools that new instances join.
    pub target_pools: Output<Vec<String>>,
    /// How many instances should be running.
    pub target_size: Output<i64>,
    /// How many instances should be kept stopped.
    pub target_stopped_size: Output<i64>,
    /// How many instances should be kept suspended.
    pub target_suspended_size: Output<i64>,
    /// How a new template is rolled out.
    pub update_policy: Output<InstanceGroupManagerUpdatePolicyResponse>,
    /// The templates that it runs side by side, as for a canary. Exactly one has no `target_size`.
    pub versions: Output<Vec<InstanceGroupManagerVersionResponse>>,
    /// Its zone, which a regional group does not have.
    pub zone: Output<String>,
}

/// The inputs of a [`RegionInstanceGroupManager`].
#[derive(Clone, Debug, PulumiArgs)]
pub struct RegionInstanceGroupManagerArgs {
    /// What every instance gets on top of its template.
    pub all_instances_config: Option<Output<InstanceGroupManagerAllInstancesConfigArgs>>,
    /// When an instance counts as broken and is made again. A group takes one policy at most.
    pub auto_healing_policies: Option<Output<Vec<InstanceGroupManagerAutoHealingPolicyArgs>>>,
    /// What the instances' names start with. Each gets a random ending.
    pub base_instance_name: Option<Output<String>>,
    /// What it is for.
    pub description: Option<Output<String>>,
    /// Which zones it uses, and how it spreads over them.
    pub distribution_policy: Option<Output<DistributionPolicyArgs>>,
    /// What it does when a zone fails.
    pub failover_action: Option<Output<RegionInstanceGroupManagerFailoverAction>>,
    /// The machine types that it may use in place of the template's.
    pub instance_flexibility_policy: Option<Output<InstanceGroupManagerInstanceFlexibilityPolicyArgs>>,
    /// How it repairs instances.
    pub instance_lifecycle_policy: Option<Output<InstanceGroupManagerInstanceLifecyclePolicyArgs>>,
    /// The URL of the template for new instances. `versions` overrides it.
    pub instance_template: Option<Output<String>>,
    /// Whether the API lists its instances in pages.
    pub list_managed_instances_results: Option<Output<RegionInstanceGroupManagerListManagedInstancesResults>>,
    /// Its name in the project. If unset, the provider makes one from the resource's name.
    pub name: Option<Output<String>>,
    /// Names for the ports that the instances serve, which load balancers refer to.
    pub named_ports: Option<Output<Vec<NamedPortArgs>>>,
    /// Its project, if not the provider's. A change replaces the group.
    pub project: Option<Output<String>>,
    /// Its region. A change replaces the group.
    pub region: Output<String>,
    /// A UUID by which the API recognizes a repeated request.
    pub request_id: Option<Output<String>>,
    /// The account that the manager acts as. The instances run as the one in their template.
    pub service_account: Option<Output<String>>,
    /// How it uses stopped and suspended instances.
    pub standby_policy: Option<Output<InstanceGroupManagerStandbyPolicyArgs>>,
    /// What an instance keeps when it is made again.
    pub stateful_policy: Option<Output<StatefulPolicyArgs>>,
    /// The URLs of the target pools that new instances join.
    pub target_pools: Option<Output<Vec<String>>>,
    /// How many instances should be running.
    pub target_size: Option<Output<i64>>,
    /// How many instances should be kept stopped.
    pub target_stopped_size: Option<Output<i64>>,
    /// How many instances should be kept suspended.
    pub target_suspended_size: Option<Output<i64>>,
    /// How a new template is rolled out.
    pub update_policy: Option<Output<InstanceGroupManagerUpdatePolicyArgs>>,
    /// The templates that it runs side by side, as for a canary. Exactly one has no `target_size`.
    pub versions: Option<Output<Vec<InstanceGroupManagerVersionArgs>>>,
}
