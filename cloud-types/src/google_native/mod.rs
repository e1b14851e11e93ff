//! Google Cloud, through the `google-native` provider.

#[cfg(feature = "google-native")]
pub mod compute; // To enable it: cargo add pulumi-args-cloud -F google-native
