//! Where the application keeps things.

use pulumi_args::prelude::*;
use pulumi_args_cloud::azure_native::dbforpostgresql::{Database, FirewallRule, Server, ServerVersion, SkuTier};
use pulumi_args_cloud::azure_native::managedidentity::UserAssignedIdentity;
use pulumi_args_cloud::azure_native::storage::{BlobContainer, Kind, MinimumTlsVersion, StorageAccount};
use pulumi_args_cloud::azure_native::{keyvault, storage};

use crate::Stack;
use crate::access::{KEY_VAULT_SECRETS_USER, STORAGE_BLOB_DATA_CONTRIBUTOR};
use crate::network::Network;

const ADMINISTRATOR: &str = "shop";

pub fn storage(stack: &Stack, application: &UserAssignedIdentity) {
    let Stack { ctx, group, settings, .. } = stack;
    let kept = ctx.options().protect(settings.environment == "prod");

    let account = StorageAccount::new(&kept, "files", |a| {
        a.resource_group_name(&group.name)
            .kind(Kind::StorageV2)
            .sku_with(|s| s.name(storage::SkuName::StandardZrs))
            .minimum_tls_version(MinimumTlsVersion::Tls1_2)
            .allow_blob_public_access(false)
            .allow_shared_key_access(false)
    });
    let uploads =
        BlobContainer::new(&kept, "uploads", |a| a.resource_group_name(&group.name).account_name(&account.name));
    stack.grant("write-uploads", application, STORAGE_BLOB_DATA_CONTRIBUTOR, &uploads.id);
    ctx.export("uploads", interpolate!("{}{}", field!(account.primary_endpoints.blob), uploads.name));
}

/// A database that only the cluster can reach, and a vault that tells the application how to sign in to it.
pub fn database(stack: &Stack, network: &Network, application: &UserAssignedIdentity, password: &Output<String>) {
    let Stack { ctx, group, settings, account } = stack;
    let kept = ctx.options().protect(settings.environment == "prod");

    let server = Server::new(&kept, "database", |a| {
        a.resource_group_name(&group.name)
            .version(ServerVersion::V14)
            .sku_with(|s| s.name("Standard_D2ds_v4").tier(SkuTier::GeneralPurpose))
            .storage_with(|s| s.storage_size_gb(64))
            .administrator_login(ADMINISTRATOR)
            .administrator_login_password(password)
    });
    let database = Database::new(&kept, "shop", |a| a.resource_group_name(&group.name).server_name(&server.name));
    let address = network.outbound.ip_address.required();
    FirewallRule::new(ctx, "cluster", |a| {
        a.resource_group_name(&group.name).server_name(&server.name).start_ip_address(&address).end_ip_address(&address)
    });

    let vault = keyvault::Vault::new(ctx, "secrets", |a| {
        a.resource_group_name(&group.name).properties_with(|p| {
            p.tenant_id(&account.tenant_id)
                .enable_rbac_authorization(true)
                .sku_with(|s| s.family(keyvault::SkuFamily::A).name(keyvault::SkuName::Standard))
        })
    });
    stack.grant("read-secrets", application, KEY_VAULT_SECRETS_USER, &vault.id);

    // The password makes the whole document a secret.
    let connection = to_json(map! {
        "host" => &server.fully_qualified_domain_name,
        "database" => &database.name,
        "user" => ADMINISTRATOR,
        "password" => password,
    });
    keyvault::Secret::new(ctx, "database", |a| {
        a.resource_group_name(&group.name).vault_name(&vault.name).properties_with(|p| p.value(connection))
    });
    ctx.export("vault", &vault.name);
}
