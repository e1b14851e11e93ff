//! The choices that a `RegionInstanceGroupManager` offers.

use pulumi_args::PulumiEnum;

/// How a group spreads over its zones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PulumiEnum)]
pub enum DistributionPolicyTargetShape {
    /// Wherever there is capacity.
    #[pulumi(rename = "ANY")]
    Any,
    /// All in one zone, picked for its capacity.
    #[pulumi(rename = "ANY_SINGLE_ZONE")]
    AnySingleZone,
    /// As evenly as capacity allows.
    #[pulumi(rename = "BALANCED")]
    Balanced,
    /// The same number in each zone, give or take one.
    #[pulumi(rename = "EVEN")]
    Even,
}

/// What happens to an instance that fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PulumiEnum)]
pub enum InstanceGroupManagerInstanceLifecyclePolicyDefaultActionOnFailure {
    /// It is deleted, and the group shrinks.
    #[pulumi(rename = "DELETE")]
    Delete,
    /// It is left as it is.
    #[pulumi(rename = "DO_NOTHING")]
    DoNothing,
    /// It is made again.
    #[pulumi(rename = "REPAIR")]
    Repair,
}

/// Whether a repair also brings an instance up to date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PulumiEnum)]
pub enum InstanceGroupManagerInstanceLifecyclePolicyForceUpdateOnRepair {
    /// The update policy decides.
    #[pulumi(rename = "NO")]
    No,
    /// It always does.
    #[pulumi(rename = "YES")]
    Yes,
}

/// Who wakes stopped and suspended instances.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PulumiEnum)]
pub enum InstanceGroupManagerStandbyPolicyMode {
    /// You do.
    #[pulumi(rename = "MANUAL")]
    Manual,
    /// The group does, when it grows.
    #[pulumi(rename = "SCALE_OUT_POOL")]
    ScaleOutPool,
}

/// Whether instances are moved to keep zones even.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PulumiEnum)]
pub enum InstanceGroupManagerUpdatePolicyInstanceRedistributionType {
    /// They stay where they are.
    #[pulumi(rename = "NONE")]
    None,
    /// They are deleted in one zone and made in another.
    #[pulumi(rename = "PROACTIVE")]
    Proactive,
}

/// The least that an update does to an instance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PulumiEnum)]
pub enum InstanceGroupManagerUpdatePolicyMinimalAction {
    /// Nothing.
    #[pulumi(rename = "NONE")]
    None,
    /// It is changed while it runs.
    #[pulumi(rename = "REFRESH")]
    Refresh,
    /// It is deleted and made again.
    #[pulumi(rename = "REPLACE")]
    Replace,
    /// It is stopped and started.
    #[pulumi(rename = "RESTART")]
    Restart,
}

/// The most that an update may do to an instance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PulumiEnum)]
pub enum InstanceGroupManagerUpdatePolicyMostDisruptiveAllowedAction {
    /// Nothing.
    #[pulumi(rename = "NONE")]
    None,
    /// It is changed while it runs.
    #[pulumi(rename = "REFRESH")]
    Refresh,
    /// It is deleted and made again.
    #[pulumi(rename = "REPLACE")]
    Replace,
    /// It is stopped and started.
    #[pulumi(rename = "RESTART")]
    Restart,
}

/// How an instance is replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PulumiEnum)]
pub enum InstanceGroupManagerUpdatePolicyReplacementMethod {
    /// It is deleted first, and its successor has the same name.
    #[pulumi(rename = "RECREATE")]
    Recreate,
    /// Its successor has a new name, so the two can overlap.
    #[pulumi(rename = "SUBSTITUTE")]
    Substitute,
}

/// When instances get a new template.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PulumiEnum)]
pub enum InstanceGroupManagerUpdatePolicyType {
    /// When they are made anyway, or when you ask.
    #[pulumi(rename = "OPPORTUNISTIC")]
    Opportunistic,
    /// At once, in a rolling update.
    #[pulumi(rename = "PROACTIVE")]
    Proactive,
}

/// What a group does when a zone fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PulumiEnum)]
pub enum RegionInstanceGroupManagerFailoverAction {
    /// Nothing.
    #[pulumi(rename = "NO_FAILOVER")]
    NoFailover,
    /// The API's placeholder for no choice.
    #[pulumi(rename = "UNKNOWN")]
    Unknown,
}

/// How the API lists a group's instances.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PulumiEnum)]
pub enum RegionInstanceGroupManagerListManagedInstancesResults {
    /// All in one reply.
    #[pulumi(rename = "PAGELESS")]
    Pageless,
    /// A page at a time.
    #[pulumi(rename = "PAGINATED")]
    Paginated,
}
