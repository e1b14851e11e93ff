use pulumi_args::prelude::*;
use pulumi_args::{Hook, OnError};
use pulumi_flaky::FlakyCreate;

fn main() {
    pulumi_args::run(async |ctx| {
        let path: String = ctx.config().require("hookTestFile")?;
        let retry = Hook::named("retryHook").register_for_errors(&ctx, move |_| {
            let written = std::fs::write(&path, "");
            async { Ok(written.map(|()| OnError::Retry)?) }
        });
        FlakyCreate::new(&ctx.options().on_error(&retry), "res", |a| a);
        Ok(())
    })
}
