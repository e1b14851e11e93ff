//! Azure and Google Cloud resources for [`pulumi_args`].
//!
//! ```
//! # #[cfg(feature = "azure-native")] {
//! use pulumi_args_cloud::azure_native::containerservice::{LoadBalancer, Operator};
//! use pulumi_args_cloud::azure_native::resources::ResourceGroup;
//!
//! pulumi_args::run(async |ctx| {
//!     let group = ResourceGroup::new(&ctx, "group", |a| a.location("westeurope"));
//!     let lb = LoadBalancer::new(&ctx, "lb", |a| {
//!         a.name("kubernetes")
//!             .primary_agent_pool_name("agentpool1")
//!             .resource_group_name(&group.name)
//!             .resource_name("clustername1")
//!             .node_selector_with(|s| s.match_expressions_with(|e| e.key("zone").operator(Operator::Exists)))
//!     });
//!     ctx.export("state", &lb.provisioning_state);
//!     Ok(())
//! });
//! # }
//! ```
//!
//! A resource, its args and its enums all come from their service's module. The crate holds only declarations, such as
//! you can write for any resource that is missing here. `azure_native::resources` is a short one to copy.
//!
//! # Features
//!
//! Nothing is on by default, so a program compiles only the services that it names.
//!
//! | Feature | Gives |
//! | --- | --- |
//! | `azure-native` | `resources`, `machinelearningcompute`, and `LoadBalancer` in `containerservice` |
//! | `azure-native-containerservice` | That, and AKS clusters, node pools and credentials |
//! | `azure-native-SERVICE` | One of `authorization`, `containerregistry`, `dbforpostgresql`, `keyvault`, `managedidentity`, `network`, `storage` |
//! | `gcp` | `container`: GKE clusters and node pools |
//! | `gcp-SERVICE` | One of `artifactregistry`, `compute`, `organizations`, `projects`, `secretmanager`, `serviceaccount`, `servicenetworking`, `sql`, `storage` |
//! | `google-native` | `RegionInstanceGroupManager` in `compute::beta` |
//! | `azure-native-provider`, `gcp-provider` | `Provider`, for resources that need settings other than the stack's |
//! | `azure-native-full`, `gcp-full`, `full` | All of one provider, or everything |
//!
//! A service has the resources that an AKS or GKE stack needs. For the rest, `pulumi package add` generates the
//! provider's whole SDK, with the same names.

pub mod azure_native;
pub mod gcp;
pub mod google_native;
