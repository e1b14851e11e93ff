use pulumi_args::Hook;
use pulumi_args::prelude::*;
use pulumi_simple::Resource;

async fn touch(path: String) -> pulumi_args::Result<()> {
    Ok(std::fs::write(path, "")?)
}

fn main() {
    pulumi_args::run(async |ctx| {
        let path: String = ctx.config().require("hookTestFile")?;
        let preview_path: String = ctx.config().require("hookPreviewFile")?;
        let create = Hook::named("createHook").register(&ctx, move |_| touch(path.clone()));
        let preview = Hook::named("previewHook")
            .in_previews()
            .register(&ctx, move |event| touch(format!("{preview_path}_{}", event.name)));
        Resource::new(&ctx.options().before_create(&create).before_create(&preview), "res", |a| a.value(true));
        Ok(())
    })
}
