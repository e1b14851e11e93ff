use pulumi_fail_on_create::Fail;
use pulumi_simple::Resource;

fn main() {
    pulumi_args::run(async |ctx| {
        let independent = Resource::new(&ctx, "independent", |a| a.value(true));
        let fail = || Fail::invoke(&ctx, |a| a.value(&independent.value));
        ctx.export("recovered", fail().message.recover(|error| format!("recovered: {}", error.message())));
        Resource::new(&ctx, "recovered_value", |a| a.value(fail().value.recover(|error| !error.message().is_empty())));
        Ok(())
    })
}
