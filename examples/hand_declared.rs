//! A resource that the program declares itself, with only the properties that it uses.
//!
//! `pulumi-language-rust check` compares such declarations with the provider's schema.

use std::collections::BTreeMap;

use pulumi_args::prelude::*;

#[derive(Clone, Copy, Debug, PulumiEnum)]
enum StorageClass {
    #[pulumi(rename = "STANDARD")]
    Standard,
    #[pulumi(rename = "COLDLINE")]
    Coldline,
}

#[derive(Clone, Debug, PulumiArgs)]
struct ActionArgs {
    r#type: Output<String>,
    storage_class: Option<Output<Either<String, StorageClass>>>,
}

#[derive(Clone, Debug, PulumiArgs)]
struct ConditionArgs {
    /// In days.
    age: Option<Output<i64>>,
}

#[derive(Clone, Debug, PulumiArgs)]
struct LifecycleRuleArgs {
    action: Output<ActionArgs>,
    condition: Output<ConditionArgs>,
}

#[derive(Clone, Debug, PulumiArgs)]
struct BucketArgs {
    /// No `Option`, so a program that leaves it out does not compile.
    location: Output<String>,
    /// Sent as `storageClass`. Takes a `StorageClass` or any text.
    storage_class: Option<Output<Either<String, StorageClass>>>,
    labels: Option<Output<BTreeMap<String, String>>>,
    lifecycle_rules: Option<Output<Vec<LifecycleRuleArgs>>>,
}

/// A Cloud Storage bucket. Its fields are the outputs.
#[derive(Clone, Debug, PulumiResource)]
#[pulumi(token = "gcp:storage/bucket:Bucket", version = "10.2.0", args = BucketArgs)]
struct Bucket {
    urn: Urn,
    url: Output<String>,
    // The provider's secret outputs are declared even if unused, since the state holds them all the same.
    #[pulumi(secret)]
    effective_labels: Output<BTreeMap<String, String>>,
    #[pulumi(secret)]
    pulumi_labels: Output<BTreeMap<String, String>>,
}

fn main() {
    pulumi_args::run(async |ctx| {
        let environment = ctx.config().get_or("environment", "dev")?;

        let bucket = Bucket::new(&ctx, "logs", |a| {
            a.location("EU")
                .storage_class(StorageClass::Standard)
                .labels([("environment", environment)])
                .lifecycle_rules_with(|r| {
                    r.condition_with(|c| c.age(90))
                        .action_with(|a| a.r#type("SetStorageClass").storage_class(StorageClass::Coldline))
                })
        });

        ctx.export("url", &bucket.url);
        Ok(())
    })
}
