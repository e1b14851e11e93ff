use pulumi_args::prelude::*;
use pulumi_args_tests::shapes::AuthArgs;

#[derive(Clone, PulumiArgs)]
struct Args {
    #[pulumi(secret)]
    password: String,
    #[pulumi(default = "two")]
    count: Option<Output<i64>>,
    #[pulumi(plain)]
    region: Output<String>,
    #[pulumi(env("TOKEN"))]
    token: Output<String>,
    inside_out: Output<Option<String>>,
    ratio: f32,
    borrowed: &'static str,
    by_number: std::collections::BTreeMap<i64, String>,
    auth: Option<Output<AuthArgs>>,
}

fn main() {
    let args = Args::builder().password("p").auth_with(|auth| auth.user("me")).build();
    let _ = to_json(args);
}
