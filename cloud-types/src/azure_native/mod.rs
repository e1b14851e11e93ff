//! Azure, through the `azure-native` provider.

#[cfg(feature = "azure-native-authorization")]
pub mod authorization; // To enable it, add this feature to pulumi-args-cloud in Cargo.toml
#[cfg(feature = "azure-native-containerregistry")]
pub mod containerregistry; // To enable it, add this feature to pulumi-args-cloud in Cargo.toml
#[cfg(feature = "azure-native")]
pub mod containerservice; // To enable it, add this feature to pulumi-args-cloud in Cargo.toml
#[cfg(feature = "azure-native-dbforpostgresql")]
pub mod dbforpostgresql; // To enable it, add this feature to pulumi-args-cloud in Cargo.toml
#[cfg(feature = "azure-native-keyvault")]
pub mod keyvault; // To enable it, add this feature to pulumi-args-cloud in Cargo.toml
#[cfg(feature = "azure-native")]
pub mod machinelearningcompute; // To enable it, add this feature to pulumi-args-cloud in Cargo.toml
#[cfg(feature = "azure-native-managedidentity")]
pub mod managedidentity; // To enable it, add this feature to pulumi-args-cloud in Cargo.toml
#[cfg(feature = "azure-native-network")]
pub mod network; // To enable it, add this feature to pulumi-args-cloud in Cargo.toml
#[cfg(feature = "azure-native-provider")]
mod provider;
#[cfg(feature = "azure-native")]
pub mod resources; // To enable it, add this feature to pulumi-args-cloud in Cargo.toml
#[cfg(feature = "azure-native-storage")]
pub mod storage; // To enable it, add this feature to pulumi-args-cloud in Cargo.toml

#[cfg(feature = "azure-native-provider")]
pub use self::provider::*;

/// The release of the provider that the hand-written shapes follow.
#[cfg(feature = "azure-native")]
const VERSION: &str = "2.73.0";
