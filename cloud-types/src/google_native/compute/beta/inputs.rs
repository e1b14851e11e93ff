//! The objects inside the inputs of a `RegionInstanceGroupManager`.

use std::collections::BTreeMap;

use pulumi_args::{Output, PulumiArgs};

use super::enums::*;

/// Where a group puts its instances.
#[derive(Clone, Debug, PulumiArgs)]
pub struct DistributionPolicyArgs {
    /// How it spreads over the zones.
    pub target_shape: Option<Output<DistributionPolicyTargetShape>>,
    /// The zones that it may use.
    pub zones: Option<Output<Vec<DistributionPolicyZoneConfigurationArgs>>>,
}

/// A zone that a group may use.
#[derive(Clone, Debug, PulumiArgs)]
pub struct DistributionPolicyZoneConfigurationArgs {
    /// Its URL, such as `zones/europe-west1-b`.
    pub zone: Option<Output<String>>,
}

/// A number of instances. Set one of the two.
#[derive(Clone, Debug, PulumiArgs)]
pub struct FixedOrPercentArgs {
    /// As a count.
    pub fixed: Option<Output<i64>>,
    /// As a share of the group, from 0 to 100.
    pub percent: Option<Output<i64>>,
}

/// What every instance gets on top of its template.
#[derive(Clone, Debug, PulumiArgs)]
pub struct InstanceGroupManagerAllInstancesConfigArgs {
    /// The labels and metadata.
    pub properties: Option<Output<InstancePropertiesPatchArgs>>,
}

/// When an instance counts as broken.
#[derive(Clone, Debug, PulumiArgs)]
pub struct InstanceGroupManagerAutoHealingPolicyArgs {
    /// The URL of the health check that decides.
    pub health_check: Option<Output<String>>,
    /// How long a new instance may fail the check while it starts.
    pub initial_delay_sec: Option<Output<i64>>,
}

/// The machine types that a group may choose from.
#[derive(Clone, Debug, PulumiArgs)]
pub struct InstanceGroupManagerInstanceFlexibilityPolicyArgs {
    /// The choices, by name.
    pub instance_selection_lists: Option<Output<BTreeMap<String, String>>>,
}

/// How a group repairs instances.
#[derive(Clone, Debug, PulumiArgs)]
pub struct InstanceGroupManagerInstanceLifecyclePolicyArgs {
    /// What happens to one that fails.
    pub default_action_on_failure: Option<Output<InstanceGroupManagerInstanceLifecyclePolicyDefaultActionOnFailure>>,
    /// Whether a repair also brings it up to date.
    pub force_update_on_repair: Option<Output<InstanceGroupManagerInstanceLifecyclePolicyForceUpdateOnRepair>>,
}

/// How a group uses stopped and suspended instances.
#[derive(Clone, Debug, PulumiArgs)]
pub struct InstanceGroupManagerStandbyPolicyArgs {
    /// How long a new instance runs before it is put on standby.
    pub initial_delay_sec: Option<Output<i64>>,
    /// Who wakes them.
    pub mode: Option<Output<InstanceGroupManagerStandbyPolicyMode>>,
}

/// How a new template is rolled out.
#[derive(Clone, Debug, PulumiArgs)]
pub struct InstanceGroupManagerUpdatePolicyArgs {
    /// Whether instances are moved to keep zones even.
    pub instance_redistribution_type: Option<Output<InstanceGroupManagerUpdatePolicyInstanceRedistributionType>>,
    /// How far the group may grow past its size meanwhile.
    pub max_surge: Option<Output<FixedOrPercentArgs>>,
    /// How many instances may be down at once.
    pub max_unavailable: Option<Output<FixedOrPercentArgs>>,
    /// How long a new instance must be up before it counts.
    pub min_ready_sec: Option<Output<i64>>,
    /// The least that is done to each instance.
    pub minimal_action: Option<Output<InstanceGroupManagerUpdatePolicyMinimalAction>>,
    /// The most that may be done to one. An update that needs more is not applied.
    pub most_disruptive_allowed_action: Option<Output<InstanceGroupManagerUpdatePolicyMostDisruptiveAllowedAction>>,
    /// How an instance is replaced.
    pub replacement_method: Option<Output<InstanceGroupManagerUpdatePolicyReplacementMethod>>,
    /// When instances get the new template.
    pub r#type: Option<Output<InstanceGroupManagerUpdatePolicyType>>,
}

/// One template, and how much of a group runs it.
#[derive(Clone, Debug, PulumiArgs)]
pub struct InstanceGroupManagerVersionArgs {
    /// The template's URL.
    pub instance_template: Option<Output<String>>,
    /// A name that is unique in the group.
    pub name: Option<Output<String>>,
    /// How many instances run it. The version without a size gets the rest.
    pub target_size: Option<Output<FixedOrPercentArgs>>,
}

/// Entries that are added to those of a template, or replace them.
#[derive(Clone, Debug, PulumiArgs)]
pub struct InstancePropertiesPatchArgs {
    /// The labels.
    pub labels: Option<Output<BTreeMap<String, String>>>,
    /// The metadata, such as `startup-script`.
    pub metadata: Option<Output<BTreeMap<String, String>>>,
}

/// A name for a port.
#[derive(Clone, Debug, PulumiArgs)]
pub struct NamedPortArgs {
    /// The name, such as `http`.
    pub name: Option<Output<String>>,
    /// The port's number.
    pub port: Option<Output<i64>>,
}

/// What instances keep when they are made again.
#[derive(Clone, Debug, PulumiArgs)]
pub struct StatefulPolicyArgs {
    /// The disks and addresses.
    pub preserved_state: Option<Output<StatefulPolicyPreservedStateArgs>>,
}

/// The disks and addresses that outlive an instance.
#[derive(Clone, Debug, PulumiArgs)]
pub struct StatefulPolicyPreservedStateArgs {
    /// The disks, by device name.
    pub disks: Option<Output<BTreeMap<String, String>>>,
    /// The public addresses, by network interface.
    #[pulumi(rename = "externalIPs")]
    pub external_ips: Option<Output<BTreeMap<String, String>>>,
    /// The private addresses, by network interface.
    #[pulumi(rename = "internalIPs")]
    pub internal_ips: Option<Output<BTreeMap<String, String>>>,
}
