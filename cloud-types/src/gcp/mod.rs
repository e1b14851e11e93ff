//! Google Cloud, through the `gcp` provider.

#[cfg(feature = "gcp-artifactregistry")]
pub mod artifactregistry; // To enable it: cargo add pulumi-args-cloud -F gcp-artifactregistry
#[cfg(feature = "gcp-compute")]
pub mod compute; // To enable it: cargo add pulumi-args-cloud -F gcp-compute
#[cfg(feature = "gcp")]
pub mod container; // To enable it: cargo add pulumi-args-cloud -F gcp
#[cfg(feature = "gcp-organizations")]
pub mod organizations; // To enable it: cargo add pulumi-args-cloud -F gcp-organizations
#[cfg(feature = "gcp-projects")]
pub mod projects; // To enable it: cargo add pulumi-args-cloud -F gcp-projects
#[cfg(feature = "gcp-provider")]
mod provider;
#[cfg(feature = "gcp-secretmanager")]
pub mod secretmanager; // To enable it: cargo add pulumi-args-cloud -F gcp-secretmanager
#[cfg(feature = "gcp-serviceaccount")]
pub mod serviceaccount; // To enable it: cargo add pulumi-args-cloud -F gcp-serviceaccount
#[cfg(feature = "gcp-servicenetworking")]
pub mod servicenetworking; // To enable it: cargo add pulumi-args-cloud -F gcp-servicenetworking
#[cfg(feature = "gcp-sql")]
pub mod sql; // To enable it: cargo add pulumi-args-cloud -F gcp-sql
#[cfg(feature = "gcp-storage")]
pub mod storage; // To enable it: cargo add pulumi-args-cloud -F gcp-storage

#[cfg(feature = "gcp-provider")]
pub use self::provider::*;
