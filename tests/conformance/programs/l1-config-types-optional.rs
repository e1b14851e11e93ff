fn main() {
    pulumi_args::run(async |ctx| {
        let names: Vec<Option<String>> = ctx.config().get("names")?.unwrap_or(vec![None, Some("hello".into()), None]);
        ctx.export("namesLength", names.len());
        Ok(())
    })
}
