fn main() {
    pulumi_args::run(async |ctx| {
        let numbers = [1, 2, 3];
        ctx.export("expandedMax", numbers.into_iter().max());
        ctx.export("expandedMaxWithPrefix", numbers.into_iter().fold(0, i64::max));
        Ok(())
    })
}
