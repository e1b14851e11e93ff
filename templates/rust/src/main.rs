fn main() {
    pulumi_args::run(async |ctx| {
        // Add a provider with `pulumi package add NAME`, and declare its resources here.
        ctx.export("greeting", "Hello from Rust");
        Ok(())
    })
}
