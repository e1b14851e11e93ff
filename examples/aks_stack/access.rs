//! Identities, and what they may do.

use pulumi_args::prelude::*;
use pulumi_args_cloud::azure_native::authorization::{PrincipalType, RoleAssignment};
use pulumi_args_cloud::azure_native::managedidentity::UserAssignedIdentity;

use crate::Stack;

// Azure's built-in roles have the same ids in every subscription.
pub const ACR_PULL: &str = "7f951dda-4ed3-4680-a7ca-43fe172d538d";
pub const KEY_VAULT_SECRETS_USER: &str = "4633458b-17de-408a-b874-0445c86b69e6";
pub const MANAGED_IDENTITY_OPERATOR: &str = "f1a07417-d97a-45cb-824c-7a7467783830";
pub const NETWORK_CONTRIBUTOR: &str = "4d97b98b-1d4f-4787-a291-c67834d212e7";
pub const STORAGE_BLOB_DATA_CONTRIBUTOR: &str = "ba92f5b4-2d11-453d-a403-e96b0029c9fe";

impl Stack {
    pub fn identity(&self, name: &str) -> UserAssignedIdentity {
        UserAssignedIdentity::new(&self.ctx, name, |a| a.resource_group_name(&self.group.name))
    }

    /// Gives `who` a role over the resource whose id is `scope`.
    pub fn grant(&self, name: &str, who: &UserAssignedIdentity, role: &str, scope: &Output<String>) -> RoleAssignment {
        let subscription = &self.account.subscription_id;
        RoleAssignment::new(&self.ctx, name, |a| {
            a.principal_id(&who.principal_id)
                .principal_type(PrincipalType::ServicePrincipal)
                .scope(scope)
                .role_definition_id(interpolate!(
                    "/subscriptions/{subscription}/providers/Microsoft.Authorization/roleDefinitions/{role}"
                ))
        })
    }
}
