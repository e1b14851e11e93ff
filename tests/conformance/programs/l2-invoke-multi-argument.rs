use pulumi_multi_argument_invoke::MultiArgumentInvoke;

fn main() {
    pulumi_args::run(async |ctx| {
        ctx.export("both", MultiArgumentInvoke::invoke(&ctx, |a| a.first("hello").second("world")).result);
        ctx.export("onlyRequired", MultiArgumentInvoke::invoke(&ctx, |a| a.first("hello")).result);
        Ok(())
    })
}
