use pulumi_args::prelude::*;

#[derive(Clone, Debug, PulumiArgs)]
struct CustomArgs {
    a_number: Output<i64>,
    a_string: Output<String>,
    a_json: Output<String>,
}

#[derive(Clone, Debug, PulumiResource)]
#[pulumi(token = "my:custom:Component", args = CustomArgs, component)]
struct Custom {
    urn: Urn,
}

impl Component for Custom {
    fn construct(ctx: &Context, _name: &str, _args: CustomArgs) -> pulumi_args::Result<Self> {
        Ok(Self { urn: ctx.urn() })
    }
}

fn main() {
    pulumi_args::run(async |ctx| {
        Custom::new(&ctx, "myComponent", |a| {
            a.a_number(42).a_string("hello").a_json(to_json(map! { "key" => "value" }))
        });
        Ok(())
    })
}
