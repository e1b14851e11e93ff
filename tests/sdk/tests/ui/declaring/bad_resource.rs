use pulumi_args::prelude::*;
use pulumi_args_tests::shapes::AuthArgs;

#[derive(Clone, PulumiResource)]
#[pulumi(token = "Bucket", version = "v1.2", args = AuthArgs)]
struct Bucket {
    #[pulumi(secret)]
    id: Output<String>,
    name: String,
}

#[derive(Clone, PulumiResource)]
struct Bare {
    urn: Urn,
}

#[derive(Clone, PulumiResource)]
#[pulumi(token = "my:index:Site", args = NoArgs, component)]
struct Site {
    urn: Urn,
}

fn main() {
    pulumi_args::run(async |ctx| {
        let bucket = Bucket::new(&ctx, "bucket", |a| a.user("me"));
        ctx.export("id", &bucket.id);
        Ok(())
    })
}
