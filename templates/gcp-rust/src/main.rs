use pulumi_args_cloud::gcp::storage::Bucket;

fn main() {
    pulumi_args::run(async |ctx| {
        let bucket = Bucket::new(&ctx, "bucket", |a| a.location("EU").uniform_bucket_level_access(true));
        ctx.export("bucketUrl", &bucket.url);
        Ok(())
    })
}
