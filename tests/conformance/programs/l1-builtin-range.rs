use pulumi_args::prelude::*;

fn main() {
    pulumi_args::run(async |ctx| {
        let (from, to): (i64, i64) = (ctx.config().require("from")?, ctx.config().require("to")?);
        ctx.export("rangeTo", each(0..to));
        ctx.export("rangeFromTo", each(from..to));
        ctx.export("literalTo", each(0..3));
        ctx.export("literalFromTo", each(2..5));
        ctx.export("literalEmpty", each(3..3));
        Ok(())
    })
}
