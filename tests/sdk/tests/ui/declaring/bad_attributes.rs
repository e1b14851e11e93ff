use pulumi_args::prelude::*;

#[derive(Clone, PulumiArgs)]
#[pulumi(secret)]
struct Args {
    #[pulumi("secret")]
    quoted: Output<String>,
    #[pulumi(secert)]
    misspelt: Output<String>,
    #[pulumi(rename = 3)]
    numbered: Output<String>,
    #[pulumi(secret = true, token = "a:b:c")]
    valued: Output<String>,
    #[pulumi]
    bare: Output<String>,
    #[pulumi(rename = "a", rename = "b")]
    twice: Output<String>,
}

fn main() {
    let args = Args::builder().quoted("").misspelt("").numbered("").valued("").bare("").twice("").build();
    let _: Output<String> = args.quoted;
}
