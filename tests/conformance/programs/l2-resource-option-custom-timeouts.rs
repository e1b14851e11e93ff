use std::time::Duration;

use pulumi_args::prelude::*;
use pulumi_simple::Resource;

fn main() {
    pulumi_args::run(async |ctx| {
        // Go lets a time start with its decimal point, as in `.2m`.
        let configured = humantime::parse_duration(&format!("0{}", ctx.config().require::<String>("createTimeout")?))?;
        let all = ctx
            .options()
            .create_timeout(Duration::from_mins(2))
            .update_timeout(Duration::from_mins(4))
            .delete_timeout(Duration::from_mins(1))
            .read_timeout(Duration::from_mins(5));
        for (name, options) in [
            ("noTimeouts", ctx.options()),
            ("createOnly", ctx.options().create_timeout(Duration::from_mins(5))),
            ("updateOnly", ctx.options().update_timeout(Duration::from_mins(10))),
            ("deleteOnly", ctx.options().delete_timeout(Duration::from_mins(3))),
            ("readOnly", ctx.options().read_timeout(Duration::from_mins(9))),
            ("allTimeouts", all),
            ("configTimeout", ctx.options().create_timeout(configured)),
        ] {
            Resource::new(&options, name, |a| a.value(true));
        }
        Ok(())
    })
}
