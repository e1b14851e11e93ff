//! Google Cloud, through the `gcp` provider.

#[cfg(feature = "gcp-artifactregistry")]
pub mod artifactregistry; // To enable it, add this feature to pulumi-args-cloud in Cargo.toml
#[cfg(feature = "gcp-compute")]
pub mod compute; // To enable it, add this feature to pulumi-args-cloud in Cargo.toml
#[cfg(feature = "gcp")]
pub mod container; // To enable it, add this feature to pulumi-args-cloud in Cargo.toml
#[cfg(feature = "gcp-organizations")]
pub mod organizations; // To enable it, add this feature to pulumi-args-cloud in Cargo.toml
#[cfg(feature = "gcp-projects")]
pub mod projects; // To enable it, add this feature to pulumi-args-cloud in Cargo.toml
#[cfg(feature = "gcp-provider")]
mod provider;
#[cfg(feature = "gcp-secretmanager")]
pub mod secretmanager; // To enable it, add this feature to pulumi-args-cloud in Cargo.toml
#[cfg(feature = "gcp-serviceaccount")]
pub mod serviceaccount; // To enable it, add this feature to pulumi-args-cloud in Cargo.toml
#[cfg(feature = "gcp-servicenetworking")]
pub mod servicenetworking; // To enable it, add this feature to pulumi-args-cloud in Cargo.toml
#[cfg(feature = "gcp-sql")]
pub mod sql; // To enable it, add this feature to pulumi-args-cloud in Cargo.toml
#[cfg(feature = "gcp-storage")]
pub mod storage; // To enable it, add this feature to pulumi-args-cloud in Cargo.toml

#[cfg(feature = "gcp-provider")]
pub use self::provider::*;
