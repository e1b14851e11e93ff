use pulumi_args_tests::shapes::*;

fn main() {
    let _ = AuthArgs::builder().password("p").build();
    pulumi_args::run(async |ctx| {
        Pair::new(&ctx, "pair", |a| a.count(1));
        Server::new(&ctx, "nested", |a| a.pools_with(|p| p.name("a").auth_with(|auth| auth)));
        Server::new(&ctx, "in-a-list", |a| a.pools([PoolArgs::builder()]));
        ctx.export("unfinished", AuthArgs::builder());
        Ok(())
    })
}
