//! Where the application keeps things.

use pulumi_args::prelude::*;
use pulumi_args_cloud::gcp::secretmanager::{self, SecretIamMember, SecretVersion};
use pulumi_args_cloud::gcp::serviceaccount::Account;
use pulumi_args_cloud::gcp::sql::{Database, DatabaseInstance, User};
use pulumi_args_cloud::gcp::storage::{Bucket, BucketIAMMember};

use crate::Stack;
use crate::network::Network;

pub fn storage(Stack { ctx, settings, .. }: &Stack, application: &Account) {
    let uploads = Bucket::new(&ctx.options().protect(settings.is_production()), "uploads", |a| {
        a.location(&settings.region).uniform_bucket_level_access(true).public_access_prevention("enforced")
    });
    BucketIAMMember::new(ctx, "write-uploads", |a| {
        a.bucket(&uploads.name).role("roles/storage.objectUser").member(&application.member)
    });
    ctx.export("uploads", &uploads.url);
}

/// A database with no public address, and a secret that tells the application how to sign in to it.
pub fn database(
    Stack { ctx, settings, .. }: &Stack,
    network: &Network,
    application: &Account,
    password: &Output<String>,
) {
    let kept = ctx.options().protect(settings.is_production());

    // No input comes from the peering, but the instance gets its address through it.
    let instance = DatabaseInstance::new(&kept.clone().depends_on(&network.peering), "database", |a| {
        a.region(&settings.region)
            .database_version("POSTGRES_16")
            .deletion_protection(settings.is_production())
            .settings_with(|s| {
                s.edition("ENTERPRISE")
                    .tier("db-custom-2-7680")
                    .backup_configuration_with(|b| b.enabled(true))
                    .ip_configuration_with(|i| i.ipv4_enabled(false).private_network(&network.vpc.id))
            })
    });
    let database = Database::new(&kept, "shop", |a| a.instance(&instance.name));
    let user = User::new(ctx, "shop", |a| a.instance(&instance.name).password(password));

    // The password makes the whole document a secret.
    let connection = to_json(map! {
        "host" => &instance.private_ip_address,
        "database" => &database.name,
        "user" => &user.name,
        "password" => password,
    });
    let secret = secretmanager::Secret::new(ctx, "database", |a| {
        a.secret_id("shop-database").replication_with(|r| r.auto_with(|auto| auto))
    });
    SecretVersion::new(ctx, "database", |a| a.secret(&secret.id).secret_data(connection));
    SecretIamMember::new(ctx, "read-secret", |a| {
        a.secret_id(&secret.id).role("roles/secretmanager.secretAccessor").member(&application.member)
    });
    ctx.export("databaseSecret", &secret.name);
}
