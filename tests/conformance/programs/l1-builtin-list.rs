use pulumi_args::prelude::*;

fn main() {
    pulumi_args::run(async |ctx| {
        let config = ctx.config();
        let list: Vec<String> = config.require("aList")?;
        let at_most_one: Vec<String> = config.require("singleOrNoneList")?;
        let text: String = config.require("aString")?;
        if at_most_one.len() > 1 {
            return Err("`singleOrNoneList` has more than one element".into());
        }

        ctx.export("elementOutput1", &list[1]);
        ctx.export("elementOutput2", &list[2]);
        ctx.export("joinOutput", list.join("|"));
        ctx.export("lengthOutput", list.len());
        ctx.export("splitOutput", each(text.split('-')));
        ctx.export("singleOrNoneOutput", [at_most_one.first()]);
        Ok(())
    })
}
