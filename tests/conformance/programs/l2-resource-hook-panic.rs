use pulumi_args::Hook;
use pulumi_args::prelude::*;
use pulumi_simple::Resource;

fn main() {
    pulumi_args::run(async |ctx| {
        let panicking = Hook::named("panicHook").register(&ctx, async |_| panic!("hook panic"));
        Resource::new(&ctx.options().after_create(&panicking), "res", |a| a.value(true));
        Ok(())
    })
}
