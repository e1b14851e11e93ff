//! The objects inside the outputs of a `RegionInstanceGroupManager`.

use std::collections::BTreeMap;

use pulumi_args::PulumiObject;

/// Where a group puts its instances.
#[derive(Clone, Debug, PulumiObject)]
pub struct DistributionPolicyResponse {
    /// How it spreads over the zones.
    pub target_shape: String,
    /// The zones that it may use.
    pub zones: Vec<DistributionPolicyZoneConfigurationResponse>,
}

/// A zone that a group may use.
#[derive(Clone, Debug, PulumiObject)]
pub struct DistributionPolicyZoneConfigurationResponse {
    /// Its URL, such as `zones/europe-west1-b`.
    pub zone: String,
}

/// A number of instances.
#[derive(Clone, Debug, PulumiObject)]
pub struct FixedOrPercentResponse {
    /// The count that it comes to.
    pub calculated: i64,
    /// As a count.
    pub fixed: i64,
    /// As a share of the group, from 0 to 100.
    pub percent: i64,
}

/// How many of a group's instances are in the middle of each action.
#[derive(Clone, Debug, PulumiObject)]
pub struct InstanceGroupManagerActionsSummaryResponse {
    /// Leaving the group, without being deleted.
    pub abandoning: i64,
    /// Being made, with retries.
    pub creating: i64,
    /// Being made, with one attempt.
    pub creating_without_retries: i64,
    /// Being deleted.
    pub deleting: i64,
    /// Running, with nothing to do.
    pub none: i64,
    /// Being deleted and made again.
    pub recreating: i64,
    /// Being changed while they run.
    pub refreshing: i64,
    /// Being stopped and started.
    pub restarting: i64,
    /// Waking from suspension.
    pub resuming: i64,
    /// Being started.
    pub starting: i64,
    /// Being stopped.
    pub stopping: i64,
    /// Being suspended.
    pub suspending: i64,
    /// Waiting to pass their checks.
    pub verifying: i64,
}

/// What every instance gets on top of its template.
#[derive(Clone, Debug, PulumiObject)]
pub struct InstanceGroupManagerAllInstancesConfigResponse {
    /// The labels and metadata.
    pub properties: InstancePropertiesPatchResponse,
}

/// When an instance counts as broken.
#[derive(Clone, Debug, PulumiObject)]
pub struct InstanceGroupManagerAutoHealingPolicyResponse {
    /// The URL of the health check that decides.
    pub health_check: String,
    /// How long a new instance may fail the check while it starts.
    pub initial_delay_sec: i64,
}

/// The machine types that a group may choose from.
#[derive(Clone, Debug, PulumiObject)]
pub struct InstanceGroupManagerInstanceFlexibilityPolicyResponse {
    /// The choices, by name.
    pub instance_selection_lists: BTreeMap<String, String>,
}

/// How a group repairs instances.
#[derive(Clone, Debug, PulumiObject)]
pub struct InstanceGroupManagerInstanceLifecyclePolicyResponse {
    /// What happens to one that fails.
    pub default_action_on_failure: String,
    /// Whether a repair also brings it up to date.
    pub force_update_on_repair: String,
}

/// How a group uses stopped and suspended instances.
#[derive(Clone, Debug, PulumiObject)]
pub struct InstanceGroupManagerStandbyPolicyResponse {
    /// How long a new instance runs before it is put on standby.
    pub initial_delay_sec: i64,
    /// Who wakes them.
    pub mode: String,
}

/// How far a group's `all_instances_config` has spread.
#[derive(Clone, Debug, PulumiObject)]
pub struct InstanceGroupManagerStatusAllInstancesConfigResponse {
    /// The time of its latest change, in RFC 3339.
    pub current_revision: String,
    /// Whether every instance has it.
    pub effective: bool,
}

/// Whether a group has reached the state that was asked for.
#[derive(Clone, Debug, PulumiObject)]
pub struct InstanceGroupManagerStatusResponse {
    /// How far its `all_instances_config` has spread.
    pub all_instances_config: InstanceGroupManagerStatusAllInstancesConfigResponse,
    /// The URL of the autoscaler that resizes it, if one does.
    pub autoscaler: String,
    /// Whether no instance is changing or about to.
    pub is_stable: bool,
    /// Whether it keeps state for its instances.
    pub stateful: InstanceGroupManagerStatusStatefulResponse,
    /// Whether its `versions` are rolled out.
    pub version_target: InstanceGroupManagerStatusVersionTargetResponse,
}

/// How far the settings of single instances have been applied.
#[derive(Clone, Debug, PulumiObject)]
pub struct InstanceGroupManagerStatusStatefulPerInstanceConfigsResponse {
    /// Whether all of them have.
    pub all_effective: bool,
}

/// Whether a group keeps state for its instances.
#[derive(Clone, Debug, PulumiObject)]
pub struct InstanceGroupManagerStatusStatefulResponse {
    /// Whether it is set up to keep any.
    pub has_stateful_config: bool,
    /// The older name of `has_stateful_config`.
    #[deprecated = "use `has_stateful_config`"]
    pub is_stateful: bool,
    /// How far the settings of single instances have been applied.
    pub per_instance_configs: InstanceGroupManagerStatusStatefulPerInstanceConfigsResponse,
}

/// Whether a group's `versions` are rolled out.
#[derive(Clone, Debug, PulumiObject)]
pub struct InstanceGroupManagerStatusVersionTargetResponse {
    /// Whether every instance runs the template that it should.
    pub is_reached: bool,
}

/// How a new template is rolled out.
#[derive(Clone, Debug, PulumiObject)]
pub struct InstanceGroupManagerUpdatePolicyResponse {
    /// Whether instances are moved to keep zones even.
    pub instance_redistribution_type: String,
    /// How far the group may grow past its size meanwhile.
    pub max_surge: FixedOrPercentResponse,
    /// How many instances may be down at once.
    pub max_unavailable: FixedOrPercentResponse,
    /// How long a new instance must be up before it counts.
    pub min_ready_sec: i64,
    /// The least that is done to each instance.
    pub minimal_action: String,
    /// The most that may be done to one. An update that needs more is not applied.
    pub most_disruptive_allowed_action: String,
    /// How an instance is replaced.
    pub replacement_method: String,
    /// When instances get the new template.
    pub r#type: String,
}

/// One template, and how much of a group runs it.
#[derive(Clone, Debug, PulumiObject)]
pub struct InstanceGroupManagerVersionResponse {
    /// The template's URL.
    pub instance_template: String,
    /// A name that is unique in the group.
    pub name: String,
    /// How many instances run it. The version without a size gets the rest.
    pub target_size: FixedOrPercentResponse,
}

/// Entries that are added to those of a template, or replace them.
#[derive(Clone, Debug, PulumiObject)]
pub struct InstancePropertiesPatchResponse {
    /// The labels.
    pub labels: BTreeMap<String, String>,
    /// The metadata, such as `startup-script`.
    pub metadata: BTreeMap<String, String>,
}

/// A name for a port.
#[derive(Clone, Debug, PulumiObject)]
pub struct NamedPortResponse {
    /// The name, such as `http`.
    pub name: String,
    /// The port's number.
    pub port: i64,
}

/// The disks and addresses that outlive an instance.
#[derive(Clone, Debug, PulumiObject)]
pub struct StatefulPolicyPreservedStateResponse {
    /// The disks, by device name.
    pub disks: BTreeMap<String, String>,
    /// The public addresses, by network interface.
    #[pulumi(rename = "externalIPs")]
    pub external_ips: BTreeMap<String, String>,
    /// The private addresses, by network interface.
    #[pulumi(rename = "internalIPs")]
    pub internal_ips: BTreeMap<String, String>,
}

/// What instances keep when they are made again.
#[derive(Clone, Debug, PulumiObject)]
pub struct StatefulPolicyResponse {
    /// The disks and addresses.
    pub preserved_state: StatefulPolicyPreservedStateResponse,
}
