//! Google Cloud, through the `google-native` provider.

#[cfg(feature = "google-native")]
pub mod compute; // To enable it, add this feature to pulumi-args-cloud in Cargo.toml
