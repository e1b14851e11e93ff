use pulumi_args_cloud::azure_native::resources::ResourceGroup;

fn main() {
    pulumi_args::run(async |ctx| {
        let group = ResourceGroup::new(&ctx, "group", |a| a.tags([("managed-by", "pulumi")]));
        ctx.export("resourceGroup", &group.name);
        Ok(())
    })
}
