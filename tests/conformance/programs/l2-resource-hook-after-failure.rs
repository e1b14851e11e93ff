use pulumi_args::Hook;
use pulumi_args::prelude::*;
use pulumi_simple::Resource;

fn main() {
    pulumi_args::run(async |ctx| {
        let failing = Hook::named("failingHook").register(&ctx, async |_| Err("the check failed".into()));
        Resource::new(&ctx.options().after_create(&failing), "res", |a| a.value(true));
        Ok(())
    })
}
