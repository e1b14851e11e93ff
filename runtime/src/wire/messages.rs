//! The engine's messages, with the fields that we use. `Encoded` fields hold property values.

use super::protobuf::{Encoded, EnumSet, messages};
use crate::value::text::Text;

messages! {
    Nothing {}

    /// One entry of a map of text.
    #[derive(Clone)]
    Pair { 1 key: Text, 2 value: Text }

    Urns { 1 urns: Vec<Text> }

    PropertyDependencies { 1 property: Text, 2 on: Urns }

    DeploymentInfo {
        1 project: Text, 2 stack: Text, 3 organization: Text, 4 config: Vec<Pair>, 5 secret_keys: Vec<Text>,
        6 dry_run: bool, 7 parallel: u64, 8 features: EnumSet,
    }

    /// Any message whose only field is text.
    OneText { 1 text: Text }

    Supported { 1 supported: bool }

    #[derive(Clone)]
    AliasSpec { 1 name: Text, 2 token: Text, 3 stack: Text, 4 project: Text, 5 parent: Text, 6 no_parent: bool }

    #[derive(Clone)]
    Alias { 1 urn: Text, 2 spec: Option<AliasSpec> }

    #[derive(Clone)]
    Timeouts { 1 create: Text, 2 update: Text, 3 delete: Text, 4 read: Text }

    #[derive(Clone)]
    Callback { 1 target: Text, 2 token: Text, 3 accepts_bytes: bool }

    #[derive(Clone)]
    HookNames {
        1 before_create: Vec<Text>, 2 after_create: Vec<Text>, 3 before_update: Vec<Text>, 4 after_update: Vec<Text>,
        5 before_delete: Vec<Text>, 6 after_delete: Vec<Text>, 7 on_error: Vec<Text>,
    }

    Register {
        1 token: Text, 2 name: Text, 3 parent: Text, 4 custom: bool, 5 inputs: Option<Encoded>, 6 protect: Option<bool>,
        7 dependencies: Vec<Text>, 8 provider: Text, 9 property_dependencies: Vec<PropertyDependencies>,
        10 delete_before_replace: bool, 11 version: Text, 12 ignore_changes: Vec<Text>, 13 accepts_secrets: bool,
        14 secret_outputs: Vec<Text>, 16 import_id: Text, 17 timeouts: Option<Timeouts>,
        18 delete_before_replace_set: bool, 19 accepts_partial_values: bool, 20 remote: bool,
        21 accepts_resources: bool, 22 providers: Vec<Pair>, 23 replace_on_changes: Vec<Text>, 24 download_url: Text,
        25 retain_on_delete: Option<bool>, 26 aliases: Vec<Alias>, 27 deleted_with: Text, 28 alias_specs: bool,
        31 transforms: Vec<Callback>, 32 accepts_result: bool, 33 package_ref: Text, 34 hooks: Option<HookNames>,
        37 hide_diffs: Vec<Text>, 38 replace_with: Vec<Text>, 39 replacement_trigger: Option<Encoded>,
        41 env_var_mappings: Vec<Pair>, 42 accepts_bytes: bool,
    }

    Registered {
        1 urn: Text, 2 id: Text, 3 outputs: Encoded, 6 property_dependencies: Vec<PropertyDependencies>, 7 failed: bool,
        8 unknown: bool,
    }

    RegisterOutputs { 1 urn: Text, 2 outputs: Option<Encoded> }

    Read {
        1 id: Text, 2 token: Text, 3 name: Text, 4 parent: Text, 5 state: Option<Encoded>, 6 dependencies: Vec<Text>,
        7 provider: Text, 8 version: Text, 9 accepts_secrets: bool, 10 secret_outputs: Vec<Text>,
        12 accepts_resources: bool, 13 download_url: Text, 16 package_ref: Text, 19 accepts_bytes: bool,
    }

    WasRead { 1 urn: Text, 2 outputs: Encoded, 3 failed: bool, 4 unknown: bool, 5 id: Text }

    Exists {
        1 token: Text, 2 id: Text, 3 parent: Text, 4 state: Option<Encoded>, 5 provider: Text, 6 version: Text,
        7 download_url: Text, 9 package_ref: Text,
    }

    Existence { 1 exists: bool, 2 unknown: bool }

    Invoke {
        1 token: Text, 2 args: Option<Encoded>, 3 provider: Text, 4 version: Text, 5 accepts_resources: bool,
        6 download_url: Text, 9 package_ref: Text, 12 accepts_bytes: bool, 13 depends_on: Vec<Text>, 15 parent: Text,
        16 accepts_output_values: bool,
    }

    /// A rejected argument is a `Pair` of its name and the reason.
    Invoked { 1 result: Encoded, 2 rejected: Vec<Pair>, 3 unknown: bool }

    Call {
        1 token: Text, 2 args: Option<Encoded>, 3 arg_dependencies: Vec<PropertyDependencies>, 4 provider: Text,
        5 version: Text, 13 download_url: Text, 17 package_ref: Text, 20 accepts_bytes: bool,
        21 accepts_output_values: bool,
    }

    Called { 1 result: Encoded, 2 property_dependencies: Vec<PropertyDependencies>, 3 rejected: Vec<Pair> }

    Parameterization { 1 name: Text, 2 version: Text, 3 value: Encoded }

    RegisterPackage {
        1 name: Text, 2 version: Text, 3 download_url: Text, 5 parameterization: Option<Parameterization>,
        6 extension: Option<Parameterization>,
    }

    Log { 1 severity: u64, 2 message: Text, 3 urn: Text }

    CallbackRequest { 1 token: Text, 2 request: Encoded }

    CallbackReply { 1 reply: Encoded }

    RegisterHook { 1 name: Text, 2 callback: Callback, 3 in_previews: bool, 4 ignore_errors: bool }

    /// An error hook's request differs from field 7 on.
    HookRequest {
        1 urn: Text, 2 id: Text, 3 name: Text, 4 token: Text, 5 new_inputs: Option<Encoded>,
        6 old_inputs: Option<Encoded>, 7 new_outputs: Option<Encoded>, 8 old_outputs: Option<Encoded>,
    }

    ErrorHookRequest { 7 old_outputs: Option<Encoded>, 8 operation: Text, 9 errors: Vec<Text> }

    HookReply { 1 error: Text, 2 retry: bool }

    TransformRequest { 1 token: Text, 2 name: Text, 3 custom: bool, 4 parent: Text, 5 inputs: Encoded, 6 options: Encoded }

    TransformInvokeRequest { 1 token: Text, 2 args: Encoded, 3 options: Encoded }

    /// The reply to either kind of transform.
    Transformed { 1 inputs: Option<Encoded>, 2 options: Option<Encoded> }

    TransformOptions {
        1 dependencies: Vec<Text>, 2 protect: Option<bool>, 3 ignore_changes: Vec<Text>, 4 replace_on_changes: Vec<Text>,
        5 version: Text, 6 aliases: Vec<Alias>, 7 provider: Text, 8 timeouts: Option<Timeouts>, 9 download_url: Text,
        10 retain_on_delete: Option<bool>, 11 deleted_with: Text, 12 delete_before_replace: Option<bool>,
        13 secret_outputs: Vec<Text>, 14 providers: Vec<Pair>, 16 hooks: Option<HookNames>, 17 import_id: Text,
        18 hide_diffs: Vec<Text>, 19 replace_with: Vec<Text>, 20 replacement_trigger: Option<Encoded>,
    }

    TransformInvokeOptions { 1 provider: Text, 2 download_url: Text, 3 version: Text }
}

/// The calls that a program can make, by their gRPC paths.
pub(crate) mod method {
    pub const DEPLOYMENT_INFO: &str = "/pulumirpc.ResourceMonitor/GetDeploymentInfo";
    pub const SUPPORTS_FEATURE: &str = "/pulumirpc.ResourceMonitor/SupportsFeature";
    pub const REGISTER: &str = "/pulumirpc.ResourceMonitor/RegisterResource";
    pub const REGISTER_OUTPUTS: &str = "/pulumirpc.ResourceMonitor/RegisterResourceOutputs";
    pub const READ: &str = "/pulumirpc.ResourceMonitor/ReadResource";
    pub const EXISTS: &str = "/pulumirpc.ResourceMonitor/ExistsResource";
    pub const INVOKE: &str = "/pulumirpc.ResourceMonitor/Invoke";
    pub const CALL: &str = "/pulumirpc.ResourceMonitor/Call";
    pub const REGISTER_PACKAGE: &str = "/pulumirpc.ResourceMonitor/RegisterPackage";
    pub const REGISTER_HOOK: &str = "/pulumirpc.ResourceMonitor/RegisterResourceHook";
    pub const REGISTER_ERROR_HOOK: &str = "/pulumirpc.ResourceMonitor/RegisterErrorHook";
    pub const TRANSFORM_RESOURCES: &str = "/pulumirpc.ResourceMonitor/RegisterStackTransform";
    pub const TRANSFORM_FUNCTIONS: &str = "/pulumirpc.ResourceMonitor/RegisterStackInvokeTransform";
    pub const SIGNAL: &str = "/pulumirpc.ResourceMonitor/SignalAndWaitForShutdown";
    pub const LOG: &str = "/pulumirpc.Engine/Log";
    pub const REQUIRE_VERSION: &str = "/pulumirpc.Engine/RequirePulumiVersion";
}
